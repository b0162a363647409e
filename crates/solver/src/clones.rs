//! Names for lemmings that stay the same whatever a plan does.
//!
//! A game numbers its lemmings as they appear, so a clone changes the number of all who come out after it. A plan
//! numbers them as if there were no clones, and the clones after all the others.

use lemmus_engine::{Event, Game, LemmingId, Playback, Replay, SkillEffect};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clones {
    /// A plan's number for the first clone.
    first: u16,
    /// The game's numbers for those made so far.
    made: Vec<LemmingId>,
}

impl Clones {
    pub fn none(start: &Game) -> Self {
        Self { first: start.status().total as u16, made: Vec::new() }
    }

    /// Those that a replay makes.
    pub fn of(replay: &Replay, start: &Game) -> Self {
        let (mut clones, mut playback, mut events) = (Self::none(start), Playback::new(start.clone()), Vec::new());
        let is_cloner = |skill| start.skill_table().contains(&(skill, SkillEffect::Clones));
        let last_frame = replay.last_frame().filter(|_| replay.skills().any(is_cloner));
        while Some(playback.game().frame()) <= last_frame {
            playback.give_due(replay, &mut events);
            if events.drain(..).any(|event| matches!(event, Event::Assigned(_, skill) if is_cloner(skill))) {
                clones.add_newest(playback.game());
            }
            playback.advance(replay, &mut events);
        }
        clones
    }

    /// To be called just after a cloner has been given.
    pub fn add_newest(&mut self, game: &Game) {
        self.made.push(LemmingId(game.status().released as u16 - 1));
    }

    pub fn is_clone(&self, in_plan: LemmingId) -> bool {
        in_plan.0 >= self.first
    }

    /// `None` for a clone that has not been made.
    #[inline]
    pub fn in_game(&self, in_plan: LemmingId) -> Option<LemmingId> {
        match in_plan.0.checked_sub(self.first) {
            Some(clone) => self.made.get(usize::from(clone)).copied(),
            None => Some(self.made.iter().fold(in_plan, |id, &clone| LemmingId(id.0 + u16::from(clone <= id)))),
        }
    }

    pub fn in_plan(&self, in_game: LemmingId) -> LemmingId {
        LemmingId(match self.made.binary_search(&in_game) {
            Ok(clone) => self.first + clone as u16,
            Err(clones_before) => in_game.0 - clones_before as u16,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_come_last_and_leave_the_others_their_numbers() {
        let clones = Clones { first: 4, made: vec![LemmingId(1), LemmingId(2), LemmingId(4)] };
        let in_plan = [0, 4, 5, 1, 6, 2, 3].map(LemmingId);
        for (in_game, in_plan) in (0..).map(LemmingId).zip(in_plan) {
            assert_eq!((clones.in_plan(in_game), clones.in_game(in_plan)), (in_plan, Some(in_game)));
        }
        assert_eq!(clones.in_game(LemmingId(7)), None);
    }
}
