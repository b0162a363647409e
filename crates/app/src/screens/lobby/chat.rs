//! What has been said, and a line to say more.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Key, Rect, TextEdit, TextFormat, Ui};
use lemmus_net::{Guest, Remark, limits};
use lemmus_words::say;

use crate::theme::{self, BUTTON_HEIGHT, Button, FAINT, GAP, SKY, SMALL, TEXT, icons, widgets};

#[derive(Default)]
pub struct Chat {
    typed: String,
    remarks_seen: usize,
    had_focus: bool,
}

impl Chat {
    pub fn has_unread(&self, guest: &Guest) -> bool {
        guest.remarks_after(self.remarks_seen).any(|remark| remark.name.is_some())
    }

    /// Escape ends typing, and must not also leave the room.
    pub fn takes_escape(&mut self, ui: &Ui) -> bool {
        std::mem::take(&mut self.had_focus) && widgets::is_pressed(ui, Key::Escape)
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, guest: &mut Guest) {
        self.remarks_seen = guest.remark_count();
        let (log, entry) = area.split_top_bottom_at_y(area.bottom() - BUTTON_HEIGHT);
        let log = log.with_max_y(log.bottom() - GAP);
        theme::paint_well(ui.painter(), log);
        widgets::within(ui, log.shrink(GAP), |ui| {
            widgets::scrolling("chat").stick_to_bottom(true).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 4.0;
                for remark in guest.remarks_after(0) {
                    ui.label(line_of(remark));
                }
            })
        });
        let (field, send) = entry.split_left_right_at_x(entry.right() - BUTTON_HEIGHT);
        let line =
            TextEdit::singleline(&mut self.typed).hint_text(say!("lobby-say-something")).char_limit(limits::CHAT_BYTES);
        let field = widgets::text_field(ui, field.with_max_x(field.right() - GAP), &say!("lobby-message"), line);
        let is_entered = field.lost_focus() && widgets::is_pressed(ui, Key::Enter);
        if Button::icon(icons::RIGHT, say!("lobby-send")).at(ui, send).clicked() || is_entered {
            if !self.typed.trim().is_empty() {
                guest.client.chat(self.typed.trim());
            }
            self.typed.clear();
            field.request_focus();
        }
        self.had_focus = field.has_focus();
    }
}

fn line_of(Remark { name, text }: &Remark) -> LayoutJob {
    let mut line = LayoutJob::default();
    if let Some(name) = name {
        line.append(&format!("{name}: "), 0.0, TextFormat::simple(SMALL, SKY));
    }
    line.append(text, 0.0, TextFormat::simple(SMALL, if name.is_some() { TEXT } else { FAINT }));
    line
}
