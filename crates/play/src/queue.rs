//! Skills that wait for a lemming that cannot take them yet, under rules whose players expect that.
//!
//! Nothing here is part of a replay. It only decides in which frame a click is recorded.

use lemmus_engine::{Command, Frame, Game, LemmingId, Refusal, Skill, SkillEffect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queued {
    pub lemming: LemmingId,
    pub skill: Skill,
    tries_left: Frame,
}

/// At most one skill waits for each lemming.
#[derive(Default)]
pub(crate) struct SkillQueue(Vec<Queued>);

impl SkillQueue {
    pub fn waiting(&self) -> &[Queued] {
        &self.0
    }

    pub fn add(&mut self, game: &Game, lemming: LemmingId, skill: Skill) {
        self.forget(lemming);
        self.0.push(Queued { lemming, skill, tries_left: game.queue_frames() });
    }

    pub fn forget(&mut self, lemming: LemmingId) {
        self.0.retain(|queued| queued.lemming != lemming);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Tries each skill once, and gives the first that can be assigned now.
    pub fn next_due(&mut self, game: &Game) -> Option<Command> {
        let mut due = None;
        self.0.retain_mut(|queued| match game.can_assign(queued.lemming, queued.skill) {
            Ok(()) => {
                due = due.or(Some(Command::assign(queued.lemming, queued.skill)));
                true
            }
            Err(Refusal::SecondInFrame) => true,
            Err(refusal) => {
                queued.tries_left -= 1;
                queued.tries_left > 0 && can_wait(game, queued.lemming, queued.skill, refusal)
            }
        });
        due
    }
}

/// Whether a skill that a lemming refuses may wait for it. An ability never does, as waiting would not help.
pub(crate) fn can_wait(game: &Game, lemming: LemmingId, skill: Skill, refusal: Refusal) -> bool {
    use SkillEffect::{ClimbsWalls, OtherAbility, SurvivesFalls};
    let is_ability =
        |&(known, effect): &_| known == skill && matches!(effect, ClimbsWalls | SurvivesFalls | OtherAbility);
    game.queue_frames() > 0
        && !matches!(refusal, Refusal::TakesNoOrders | Refusal::InTransit)
        && !game.skill_table().iter().any(is_ability)
        && game.lemming(lemming).is_some_and(|lemming| lemming.is_in_play())
}
