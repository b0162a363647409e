//! The rules of NeoLemmix, as its Community Edition 1.1.2 plays them.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod action;
mod actions;
mod assign;
mod cursor;
mod effort;
mod fields;
mod gadget_views;
mod gadgets;
mod game;
mod hatches;
mod interface;
mod labels;
mod lemming;
mod masks;
mod numbers;
mod pairing;
mod path;
mod quick_step;
mod setup;
mod shove;
mod surroundings;
mod taints;
mod timing;
mod tool;
mod transit;
mod trigger_map;
mod turn;
mod world;

pub use action::Action;
pub use interface::start;
pub use labels::{Label, labels, number_labels};
pub use numbers::Numbers;
pub use pairing::flip_receivers;
pub use setup::{Ability, Gadget, GadgetKind, MOST_LEMMINGS, PlacedLemming, SKILLS, Setup, Traits};
pub use timing::{EXPLOSION_FRAMES, FRAME_TIME, FRAMES_PER_SECOND, RATE_PLUS_INTERVAL};
pub use turn::STONE_SHADE;
