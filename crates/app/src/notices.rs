//! Messages that float over whatever screen is showing.

use std::time::Duration;

use eframe::egui::{self, Align2, Color32, Margin, Order, Sense, Shape, vec2};

use crate::theme::{self, GAP, GREEN, RED, SMALL, TEXT, WELL, widgets};

const NEWS_SECONDS: f64 = 4.0;
const PROBLEM_SECONDS: f64 = 15.0;
const MOST_SHOWN: usize = 3;
const MOST_LETTERS: usize = 400;

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
}

struct Notice {
    text: String,
    colour: Color32,
    seconds: f64,
    /// Set when it is first drawn.
    since: Option<f64>,
}

impl Notices {
    pub fn tell(&mut self, news: impl ToString) {
        self.add(&news.to_string(), GREEN, NEWS_SECONDS);
    }

    pub fn warn(&mut self, problem: impl ToString) {
        self.add(&problem.to_string(), RED, PROBLEM_SECONDS);
    }

    /// Each goes after a while, or when it is clicked. Those for which there is no room wait their turn.
    pub fn show(&mut self, context: &egui::Context) {
        if self.shown.is_empty() {
            return;
        }
        let now = context.time();
        let area = egui::Area::new(egui::Id::unique("notices")).order(Order::Tooltip);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 64.0)).show(context, |ui| {
            ui.set_width(620_f32.min(context.content_rect().width() - 2.0 * GAP));
            for notice in self.shown.iter_mut().take(MOST_SHOWN) {
                if notice.show(ui).clicked() {
                    notice.seconds = 0.0;
                }
                let left = *notice.since.get_or_insert(now) + notice.seconds - now;
                context.request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
            }
        });
        self.shown.retain(|notice| notice.since.is_none_or(|since| now < since + notice.seconds));
    }

    fn add(&mut self, text: &str, colour: Color32, seconds: f64) {
        let text: String = text.chars().filter(|letter| !letter.is_control()).take(MOST_LETTERS).collect();
        self.shown.retain(|notice| notice.text != text);
        self.shown.push(Notice { text, colour, seconds, since: None });
    }
}

impl Notice {
    fn show(&self, ui: &mut egui::Ui) -> egui::Response {
        let ground = ui.painter().add(Shape::Noop);
        let frame = egui::Frame::NONE.inner_margin(Margin::symmetric(14, 10));
        let label = |ui: &mut egui::Ui| ui.vertical_centered(|ui| widgets::text(ui, &self.text, SMALL, TEXT));
        let rect = frame.show(ui, label).response.rect;
        ui.painter().set(ground, theme::bordered(rect, self.colour, WELL));
        ui.interact(rect, ui.scope_id().with(&self.text), Sense::CLICK)
    }
}
