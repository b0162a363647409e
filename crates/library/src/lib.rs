//! What a game must provide, and finding games, levels and replays in folders, zips or memory.
//!
//! Each family of games implements [`Lineage`], and nothing here names one. A [`Library`] lists a [`LevelEntry`] for
//! each level that it can reach and loads it as a [`Level`], which starts a game. A [`ReplayFile`] finds its level
//! through [`open_replay`].
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

pub mod backup;
mod comments;
mod discovery;
pub mod document;
mod document_format;
mod find;
pub mod grouping;
mod home;
mod index;
mod lenders;
mod level;
mod level_folder;
mod level_match;
mod library;
pub mod limits;
mod lineage;
pub mod link;
mod listing;
mod loaded;
pub mod records;
mod replay_file;
mod replay_format;
mod replay_opener;
mod replay_place;
pub mod replay_text;
pub mod sound;
pub mod store;
pub mod stored;

pub use document_format::{DocumentFormat, EditableFile};
pub use home::Home;
pub use lemmus_files::names::has_extension;
pub use lemmus_files::{Error, Files, Result, check_writable, read_file, write_atomically};
pub use lenders::{Lenders, Loan};
pub use level::{Fingerprint, Level, LevelDetails, LevelEntry, LevelSource, ListedAs, NativeName};
pub use level_folder::{LevelFolder, Scope};
pub use library::{GameEntry, Library};
pub use lineage::{AtHand, Collection, LevelReader, Lineage, Lineages};
pub use listing::Listing;
pub use loaded::LoadedLevel;
pub use replay_file::{OpenedReplay, ReplayFile, replay_extension, replays_at};
pub use replay_format::{LevelReference, ParsedReplay, ReplayFormat};
pub use replay_opener::{ReplayOpener, open_replay};
pub use replay_place::ReplayPlace;
