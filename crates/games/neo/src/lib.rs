//! NeoLemmix: its levels, styles, packs, replays, art and sound.
//!
//! A level's file only names its pieces. With the styles of an installation it becomes a layout, which gives the rules
//! their setup from the pieces' alpha alone. Colours are read when the art is asked for.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod aliases;
mod animation;
mod art;
mod collection;
mod definition;
mod editing;
mod fingerprint;
mod gadget;
mod installation;
mod layout;
mod level;
pub mod limits;
mod lineage;
mod loaded;
mod map;
mod pack_layout;
mod packs;
mod pieces;
mod pixel;
mod place;
mod replay;
mod replay_writer;
mod resizing;
mod skills;
mod sound;
mod source;
mod styles;
mod superlemmix;
mod survey;
mod syntax;
mod talismans;
mod texts;
mod user_data;

pub use lineage::Neo;
pub use loaded::LoadedNeo;
