//! Turning a mouse, a pen or fingers into the few things that they can mean on the field.

use eframe::egui::{Event, PointerButton, Pos2, Rect, Ui, Vec2};

use crate::screens::pointer::{self, Wheel};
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
    Scroll(Vec2),
    Pinch(f32, Pos2),
    ZoomStep {
        inwards: bool,
    },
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
            return vec![
                FieldGesture::Scroll(-pinch.translation_delta),
                FieldGesture::Pinch(pinch.zoom_delta, pinch.center_pos),
            ];
        }
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. } if is_on_field(pos) && !is_stray(pos) => {
                    (self.press, self.hover) = (Some(Press { button, at: pos, is_drag: false }), Some(pos));
                    gestures.push(FieldGesture::Point);
                    gestures.extend(
                        (button == PointerButton::Primary && !self.is_touch).then_some(FieldGesture::Press(pos)),
                    );
                }
                Event::PointerButton { pos, button, pressed: false, .. } => gestures.extend(self.release(pos, button)),
                Event::PointerMoved(at) => gestures.extend(self.move_to(at, is_on_field(at))),
                Event::PointerGone => self.hover = None,
                _ => gestures.extend(self.hover.and_then(|at| wheel(&event, at))),
            }
        }
        self.press.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        gestures
    }

    fn move_to(&mut self, to: Pos2, is_on_field: bool) -> Option<FieldGesture> {
        if let Some(press) = self.press.as_mut().filter(|press| press.is_drag || press.at.distance(to) > DRAG_DISTANCE)
        {
            (press.is_drag, self.hover) = (true, Some(to).filter(|_| !self.is_touch));
            return Some(FieldGesture::Scroll(std::mem::replace(&mut press.at, to) - to));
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

fn wheel(event: &Event, at: Pos2) -> Option<FieldGesture> {
    Some(match Wheel::of(event)? {
        Wheel::Scroll(points) => FieldGesture::Scroll(points),
        Wheel::Zoom(factor) => FieldGesture::Pinch(factor, at),
        Wheel::ZoomStep { inwards } => FieldGesture::ZoomStep { inwards },
    })
}
