//! Warnings, the solution, and the solver's searches.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Label, RichText, Sense, Ui};
use lemmus_formats::own::Level;
use lemmus_solver::SkillCounts;

use crate::Shell;
use crate::job::{Job, Request, State, Task};
use crate::screens::Go;
use crate::screens::editor::Editor;
use crate::screens::editor::fields::{self, note};
use crate::theme::{Button, GOLD, GREEN, SMALL, widgets};
use crate::words::{counted, sentence};

const SEARCH_TIME: Duration = Duration::from_secs(30);

pub struct Search {
    job: Job,
    is_for_backroutes: bool,
    /// What it finds is true of this version alone.
    level: Rc<Level>,
}

impl Editor {
    pub(super) fn follow_search(&mut self, context: &egui::Context) {
        self.panel.search.take_if(|search| !Rc::ptr_eq(&search.level, self.work.document.level()));
        let found = self.panel.search.as_mut().and_then(|search| search.job.poll(context).solution.as_ref());
        if let Some(found) = found.filter(|_| self.work.solution().is_none()) {
            self.work.set_solution(&found.replay);
            context.request_repaint();
        }
    }

    pub(super) fn show_checks(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        if self.preview.warnings.is_empty() {
            widgets::text(ui, "No warnings", SMALL, GREEN);
        }
        for warning in self.preview.warnings.clone() {
            let is_clicked = ui.add(Label::new(RichText::new(warning.text).color(GOLD)).sense(Sense::CLICK)).clicked();
            warning.item.filter(|_| is_clicked).inspect(|&item| self.point_out(item));
        }
        ui.separator();
        let (verdict, colour) = self.preview.verdict();
        widgets::text(ui, verdict, SMALL, colour);
        let (solution, wins) = (self.work.solution().cloned(), self.preview.trial.outcome().is_some_and(|it| it.won));
        match self.preview.trial.misfit() {
            _ if solution.is_none() => note(ui, "Win a playtest, and it is played again after every edit."),
            Some(misfit) if !wins => note(ui, sentence(misfit)),
            _ => {}
        }
        let watches = fields::button(ui, Button::new("Watch the solution").enabled(solution.is_some())).clicked();
        ui.separator();

        let intended = solution.clone().filter(|_| wins);
        let solves = fields::button(ui, Button::new("Solve")).clicked();
        let doubts = fields::button(ui, Button::new("Find backroutes").enabled(intended.is_some())).clicked();
        let backroutes = intended.filter(|_| doubts).map(|intended| Task::Backroutes { intended });
        if let Some(task) = backroutes.or(solves.then_some(Task::Solve)) {
            self.panel.searches += 1;
            let job =
                shell.platform.search(&self.playable(), Request { task, time: SEARCH_TIME, seed: self.panel.searches });
            self.panel.search =
                Some(Search { job, is_for_backroutes: doubts, level: self.work.document.level().clone() });
            ui.ctx().request_repaint();
        }
        let found = self.show_findings(ui);
        self.watch(found.or(solution.filter(|_| watches))?, shell)
    }

    /// Returns a replay that is to be watched.
    fn show_findings(&mut self, ui: &mut Ui) -> Option<lemmus_engine::Replay> {
        let Some(Search { job, is_for_backroutes, .. }) = &mut self.panel.search else {
            note(ui, "A backroute is a win with fewer skills than the solution, or without one of its kinds.");
            return None;
        };
        if job.findings().is_running() {
            widgets::progress_bar(ui, job.findings().progress, GOLD);
            if fields::button(ui, Button::new("Stop searching")).clicked() {
                job.stop();
            }
        }
        let findings = job.findings();
        let mut wins: Vec<_> = findings
            .solution
            .iter()
            .map(|it| (format!("Solved with {}.", list(it.replay.skills().collect())), it))
            .collect();
        wins.extend(
            findings.backroutes.iter().map(|it| {
                (format!("A backroute uses {}, and spares {}.", list(it.uses), list(it.spares)), &it.solution)
            }),
        );
        match &findings.state {
            State::Failed(cause) => note(ui, format!("The search failed: {cause}.")),
            State::Running => note(ui, "Searching..."),
            State::Finished if !wins.is_empty() => {}
            State::Finished if *is_for_backroutes => note(ui, "No backroute was found. There may still be one."),
            State::Finished => note(
                ui,
                format!("Unsolved: the best try saved {}. Solve again to try other ways.", findings.most_saved),
            ),
        }
        let mut watched = None;
        for (words, win) in wins {
            widgets::text(ui, words, SMALL, if *is_for_backroutes { GOLD } else { GREEN });
            match fields::choices(ui, 2, &[(true, "Watch"), (false, "Use as solution")], |_| false) {
                Some(true) => watched = Some(win.replay.clone()),
                Some(false) => self.work.set_solution(&win.replay),
                None => {}
            }
        }
        watched
    }
}

fn list(skills: SkillCounts) -> String {
    let parts: Vec<_> = skills.iter().map(|(skill, count)| counted(count, skill.name())).collect();
    if parts.is_empty() { "no skills".into() } else { parts.join(", ") }
}
