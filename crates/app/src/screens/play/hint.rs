//! A hint from the present position, given away in steps: which skill, then where, then the whole of it.

use std::time::Duration;

use eframe::egui::{self, Align2, Margin, Rect, Shape, Ui, vec2};
use lemmus_engine::{Command, Lemming, Replay, TimedCommand};

use super::layout::SPACING;
use super::{Play, marks};
use crate::Shell;
use crate::job::{Job, Request, State, Task};
use crate::play::{Advice, Session, body_centre};
use crate::theme::{self, Button, GAP, GOLD, PANEL, SKY, SMALL, TEXT, widgets};
use crate::words::counted;

const FIRST_SEARCH: Duration = Duration::from_secs(8);
/// Each further search takes twice as long as the last, this many times.
const MOST_DOUBLINGS: u32 = 3;
const WIDTH: f32 = 400.0;
const BUTTON_HEIGHT: f32 = 38.0;

pub enum Hinting {
    /// No win is known from the present yet. The search may be over.
    Seeking {
        job: Job,
        played: Replay,
        attempt: u32,
    },
    Which(Advice),
    /// With the number of moves that were left, since the next one starts again from its skill.
    Where(Advice, Lemming, usize),
}

/// What a button of the hint's panel does.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    GoBack,
    SearchLonger,
    Where,
    GoThere,
    Watch,
    Cancel,
    Close,
}

impl Choice {
    fn name(self) -> &'static str {
        match self {
            Self::GoBack => "Go back there",
            Self::SearchLonger => "Search longer",
            Self::Where => "Show where",
            Self::GoThere => "Go there",
            Self::Watch => "Watch it",
            Self::Cancel => "Cancel",
            Self::Close => "Close",
        }
    }
}

impl Play {
    /// The hint's key starts a search or cancels it, and otherwise presses the panel's first button.
    pub(super) fn press_hint(&mut self, shell: &mut Shell) {
        match self.hinting.as_ref().map(|hinting| hinting.say(&self.session)) {
            None => self.seek_hint(0, shell),
            Some((_, choices)) if choices.contains(&Choice::Cancel) => self.hinting = None,
            Some((_, choices)) => self.choose(choices[0], shell),
        }
    }

    pub(super) fn show_hint(&mut self, ui: &Ui, field: Rect, shell: &mut Shell) {
        self.hinting = self.hinting.take().and_then(|hinting| hinting.follow(ui.ctx(), &self.session));
        let Some(hinting) = &self.hinting else { return };
        let mut is_at_top = true;
        if let Hinting::Where(_, lemming, _) = hinting {
            let (game, camera) = (self.session.game(), &self.field.camera);
            if game.lemming(lemming.id) != Some(*lemming) || self.field.aimed_at(game, self.aim) != Some(lemming.id) {
                marks::paint_place(&ui.painter_at(field), camera, game, lemming);
            }
            is_at_top = camera.to_screen(lemming.position).y > field.center().y;
        }
        if let Some(choice) = hinting.show(ui, field, is_at_top, &self.session) {
            self.choose(choice, shell);
            ui.ctx().request_repaint();
        }
    }

    fn seek_hint(&mut self, attempt: u32, shell: &mut Shell) {
        self.session.set_paused(true);
        let (level, played) = (&self.stage.level, self.session.replay().clone());
        let best = crate::records::best_replay(shell, &self.stage).ok().map(|opened| opened.replay);
        let known = level.solution.iter().cloned().chain(best).collect();
        let task = Task::Hint { played: played.clone(), now: self.session.frame(), known };
        let time = FIRST_SEARCH * 2_u32.pow(attempt.min(MOST_DOUBLINGS));
        let job = shell.platform.search(level, Request { task, time, seed: attempt.into() });
        self.hinting = Some(Hinting::Seeking { job, played, attempt });
    }

