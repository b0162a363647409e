//! What each happening sounds like.

use lemmus_engine::{Event, Fate, Nature, Skill};

use super::synth::{self, BASS, BELL, BLAST, CREAK, FLUTE, KNOCK, METAL, PLUCK, REED, TICK, Voice, WIND};

pub fn recipe_of(event: Event) -> Recipe {
    // What is heard often is quiet.
    let [faint, quiet, soft, plain, loud] = [0.12, 0.18, 0.22, 0.3, 0.45].map(Recipe::new);
    match event {
        Event::LetsGo => plain.glide(REED, 520.0, 590.0, 0.09).at(0.15).glide(REED, 700.0, 940.0, 0.2),
        Event::HatchesOpen => plain.glide(CREAK, 230.0, 420.0, 0.4).at(0.42).glide(KNOCK, 170.0, 90.0, 0.15),
        Event::MusicStarts => faint.chord(BELL, &[84, 91], 0.5),
        Event::Assigned(_, Skill::Cloner) => {
            plain.glide(PLUCK, 660.0, 1100.0, 0.05).at(0.07).glide(PLUCK, 1100.0, 660.0, 0.07)
        }
        Event::Assigned(..) => soft.glide(PLUCK, 660.0, 1100.0, 0.05),
        Event::OhNo(_) => plain.glide(REED, 830.0, 900.0, 0.11).at(0.17).glide(REED, 740.0, 500.0, 0.25),
        Event::BricksRunningOut(_) => soft.glide(METAL, 1760.0, 1760.0, 0.1),
        Event::HitSteel(_) => plain.chord(METAL, &[83, 89], 0.25).glide(TICK, 5000.0, 4000.0, 0.04),
        Event::Flung(_) => soft.glide(WIND, 500.0, 2600.0, 0.2).glide(FLUTE, 400.0, 900.0, 0.16),
        Event::Nuked | Event::OvertimeStarts => plain.run(REED, &[81, 75, 81, 75, 81, 75], 0.11),
        Event::Fated(_, Fate::Saved) => soft.run(BELL, &[79, 84], 0.06).at(0.12).chord(BELL, &[88], 0.25),
        Event::Fated(_, Fate::Splatted) => loud.glide(KNOCK, 240.0, 60.0, 0.15).glide(TICK, 1500.0, 400.0, 0.12),
        Event::Fated(_, Fate::Drowned) => {
            plain.glide(BLAST, 2400.0, 900.0, 0.25).at(0.12).run(KNOCK, &[67, 72, 63, 68, 58], 0.08)
        }
        Event::Fated(_, Fate::Burned) => plain.glide(WIND, 1800.0, 6000.0, 0.5).glide(BLAST, 400.0, 250.0, 0.3),
        Event::Fated(_, Fate::Trapped) => {
            loud.glide(METAL, 620.0, 560.0, 0.08).at(0.07).glide(BLAST, 900.0, 150.0, 0.2)
        }
        Event::Fated(_, Fate::Exploded) => loud.glide(BLAST, 1400.0, 70.0, 0.5).glide(KNOCK, 160.0, 40.0, 0.25),
        Event::Fated(_, Fate::Imploded) => {
            plain.glide(WIND, 200.0, 3000.0, 0.12).at(0.12).glide(KNOCK, 700.0, 180.0, 0.1)
        }
        Event::Fated(_, Fate::Cubed) => plain.run(METAL, &[96, 91, 86], 0.04).at(0.12).glide(KNOCK, 200.0, 150.0, 0.12),
        Event::Fated(_, Fate::Petrified) => {
            plain.glide(CREAK, 300.0, 110.0, 0.2).at(0.18).glide(KNOCK, 120.0, 70.0, 0.2)
        }
        Event::Fated(_, Fate::LeftTheMap) => soft.glide(FLUTE, 1300.0, 350.0, 0.5),
        Event::CaughtWall(_) => faint.glide(TICK, 2600.0, 1500.0, 0.05).glide(KNOCK, 420.0, 360.0, 0.06),
        Event::Stunned(_) => quiet.glide(KNOCK, 300.0, 120.0, 0.1).at(0.1).run(FLUTE, &[96, 93, 96], 0.05),
        Event::Batted { hit: false } => plain.glide(WIND, 3200.0, 700.0, 0.16),
        Event::Batted { hit: true } => plain.glide(TICK, 3000.0, 900.0, 0.07).glide(KNOCK, 620.0, 330.0, 0.12),
        Event::GadgetFired(_) => faint.glide(TICK, 3500.0, 2500.0, 0.03).at(0.04).glide(KNOCK, 520.0, 780.0, 0.1),
        Event::GadgetExhausted(_) => plain.glide(CREAK, 400.0, 240.0, 0.15).at(0.15).glide(KNOCK, 150.0, 80.0, 0.15),
        Event::PickedUp(..) => plain.glide(KNOCK, 500.0, 1200.0, 0.04).at(0.04).run(BELL, &[88, 91, 96], 0.06),
        Event::EnteredPortal(_) => quiet.glide(FLUTE, 1400.0, 300.0, 0.14).at(0.14).glide(FLUTE, 300.0, 1400.0, 0.14),
        Event::StartedSwimming(_) => quiet.glide(BLAST, 3400.0, 1500.0, 0.18).at(0.05).glide(KNOCK, 380.0, 760.0, 0.08),
        Event::Disarming(_) => faint.run(METAL, &[90, 90, 95], 0.045),
        Event::GainedAbility(_) => quiet.run(PLUCK, &[72, 76, 79, 84], 0.045),
        Event::LostAbilities(_) => quiet.run(PLUCK, &[79, 75, 72, 66], 0.055),
        Event::Became(_, Nature::Zombie) => plain.glide(REED, 190.0, 120.0, 0.45).glide(BASS, 98.0, 66.0, 0.45),
        Event::Became(_, Nature::Neutral) => quiet.glide(FLUTE, 660.0, 440.0, 0.25),
        Event::Became(_, Nature::Normal) => quiet.glide(FLUTE, 440.0, 880.0, 0.2),
        Event::TimeUp => plain.run(BELL, &[76, 72, 74, 67], 0.22),
        Event::TalismanEarned(_) => plain.run(REED, &[72, 76, 79], 0.09).chord(BELL, &[84, 88, 91], 0.6),
    }
}

