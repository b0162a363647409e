//! The state of editing, with no widget in it: a level, its history, its file, and what can be said about it.

mod copy;
mod document;
mod edits;
mod file;
mod handle;
mod item;
mod stroke;
mod trial;
mod warnings;
mod work;

pub use copy::{can_copy, copy_of};
pub use document::Document;
pub use edits::{Clip, Edit, Order};
pub use file::{Origin, Refusal};
pub use handle::{Handle, Sides};
pub use item::{Item, floor_near};
pub use stroke::straightened;
pub use trial::Trial;
pub use warnings::{Warning, warnings};
pub use work::Work;
