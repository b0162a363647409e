//! What each action does in a game, whether it came from a key or a button.

use std::time::Duration;

use eframe::egui::{self, vec2};
use lemmus_engine::{Command, Direction, Recording};

use super::{Dialog, Play, Side};
use crate::Shell;
use crate::bindings::Action;
use crate::play::{Aim, Speed};
use crate::screens::Go;
use crate::screens::keys::Keys;

const NUKE_PATIENCE: Duration = Duration::from_secs(2);

impl Play {
    pub(super) fn follow_keys(
        &mut self,
        context: &egui::Context,
        shell: &mut Shell,
        dialog: Option<Dialog>,
    ) -> Option<Go> {
        let mut go = None;
        for action in shell.settings.value.keys.pressed(context) {
            let is_heard = match dialog {
                // These keys work while they are held; only their buttons latch.
                None => !matches!(action, Action::FaceLeft | Action::FaceRight | Action::WalkersOnly),
                Some(Dialog::Menu) => matches!(action, Action::Menu | Action::Help),
                Some(Dialog::Result) => {
                    action.winds_back() || matches!(action, Action::Menu | Action::Hint | Action::Inspector)
                }
            };
            if is_heard {
                self.dialog.take_if(|dialog| *dialog == Dialog::Result);
                go = go.or(self.perform(action, context, shell));
            }
        }
        let is_held = |action| self.dialog.is_none() && shell.settings.value.keys.is_held(context, action);
        self.session.hold_rewind(self.has_aids(shell) && (self.is_rewind_pressed || is_held(Action::Rewind)));
        if dialog.is_none() {
            let axis = |less, more| f32::from(is_held(more)) - f32::from(is_held(less));
            let way = vec2(axis(Action::ScrollLeft, Action::ScrollRight), axis(Action::ScrollUp, Action::ScrollDown));
            self.field.glide(context, way);
        }
        go
    }

    pub(super) fn narrowed_aim(&self, context: &egui::Context, shell: &Shell) -> Aim {
        let is_held = |action| self.allows(action, shell) && shell.settings.value.keys.is_held(context, action);
        let facing = match (is_held(Action::FaceLeft), is_held(Action::FaceRight)) {
            (true, false) => Some(Direction::Left),
            (false, true) => Some(Direction::Right),
            _ => self.aim.facing,
        };
        let wants_walkers = is_held(Action::WalkersOnly) || context.input(|input| input.pointer.secondary_down());
        Aim { facing, walkers_only: self.aim.walkers_only || wants_walkers, ..self.aim }
    }

    pub(super) fn allows(&self, action: Action, shell: &Shell) -> bool {
        self.has_aids(shell) || !action.is_aid()
    }

    pub(super) fn put_aids_away(&mut self) {
        self.set_side(None);
        (self.hinting, self.field.shows_physics, self.field.shows_ruler) = (None, false, false);
        self.aim.facing = None;
        self.session.recording = Recording::Overwrite;
    }

    pub(super) fn is_nuke_armed(&self, context: &egui::Context) -> bool {
        context.time() < self.nuke_armed_until
    }

