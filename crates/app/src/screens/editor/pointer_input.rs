//! Passing what a mouse, a pen or fingers do on to the canvas.

use eframe::egui::{Event, Key, PointerButton, Pos2, Rect, Role, Sense, Ui, WidgetInfo};
use lemmus_editor::{CanvasPointer, EditedLevel, EditorCanvas, OverLimit};
use lemmus_engine::Game;
use lemmus_words::say;

use crate::screens::pointer::{self, ViewChange};

#[derive(Default)]
pub struct PointerInput {
    /// As it was last seen.
    pub pointer: CanvasPointer,
    is_on_canvas: bool,
}

impl PointerInput {
    /// Where the pointer is, if that is on the canvas.
    pub fn hover(&self) -> Option<Pos2> {
        self.is_on_canvas.then_some(self.pointer.at.into())
    }

    pub fn follow(
        &mut self,
        ui: &Ui,
        view: Rect,
        canvas: &mut EditorCanvas,
        edited: &mut EditedLevel,
        start: Option<&Game>,
    ) -> Result<(), OverLimit> {
        let response = ui.interact(view, ui.scope_id().with("canvas"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!("editor-canvas")));
        let is_on = |at: Pos2| pointer::is_on(ui, view, at);
        let (events, pinch, keys) = ui.input(|input| (input.events.clone(), input.multi_touch(), input.modifiers));
        self.pointer = CanvasPointer {
            at: self.pointer.at,
            is_touch: pointer::moved_by_touch(&events).unwrap_or(self.pointer.is_touch),
            pans: ui.input(|input| input.key_down(Key::Space)),
            adds: keys.shift,
            copies: keys.command,
            is_free: keys.alt,
        };
        if let Some(pinch) = pinch.filter(|pinch| is_on(pinch.start_pos)) {
            canvas.cancel_press(edited);
            canvas.camera.scroll(-pinch.translation_delta);
            canvas.camera.zoom_by(pinch.zoom_delta, pinch.center_pos);
            return Ok(());
        }
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, .. } if is_on(pos) => {
                    // Keys are for the canvas from now on, even if the press becomes a drag.
                    ui.memory_mut(|memory| memory.stop_text_input());
                    let pans = self.pointer.pans || button != PointerButton::Primary;
                    canvas.press(CanvasPointer { at: pos.into(), pans, ..self.pointer }, edited, start);
                }
                Event::PointerButton { pos, pressed: false, .. } => {
                    canvas.release(CanvasPointer { at: pos.into(), ..self.pointer }, edited, start)?;
                }
                Event::PointerMoved(at) => {
                    (self.pointer.at, self.is_on_canvas) = (at.into(), is_on(at) || canvas.is_pressed());
                    canvas.drag(self.pointer, edited, start)?;
                }
                Event::PointerGone => self.is_on_canvas = false,
                _ if self.is_on_canvas
                    && let Some(change) = ViewChange::of_wheel(&event) =>
                {
                    change.apply(&mut canvas.camera, self.pointer.at.into())
                }
                _ => {}
            }
        }
        if !ui.input(|input| input.pointer.any_down()) {
            canvas.forget_press();
        }
        Ok(())
    }
}
