//! Finding games, levels and replays in folders, zips or memory; the built-in campaign; and the user's own folder.
//!
//! A [`Library`] lists a [`LevelEntry`] for each level that it can reach and loads it as a [`Level`], which starts a
//! game. A [`ReplayFile`] finds its level through [`Library::open_replay`].
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod backup;
mod blueprint;
mod discovery;
mod dos;
mod find;
mod home;
mod level;
mod library;
pub mod limits;
mod lix;
mod loose;
mod own;
mod replay;
pub mod store;

pub use blueprint::Blueprint;
pub use dos::DosSource;
pub use home::Home;
pub use lemmus_files::names::has_extension;
pub use lemmus_files::{Error, Files, Result, read_file};
pub use lemmus_files::{check_writable, write_atomically};
pub use lemmus_formats::dos::pack::{MadeFor, PackChoices, PackSettings};
pub use lemmus_formats::replay::RuleSet;
pub use level::{Fingerprint, Level, LevelEntry, Source};
pub use library::{GameEntry, Library};
pub use lix::LixSource;
pub use own::OwnSource;
pub use replay::{OpenedReplay, ReplayFile, ReplayFormat, ReplayOpener, ReplayPlace};
