//! Turns what the screens want in each frame into orders for what has changed.

use lemmus_library::sound::Cue;

use crate::order::{Gains, SoundOrder, SoundOutput};
use crate::sounds::Sounds;
use crate::speaker::Speaker;

pub struct LiveSpeaker<O> {
    output: O,
    gains: Gains,
    wanted: Option<Sounds>,
    last_started: Option<Sounds>,
    is_paused: bool,
}

impl<O: SoundOutput> LiveSpeaker<O> {
    pub fn new(output: O) -> Self {
        Self { output, gains: Gains::FULL, wanted: None, last_started: None, is_paused: true }
    }

    /// A tune that cannot be heard is not played, so that the device can rest.
    fn update_tune(&mut self) {
        let audible = self.wanted.as_ref().filter(|_| self.gains.music > 0.0);
        match audible {
            Some(sounds) if audible != self.last_started.as_ref() => {
                self.last_started = Some(sounds.clone());
                self.output.obey(SoundOrder::Start(sounds.clone()));
            }
            _ if self.is_paused != audible.is_none() => self.output.obey(SoundOrder::Pause(audible.is_none())),
            _ => {}
        }
        self.is_paused = audible.is_none();
    }
}

impl<O: SoundOutput> Speaker for LiveSpeaker<O> {
    fn play_cues(&mut self, sounds: &Sounds, cues: &[Cue]) {
        if self.gains.effects > 0.0 && !cues.is_empty() {
            self.output.obey(SoundOrder::Play(sounds.clone(), cues.to_vec()));
        }
    }

    fn play_tune(&mut self, sounds: Option<&Sounds>) {
        self.wanted = sounds.cloned();
        self.update_tune();
    }

    fn set_volume(&mut self, effects: f32, music: f32) {
        let gains = Gains { effects: gain(effects), music: gain(music) };
        if gains != self.gains {
            self.gains = gains;
            self.output.obey(SoundOrder::Set(gains));
            self.update_tune();
        }
    }
}

/// From a slider's place, 0 to 1. Squaring makes equal moves sound about equal.
fn gain(position: f32) -> f32 {
    if position > 0.0 { position.min(1.0).powi(2) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use lemmus_engine::Event;

    use super::*;

    impl SoundOutput for Vec<SoundOrder> {
        fn obey(&mut self, order: SoundOrder) {
            self.push(order);
        }
    }

    #[test]
    fn muting_stops_all_sound_and_unmuting_brings_the_tune_back() {
        let (mut speaker, sounds) = (LiveSpeaker::new(Vec::new()), Sounds::own(0));
        speaker.play_tune(Some(&sounds));
        speaker.play_tune(Some(&Sounds::own(3)));
        speaker.set_volume(0.0, 0.0);
        speaker.play_cues(&sounds, &[Cue::Event(Event::Nuked)]);
        speaker.set_volume(1.0, 1.0);
        let (silence, full) = (SoundOrder::Set(Gains { effects: 0.0, music: 0.0 }), SoundOrder::Set(Gains::FULL));
        assert!(
            speaker.output
                == [SoundOrder::Start(sounds), silence, SoundOrder::Pause(true), full, SoundOrder::Pause(false)]
        );
    }
}
