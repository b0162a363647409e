//! What each happening sounds like.

use lemmus_engine::{Event, Fate, Nature, Skill};

use super::synth::{self, BASS, BELL, BLAST, CREAK, FLUTE, KNOCK, METAL, PLUCK, REED, TICK, Voice, WIND};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    LetsGo,
    Hatch,
    Chime,
    Assigned,
    OhNo,
    LastBricks,
    Steel,
    Flung,
    Nuke,
    Saved,
    Splat,
    Drown,
    Burn,
    Trap,
    Explode,
    Implode,
    Cube,
    FallAway,
    Stone,
    Grip,
    Stunned,
    Swish,
    Thwack,
    Clone,
    Gadget,
    Shut,
    Pickup,
    Portal,
    Splash,
    Spanner,
    Gain,
    Loss,
    Groan,
    Fade,
    Revive,
    TimeUp,
    Fanfare,
}

impl Effect {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::LetsGo => Self::LetsGo,
            Event::HatchesOpen => Self::Hatch,
            Event::MusicStarts => Self::Chime,
            Event::Assigned(_, Skill::Cloner) => Self::Clone,
            Event::Assigned(..) => Self::Assigned,
            Event::OhNo(_) => Self::OhNo,
            Event::BricksRunningOut(_) => Self::LastBricks,
            Event::HitSteel(_) => Self::Steel,
            Event::Flung(_) => Self::Flung,
            Event::Nuked | Event::OvertimeStarts => Self::Nuke,
            Event::Fated(_, Fate::Saved) => Self::Saved,
            Event::Fated(_, Fate::Splatted) => Self::Splat,
            Event::Fated(_, Fate::Drowned) => Self::Drown,
            Event::Fated(_, Fate::Burned) => Self::Burn,
            Event::Fated(_, Fate::Trapped) => Self::Trap,
            Event::Fated(_, Fate::Exploded) => Self::Explode,
            Event::Fated(_, Fate::Imploded) => Self::Implode,
            Event::Fated(_, Fate::Cubed) => Self::Cube,
            Event::Fated(_, Fate::Petrified) => Self::Stone,
            Event::Fated(_, Fate::LeftTheMap) => Self::FallAway,
            Event::CaughtWall(_) => Self::Grip,
            Event::Stunned(_) => Self::Stunned,
            Event::Batted { hit: false } => Self::Swish,
            Event::Batted { hit: true } => Self::Thwack,
            Event::GadgetFired(_) => Self::Gadget,
            Event::GadgetExhausted(_) => Self::Shut,
            Event::PickedUp(..) => Self::Pickup,
            Event::EnteredPortal(_) => Self::Portal,
            Event::StartedSwimming(_) => Self::Splash,
            Event::Disarming(_) => Self::Spanner,
            Event::GainedAbility(_) => Self::Gain,
            Event::LostAbilities(_) => Self::Loss,
            Event::Became(_, Nature::Zombie) => Self::Groan,
            Event::Became(_, Nature::Neutral) => Self::Fade,
            Event::Became(_, Nature::Normal) => Self::Revive,
            Event::TimeUp => Self::TimeUp,
            Event::TalismanEarned(_) => Self::Fanfare,
        })
    }

    pub fn samples(self) -> Vec<f32> {
        synth::scaled_to_peak(self.recipe().samples, self.peak())
    }

    /// What is heard often is quiet.
    fn peak(self) -> f32 {
        match self {
            Self::Chime | Self::Grip | Self::Gadget | Self::Spanner => 0.12,
            Self::Portal | Self::Splash | Self::Stunned | Self::Gain | Self::Loss | Self::Fade | Self::Revive => 0.18,
            Self::Assigned | Self::LastBricks | Self::Flung | Self::FallAway | Self::Saved => 0.22,
            Self::Explode | Self::Splat | Self::Trap => 0.45,
            _ => 0.3,
        }
    }

    fn recipe(self) -> Recipe {
        let start = Recipe::default();
        match self {
            Self::LetsGo => start.glide(REED, 520.0, 590.0, 0.09).at(0.15).glide(REED, 700.0, 940.0, 0.2),
            Self::Hatch => start.glide(CREAK, 230.0, 420.0, 0.4).at(0.42).glide(KNOCK, 170.0, 90.0, 0.15),
            Self::Chime => start.chord(BELL, &[84, 91], 0.5),
            Self::Assigned => start.glide(PLUCK, 660.0, 1100.0, 0.05),
            Self::OhNo => start.glide(REED, 830.0, 900.0, 0.11).at(0.17).glide(REED, 740.0, 500.0, 0.25),
            Self::LastBricks => start.glide(METAL, 1760.0, 1760.0, 0.1),
            Self::Steel => start.chord(METAL, &[83, 89], 0.25).glide(TICK, 5000.0, 4000.0, 0.04),
            Self::Flung => start.glide(WIND, 500.0, 2600.0, 0.2).glide(FLUTE, 400.0, 900.0, 0.16),
            Self::Nuke => start.run(REED, &[81, 75, 81, 75, 81, 75], 0.11),
            Self::Saved => start.run(BELL, &[79, 84], 0.06).at(0.12).chord(BELL, &[88], 0.25),
            Self::Splat => start.glide(KNOCK, 240.0, 60.0, 0.15).glide(TICK, 1500.0, 400.0, 0.12),
            Self::Drown => start.glide(BLAST, 2400.0, 900.0, 0.25).at(0.12).run(KNOCK, &[67, 72, 63, 68, 58], 0.08),
            Self::Burn => start.glide(WIND, 1800.0, 6000.0, 0.5).glide(BLAST, 400.0, 250.0, 0.3),
            Self::Trap => start.glide(METAL, 620.0, 560.0, 0.08).at(0.07).glide(BLAST, 900.0, 150.0, 0.2),
            Self::Explode => start.glide(BLAST, 1400.0, 70.0, 0.5).glide(KNOCK, 160.0, 40.0, 0.25),
            Self::Implode => start.glide(WIND, 200.0, 3000.0, 0.12).at(0.12).glide(KNOCK, 700.0, 180.0, 0.1),
            Self::Cube => start.run(METAL, &[96, 91, 86], 0.04).at(0.12).glide(KNOCK, 200.0, 150.0, 0.12),
            Self::FallAway => start.glide(FLUTE, 1300.0, 350.0, 0.5),
            Self::Stone => start.glide(CREAK, 300.0, 110.0, 0.2).at(0.18).glide(KNOCK, 120.0, 70.0, 0.2),
            Self::Grip => start.glide(TICK, 2600.0, 1500.0, 0.05).glide(KNOCK, 420.0, 360.0, 0.06),
            Self::Stunned => start.glide(KNOCK, 300.0, 120.0, 0.1).at(0.1).run(FLUTE, &[96, 93, 96], 0.05),
            Self::Swish => start.glide(WIND, 3200.0, 700.0, 0.16),
            Self::Thwack => start.glide(TICK, 3000.0, 900.0, 0.07).glide(KNOCK, 620.0, 330.0, 0.12),
            Self::Clone => start.glide(PLUCK, 660.0, 1100.0, 0.05).at(0.07).glide(PLUCK, 1100.0, 660.0, 0.07),
            Self::Gadget => start.glide(TICK, 3500.0, 2500.0, 0.03).at(0.04).glide(KNOCK, 520.0, 780.0, 0.1),
            Self::Shut => start.glide(CREAK, 400.0, 240.0, 0.15).at(0.15).glide(KNOCK, 150.0, 80.0, 0.15),
            Self::Pickup => start.glide(KNOCK, 500.0, 1200.0, 0.04).at(0.04).run(BELL, &[88, 91, 96], 0.06),
            Self::Portal => start.glide(FLUTE, 1400.0, 300.0, 0.14).at(0.14).glide(FLUTE, 300.0, 1400.0, 0.14),
            Self::Splash => start.glide(BLAST, 3400.0, 1500.0, 0.18).at(0.05).glide(KNOCK, 380.0, 760.0, 0.08),
            Self::Spanner => start.run(METAL, &[90, 90, 95], 0.045),
            Self::Gain => start.run(PLUCK, &[72, 76, 79, 84], 0.045),
            Self::Loss => start.run(PLUCK, &[79, 75, 72, 66], 0.055),
            Self::Groan => start.glide(REED, 190.0, 120.0, 0.45).glide(BASS, 98.0, 66.0, 0.45),
            Self::Fade => start.glide(FLUTE, 660.0, 440.0, 0.25),
            Self::Revive => start.glide(FLUTE, 440.0, 880.0, 0.2),
            Self::TimeUp => start.run(BELL, &[76, 72, 74, 67], 0.22),
            Self::Fanfare => start.run(REED, &[72, 76, 79], 0.09).chord(BELL, &[84, 88, 91], 0.6),
        }
    }
}

/// Layers of sound, each starting at the time last given to [`Recipe::at`].
#[derive(Default)]
struct Recipe {
    samples: Vec<f32>,
    seconds: f32,
}

impl Recipe {
    fn at(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    fn glide(self, voice: Voice, from_hertz: f32, to_hertz: f32, seconds: f32) -> Self {
        self.layer(&voice.glide(from_hertz, to_hertz, seconds))
    }

    fn chord(self, voice: Voice, pitches: &[u8], seconds: f32) -> Self {
        pitches.iter().fold(self, |recipe, &pitch| recipe.layer(&voice.note(synth::hertz(pitch), seconds)))
    }

    fn run(self, voice: Voice, pitches: &[u8], seconds_each: f32) -> Self {
        pitches.iter().fold(self, |recipe, &pitch| {
            let next = recipe.seconds + seconds_each;
            recipe.chord(voice, &[pitch], seconds_each).at(next)
        })
    }

    fn layer(mut self, sound: &[f32]) -> Self {
        let start = synth::samples_in(self.seconds);
        self.samples.resize(self.samples.len().max(start + sound.len()), 0.0);
        synth::add(&mut self.samples[start..], sound, 1.0);
        self
    }
}
