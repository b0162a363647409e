//! Hands samples to the page, which plays them through Web Audio (`web/game/speaker.js`).

use wasm_bindgen::prelude::*;

use super::Order;
use super::synth::SAMPLE_RATE;

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = Speaker)]
    pub type Output;

    #[wasm_bindgen(constructor, js_class = Speaker)]
    fn new(sample_rate: u32) -> Output;

    #[wasm_bindgen(method)]
    fn play(this: &Output, samples: &[f32]);

    #[wasm_bindgen(method, js_name = startTune)]
    fn start_tune(this: &Output, samples: &[f32]);

    #[wasm_bindgen(method, js_name = pauseTune)]
    fn pause_tune(this: &Output, is_paused: bool);

    #[wasm_bindgen(method, js_name = setGains)]
    fn set_gains(this: &Output, effects: f32, music: f32);
}

impl Output {
    pub fn open() -> Self {
        Self::new(SAMPLE_RATE)
    }

    pub(super) fn obey(&self, order: Order) {
        match order {
            Order::Play(effect) => self.play(&effect.samples()),
            Order::Start(tune) => self.start_tune(&tune.score().perform()),
            Order::Pause(is_paused) => self.pause_tune(is_paused),
            Order::Set(gains) => self.set_gains(gains.effects, gains.music),
        }
    }
}
