//! What an output can be told to do.

use lemmus_library::sound::Cue;

use crate::sounds::Sounds;

/// Factors for the samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gains {
    pub effects: f32,
    pub music: f32,
}

impl Gains {
    pub const FULL: Self = Self { effects: 1.0, music: 1.0 };
}

#[derive(Clone, PartialEq)]
pub enum SoundOrder {
    Play(Sounds, Vec<Cue>),
    /// Plays this tune from its start, in place of any other.
    Start(Sounds),
    /// Holds the tune or lets it go on. Players pause often, and would tire of its first bar.
    Pause(bool),
    Set(Gains),
}

pub trait SoundOutput {
    fn obey(&mut self, order: SoundOrder);
}
