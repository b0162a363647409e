//! Lets the page pull the tune and the effects, which it plays through Web Audio (`web/game/speaker.js`).
//!
//! They are two streams because the page shares its thread with the game. The tune is pulled far ahead, to ride out
//! any pause in that thread. The effects are not, as they must follow a click at once.

use std::cell::RefCell;
use std::rc::Rc;

use lemmus_library::sound::{SAMPLE_RATE, Stream};
use wasm_bindgen::prelude::*;

use crate::effects::EffectMix;
use crate::order::{SoundOrder, SoundOutput};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = Speaker)]
    type PageSpeaker;

    #[wasm_bindgen(constructor, js_class = Speaker)]
    fn new(sample_rate: u32, pull_tune: JsValue, pull_effects: JsValue) -> PageSpeaker;

    #[wasm_bindgen(method, getter, js_name = isAudible)]
    fn is_audible(this: &PageSpeaker) -> bool;

    #[wasm_bindgen(method, js_name = playEffects)]
    fn play_effects(this: &PageSpeaker);

    #[wasm_bindgen(method, js_name = startTune)]
    fn start_tune(this: &PageSpeaker);

    #[wasm_bindgen(method, js_name = pauseTune)]
    fn pause_tune(this: &PageSpeaker, is_paused: bool);

    #[wasm_bindgen(method, js_name = setGains)]
    fn set_gains(this: &PageSpeaker, effects: f32, music: f32);
}

pub struct WebAudio {
    page: PageSpeaker,
    tune: Rc<RefCell<Option<Box<dyn Stream>>>>,
    effects: Rc<RefCell<EffectMix>>,
}

impl WebAudio {
    pub fn new() -> Self {
        let tune: Rc<RefCell<Option<Box<dyn Stream>>>> = Rc::default();
        let effects: Rc<RefCell<EffectMix>> = Rc::default();
        let (page_tune, page_effects) = (Rc::clone(&tune), Rc::clone(&effects));
        let pull_tune = move |length| page_tune.borrow_mut().as_mut().map(|tune| pull(&mut **tune, length));
        let pull_effects = move |length| {
            let mut effects = page_effects.borrow_mut();
            (!effects.is_idle()).then(|| pull(&mut *effects, length))
        };
        Self { page: PageSpeaker::new(SAMPLE_RATE, for_page(pull_tune), for_page(pull_effects)), tune, effects }
    }
}

impl SoundOutput for WebAudio {
    fn obey(&mut self, order: SoundOrder) {
        match order {
            SoundOrder::Play(sounds, cues) if self.page.is_audible() => {
                self.effects.borrow_mut().play(&sounds, &cues);
                self.page.play_effects();
            }
            SoundOrder::Play(..) => {}
            SoundOrder::Start(sounds) => {
                self.tune.replace(Some(sounds.tune()));
                self.page.start_tune();
            }
            SoundOrder::Pause(is_paused) => self.page.pause_tune(is_paused),
            SoundOrder::Set(gains) => self.page.set_gains(gains.effects, gains.music),
        }
    }
}

/// The left side's samples, and then the right's.
fn pull(stream: &mut dyn Stream, length: usize) -> Vec<f32> {
    let mut block = vec![[0.0; 2]; length];
    stream.add_to(&mut block);
    block.iter().map(|sample| sample[0]).chain(block.iter().map(|sample| sample[1])).collect()
}

fn for_page(pull: impl FnMut(usize) -> Option<Vec<f32>> + 'static) -> JsValue {
    Closure::<dyn FnMut(usize) -> Option<Vec<f32>>>::wrap(Box::new(pull)).into_js_value()
}
