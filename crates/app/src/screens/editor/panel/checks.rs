//! Warnings, the solution, the solver's searches, and the format's limits.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Label, RichText, Sense, Ui};
use lemmus_editor::{CanvasCommand, Checks, EditedLevel, LevelSolution, SolutionState, Work};
use lemmus_engine::{Point, Replay};
use lemmus_library::Level;
use lemmus_library::document::Document;
use lemmus_play::job::{Job, JobState, NEWS_INTERVAL, Request, Task};
use lemmus_solver::SkillCounts;
use lemmus_words::{say, translate};

use crate::Shell;
use crate::screens::editor::commands::EditorCommand;
use crate::screens::editor::fields::{self};
use crate::screens::editor::preview::{is_nearly_full, verdict_in_words};
use crate::theme::widgets::note;
use crate::theme::{Button, GOLD, GREEN, SMALL, TEXT, widgets};
use crate::words::{self, skill_count};

const SEARCH_TIME: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct CheckTab {
    search: Option<RunningSearch>,
    /// How many have been started, so that each gets another seed.
    searches: u64,
}

struct RunningSearch {
    job: Job,
    is_for_backroutes: bool,
    /// What it finds is true of this version alone.
    level: Rc<Document>,
    playable: Level,
    has_solved: bool,
}

impl CheckTab {
    /// A level that has no solution takes the first that is found.
    pub fn follow_search(&mut self, context: &egui::Context, edited: &mut EditedLevel) {
        self.search.take_if(|search| !Rc::ptr_eq(&search.level, edited.level()));
        let Some(search) = &mut self.search else { return };
        if search.job.poll().is_running() {
            context.request_repaint_after(NEWS_INTERVAL);
        }
        let Some(found) = &search.job.findings().solution else { return };
        if !search.has_solved && edited.solution().is_none() {
            edited.set_solution(LevelSolution::new(&found.replay, &search.playable));
        }
        search.has_solved = true;
    }

    /// Where the backroutes that were found take lemmings, and the solution never does.
    pub fn detours(&self) -> impl Iterator<Item = &[Point]> {
        let backroutes = self.search.iter().flat_map(|search| &search.job.findings().backroutes);
        backroutes.flat_map(|backroute| &backroute.detours).map(Vec::as_slice)
    }

    pub fn show(&mut self, ui: &mut Ui, work: &mut Work, checks: &Checks, shell: &mut Shell) -> Option<EditorCommand> {
        let mut command = None;
        if let Some(win) = work.other_win().cloned() {
            let skills = list(win.replay().skills().collect());
            widgets::text(ui, say!("check-other-win", skills = skills), SMALL, GOLD);
            match offer(ui) {
                Some(WinChoice::Watch) => command = Some(EditorCommand::Watch(win.replay().clone())),
                Some(WinChoice::Use) => work.edited.set_solution(win),
                None => {}
            }
            ui.separator();
        }
        command = show_warnings(ui, checks).or(command);
        ui.separator();
        if !matches!(checks.verdict(), SolutionState::ForTeams | SolutionState::Unplayable) {
            command = show_solution(ui, checks).or(command);
            ui.separator();
            command = self.show_searches(ui, work, checks, shell).or(command);
            ui.separator();
        }
        show_quotas(ui, checks);
        command
    }

    fn show_searches(
        &mut self,
        ui: &mut Ui,
        work: &mut Work,
        checks: &Checks,
        shell: &mut Shell,
    ) -> Option<EditorCommand> {
        let wins = matches!(checks.verdict(), SolutionState::Wins { .. });
        let intended = work.edited.solution().filter(|_| wins).map(|solution| solution.replay().clone());
        if fields::button(ui, Button::new(say!("check-solve"))).clicked() {
            self.start(Task::Solve, &work.edited, shell);
        }
        if fields::button(ui, Button::new(say!("check-find-backroutes")).enabled(intended.is_some())).clicked()
            && let Some(intended) = intended
        {
            self.start(Task::Backroutes { intended }, &work.edited, shell);
        }
        if self.search.is_none() {
            note(ui, say!("check-what-a-backroute-is"));
        }
        self.search.as_mut()?.show(ui, &mut work.edited).map(EditorCommand::Watch)
    }

    fn start(&mut self, task: Task, edited: &EditedLevel, shell: &mut Shell) {
        let Ok(playable) = edited.design().playable() else { return };
        self.searches += 1;
        let is_for_backroutes = matches!(task, Task::Backroutes { .. });
        let request = Request { task, time: SEARCH_TIME, seed: self.searches };
        let job = shell.platform.workers.search(&playable, request);
        self.search =
            Some(RunningSearch { job, is_for_backroutes, level: edited.level().clone(), playable, has_solved: false });
    }
}

