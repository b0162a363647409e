//! What the players of a match say, over the top of the field, where a phone's keyboard does not hide it.

use std::sync::Arc;

use eframe::egui::{self, Galley, Key, Rect, TextEdit, Ui, vec2};
use lemmus_play::{ChatLine, Session};
use lemmus_words::say;

use crate::theme::{BUTTON_HEIGHT, Button, EDGE, GAP, NIGHT, SKY, SMALL, TEXT, notched, widgets};

const SHOWN_SECONDS: u32 = 12;
const MOST_SHOWN: usize = 5;
const WIDEST: f32 = 520.0;
const SEND_WIDTH: f32 = 88.0;
/// A server cuts a line at 300 bytes, which this never passes.
const MOST_LETTERS: usize = 75;

#[derive(Default)]
pub struct ChatBox {
    /// What has been typed, while the box is open.
    typed: Option<String>,
    /// The key that opens it must not reach it, so it takes the focus in the repaint after.
    opened_in: u64,
}

impl ChatBox {
    pub fn is_open(&self) -> bool {
        self.typed.is_some()
    }

    pub fn toggle(&mut self, context: &egui::Context) {
        (self.typed, self.opened_in) = (self.typed.take().xor(Some(String::new())), context.cumulative_frame_nr());
        context.request_repaint();
    }

    /// Returns a line to send.
    pub fn show(&mut self, ui: &Ui, field: Rect, session: &Session) -> Option<String> {
        let mut area = field.shrink(GAP);
        area.max.x = area.right().min(area.left() + WIDEST);
        let sent = self.show_entry(ui, area.with_max_y(area.top() + BUTTON_HEIGHT));
        area.min.y += if self.is_open() { BUTTON_HEIGHT + GAP } else { 0.0 };
        let is_fresh =
            |line: &&ChatLine| self.is_open() || session.frame() < line.frame + session.frames_in(SHOWN_SECONDS);
        paint_lines(ui, area, session.live()?.lines().iter().rev().take(MOST_SHOWN).filter(is_fresh));
        sent
    }

    fn show_entry(&mut self, ui: &Ui, area: Rect) -> Option<String> {
        let age = ui.ctx().cumulative_frame_nr() - self.opened_in;
        let typed = self.typed.as_mut().filter(|_| age > 0)?;
        let shown = egui::Area::new(egui::Id::unique("chat")).fixed_pos(area.min).fade_in(false).show(ui.ctx(), |ui| {
            let (entry, button) = area.split_left_right_at_x(area.right() - SEND_WIDTH);
            let line =
                TextEdit::singleline(typed).char_limit(MOST_LETTERS).hint_text(say!("play-chat-prompt")).font(SMALL);
            let response = ui.put(entry.with_max_x(entry.right() - GAP), line.margin(vec2(6.0, 10.0)));
            // An area is only measured in its first repaint.
            if age <= 2 {
                response.request_focus();
                ui.ctx().request_repaint();
            }
            ui.advance_cursor_after_rect(area);
            Button::new(say!("play-chat-send")).unfocusable().at(ui, button).clicked()
        });
        let [is_entered, is_dropped] = [Key::Enter, Key::Escape].map(|key| widgets::is_pressed(ui, key));
        let typed = self.typed.take_if(|_| shown.inner || is_entered || is_dropped)?;
        Some(typed.trim().to_owned()).filter(|line| !line.is_empty() && !is_dropped)
    }
}

/// `lines` come newest first, and the oldest give way, so that they never cover more than half of the field.
fn paint_lines<'a>(ui: &Ui, area: Rect, lines: impl Iterator<Item = &'a ChatLine>) {
    let (painter, mut room) = (ui.painter_at(area), area.height() / 2.0);
    let laid_out = lines.map(|ChatLine { name, text, .. }| {
        let (words, colour) =
            name.as_ref().map_or((text.clone(), SKY), |name| (say!("play-chat-line", name = name, text = text), TEXT));
        painter.layout(words.replace(char::is_control, " "), SMALL, colour, area.width() - 10.0)
    });
    let fits = |line: &Arc<Galley>| {
        let had_room = room > 0.0;
        room -= line.size().y;
        had_room
    };
    let fitting: Vec<_> = laid_out.take_while(fits).collect();
    let mut corner = area.min;
    for line in fitting.into_iter().rev() {
        painter.add(notched(Rect::from_min_size(corner, line.size() + vec2(10.0, 0.0)), NIGHT.gamma_multiply(0.85)));
        let height = line.size().y;
        painter.galley(corner + vec2(5.0, 0.0), line, TEXT);
        corner.y += height + EDGE;
    }
}
