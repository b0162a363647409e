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

    #[wasm_bindgen(method, js_name = setLoop)]
    fn set_loop(this: &Output, samples: Option<Vec<f32>>);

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
            Order::Loop(tune) => self.set_loop(tune.map(|tune| tune.score().perform())),
            Order::Set(gains) => self.set_gains(gains.effects, gains.music),
        }
    }
}
