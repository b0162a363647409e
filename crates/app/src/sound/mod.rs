//! Effects and tunes, synthesised here and handed to the sound device or the browser as the same samples.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod effects;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;
#[cfg(target_arch = "wasm32")]
mod web;

use std::collections::HashMap;
use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

use lemmus_engine::Event;
#[cfg(target_arch = "wasm32")]
use web_time::Instant;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop::Output;
use self::effects::Effect;
use self::tunes::Tune;
#[cfg(target_arch = "wasm32")]
use self::web::Output;
use crate::platform::Speaker;

/// A crowd that meets one fate together makes one sound, not a roar.
const SHORTEST_REPEAT: Duration = Duration::from_millis(90);

/// Factors for the samples.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Gains {
    effects: f32,
    music: f32,
}

impl Gains {
    const FULL: Self = Self { effects: 1.0, music: 1.0 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Play(Effect),
    /// Loops this tune from its start, in place of any other.
    Start(Tune),
    /// Holds the tune or lets it go on. Players pause often, and would tire of its first bar.
    Pause(bool),
    Set(Gains),
}

/// The game's sound. Asking again for the same tune or volume costs nothing.
pub struct Sound {
    output: Box<dyn FnMut(Order)>,
    gains: Gains,
    tune: Option<Tune>,
    last_started: Option<Tune>,
    last_played: HashMap<Effect, Instant>,
}

impl Sound {
    /// Plays through the default device, or silently if there is none.
    pub fn open() -> Self {
        let output = Output::open();
        Self::through(move |order| output.obey(order))
    }

    fn through(output: impl FnMut(Order) + 'static) -> Self {
        Self {
            output: Box::new(output),
            gains: Gains::FULL,
            tune: None,
            last_started: None,
            last_played: HashMap::new(),
        }
    }

    fn play_effect(&mut self, effect: Effect) {
        let is_too_soon = self.last_played.get(&effect).is_some_and(|time| time.elapsed() < SHORTEST_REPEAT);
        if self.gains.effects > 0.0 && !is_too_soon {
            self.last_played.insert(effect, Instant::now());
            (self.output)(Order::Play(effect));
        }
    }

    fn change(&mut self, gains: Gains, tune: Option<Tune>) {
        let heard_before = self.audible_tune();
        if gains != self.gains {
            (self.output)(Order::Set(gains));
        }
        (self.gains, self.tune) = (gains, tune);
        let heard = self.audible_tune();
        if heard != heard_before {
            let new_tune = heard.filter(|&tune| self.last_started.replace(tune) != Some(tune));
            (self.output)(new_tune.map_or(Order::Pause(heard.is_none()), Order::Start));
        }
    }

    /// A tune that cannot be heard is not played, so that the device can rest.
    fn audible_tune(&self) -> Option<Tune> {
        self.tune.filter(|_| self.gains.music > 0.0)
    }
}

impl Speaker for Sound {
    fn play_events(&mut self, events: &[Event]) {
        for &event in events {
            self.play_effect(Effect::of(event));
        }
    }

    fn play_tune(&mut self, tune: Option<usize>) {
        self.change(self.gains, tune.map(|number| Tune::ALL[number % Tune::ALL.len()]));
    }

    fn set_volume(&mut self, effects: f32, music: f32) {
        // Squaring makes equal moves of a slider sound about equal.
        let gain = |position: f32| if position > 0.0 { position.min(1.0).powi(2) } else { 0.0 };
        self.change(Gains { effects: gain(effects), music: gain(music) }, self.tune);
    }
}
