//! The desktop's gamepads. They are read on a thread, so that the game can sleep while they rest.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use eframe::egui::{self, Vec2, vec2};
use gilrs::{Axis, Button, Gilrs};

use crate::platform::{PadButton, PadState};

const BUTTONS: [(Button, PadButton); 16] = [
    (Button::South, PadButton::A),
    (Button::East, PadButton::B),
    (Button::West, PadButton::X),
    (Button::North, PadButton::Y),
    (Button::LeftTrigger, PadButton::LeftBumper),
    (Button::RightTrigger, PadButton::RightBumper),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::LeftThumb, PadButton::LeftStick),
    (Button::RightThumb, PadButton::RightStick),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

pub fn listen(context: egui::Context) -> Receiver<PadState> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut told = PadState::default();
        loop {
            pads.next_event_blocking(None);
            // A pad reports to every program, also while the player is in another.
            let state = if context.input(|input| input.focused) { state_of(&pads) } else { PadState::default() };
            if state != std::mem::replace(&mut told, state) {
                let Ok(()) = sender.send(state) else { return };
                context.request_repaint();
            }
        }
    });
    receiver
}

fn state_of(pads: &Gilrs) -> PadState {
    let is_down = |button| pads.gamepads().any(|(_, pad)| pad.is_pressed(button));
    let stick = |x, y| {
        let mut leans = pads.gamepads().map(|(_, pad)| vec2(pad.value(x), -pad.value(y)));
        leans.find(|&lean| lean != Vec2::ZERO).unwrap_or_default()
    };
    PadState {
        buttons: BUTTONS.into_iter().filter_map(|(theirs, ours)| is_down(theirs).then_some(ours)).collect(),
        left_stick: stick(Axis::LeftStickX, Axis::LeftStickY),
        right_stick: stick(Axis::RightStickX, Axis::RightStickY),
    }
}
