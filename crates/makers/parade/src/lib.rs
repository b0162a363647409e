//! A parade of lemmings for web pages, after Sam Pikesley's "Lemmings in JavaScript".
//!
//! Built for WebAssembly, this is the heart of the `<lemmus-parade>` element, whose JavaScript is in `assets/element`.
//! Built for anything else, it also has `publish`, which writes that element's script.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod animation;
mod canvas;
mod colouring;
#[cfg(target_arch = "wasm32")]
mod exports;
mod limits;
mod looping;
mod march;
mod page_walk;
mod page_walker;
#[cfg(not(target_arch = "wasm32"))]
pub mod publish;
mod random;
mod stencil;
mod terrain;

pub use animation::{Animation, AnimationFrame, AnimationKind, Ink, InkRun};
pub use canvas::PixelBuffer;
pub use limits::MAX_LEMMINGS;
pub use looping::LoopingMarch;
pub use march::March;
pub use page_walk::PageWalk;
pub use terrain::PageTerrain;
