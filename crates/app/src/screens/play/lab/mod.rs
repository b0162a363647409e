//! The lab's part of the play screen: the inspector, its marks on the level, and a lesson's panel.

mod lesson;
pub mod marks;
pub mod panel;
mod report;

use lemmus_engine::{LemmingId, Skill};

pub use self::lesson::OpenLesson;
use super::{Play, Side};
use crate::Shell;
use crate::bindings::Action;
use crate::play::body_centre;
use crate::play::lab::{Inspector, Until};

impl Play {
    pub(super) fn is_inspecting(&self) -> bool {
        self.side == Some(Side::Inspector)
    }

    /// The inspector has the player put the skill down, so that a click picks a lemming without changing it.
    pub(super) fn set_side(&mut self, side: Option<Side>) {
        let was_inspecting = self.is_inspecting();
        self.side = side.or(self.lesson.is_some().then_some(Side::Inspector));
        match (was_inspecting, self.is_inspecting()) {
            (false, true) => {
                self.skill_put_down = self.aim.skill.take();
                self.likeliest_subject().into_iter().for_each(|id| self.inspector.pick(id));
            }
            (true, false) => self.aim.skill = self.aim.skill.or(self.skill_put_down),
            _ => {}
        }
    }

    /// The lemming under the pointer, or the one that was picked before, or the one nearest the middle of the view.
    fn likeliest_subject(&self) -> Option<LemmingId> {
        let (game, view) = (self.session.game(), self.field.camera.visible());
        let nearest = || Some(self.aim.nearest(game, view.centre(), view.width)?.lemming.id);
        self.field.aimed_at(game, self.aim).or(self.inspector.picked()).or_else(nearest)
    }

    /// In the inspector a second press puts the skill down again.
    pub(super) fn take_up(&mut self, skill: Skill) {
        self.aim.skill = Some(skill).filter(|_| !self.is_inspecting() || self.aim.skill != Some(skill));
    }

    pub(super) fn inspect(&mut self, action: Action, shell: &mut Shell) {
        self.set_side(Some(Side::Inspector));
        let (inspector, session) = (&mut self.inspector, &mut self.session);
        inspector.catch_up(session);
        let mut run = |until, failure: &str| {
            if !inspector.run_until(session, until) {
                shell.notices.tell(format!("{failure} in the next {} minutes.", Inspector::PATIENCE_MINUTES));
            }
        };
        match action {
            Action::UntilChange => run(Until::ActionChanges, "It does nothing else"),
            Action::UntilDeath => run(Until::AnyoneDies, "Nobody dies"),
            Action::PreviousTurn => inspector.previous_turn(session),
            _ => inspector.next_turn(session),
        }
        self.look_at_picked();
    }

    pub(super) fn look_at_picked(&mut self) {
        let game = self.session.game();
        if let Some(lemming) = self.inspector.picked().and_then(|id| game.lemming(id)) {
            self.field.camera.keep_in_view(body_centre(game, &lemming));
        }
    }
}
