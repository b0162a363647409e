//! Editing a level, with no window.
//!
//! A [`Design`] is a level with its intended solution. An [`EditedLevel`] adds the selection and the history of undo,
//! and a [`Work`] ties that to a file. A [`Workspace`] keeps whatever is not saved as one of the [`Drafts`]. The
//! [`EditorCanvas`] turns presses and commands into edits, and [`Checks`] says what is wrong with the result.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod canvas;
mod checks;
mod checksum;
mod design;
mod drafts;
mod edited;
mod edits;
mod file;
mod format;
mod gesture;
mod handle;
mod history;
mod item;
mod picking;
mod pointer;
mod solution;
mod stroke;
mod text;
mod tools;
mod trial;
mod warnings;
mod work;
mod workspace;

pub use canvas::{CanvasCommand, EditorCanvas};
pub use checks::{Checks, SolutionState};
pub use design::Design;
pub use drafts::{Draft, Drafts, StoredDraft};
pub use edited::{EditedLevel, OverLimit};
pub use edits::{ItemEdit, LooseItems, Restacking};
pub use file::{Conflict, SaveError};
pub use format::EditorFormat;
pub use handle::{Handle, Sides};
pub use item::Item;
pub use picking::{corner_on_screen, items_under, shown_handles};
pub use pointer::{CanvasPointer, ScreenPoint};
pub use solution::LevelSolution;
pub use tools::{CanvasTool, Toolbox};
pub use trial::Trial;
pub use warnings::Mistake;
pub use work::{FileNews, Work};
pub use workspace::Workspace;
