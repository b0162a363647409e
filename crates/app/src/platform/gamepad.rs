//! A gamepad as the game sees it, wherever it runs.

use std::sync::mpsc::Receiver;

use eframe::egui::Vec2;
use enumset::{EnumSet, EnumSetType};

pub trait Gamepad {
    /// Each state that it has come into since the last call. Every change asks for a repaint.
    fn take_states(&mut self) -> Vec<PadState>;
}

impl Gamepad for Receiver<PadState> {
    fn take_states(&mut self) -> Vec<PadState> {
        self.try_iter().collect()
    }
}

/// All the pads that are connected count as one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    pub buttons: EnumSet<PadButton>,
    /// Each part is from -1 to 1, rightwards and downwards.
    pub left_stick: Vec2,
    pub right_stick: Vec2,
}

/// By their names on an Xbox pad, and with their numbers in the web's standard gamepad.
#[derive(Debug, EnumSetType)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}
