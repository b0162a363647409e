//! A parade of lemmings for web pages, after Sam Pikesley's "Lemmings in JavaScript".
//!
//! Built for WebAssembly, this is the heart of the `<lemmus-parade>` element, whose JavaScript is in `assets/element`.
//! Built for anything else, it also has `publish`, which writes that element's script.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod canvas;
mod cast;
#[cfg(target_arch = "wasm32")]
mod exports;
mod ground;
mod march;
mod outfit;
#[cfg(not(target_arch = "wasm32"))]
pub mod publish;
mod ramble;
mod rambler;
mod random;

pub use canvas::Canvas;
pub use cast::{Animation, Frame, Ink, Role, Run};
pub use ground::Ground;
pub use march::{March, Reel};
pub use ramble::Ramble;

pub const MAX_LEMMINGS: usize = 200_000;
