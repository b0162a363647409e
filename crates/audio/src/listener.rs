//! What there is to hear as a game goes on.

use lemmus_engine::{Event, Game};
use lemmus_library::sound::Cue;

/// Adds to the rules' events the moments that only show in the numbers.
#[derive(Clone, Copy)]
pub struct Listener {
    has_enough_saved: bool,
    has_too_few_left: bool,
}

impl Listener {
    /// Whatever has happened so far makes no sound.
    pub fn new(game: &Game) -> Self {
        let status = game.status();
        Self { has_enough_saved: status.saved >= status.required, has_too_few_left: status.has_too_few_left() }
    }

    /// The cues for these events, which have brought the game to its present state.
    pub fn cues(&mut self, events: &[Event], game: &Game) -> Vec<Cue> {
        let before = std::mem::replace(self, Self::new(game));
        let mut cues: Vec<_> = events.iter().copied().map(Cue::Event).collect();
        if self.has_enough_saved && !before.has_enough_saved {
            cues.push(Cue::EnoughSaved);
        }
        if self.has_too_few_left && !before.has_too_few_left {
            cues.push(Cue::TooFewLeft);
        }
        cues
    }
}
