//! Which frames of a replay are shown.

use lemmus_engine::{Frame, Game, Replay};

use super::error::ExportError;
use super::focus::FocusTrack;

/// What the user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub first: Frame,
    /// Without one it goes on for as long as anything happens.
    pub last: Option<Frame>,
    /// Only every so many frames are shown.
    pub speed: u8,
}

impl Excerpt {
    pub const WHOLE: Self = Self { first: 0, last: None, speed: 1 };
}

/// What that comes to in one replay: `count` pictures, of frames that lie `step` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shots {
    pub first: Frame,
    pub step: Frame,
    pub count: usize,
}

impl Shots {
    pub fn of(start: &Game, replay: &Replay, excerpt: Excerpt) -> Result<Self, ExportError> {
        Self::on_track(&FocusTrack::of(start, replay), excerpt)
    }

    pub(super) fn on_track(track: &FocusTrack, excerpt: Excerpt) -> Result<Self, ExportError> {
        let (first, last) = track.frames_between(excerpt.first, excerpt.last)?.into_inner();
        let step = excerpt.speed.max(1).into();
        Ok(Self { first, step, count: ((last - first) / step) as usize + 1 })
    }

    pub fn frame_of(self, picture: usize) -> Frame {
        self.first + picture as Frame * self.step
    }
}
