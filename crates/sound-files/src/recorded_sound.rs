//! A level's sound, for a game that keeps its music and effects as files.

use lemmus_files::Error;
use lemmus_library::sound::{Effects, GameSound, Stream};

use crate::tune::Tune;

pub struct RecordedSound<E> {
    /// With none playing.
    pub effects: E,
    pub tune: Option<Tune>,
    pub problems: Vec<Error>,
}

impl<E: Effects + Clone + Sync + 'static> GameSound for RecordedSound<E> {
    fn has_tune(&self) -> bool {
        self.tune.is_some()
    }

    fn tune(&self) -> Option<Box<dyn Stream>> {
        self.tune.as_ref()?.play()
    }

    fn effects(&self) -> Box<dyn Effects> {
        Box::new(self.effects.clone())
    }

    fn problems(&self) -> Vec<Error> {
        self.problems.clone()
    }
}
