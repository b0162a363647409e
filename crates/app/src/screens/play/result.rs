//! How a game ended, and where to go from there.

use eframe::egui::{Rect, Sense, Ui, Vec2, vec2};
use lemmus_engine::Status;

use super::Play;
use crate::Shell;
use crate::screens::{Briefing, Go};
use crate::theme::{self, BODY, Button, EDGE, FAINT, GOLD, GREEN, HEADING, RED, SMALL, TEXT, widgets};
use crate::words::counted;

impl Play {
    pub(super) fn show_result(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Go> {
        widgets::dialog(ui, "result", 480.0, |ui| {
            self.show_score(ui, shell);
            let go = if self.session.game().is_won() {
                let cells = widgets::row(ui);
                self.show_ways_on(ui, shell, cells)
            } else {
                let cells = widgets::row(ui);
                self.show_ways_back(ui, shell, cells);
                None
            };
            let cells = widgets::row(ui);
            self.show_sharing(ui, shell, cells);
            let [watch, leave] = widgets::row(ui);
            if Button::new("Watch again").at(ui, watch).clicked() {
                self.session.restart();
                self.dialog = None;
            }
            Button::new("Leave").at(ui, leave).clicked().then_some(Go::Back).or(go)
        })
    }

    fn show_ways_on(&mut self, ui: &Ui, shell: &mut Shell, [onward, again]: [Rect; 2]) -> Option<Go> {
        let next = shell.catalogue.after(&self.stage);
        let onward = Button::new(if next.is_some() { "Next level" } else { "Done" }).primary().at(ui, onward);
        if Button::new("Play again").at(ui, again).clicked() {
            self.session.start_afresh();
            self.dialog = None;
        }
        match next {
            _ if !onward.clicked() => None,
            Some(next) => shell.stage(&next).map(|stage| Go::on(Briefing::new(stage))),
            None => Some(Go::Back),
        }
    }

    fn show_ways_back(&mut self, ui: &Ui, shell: &mut Shell, [again, rewind, hint]: [Rect; 3]) {
        if Button::new("Try again").primary().at(ui, again).clicked() {
            self.session.start_afresh();
        }
        if Button::new("Rewind").enabled(self.has_aids(shell)).at(ui, rewind).clicked() {
            self.session.go_to_last_assignment();
        }
        if Button::new("Hint").enabled(self.has_aids(shell)).at(ui, hint).clicked() {
            self.press_hint(shell);
        }
    }

    fn show_score(&self, ui: &mut Ui, shell: &Shell) {
        let (status, is_won) = (self.session.game().status(), self.session.game().is_won());
        widgets::text(ui, verdict(status, is_won), HEADING, if is_won { GREEN } else { RED });
        let Status { saved, total, required, .. } = status;
        widgets::text(ui, format!("Saved {saved} of {total}, needed {required}"), BODY, TEXT);
        paint_gauge(ui, status, is_won);

        let replay = self.session.replay();
        let skills = counted(replay.skills().count() as u32, "skill");
        let note = match shell.progress.value.best(self.stage.fingerprint()) {
            _ if self.session.is_watching() => format!("This replay used {skills}. Take over to make a win your own."),
            Some(best) => {
                format!(
                    "You used {skills}. Your best: {} saved with {}.",
                    best.score.saved,
                    counted(best.score.skills, "skill")
                )
            }
            None => format!("You used {skills}."),
        };
        widgets::text(ui, note, SMALL, FAINT);
    }
}

fn verdict(status: Status, is_won: bool) -> &'static str {
    match is_won {
        true if status.saved == status.total => "Everyone is home!",
        true => "Level won!",
        false if status.seconds_left == Some(0) => "Out of time",
        false if status.saved == 0 => "Nobody got home",
        false if status.saved + 1 == status.required => "Just one short",
        false => "Not enough got home",
    }
}

/// The share that was saved, with a mark at the share that was needed.
fn paint_gauge(ui: &mut Ui, status: Status, is_won: bool) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    theme::paint_well(ui.painter(), rect);
    let track = rect.shrink(2.0 * EDGE);
    let x = |count: u32| track.left() + track.width() * (count as f32 / status.total.max(1) as f32).min(1.0);
    ui.painter().rect_filled(track.with_max_x(x(status.saved)), 0.0, if is_won { GREEN } else { RED });
    let mark = Rect::from_center_size((x(status.required), rect.center().y).into(), Vec2::new(2.0 * EDGE, 20.0));
    ui.painter().rect_filled(mark, 0.0, GOLD);
}
