//! Sound as a stream, and what a game gives as its own sound.

use std::sync::Arc;

use lemmus_engine::{Event, Refusal, Skill};

use lemmus_files::Error;

/// Samples a second, in every stream.
pub const SAMPLE_RATE: u32 = 48_000;

/// Left and right, each from -1 to 1.
pub type Sample = [f32; 2];

/// Sound that is pulled in blocks of any length.
pub trait Stream: Send {
    /// Adds its next samples to those in the block. Returns whether it has more to give.
    fn add_to(&mut self, block: &mut [Sample]) -> bool;
}

/// Something that may make a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Event(Event),
    /// The player has given a skill. Its [`Event::Assigned`] follows. That event comes alone from a replay.
    Clicked,
    /// The player has tried to give a skill.
    Refused(Skill, Refusal),
    /// The player has chosen a skill on the panel.
    SkillChosen {
        is_used_up: bool,
    },
    /// The rescues have just met the level's target.
    EnoughSaved,
    /// The losses have just left too few to meet it.
    TooFewLeft,
}

/// The effects of a level in play. The stream has more to give again after a cue.
pub trait Effects: Stream {
    /// Sounds a cue, or keeps silent as its game does. Returns false if a sound of ours must stand in.
    fn answer(&mut self, cue: Cue) -> bool;
}

/// The sound that a level has in its own game, read from the player's copy of that game.
pub trait GameSound: Send + Sync {
    fn has_tune(&self) -> bool;

    /// Its music from the start. It loops. `None` if there is none, or it turns out that none can be played.
    fn tune(&self) -> Option<Box<dyn Stream>>;

    fn effects(&self) -> Box<dyn Effects>;

    /// The files that were passed over as damaged.
    fn problems(&self) -> Vec<Error> {
        Vec::new()
    }
}

/// A short sound, held whole. It is mono.
pub type Clip = Arc<[f32]>;

/// The clips that are playing.
#[derive(Clone, Default)]
pub struct Clips {
    /// Each with the number of its samples that have been played.
    playing: Vec<(Clip, usize)>,
}

impl Clips {
    /// A crowd that meets one fate together makes one sound, not a roar. This is 90 ms.
    const SHORTEST_REPEAT: usize = SAMPLE_RATE as usize * 9 / 100;

    /// Starts a clip, unless it has only just started.
    pub fn play(&mut self, clip: &Clip) {
        if !self.playing.iter().any(|(other, played)| Arc::ptr_eq(other, clip) && *played < Self::SHORTEST_REPEAT) {
            self.playing.push((Arc::clone(clip), 0));
        }
    }
}

impl Stream for Clips {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        for (clip, played) in &mut self.playing {
            for (sum, sample) in block.iter_mut().zip(clip.get(*played..).unwrap_or_default()) {
                *sum = sum.map(|side| side + sample);
            }
            *played += block.len();
        }
        self.playing.retain(|(clip, played)| *played < clip.len().max(Self::SHORTEST_REPEAT));
        !self.playing.is_empty()
    }
}
