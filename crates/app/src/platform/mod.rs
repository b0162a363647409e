//! What the desktop and the browser each do in their own way, as one small service a job.

mod gamepad;
mod inbox;
mod services;

pub use lemmus_audio::Speaker;

pub use self::gamepad::{Gamepad, PadButton, PadState};
pub use self::inbox::{Arrival, FileSource, Inbox};
pub use self::services::{
    BrowserPage, Dialogs, Disk, Done, FileRequest, Filming, FilmingState, FoundGame, GameList, HostedServer, Links,
    Network, Pick, Platform, Workers,
};