    pub(super) fn perform(&mut self, action: Action, context: &egui::Context, shell: &mut Shell) -> Option<Go> {
        if !self.allows(action, shell) {
            return None;
        }
        let (aim, has_aids) = (self.narrowed_aim(context, shell), self.has_aids(shell));
        let may_assign = has_aids || !self.session.is_paused();
        match action {
            Action::Skill(_) => self.choose_skill(action),
            Action::RateDown => self.session.change_rate(-1),
            Action::RateUp => self.session.change_rate(1),
            Action::Nuke => self.press_nuke(context),
            Action::Restart if !has_aids => self.session.start_afresh(),
            Action::ReplayList => self.toggle_side(Side::ReplayList),
            Action::Inspector => self.toggle_side(Side::Inspector),
            Action::PreviousTurn | Action::NextTurn | Action::UntilChange | Action::UntilDeath => {
                self.inspect(action, shell);
            }
            Action::Hint if self.lesson.is_none() => self.press_hint(shell),
            Action::FaceLeft => self.latch_facing(Direction::Left),
            Action::FaceRight => self.latch_facing(Direction::Right),
            Action::WalkersOnly => self.aim.walkers_only ^= true,
            Action::PreviousLemming => self.field.mark_neighbour(self.session.game(), aim, Direction::Left),
            Action::NextLemming => self.field.mark_neighbour(self.session.game(), aim, Direction::Right),
            Action::Assign if may_assign => self.field.assign(&mut self.session, aim),
            Action::Ruler => self.field.shows_ruler ^= true,
            Action::Physics => self.field.shows_physics ^= true,
            Action::ZoomIn | Action::ZoomOut => self.field.step_zoom(action == Action::ZoomIn),
            Action::Menu => self.dialog = self.dialog.xor(Some(Dialog::Menu)),
            Action::Help => return Some(Go::into(Keys::default())),
            _ => {
                self.move_in_time(action);
                self.edit_replay(action);
            }
        }
        None
    }

    fn move_in_time(&mut self, action: Action) {
        let session = &mut self.session;
        let (second, leap) = (session.frames_in(1) as i32, session.frames_in(10) as i32);
        let running = (!session.is_paused()).then(|| session.speed());
        let toggled = |speed| if running == Some(speed) { Speed::Normal } else { speed };
        match action {
            Action::Pause if session.is_paused() => session.run_at(session.speed().min(Speed::Normal)),
            Action::Pause => session.set_paused(true),
            Action::Slow => session.run_at(toggled(Speed::Slow)),
            Action::Fast => session.run_at(toggled(Speed::Fast)),
            Action::Turbo => session.run_at(toggled(Speed::Turbo)),
            Action::StepBack => session.jump(-1),
            Action::StepForward => session.step(),
            Action::SecondBack => session.jump(-second),
            Action::SecondForward => session.jump(second),
            Action::LeapBack => session.jump(-leap),
            Action::LeapForward => session.jump(leap),
            Action::LastAssignment => session.go_to_last_assignment(),
            Action::Restart => session.restart(),
            _ => {}
        }
        if matches!(action, Action::StepBack | Action::StepForward) {
            session.set_paused(true);
        }
    }

    fn edit_replay(&mut self, action: Action) {
        let session = &mut self.session;
        match (action, session.last_assignment()) {
            (Action::TakeOver, _) => session.take_over(),
            (Action::Insert, _) if session.recording == Recording::Insert => session.recording = Recording::Overwrite,
            (Action::Insert, _) => session.recording = Recording::Insert,
            (Action::DeleteLast, Some(entry)) => session.delete(&entry),
            (Action::Earlier, Some(entry)) => session.shift(&entry, -1),
            (Action::Later, Some(entry)) => session.shift(&entry, 1),
            _ => {}
        }
    }

    fn choose_skill(&mut self, action: Action) {
        let mut on_panel = self.session.game().panel().skills().iter().copied();
        if let Some(skill) = on_panel.find(|&skill| Action::choosing(skill) == action) {
            self.take_up(skill);
        }
    }

    fn toggle_side(&mut self, side: Side) {
        self.set_side(Some(side).filter(|_| self.side != Some(side)));
    }

    fn latch_facing(&mut self, facing: Direction) {
        self.aim.facing = Some(facing).filter(|_| self.aim.facing != Some(facing));
    }

    fn press_nuke(&mut self, context: &egui::Context) {
        if self.is_nuke_armed(context) {
            self.nuke_armed_until = f64::NEG_INFINITY;
            if self.session.give(Command::Nuke).is_ok() {
                self.session.set_paused(false);
            }
        } else {
            self.nuke_armed_until = context.time() + NUKE_PATIENCE.as_secs_f64();
            crate::screens::wake_after(context, NUKE_PATIENCE);
        }
    }
}