    fn choose(&mut self, choice: Choice, shell: &mut Shell) {
        match (choice, self.hinting.take()) {
            (Choice::SearchLonger, Some(Hinting::Seeking { attempt, .. })) => self.seek_hint(attempt + 1, shell),
            (Choice::GoBack, Some(Hinting::Seeking { job, played, .. })) => {
                let Some(advice) = job.findings().hint.as_ref().map(|hint| Advice::new(hint, &played)) else { return };
                self.session.resume(&played.commands()[..played.count_through(advice.moment)], advice.moment);
                self.hinting = Some(Hinting::Which(advice));
            }
            (Choice::Where, Some(Hinting::Which(advice))) => {
                let Some((lemming, rest)) = advice.next_lemming(&self.session).zip(advice.rest(&self.session)) else {
                    return;
                };
                self.field.camera.keep_in_view(body_centre(self.session.game(), &lemming));
                if let Command::Assign { skill, .. } = rest[0].command {
                    self.aim.skill = Some(skill);
                }
                let left = rest.len();
                self.hinting = Some(Hinting::Where(advice, lemming, left));
            }
            (Choice::GoThere, Some(Hinting::Where(advice, lemming, left))) => {
                let Some(next) = advice.rest(&self.session).and_then(<[_]>::first) else { return };
                self.session.resume(&advice.plan.commands()[..advice.plan.commands().len() - left], next.frame);
                self.field.mark(lemming.id);
                self.hinting = Some(Hinting::Where(advice, lemming, left));
            }
            (Choice::Watch, Some(Hinting::Which(advice) | Hinting::Where(advice, ..))) => {
                self.session.watch_from_here(advice.plan);
            }
            _ => {}
        }
    }
}

impl Hinting {
    /// Keeps up with the search and the game. A hint ends when the player goes another way, or makes room for the
    /// result of a win.
    fn follow(mut self, context: &egui::Context, session: &Session) -> Option<Self> {
        if session.game().is_over() && session.game().is_won() {
            context.request_repaint();
            return None;
        }
        match self {
            Self::Seeking { ref mut job, ref played, .. } => {
                let advice = job.poll(context).hint.as_ref().map(|hint| Advice::new(hint, played));
                let from_here = advice.filter(|advice| advice.rest(session).is_some());
                Some(from_here.map_or(self, Self::Which))
            }
            Self::Which(ref advice) => advice.rest(session).is_some().then_some(self),
            Self::Where(advice, lemming, left) => match advice.rest(session)?.len() == left {
                true => Some(Self::Where(advice, lemming, left)),
                false => Some(Self::Which(advice)),
            },
        }
    }

    /// What the panel says, and its buttons, of which there is at least one.
    fn say(&self, session: &Session) -> (String, &'static [Choice]) {
        let (advice, lemming) = match self {
            Self::Seeking { job, .. } => return say_how_far(job, session),
            Self::Which(advice) => (advice, None),
            Self::Where(advice, lemming, _) => (advice, Some(lemming)),
        };
        let Some(&TimedCommand { frame, command, .. }) = advice.rest(session).and_then(<[_]>::first) else {
            return ("Nothing more is needed. Let them walk!".into(), &[Choice::Watch, Choice::Close]);
        };
        let when = match session.time_at(frame).saturating_sub(session.time_at(session.frame())) {
            Duration::ZERO => "now".into(),
            wait if wait.as_secs() == 0 => format!("in {}", counted(frame - session.frame(), "frame")),
            wait => format!("in {}", counted(wait.as_secs() as u32, "second")),
        };
        let words = match (command, lemming) {
            (Command::Assign { skill, .. }, None) => {
                return (format!("This can be won. The next skill is the {skill}."), &[Choice::Where, Choice::Close]);
            }
            (Command::Assign { skill, .. }, Some(Lemming { id, direction, .. })) => {
                let facing = direction.name();
                let words = format!("Give the {skill} skill to lemming {id} at the mark, facing {facing}, {when}.");
                if frame > session.frame() {
                    return (words, &[Choice::Watch, Choice::GoThere, Choice::Close]);
                }
                words
            }
            (Command::SetRate(rate), _) => format!("This can be won. Set the release rate to {rate} {when}."),
            (Command::HoldRate(_), _) => format!("This can be won. Change the release rate {when}."),
            (Command::Nuke, _) => format!("This can be won. Set off the nuke {when}."),
        };
        (words, &[Choice::Watch, Choice::Close])
    }

