//! What the desktop and the browser each do in their own way, as one small service a job.

mod inbox;
mod services;

pub use lemmus_audio::Speaker;

pub use self::inbox::{Arrival, Inbox, Source};
pub use self::services::{
    Dialogs, Disk, Done, FileRequest, GameList, Links, Page, Pick, Platform, Recording, RecordingState, Workers,
};
