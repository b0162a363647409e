//! The game's screens, input and sound: the same code for the desktop and the browser.
//!
//! The [`App`] shows the top of a stack of [`screens`], and lends each the [`Shell`], which holds what they share. The
//! state of a game is in [`lemmus_play`], which has no widgets. All that is outside comes through a [`platform`].
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod adding;
mod app;
mod arrivals;
mod backlog;
mod backup;
pub mod bindings;
mod bot_match;
mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod gamepad;
mod language;
mod last_input;
mod learned;
pub mod link;
mod match_replays;
mod notices;
mod open;
mod party;
mod place;
pub mod platform;
mod progress_import;
mod router;
pub mod screen;
mod screen_camera;
mod screen_reader;
pub mod screens;
mod settings;
mod sharing;
mod shell;
mod stack;
mod stage;
mod staging;
mod text_size;
mod texture;
mod theme;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod wins;
mod words;

pub use app::App;
pub use catalogue::Catalogue;
pub use open::{Opening, is_replay_file};
pub use shell::Shell;
pub use stage::Stage;
