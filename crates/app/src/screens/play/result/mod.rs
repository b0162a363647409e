//! How a game ended, and where to go from there.

mod celebration;
mod loss;
mod progress;
mod ways;

use std::time::Duration;

use eframe::egui::{self, Ui};
use lemmus_engine::{Category, Status};
use lemmus_library::records::Record;
use lemmus_play::{Intent, Loss, Playthrough, Stamp, Standing};
use lemmus_words::say;

use self::celebration::Celebration;
use self::progress::{Milestone, RankProgress};
use super::banner::rules_to_name;
use super::wish::Wish;
use crate::screens::{figures, level_text, talismans};
use crate::theme::{self, BODY, EDGE, FAINT, GAP, GOLD, GREEN, HEADING, SMALL, TEXT, widgets};
use crate::{Shell, Stage};

/// What is worked out once, when a game's result first shows.
pub struct Ending {
    stamp: Stamp,
    standing: Standing,
    loss: Option<Loss>,
    /// These two are only for a win that is the player's own.
    progress: Option<RankProgress>,
    celebration: Option<Celebration>,
}

impl Ending {
    /// `was_won` says whether the player had won the level before this game.
    pub fn new(
        context: &egui::Context,
        shell: &mut Shell,
        stage: &Stage,
        playthrough: &mut Playthrough,
        was_won: bool,
    ) -> Self {
        let (standing, session) = (playthrough.standing(), playthrough.session());
        let is_own_win = standing.is_own && session.game().is_won();
        shell.records.end_attempt(is_own_win.then_some((session.replay(), standing.score)));
        let progress = is_own_win.then(|| RankProgress::of(shell, stage, !was_won)).flatten();
        let milestone = progress.as_ref().and_then(|progress| progress.milestone);
        let celebration = is_own_win.then(|| Celebration::new(context, &stage.art, session, milestone));
        Self { stamp: session.stamp(), standing, loss: Loss::of(session), progress, celebration }
    }

    pub fn is_of(&self, playthrough: &Playthrough) -> bool {
        self.stamp == playthrough.session().stamp()
    }

    pub fn is_celebrated(&self) -> bool {
        self.celebration.is_some()
    }

    pub fn is_milestone(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.milestone.is_some())
    }

    pub fn show(&self, ui: &Ui, shell: &Shell, stage: &Stage, playthrough: &Playthrough) -> Option<Wish> {
        let (session, status) = (playthrough.session(), playthrough.game().status());
        if let Some(celebration) = &self.celebration {
            celebration.paint_confetti(ui.ctx());
        }
        widgets::dialog(ui, "result", 520.0, |ui| {
            if let Some(loss) = &self.loss {
                widgets::text(ui, loss::heading(status, loss), HEADING, TEXT);
                widgets::text(ui, headcount(status), BODY, TEXT);
                loss::show(ui, loss, session, playthrough.allows(Intent::GoToMishap));
            } else {
                self.show_win(ui, status);
                let (time, best) =
                    (session.time_at(self.standing.score.frames), shell.records.best(stage.fingerprint()));
                show_figures(ui, self.standing, time, best);
            }
            talismans::show_in_dialog(ui, &stage.level.entry, playthrough.game());
            level_text::show_after(ui, shell, stage, status.saved);
            for note in notes(self.standing, stage, playthrough) {
                widgets::note(ui, note);
            }
            ways::show(ui, playthrough, shell.catalogue.after(stage).is_some())
        })
    }

    /// A screen that is short of height keeps the words that matter most.
    fn show_win(&self, ui: &mut Ui, status: Status) {
        let is_roomy = !widgets::is_low(ui);
        if let Some(celebration) = self.celebration.as_ref().filter(|_| is_roomy) {
            celebration.show_parade(ui);
        }
        let finished = self.progress.as_ref().and_then(|progress| Some((progress, progress.milestone?)));
        let (heading, colour) = match finished {
            Some((_, Milestone::Game)) => (say!("result-game-complete"), GOLD),
            Some((progress, Milestone::Rank)) => (say!("result-rank-complete", rank = &progress.rank), GOLD),
            None if status.saved == status.total => (say!("result-everyone-home"), GREEN),
            None => (say!("result-won"), GREEN),
        };
        widgets::text(ui, heading, HEADING, colour);
        if let Some((progress, _)) = finished {
            progress.show_praise(ui);
        }
        if finished.is_none() || is_roomy {
            widgets::text(ui, headcount(status), if finished.is_some() { SMALL } else { BODY }, TEXT);
        }
        if finished.is_none() && is_roomy && self.is_celebrated() {
            widgets::text(ui, praise(status), SMALL, TEXT);
        }
        if let Some(progress) = self.progress.as_ref().filter(|_| is_roomy && finished.is_none()) {
            progress.show(ui);
        }
    }
}

/// "Saved 8 of 10, needed 5"
pub fn headcount(Status { saved, total, required, .. }: Status) -> String {
    say!("result-saved", saved = saved, total = total, required = required)
}

fn praise(Status { saved, total, required, .. }: Status) -> String {
    match saved.saturating_sub(required) {
        _ if saved == total => say!("result-praise-all"),
        0 => say!("result-praise-exact"),
        more => say!("result-praise-more", count = more),
    }
}

/// A win's three figures, each above the player's best.
fn show_figures(ui: &mut Ui, standing: Standing, time: Duration, record: Option<&Record>) {
    let area = widgets::strip(ui, if widgets::is_low(ui) { 44.0 } else { 56.0 });
    for (cell, category) in widgets::cells(area, 3, 1, GAP).zip(Category::ALL) {
        let figure = figures::figure(category, standing.score, Some(time));
        let best = record.map(|record| record.best(category)).map(|it| figures::figure(category, it.score, it.time()));
        let (remark, colour) = match best {
            Some(best) if best == figure && standing.is_own => (say!("result-your-best"), GOLD),
            Some(best) => (say!("result-best", figure = best), FAINT),
            None => (String::new(), FAINT),
        };
        let figure = figures::named_figure(category, standing.score, Some(time));
        theme::paint_well(ui.painter(), cell);
        let (top, bottom) = cell.shrink(EDGE).split_top_bottom_at_fraction(if remark.is_empty() { 1.0 } else { 0.55 });
        let font = if widgets::is_low(ui) || widgets::is_narrow(ui) { SMALL } else { BODY };
        widgets::paint_centred(ui.painter(), top, &figure, font, TEXT);
        if !remark.is_empty() {
            widgets::paint_centred(ui.painter(), bottom, &remark, SMALL, colour);
        }
        let response = widgets::describe(ui, cell, category, &format!("{figure}. {remark}"));
        if category == Category::Time {
            widgets::tip(response, say!("result-last-rescue", frame = standing.score.frames));
        }
    }
}

/// Whose game it was, and under which rules, where either is not plain.
fn notes(standing: Standing, stage: &Stage, playthrough: &Playthrough) -> impl Iterator<Item = String> {
    let whose = if playthrough.session().replay().is_solvers {
        Some(say!("result-solvers"))
    } else {
        (!standing.is_own).then(|| say!("result-borrowed", count = standing.score.skills))
    };
    whose.into_iter().chain(rules_to_name(stage, playthrough).map(|rules| say!("result-rules", rules = rules)))
}
