//! How a game ended, and where to go from there.

use std::rc::Rc;

use eframe::egui::{Rect, Sense, Ui, Vec2, vec2};
use lemmus_engine::Status;
use lemmus_play::{Intent, Playthrough, Standing};

use super::banner::rules_to_name;
use super::menu::show_sharing;
use super::wish::Wish;
use crate::screen::{Go, Route};
use crate::screens::{level_text, talismans};
use crate::theme::{self, BODY, Button, EDGE, FAINT, GOLD, GREEN, HEADING, RED, SMALL, TEXT, widgets};
use crate::words::counted;
use crate::{Shell, Stage, staging};

pub fn show(ui: &Ui, shell: &mut Shell, stage: &Rc<Stage>, playthrough: &Playthrough, standing: Standing) -> Vec<Wish> {
    widgets::dialog(ui, "result", 520.0, |ui| {
        let (status, is_won) = (playthrough.game().status(), playthrough.game().is_won());
        widgets::text(ui, heading(status, is_won), HEADING, if is_won { GREEN } else { RED });
        let Status { saved, total, required, .. } = status;
        widgets::text(ui, format!("Saved {saved} of {total}, needed {required}"), BODY, TEXT);
        paint_gauge(ui, status, is_won);
        talismans::show_in_dialog(ui, playthrough.game());
        level_text::show_after(ui, shell, stage, saved);
        widgets::text(ui, note(standing, rules_to_name(stage, playthrough), shell, stage), SMALL, FAINT);

        let mut wishes = if is_won { show_ways_on(ui, shell, stage) } else { show_ways_back(ui, playthrough) };
        let ([link, file, video], replay) = (widgets::row(ui), playthrough.session().replay());
        show_sharing(ui, [link, file], shell, stage, replay);
        if Button::new("Save video").at(ui, video).clicked() {
            wishes.push(Wish::Go(Go::into(Route::Video(stage.clone(), replay.clone()))));
        }
        let [watch, leave] = widgets::row(ui);
        if Button::new("Watch again").at(ui, watch).clicked() {
            wishes.extend([Wish::Intent(Intent::WatchAgain), Wish::CloseDialog]);
        }
        if Button::new("Leave").at(ui, leave).clicked() {
            wishes.push(Wish::Go(Go::Back));
        }
        wishes
    })
}

fn show_ways_on(ui: &mut Ui, shell: &mut Shell, stage: &Stage) -> Vec<Wish> {
    let ([onward, again], next) = (widgets::row(ui), shell.catalogue.after(stage));
    let mut wishes = Vec::new();
    if Button::new(if next.is_some() { "Next level" } else { "Done" }).primary().at(ui, onward).clicked() {
        let go = match next {
            Some(next) => staging::stage(shell, &next).map(|stage| Go::On(Route::Briefing(stage))),
            None => Some(Go::Back),
        };
        wishes.extend(go.map(Wish::Go));
    }
    if Button::new("Play again").at(ui, again).clicked() {
        wishes.extend([Wish::Intent(Intent::StartAfresh), Wish::CloseDialog]);
    }
    wishes
}

fn show_ways_back(ui: &mut Ui, playthrough: &Playthrough) -> Vec<Wish> {
    let ways = [
        (Button::new("Try again").primary(), Intent::StartAfresh),
        (Button::new("Rewind"), Intent::GoToLastAssignment),
        (Button::new("Hint"), Intent::Hint),
    ];
    let mut wishes = Vec::new();
    for (rect, (button, intent)) in widgets::row::<3>(ui).into_iter().zip(ways) {
        if button.enabled(playthrough.allows(intent)).at(ui, rect).clicked() {
            wishes.extend([Wish::Intent(intent), Wish::CloseDialog]);
        }
    }
    wishes
}

fn note(Standing { score, is_own }: Standing, rules: Option<&str>, shell: &Shell, stage: &Stage) -> String {
    let by_rules = rules.map(|rules| format!(", by the rules of {rules}")).unwrap_or_default();
    let skills = counted(score.skills, "skill") + &by_rules;
    match shell.records.best(stage.fingerprint()).map(|record| record.score) {
        _ if !is_own => format!("This replay used {skills}. Take over to make a win your own."),
        Some(best) => {
            format!("You used {skills}. Your best: {} saved with {}.", best.saved, counted(best.skills, "skill"))
        }
        None => format!("You used {skills}."),
    }
}

fn heading(status: Status, is_won: bool) -> &'static str {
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
