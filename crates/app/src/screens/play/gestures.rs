//! Turning a mouse, a pen or fingers into the few things that they can mean on the field.

use eframe::egui::{Event, PointerButton, Pos2, Rect, Ui};

use crate::screens::pointer::{self, ViewChange};
use crate::theme::Button;

/// A press that moves further than this many points is a drag.
const DRAG_DISTANCE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldGesture {
    /// The mouse moved, or a finger came down.
    Point,
    /// The main button went down. A mouse acts at once, as timing matters.
    Press(Pos2),
    /// The main button came up without a drag.
    Click,
    /// A finger lifted without a drag or a pinch.
    Tap(Pos2),
    /// With the place about which it zooms.
    View(ViewChange, Pos2),
}

#[derive(Default)]
pub struct Gestures {
    is_touch: bool,
    press: Option<Press>,
    /// Where on the field the mouse is, or a resting finger.
    hover: Option<Pos2>,
}

struct Press {
    button: PointerButton,
    /// Where it began, and during a drag where it last was.
    at: Pos2,
    is_drag: bool,
}

impl Gestures {
    pub fn hover(&self) -> Option<Pos2> {
        self.hover
    }

    pub fn is_touch(&self) -> bool {
        self.is_touch
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Makes the rest of the present press mean nothing.
    pub fn use_up_press(&mut self) {
        self.press = None;
    }

    pub fn read(&mut self, ui: &Ui, field: Rect) -> Vec<FieldGesture> {
        let is_on_field = |at: Pos2| pointer::is_on(ui, field, at);
        // A double click on a button that then goes away must not end on the level.
        let is_stray = |at: Pos2| Button::was_just_clicked_at(ui, at);
        let (events, pinch) = ui.input(|input| (input.events.clone(), input.multi_touch()));
        self.is_touch = pointer::moved_by_touch(&events).unwrap_or(self.is_touch);
        let mut gestures = Vec::new();
        if let Some(pinch) = pinch.filter(|pinch| is_on_field(pinch.start_pos)) {
            (self.press, self.hover) = (None, None);
            let changes = [ViewChange::Scroll(-pinch.translation_delta), ViewChange::Zoom(pinch.zoom_delta)];
            return changes.map(|change| FieldGesture::View(change, pinch.center_pos)).into();
        }
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. } if is_on_field(pos) && !is_stray(pos) => {
                    (self.press, self.hover) = (Some(Press { button, at: pos, is_drag: false }), Some(pos));
                    gestures.push(FieldGesture::Point);
                    if button == PointerButton::Primary && !self.is_touch {
                        gestures.push(FieldGesture::Press(pos));
                    }
                }
                Event::PointerButton { pos, button, pressed: false, .. } => gestures.extend(self.release(pos, button)),
                Event::PointerMoved(at) => gestures.extend(self.move_to(at, is_on_field(at))),
                Event::PointerGone => self.hover = None,
                _ => gestures
                    .extend(ViewChange::of_wheel(&event).zip(self.hover).map(|(by, at)| FieldGesture::View(by, at))),
            }
        }
        self.press.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        gestures
    }

    fn move_to(&mut self, to: Pos2, is_on_field: bool) -> Option<FieldGesture> {
        if let Some(press) = self.press.as_mut().filter(|press| press.is_drag || press.at.distance(to) > DRAG_DISTANCE)
        {
            (press.is_drag, self.hover) = (true, Some(to).filter(|_| !self.is_touch));
            return Some(FieldGesture::View(ViewChange::Scroll(std::mem::replace(&mut press.at, to) - to), to));
        }
        self.hover = Some(to).filter(|_| is_on_field && (!self.is_touch || self.press.is_some()));
        self.hover.map(|_| FieldGesture::Point)
    }

    fn release(&mut self, at: Pos2, button: PointerButton) -> Option<FieldGesture> {
        self.hover.take_if(|_| self.is_touch);
        let press = self.press.take_if(|press| press.button == button)?;
        let gesture = if self.is_touch { FieldGesture::Tap(at) } else { FieldGesture::Click };
        (button == PointerButton::Primary && !press.is_drag).then_some(gesture)
    }
}
