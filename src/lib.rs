//! A Lemmings engine that plays DOS Lemmings, Lix and NeoLemmix frame for frame, with a campaign of its own.
//!
//! A [`Library`] finds levels and replays. A [`Level`] starts a [`Game`], which is a plain value: step it, give it
//! commands, read it, draw it, and clone it to try something out. A [`Replay`] is a level with a player's commands.
//!
//! ```
//! use lemmus::{Library, Skill};
//!
//! let level = Library::built_in().level("Down to Earth")?;
//! let mut game = level.start();
//! while game.frame() < 107 {
//!     game.step();
//! }
//! game.assign(0, Skill::Digger)?;
//!
//! let outcome = game.replay().verify();
//! assert!(outcome.won);
//! assert_eq!(outcome.saved, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! The default features, `cli` and `gui`, build the `lemmus` program and add nothing to this library. Depend on it
//! with `default-features = false`.
//!
//! # Stability
//!
//! What is documented here stays. Types marked `non_exhaustive` may gain fields or variants, and the wording of
//! messages may change. The `lemmus-*` crates underneath are internal, and none of their types appears here.

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]

mod api;
#[cfg(all(feature = "browser", target_arch = "wasm32"))]
mod browser;
mod games;

pub use api::area::{Area, Gadget};
#[cfg(not(target_arch = "wasm32"))]
pub use api::effort::Effort;
pub use api::error::{Error, Refusal, Result};
pub use api::event::Event;
#[cfg(not(target_arch = "wasm32"))]
pub use api::goal::Goal;
pub use api::image::Image;
pub use api::level_info::LevelInfo;
pub use api::library::Library;
pub use api::outcome::{Outcome, Team};
pub use api::play::{Game, Level, Replay};
pub use api::skill::Skill;
pub use api::state::{Abilities, Direction, Lemming, Status};

/// Runs the manual's examples with the tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
