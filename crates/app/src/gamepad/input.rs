//! What a gamepad asks of the play screen.

use eframe::egui::{Context, Id, Vec2};

use crate::bindings::KeyAction;

#[derive(Clone, Debug, Default)]
pub struct PadInput {
    /// In this frame, in order.
    pub pressed: Vec<KeyAction>,
    pub held: Vec<KeyAction>,
    /// How the sticks lean. Neither is longer than 1.
    pub aim: Vec2,
    pub scroll: Vec2,
}

impl PadInput {
    pub fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub(super) fn publish(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}
