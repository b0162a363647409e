//! Lix's effects and music, from the player's copy of it.

mod effects;
mod music;

use std::sync::Arc;

use lemmus_files::{Error, Files};
use lemmus_library::sound::{Effects, GameSound, Stream};
use lemmus_sound_files::Tune;

pub(crate) use self::effects::EffectFiles;

pub(crate) struct LevelSound {
    effects: Arc<EffectFiles>,
    tune: Option<Tune>,
    problems: Vec<Error>,
}

impl LevelSound {
    /// A level names no music, and Lix plays any at random. Here `choice` picks it, so that a film is the same each time.
    pub fn new(folders: &[Files], effects: Arc<EffectFiles>, choice: usize) -> Self {
        let mut problems = effects.problems.clone();
        let tune = folders.iter().find_map(|folder| music::choose(folder, choice, &mut problems));
        Self { effects, tune, problems }
    }
}

impl GameSound for LevelSound {
    fn has_tune(&self) -> bool {
        self.tune.is_some()
    }

    fn tune(&self) -> Option<Box<dyn Stream>> {
        self.tune.as_ref()?.play()
    }

    fn effects(&self) -> Box<dyn Effects> {
        effects::play(Arc::clone(&self.effects))
    }

    fn problems(&self) -> Vec<Error> {
        self.problems.clone()
    }
}
