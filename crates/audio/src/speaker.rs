//! Sound as the screens see it.

use lemmus_library::sound::Cue;

use crate::sounds::Sounds;

/// Asking again for the same tune or volume costs nothing.
pub trait Speaker {
    /// Sounds what has happened in live play.
    fn play_cues(&mut self, sounds: &Sounds, cues: &[Cue]);

    /// Plays a tune, or with `None` holds it. The tune that was last held goes on from where it was.
    fn play_tune(&mut self, sounds: Option<&Sounds>);

    /// Each from 0 to 1.
    fn set_volume(&mut self, effects: f32, music: f32);
}
