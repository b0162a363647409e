//! How a game ended, and where to go from there.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Align2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use lemmus_engine::{Category, Status};
use lemmus_library::records::Record;
use lemmus_play::{Intent, Playthrough, Standing};

use super::banner::rules_to_name;
use super::menu::show_sharing;
use super::wish::Wish;
use crate::screen::{Go, Route};
use crate::screens::{figures, level_text, talismans};
use crate::theme::{self, BODY, Button, EDGE, FAINT, GAP, GOLD, GREEN, HEADING, RED, SMALL, TEXT, widgets};
use crate::words::counted;
use crate::{Shell, Stage, staging};

pub fn show(ui: &Ui, shell: &mut Shell, stage: &Rc<Stage>, playthrough: &Playthrough, standing: Standing) -> Vec<Wish> {
    let (session, is_won) = (playthrough.session(), playthrough.game().is_won());
    shell.records.end_attempt(Some((session.replay(), standing.score)).filter(|_| is_won && standing.is_own));
    widgets::dialog(ui, "result", 520.0, |ui| {
        let status = playthrough.game().status();
        widgets::text(ui, heading(status, is_won), HEADING, if is_won { GREEN } else { RED });
        let Status { saved, total, required, .. } = status;
        widgets::text(ui, format!("Saved {saved} of {total}, needed {required}"), BODY, TEXT);
        if !is_won || !widgets::is_low(ui) {
            paint_gauge(ui, status, is_won);
        }
        if is_won {
            show_figures(ui, standing, session.time_at(standing.score.frames), shell.records.best(stage.fingerprint()));
        }
        talismans::show_in_dialog(ui, playthrough.game());
        level_text::show_after(ui, shell, stage, saved);
        if let Some(note) =
            Some(note(standing, playthrough, rules_to_name(stage, playthrough))).filter(|it| !it.is_empty())
        {
            widgets::text(ui, note, SMALL, FAINT);
        }

        let mut wishes = if is_won { show_ways_on(ui, shell, stage) } else { show_ways_back(ui, playthrough) };
        let ([link, file, video], replay) = (widgets::row(ui), playthrough.session().replay());
        show_sharing(ui, [link, file], shell, stage, replay);
        if Button::new("Save video").at(ui, video).clicked() {
            wishes.push(Wish::Go(Go::into(Route::Video(stage.clone(), replay.clone()))));
        }
        let [watch, improve, leave] = last_rows(ui, is_won);
        if is_won && Button::new("Improve this").at(ui, improve).clicked() {
            wishes.push(Wish::Go(Go::into(Route::LevelRecords(stage.clone(), Some(replay.clone())))));
        }
        if Button::new("Watch again").at(ui, watch).clicked() {
            wishes.extend([Wish::Intent(Intent::WatchAgain), Wish::CloseDialog]);
        }
        if Button::new("Leave").at(ui, leave).clicked() {
            wishes.push(Wish::Go(Go::Back));
        }
        wishes
    })
}

/// The places for watching again, improving and leaving. A narrow screen has a row for the second alone.
fn last_rows(ui: &mut Ui, is_won: bool) -> [Rect; 3] {
    if is_won && !widgets::is_narrow(ui) {
        return widgets::row(ui);
    }
    let [improve] = if is_won { widgets::row(ui) } else { [Rect::NOTHING] };
    let [watch, leave] = widgets::row(ui);
    [watch, improve, leave]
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

/// A win's three figures, each above the player's best.
fn show_figures(ui: &mut Ui, standing: Standing, time: Duration, record: Option<&Record>) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), if widgets::is_low(ui) { 44.0 } else { 56.0 }));
    for (cell, category) in widgets::cells(area, 3, 1, GAP).zip(Category::ALL) {
        let figure = figures::figure(category, standing.score, Some(time));
        let best = record.map(|record| record.best(category)).map(|it| figures::figure(category, it.score, it.time()));
        let (remark, colour) = match best {
            Some(best) if best == figure && standing.is_own => ("Your best".to_owned(), GOLD),
            Some(best) => (format!("Best: {best}"), FAINT),
            None => (String::new(), FAINT),
        };
        let figure = figures::named_figure(category, standing.score, Some(time));
        theme::paint_well(ui.painter(), cell);
        let (top, bottom) = cell.shrink(EDGE).split_top_bottom_at_fraction(if remark.is_empty() { 1.0 } else { 0.55 });
        let font = if widgets::is_low(ui) || widgets::is_narrow(ui) { SMALL } else { BODY };
        ui.painter().text(top.center(), Align2::CENTER_CENTER, &figure, font, TEXT);
        ui.painter().text(bottom.center(), Align2::CENTER_CENTER, &remark, SMALL, colour);
        let response = ui.interact(cell, ui.scope_id().with(category), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{figure}. {remark}")));
        if category == Category::Time {
            response.on_hover_text(format!("The last rescue was in frame {}.", standing.score.frames));
        }
    }
}

/// Whose game it was, and under which rules. It may be empty.
fn note(standing: Standing, playthrough: &Playthrough, rules: Option<&str>) -> String {
    let skills = counted(standing.score.skills, "skill");
    let whose = match (standing.is_own, playthrough.game().is_won()) {
        _ if playthrough.session().replay().is_solvers => {
            "This is the solver's game, and does not count as yours.".into()
        }
        (true, true) => String::new(),
        (true, false) => format!("You used {skills}."),
        (false, _) => format!("This replay used {skills}. Take over to make a win your own."),
    };
    let rules = rules.map(|rules| format!("It was played by the rules of {rules}.")).unwrap_or_default();
    format!("{whose} {rules}").trim().to_owned()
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
