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

    /// From the places of two sliders, each from 0 to 1. Squaring makes equal moves sound about equal.
    pub fn of_volumes(effects: f32, music: f32) -> Self {
        let gain = |position: f32| if position > 0.0 { position.min(1.0).powi(2) } else { 0.0 };
        Self { effects: gain(effects), music: gain(music) }
    }
}

#[derive(Clone, PartialEq)]
pub enum Order {
    Play(Sounds, Vec<Cue>),
    /// Plays this tune from its start, in place of any other.
    Start(Sounds),
    /// Holds the tune or lets it go on. Players pause often, and would tire of its first bar.
    Pause(bool),
    Set(Gains),
}

pub trait Output {
    fn obey(&mut self, order: Order);
}