    fn show(&self, ui: &Ui, field: Rect, is_at_top: bool, session: &Session) -> Option<Choice> {
        let (words, choices) = self.say(session);
        let width = WIDTH.min(field.width() - 4.0 * GAP);
        // On a narrow field the notes and the banner are in the way.
        let drop = if field.width() < 2.2 * WIDTH && field.height() > WIDTH { 7.0 * GAP } else { GAP };
        let (pivot, at) = match is_at_top {
            true => (Align2::CENTER_TOP, field.center_top() + vec2(0.0, drop)),
            false => (Align2::CENTER_BOTTOM, field.center_bottom() - vec2(0.0, GAP)),
        };
        let id = egui::Id::unique("hint");
        let last_size = ui.memory(|memory| memory.area_rect(id)).map(|rect| rect.size());
        let area = egui::Area::new(id).pivot(pivot).fixed_pos(at).fade_in(false);
        let shown = area.show(ui.ctx(), |ui| {
            let ground = ui.painter().add(Shape::Noop);
            let inside = egui::Frame::NONE.inner_margin(Margin::same(GAP as i8)).show(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = SPACING;
                ui.vertical_centered(|ui| widgets::text(ui, words, SMALL, TEXT));
                if let Self::Seeking { job, .. } = self
                    && job.findings().is_running()
                {
                    widgets::progress_bar(ui, job.findings().progress, SKY);
                }
                let (_, row) = ui.allocate_space(vec2(width, BUTTON_HEIGHT));
                let buttons = widgets::cells(row, choices.len(), 1, SPACING).zip(choices);
                let is_pressed = |(rect, choice): &(Rect, &Choice)| {
                    let button = Button::new(choice.name()).small().unfocusable();
                    let leads_on = **choice == choices[0] && **choice != Choice::Cancel;
                    if leads_on { button.colour(GOLD) } else { button }.at(ui, *rect).clicked()
                };
                buttons.filter(is_pressed).fold(None, |_, (_, &choice)| Some(choice))
            });
            let rect = inside.response.rect;
            ui.painter().set(ground, theme::bordered(rect, SKY, PANEL));
            inside.inner
        });
        // An area is placed by the size that it had before.
        if last_size.is_none_or(|size| (size - shown.response.rect.size()).length() > 2.0) {
            ui.ctx().request_repaint();
        }
        shown.inner
    }
}

fn say_how_far(job: &Job, session: &Session) -> (String, &'static [Choice]) {
    use Choice::{Cancel, Close, GoBack, SearchLonger};
    let earlier = job.findings().hint.as_ref().map(|hint| {
        let ago = session.time_at(session.frame()).saturating_sub(session.time_at(hint.frame));
        match ago.as_secs() {
            _ if hint.frame == session.timeline().start().frame() => "One is known from the start.".into(),
            0 => "One is known from a moment ago.".into(),
            seconds => format!("One is known from {} ago.", counted(seconds as u32, "second")),
        }
    });
    match (&job.findings().state, earlier) {
        (State::Running, None) => ("Looking for a way to win from here...".into(), &[Cancel]),
        (State::Running, Some(known)) => (format!("Looking for a way to win from here... {known}"), &[GoBack, Cancel]),
        (State::Failed(cause), _) => (format!("The search failed: {cause}."), &[Close]),
        (State::Finished, None) => ("No win was found, from here or earlier.".into(), &[SearchLonger, Close]),
        (State::Finished, Some(known)) => {
            (format!("No win was found from here. {known}"), &[GoBack, SearchLonger, Close])
        }
    }
}