impl RunningSearch {
    /// Returns a replay that is to be watched.
    fn show(&mut self, ui: &mut Ui, edited: &mut EditedLevel) -> Option<Replay> {
        if self.job.findings().is_running() {
            ui.ctx().request_repaint_after(NEWS_INTERVAL);
            widgets::progress_bar(ui, self.job.findings().progress, GOLD);
            if fields::button(ui, Button::new(say!("check-stop"))).clicked() {
                self.job.stop();
            }
        }
        let (findings, mut wins) = (self.job.findings(), Vec::new());
        if let Some(found) = &findings.solution {
            wins.push((say!("check-solved", skills = list(found.replay.skills().collect())), &found.replay));
        }
        for found in &findings.backroutes {
            let words = match found.spares.total() {
                0 => say!("check-other-way", used = list(found.uses)),
                _ => say!("check-spares", used = list(found.uses), spared = list(found.spares)),
            };
            wins.push((words, &found.solution.replay));
        }
        match &findings.state {
            JobState::Failed(cause) => note(ui, say!("check-search-failed", cause = translate(cause))),
            JobState::Running => note(ui, say!("editor-searching")),
            JobState::Finished if !wins.is_empty() => {}
            JobState::Finished if self.is_for_backroutes => note(ui, say!("check-no-backroute")),
            JobState::Finished => note(ui, say!("check-unsolved", saved = findings.most_saved)),
        }
        let mut watched = None;
        for (words, replay) in wins {
            widgets::text(ui, words, SMALL, if self.is_for_backroutes { GOLD } else { GREEN });
            match offer(ui) {
                Some(WinChoice::Watch) => watched = Some(replay.clone()),
                Some(WinChoice::Use) => edited.set_solution(LevelSolution::new(replay, &self.playable)),
                None => {}
            }
        }
        watched
    }
}

#[derive(Clone, Copy)]
enum WinChoice {
    Watch,
    Use,
}

/// The buttons under a win.
fn offer(ui: &mut Ui) -> Option<WinChoice> {
    fields::choices(ui, 2, &[(WinChoice::Watch, say!("check-watch")), (WinChoice::Use, say!("check-use"))], |_| false)
}

fn show_warnings(ui: &mut Ui, checks: &Checks) -> Option<EditorCommand> {
    if checks.warnings.is_empty() {
        widgets::text(ui, say!("check-no-warnings"), SMALL, GREEN);
    }
    let mut clicked = None;
    for warning in &checks.warnings {
        if ui.add(Label::new(RichText::new(&warning.text).color(GOLD)).sense(Sense::CLICK)).clicked() {
            clicked = warning.item;
        }
    }
    clicked.map(|item| CanvasCommand::Reveal(item).into())
}

fn show_solution(ui: &mut Ui, checks: &Checks) -> Option<EditorCommand> {
    let (words, colour) = verdict_in_words(checks.verdict());
    widgets::text(ui, words, SMALL, colour);
    match (checks.verdict(), checks.built.as_ref().ok().and_then(|built| built.trial.misfit())) {
        (SolutionState::NoSolution, _) => note(ui, say!("check-how-to-solve")),
        (SolutionState::Fails { .. }, Some(misfit)) => note(ui, words::misfit(misfit)),
        _ => {}
    }
    let solution = checks.design.solution.as_ref();
    let watches = fields::button(ui, Button::new(say!("check-watch-solution")).enabled(solution.is_some())).clicked();
    solution.filter(|_| watches).map(|solution| EditorCommand::Watch(solution.replay().clone()))
}

fn show_quotas(ui: &mut Ui, checks: &Checks) {
    for quota in checks.design.format.documents.quotas(&checks.design.level) {
        let colour = if is_nearly_full(&quota) { GOLD } else { GREEN };
        let words = say!("editor-quota", what = translate(quota.what), used = quota.used, most = quota.most);
        widgets::text(ui, words, SMALL, TEXT);
        widgets::progress_bar(ui, (quota.used as f32 / quota.most.max(1) as f32).min(1.0), colour);
        note(ui, translate(quota.reason));
    }
}

fn list(skills: SkillCounts) -> String {
    let parts: Vec<_> = skills.iter().map(|(skill, count)| skill_count(skill, count)).collect();
    if parts.is_empty() { say!("check-no-skills") } else { parts.join(", ") }
}
