//! Messages that float over whatever screen is showing.

use std::fmt::Display;
use std::time::Duration;

use eframe::egui::accesskit::Live;
use eframe::egui::{self, Align2, Color32, Margin, Order, Rect, Role, Sense, vec2};
use lemmus_words::translate;

use crate::theme::{self, BUTTON_HEIGHT, EDGE, GAP, GREEN, RED, SMALL, TEXT, WELL, icons, widgets};

const NEWS_SECONDS: f64 = 4.0;
const PROBLEM_SECONDS: f64 = 15.0;
const MOST_SHOWN: usize = 3;
const MOST_LETTERS: usize = 400;
const NARROWEST: f32 = 180.0;
const WIDEST: f32 = 620.0;

#[derive(Default)]
pub struct Notices {
    shown: Vec<ShownNotice>,
    /// Where the screen wants them in this frame.
    area: Option<(Rect, Align2)>,
    /// How much room they took in the last frame.
    height: f32,
}

struct ShownNotice {
    text: String,
    colour: Color32,
    seconds: f64,
    /// What a problem that lasts is about, such as a file's name.
    topic: Option<String>,
    /// Set when it is first drawn.
    since: Option<f64>,
}

impl Notices {
    /// Says that something has worked, which puts earlier problems in the past.
    pub fn tell(&mut self, news: impl ToString) {
        self.clear_old_problems();
        self.also_tell(news);
    }

    /// For news that comes late, and so says nothing of the problems that came meanwhile.
    pub fn also_tell(&mut self, news: impl ToString) {
        self.add(&news.to_string(), GREEN, NEWS_SECONDS, None);
    }

    pub fn warn(&mut self, problem: impl Display) {
        self.add(&translate(problem), RED, PROBLEM_SECONDS, None);
    }

    /// For a problem that is there whatever the player does next, until [`Notices::resolve`] says that it is over.
    pub fn warn_about(&mut self, topic: &str, problem: impl Display) {
        self.resolve(topic);
        self.add(&translate(problem), RED, PROBLEM_SECONDS, Some(topic.into()));
    }

    pub fn resolve(&mut self, topic: &str) {
        self.shown.retain(|notice| notice.topic.as_deref() != Some(topic));
    }

    /// Takes down the warnings that the player has seen, and has now moved on from.
    pub fn clear_old_problems(&mut self) {
        self.shown.retain(|notice| notice.colour != RED || notice.topic.is_some() || notice.since.is_none());
    }

    /// Has them shown at the top of a part of the screen that holds no controls. It lasts for one frame.
    pub fn float_in(&mut self, area: Rect) {
        self.area = Some((area, Align2::CENTER_TOP));
    }

    /// Has them shown at the foot of a list, and returns the room that is left for the list. It lasts for one frame.
    pub fn room_above(&mut self, list: Rect) -> Rect {
        self.area = Some((list.expand(GAP), Align2::CENTER_BOTTOM));
        list.with_max_y((list.bottom() - self.height).max(list.center().y))
    }

    /// Each goes after a while, or when it is clicked. Those for which there is no room wait their turn.
    pub fn show(&mut self, context: &egui::Context) {
        let screen = context.content_rect();
        let under_the_heading = screen.with_min_y(screen.top() + BUTTON_HEIGHT + 2.0 * GAP);
        let (room, side) = self.area.take().unwrap_or((under_the_heading, Align2::CENTER_TOP));
        let height = if self.shown.is_empty() { 0.0 } else { self.show_in(context, room.shrink(GAP), side) + GAP };
        let count = self.shown.len();
        self.shown.retain(|notice| notice.since.is_none_or(|since| context.time() < since + notice.seconds));
        if std::mem::replace(&mut self.height, height) != height || self.shown.len() != count {
            context.request_repaint();
        }
    }

    /// Returns their height.
    fn show_in(&mut self, context: &egui::Context, room: Rect, side: Align2) -> f32 {
        let now = context.time();
        let area = egui::Area::new(egui::Id::unique("notices")).order(Order::Tooltip).role(Role::Log);
        let shown = area.pivot(side).fixed_pos(side.pos_in_rect(&room)).show(context, |ui| {
            ui.set_width(room.width().clamp(NARROWEST, WIDEST));
            for notice in self.shown.iter_mut().take(MOST_SHOWN) {
                // With an id of its own, it is announced once, however the others come and go.
                let scope = egui::UiBuilder::new().scope_id(egui::Id::unique(("notice", &notice.text)));
                if ui.scope_builder(scope, |ui| notice.show(ui)).inner.clicked() {
                    notice.seconds = 0.0;
                }
                let left = *notice.since.get_or_insert(now) + notice.seconds - now;
                context.request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
            }
        });
        shown.response.rect.height().round()
    }

    fn add(&mut self, text: &str, colour: Color32, seconds: f64, topic: Option<String>) {
        let text: String = text.chars().filter(|letter| !letter.is_control()).take(MOST_LETTERS).collect();
        self.shown.retain(|notice| notice.text != text);
        self.shown.push(ShownNotice { text, colour, seconds, topic, since: None });
    }
}

impl ShownNotice {
    fn show(&self, ui: &mut egui::Ui) -> egui::Response {
        let margin = Margin { left: 34, ..Margin::symmetric(14, 10) };
        let label = |ui: &mut egui::Ui| ui.vertical_centered(|ui| widgets::text(ui, &self.text, SMALL, TEXT));
        let shown = widgets::on_ground(ui, margin, |rect| theme::bordered(rect, self.colour, WELL), label);
        let (rect, is_problem) = (shown.response.rect, self.colour == RED);
        let urgency = if is_problem { Live::Assertive } else { Live::Polite };
        ui.ctx().accesskit_node_builder(shown.inner.inner.id, |node| node.set_live(urgency));
        let icon = if is_problem { icons::WARNING } else { icons::TICK };
        icon.paint(ui.painter(), rect.left_center() + vec2(19.0, 0.0), EDGE, self.colour);

        ui.interact(rect, ui.scope_id().with(&self.text), Sense::CLICK)
    }
}
