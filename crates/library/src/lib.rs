//! What a game must provide, and finding games, levels and replays in folders, zips or memory.
//!
//! Each family of games implements [`Lineage`], and nothing here names one. A [`Library`] lists a [`LevelEntry`] for
//! each level that it can reach and loads it as a [`Level`], which starts a game. A [`ReplayFile`] finds its level
//! through [`open_replay`].
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod availability;
pub mod backup;
mod comments;
mod discovery;
pub mod document;
mod document_format;
mod find;
pub mod grouping;
mod home;
mod imported_win;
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
mod pack_layout;
mod pack_manifest;
mod pack_order;
pub mod patching;
mod progress_format;
pub mod records;
mod replay_file;
mod replay_format;
mod replay_opener;
mod replay_place;
pub mod replay_text;
pub mod sound;
pub mod store;
pub mod stored;
mod title_names;

pub use availability::{Availability, Price};
pub use document_format::{ArtFiles, DocumentFormat, EditableFile};
pub use home::Home;
pub use lemmus_files::names::has_extension;
pub use lemmus_files::{Error, Files, Result, check_writable, read_file, write_atomically};
pub use lenders::{Lenders, Loan};
pub use level::{Fingerprint, Level, LevelDetails, LevelEntry, LevelPlace, LevelSource, ListedAs, NativeName};
pub use level_folder::LevelFolder;
pub use library::{GameEntry, Library};
pub use lineage::{AtHand, Collection, LevelReader, Lineage, Lineages, Scope};
pub use listing::{Listing, read_side_by_side};
pub use loaded::LoadedLevel;
pub use pack_layout::{PackContents, PackFiles, PackLayout, PackLevel, PackRank, PlaceInPack};
pub use pack_manifest::{ManifestRank, PackManifest};
pub use pack_order::LEFT_OUT;
pub use progress_format::{ProgressFile, ProgressFormat, ProgressPlace, SavedProgress};
pub use replay_file::{OpenedReplay, ReplayFile, replay_extension, replays_at, replays_in};
pub use replay_format::{LevelReference, ParsedReplay, ReplayFormat};
pub use replay_opener::{ReplayOpener, open_replay};
pub use replay_place::ReplayPlace;
pub use title_names::{file_stem, folder_title, portable_name, portable_path};
