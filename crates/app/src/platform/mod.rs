//! What the desktop and the browser each do in their own way, as one small service a job.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod inbox;
mod services;
#[cfg(target_arch = "wasm32")]
pub mod web;

pub use self::inbox::{Arrival, Inbox, Source};
pub use self::services::{Dialogs, Disk, Done, FileRequest, GameList, Links, Page, Pick, Platform, Speaker, Workers};
