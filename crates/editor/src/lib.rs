//! Editing a level of any game, with no window. Its [`EditorFormat`] says what it can be made of.
//!
//! A [`Design`] is a level with its intended solution. An [`EditedLevel`] adds the selection and the history of undo,
//! and a [`Work`] ties that to a file. A [`Workspace`] keeps whatever is not saved as one of the [`Drafts`]. The
//! [`EditorCanvas`] turns presses and commands into edits, and [`Checks`] says what is wrong with the result.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod alignment;
mod canvas;
mod checks;
mod checksum;
mod design;
mod drafts;
mod edited;
mod edits;
mod figures;
mod file;
mod format;
mod gesture;
mod handle;
mod history;
mod item;
mod looks;
mod loose;
mod picking;
mod placing;
mod pointer;
mod properties;
mod refacing;
mod sketch;
mod solution;
mod stroke;
mod talismans;
mod text;
mod tools;
mod trial;
mod warnings;
mod work;
mod workspace;

pub use alignment::Alignment;
pub use canvas::{CanvasCommand, EditorCanvas};
pub use checks::{BuiltLevel, Checks, SolutionState};
pub use design::Design;
pub use drafts::{Draft, Drafts, StoredDraft};
pub use edited::{EditedLevel, OverLimit};
pub use edits::{ItemEdit, Restacking};
pub use figures::{Figures, ItemFigure, places_on};
pub use file::{Conflict, SaveError};
pub use format::EditorFormat;
pub use handle::{Handle, Sides, fitted_size};
pub use item::Item;
pub use looks::Appearance;
pub use loose::LooseItems;
pub use picking::{corner_on_screen, items_under, shown_handles};
pub use pointer::{CanvasPointer, ScreenPoint};
pub use properties::TileLink;
pub use sketch::{changed_areas, sketch};
pub use solution::LevelSolution;
pub use talismans::TALISMAN_SOLUTION;
pub use tools::{CanvasTool, Toolbox};
pub use trial::SolutionTrial;
pub use warnings::{Mistake, quota_in_words};
pub use work::{FileNews, Work};
pub use workspace::Workspace;
