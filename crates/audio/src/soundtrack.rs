//! All that is heard while a replay plays.

use std::time::Duration;

use lemmus_engine::{Event, Game, Playback, Replay};
use lemmus_library::sound::{SAMPLE_RATE, Sample};

use crate::listener::Listener;
use crate::mixer::Mixer;
use crate::order::{Gains, SoundOrder, SoundOutput};
use crate::sounds::Sounds;

/// The music lies under the effects, as it does in play.
const GAINS: Gains = Gains { effects: 1.0, music: 0.5 };

/// It has no end. Once the game is over the tune fades, the effects ring out, and silence follows.
pub struct Soundtrack {
    sounds: Sounds,
    playback: Playback,
    replay: Replay,
    listener: Listener,
    mixer: Mixer,
    frame_time: Duration,
    /// How many frames' sound has been made.
    frames: u64,
}

impl Soundtrack {
    /// `start` is the game before its first frame. Whatever the `frame_time`, tunes and effects keep their own pace.
    pub fn new(sounds: &Sounds, start: Game, replay: Replay, frame_time: Duration) -> Self {
        let mut mixer = Mixer::new();
        mixer.obey(SoundOrder::Set(GAINS));
        Self {
            sounds: sounds.clone(),
            frame_time,
            listener: Listener::new(&start),
            playback: Playback::new(start),
            replay,
            mixer,
            frames: 0,
        }
    }

    /// The sound for as long as the next picture shows. The first picture is of the start, before any frame has run.
    pub fn next_frame(&mut self) -> Vec<Sample> {
        let mut events = Vec::new();
        if self.playback.game().is_over() {
            self.mixer.obey(SoundOrder::Pause(true));
        } else {
            if self.frames > 0 {
                self.playback.advance(&self.replay, &mut events);
            }
            self.playback.give_due(&self.replay, &mut events);
        }
        if events.contains(&Event::MusicStarts) {
            self.mixer.obey(SoundOrder::Start(self.sounds.clone()));
        }
        self.mixer.obey(SoundOrder::Play(self.sounds.clone(), self.listener.cues(&events, self.playback.game())));
        // Each frame's start is rounded on its own, so that no error builds up.
        let length = self.samples_in(self.frames + 1) - self.samples_in(self.frames);
        self.frames += 1;
        let mut samples = vec![[0.0; 2]; length as usize];
        self.mixer.fill(&mut samples);
        samples
    }

    fn samples_in(&self, frames: u64) -> u128 {
        u128::from(frames) * self.frame_time.as_nanos() * u128::from(SAMPLE_RATE) / Duration::from_secs(1).as_nanos()
    }
}