/// Layers of sound, each starting at the time last given to [`Recipe::at`].
#[derive(PartialEq)]
pub struct Recipe {
    layers: Vec<SoundLayer>,
    peak: f32,
    now: f32,
}

#[derive(PartialEq)]
struct SoundLayer {
    start: f32,
    voice: Voice,
    from_hertz: f32,
    to_hertz: f32,
    seconds: f32,
}

impl Recipe {
    fn new(peak: f32) -> Self {
        Self { layers: Vec::new(), peak, now: 0.0 }
    }

    fn at(self, seconds: f32) -> Self {
        Self { now: seconds, ..self }
    }

    fn glide(mut self, voice: Voice, from_hertz: f32, to_hertz: f32, seconds: f32) -> Self {
        self.layers.push(SoundLayer { start: self.now, voice, from_hertz, to_hertz, seconds });
        self
    }

    fn chord(mut self, voice: Voice, pitches: &[u8], seconds: f32) -> Self {
        for hertz in pitches.iter().copied().map(synth::hertz) {
            self = self.glide(voice, hertz, hertz, seconds);
        }
        self
    }

    fn run(mut self, voice: Voice, pitches: &[u8], seconds_each: f32) -> Self {
        for &pitch in pitches {
            self = self.chord(voice, &[pitch], seconds_each);
            self.now += seconds_each;
        }
        self
    }

    pub fn samples(&self) -> Vec<f32> {
        let mut samples = Vec::new();
        for layer in &self.layers {
            let sound = layer.voice.glide(layer.from_hertz, layer.to_hertz, layer.seconds);
            let start = synth::samples_in(layer.start);
            samples.resize(samples.len().max(start + sound.len()), 0.0);
            synth::add(&mut samples[start..], &sound, 1.0);
        }
        synth::scaled_to_peak(samples, self.peak)
    }
}
