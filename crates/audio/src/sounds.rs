//! Whose sounds a screen has.

use std::sync::Arc;

use lemmus_library::sound::{Effects, GameSound, Stream};
use lemmus_library::{Error, Level};

use crate::own::{self, SheetMusic, tunes};

/// A game's sound, if there is one, and the tune of ours that stands in for it. Copies are cheap, and equal.
#[derive(Clone)]
pub struct Sounds {
    game: Option<Arc<dyn GameSound>>,
    own_tune: &'static SheetMusic,
}

impl Sounds {
    /// Outside a level.
    pub const MENU: Self = Self::own(0);

    /// Ours alone. Any number names a tune.
    pub const fn own(tune: usize) -> Self {
        Self { game: None, own_tune: tunes::ROTATION[tune % tunes::ROTATION.len()] }
    }

    /// Ours alone, with the tune of the level's theme if that has one.
    pub fn own_for(level: &Level) -> Self {
        let tune = level.theme().and_then(tunes::of_theme);
        tune.map_or(Self::own(level.entry.number), |own_tune| Self { game: None, own_tune })
    }

    /// A level's sound as in its own game, and what was wrong with any files that ours must stand in for.
    pub fn of(level: &Level) -> (Self, Vec<Error>) {
        let own = Self::own_for(level);
        match level.sound() {
            Ok(Some(game)) => (own.with_game(Arc::clone(&game)), game.problems()),
            Ok(None) => (own, Vec::new()),
            Err(problem) => (own, vec![problem]),
        }
    }

    pub fn with_game(self, game: Arc<dyn GameSound>) -> Self {
        Self { game: Some(game), ..self }
    }

    /// A game's tune goes on through a pause, as it does in that game. Ours waits.
    pub fn tune_outlasts_pause(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.has_tune())
    }

    /// This can take a tenth of a second.
    pub(crate) fn tune(&self) -> Box<dyn Stream> {
        self.game.as_ref().and_then(|game| game.tune()).unwrap_or_else(|| own::tune(self.own_tune))
    }

    pub(crate) fn game_effects(&self) -> Option<Box<dyn Effects>> {
        self.game.as_ref().map(|game| game.effects())
    }
}

impl PartialEq for Sounds {
    fn eq(&self, other: &Self) -> bool {
        let address = |sounds: &Self| sounds.game.as_ref().map(|game| Arc::as_ptr(game).addr());
        self.own_tune == other.own_tune && address(self) == address(other)
    }
}
