//! Lix's effects and music, from the player's copy of it.

mod effects;
mod music;

use std::sync::Arc;

use lemmus_files::Files;
use lemmus_library::sound::GameSound;
use lemmus_sound_files::RecordedSound;

pub(crate) use self::effects::EffectFiles;

/// A level names no music, and Lix plays any at random. Here `choice` picks it, so that a film is the same each time.
pub(crate) fn of_level(folders: &[Files], effects: Arc<EffectFiles>, choice: usize) -> impl GameSound + use<> {
    let mut problems = effects.problems.clone();
    let tune = folders.iter().find_map(|folder| music::choose(folder, choice, &mut problems));
    RecordedSound { effects: effects::play(effects), tune, problems }
}
