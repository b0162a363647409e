//! Arranging, checking and publishing a pack of levels, with no window.
//!
//! A [`PackFolder`] is what a designer has. A [`PackDraft`] changes its title, ranks and order, [`Verdicts`] say which
//! levels have a winning solution, and a [`Publication`] is the file for players. Each game supplies its own
//! [`lemmus_library::PackLayout`].
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod check;
mod draft;
mod folder;
mod manifest_text;
mod publish;
mod zipping;

pub use check::{Finding, PackTrial, Verdict, Verdicts};
pub use draft::{PackDraft, PackEdit};
pub use folder::PackFolder;
pub use publish::{Container, Publication};
