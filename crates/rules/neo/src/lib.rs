//! The rules of NeoLemmix, as its Community Edition 1.1.2 plays them.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod action;
mod actions;
mod arrows;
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
mod timing;
mod tool;
mod transit;
mod trigger_map;
mod turn;
mod world;
mod zombie_areas;

pub use action::Action;
pub use arrows::with_arrows;
pub use interface::start;
pub use labels::{Label, labels, number_labels};
pub use numbers::Numbers;
pub use pairing::flip_receivers;
pub use setup::{
    ABILITY_SKILLS, Ability, Gadget, GadgetKind, MOST_LEMMINGS, PlacedLemming, SKILLS, STARTING_SKILLS, Setup, Traits,
};
pub use timing::{FRAME_TIME, FRAMES_PER_SECOND, RATE_PLUS_INTERVAL};
pub use turn::STONE_SHADE;
