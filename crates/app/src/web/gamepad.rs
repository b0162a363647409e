//! The browser's gamepads, through `web/game/gamepad.js`.

use std::sync::mpsc::{self, Receiver};

use eframe::egui::{self, vec2};
use enumset::EnumSet;
use wasm_bindgen::prelude::*;

use crate::platform::PadState;

#[wasm_bindgen(raw_module = "./gamepad.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchGamepads)]
    fn watch_gamepads(on_change: JsValue);
}

pub fn listen(context: egui::Context) -> Receiver<PadState> {
    let (sender, receiver) = mpsc::channel();
    let on_change = move |buttons: u32, left_x: f32, left_y: f32, right_x: f32, right_y: f32| {
        let buttons = EnumSet::from_u32_truncated(buttons);
        _ = sender.send(PadState { buttons, left_stick: vec2(left_x, left_y), right_stick: vec2(right_x, right_y) });
        context.request_repaint();
    };
    watch_gamepads(Closure::<dyn Fn(u32, f32, f32, f32, f32)>::new(on_change).into_js_value());
    receiver
}
