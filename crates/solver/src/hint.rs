//! A way to win from where the player is, or failing that from as late a moment as possible.

use lemmus_engine::{Frame, Game, Playback, Replay, SkillEffect, TimedCommand};
use serde::{Deserialize, Serialize};

use crate::allowance::Allowance;
use crate::problem::Problem;
use crate::replays::as_a_hand_plays_it;
use crate::{SLICE, Search, Solution, Terms};

/// The least that it is worth winding back.
const SHORTEST_REWIND: Frame = 48;
const MOST_REWINDS: usize = 7;
/// For the search from each moment.
const MEMORY: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The moment from which it wins.
    pub frame: Frame,
    /// What to do from then on, after the player's own commands through that frame.
    pub rest: Replay,
}

impl Hint {
    /// The player's replay up to the hint's moment, and then the hint's.
    pub fn whole_replay(&self, played: &Replay) -> Replay {
        let kept = &played.commands()[..played.count_through(self.frame)];
        kept.iter().chain(self.rest.commands()).map(|timed| TimedCommand { check: None, ..*timed }).collect()
    }
}

pub struct HintSearch {
    /// The present first, and then ever earlier moments, all later than the best hint's.
    searches: Vec<(Frame, Search)>,
    turn: usize,
    best: Option<Hint>,
}

impl HintSearch {
    /// `known` holds any replays that win the level from its start. Their endings are tried before any search.
    pub fn new(start: &Game, played: &Replay, now: Frame, known: &[Replay], seed: u64) -> Self {
        let known: Vec<_> = known.iter().map(|known| as_a_hand_plays_it(start, known)).collect();
        let mut search = Self { searches: Vec::new(), turn: 0, best: None };
        let mut playback = Playback::new(start.clone());
        let mut unheard = Vec::new();
        for frame in moments(start.frame(), played, now, &known) {
            while playback.game().frame() < frame {
                playback.advance(played, &mut unheard);
            }
            playback.give_due(played, &mut unheard);
            let game = playback.game();
            let endings = known.iter().map(|known| ending(known, played, frame));
            let problem = Problem::new(game.clone(), &Terms::default(), MEMORY, 1);
            match endings.chain([Replay::default()]).find_map(|rest| problem.tidied(rest)) {
                Some(solution) => search.accept(frame, solution),
                None if is_hopeless(game) => {}
                None => search.searches.insert(0, (frame, Search::of(problem, seed))),
            }
        }
        search
    }

    /// The hint for the latest moment from which a win is known so far.
    pub fn best(&self) -> Option<&Hint> {
        self.best.as_ref()
    }

    /// Searches for about this many more steps. Returns whether a better hint might still be found.
    pub fn advance(&mut self, steps: u64) -> bool {
        for _ in 0..steps.div_ceil(SLICE) {
            let Some(in_turn) = (self.turn / 2).checked_rem(self.searches.len()) else { break };
            // The latest moment gets every other slice.
            let (frame, search) = &mut self.searches[if self.turn.is_multiple_of(2) { 0 } else { in_turn }];
            self.turn += 1;
            if let (frame, Some(solution)) = (*frame, search.advance(SLICE).cloned()) {
                self.accept(frame, solution);
            }
        }
        !self.searches.is_empty()
    }

    fn accept(&mut self, frame: Frame, solution: Solution) {
        self.searches.retain(|&(other, _)| other > frame);
        self.best = Some(Hint { frame, rest: solution.replay });
    }
}

/// A known replay's commands from a frame on, but for those that the player has given in that very frame.
fn ending(known: &Replay, played: &Replay, frame: Frame) -> Replay {
    let is_to_do = |timed: &TimedCommand| {
        let is_same = |given: &TimedCommand| (given.frame, given.command) == (frame, timed.command);
        timed.frame > frame || (timed.frame == frame && !played.commands().iter().any(is_same))
    };
    known.commands().iter().copied().filter(is_to_do).collect()
}

/// The frames worth searching from, earliest first.
fn moments(first: Frame, played: &Replay, now: Frame, known: &[Replay]) -> Vec<Frame> {
    let rewinds = (0..MOST_REWINDS).map(|doublings| now.saturating_sub(SHORTEST_REWIND << doublings));
    let before_last_command =
        played.commands()[..played.count_through(now)].last().map(|timed| timed.frame.saturating_sub(1));
    let partings = known.iter().map(|known| {
        let alike = played
            .commands()
            .iter()
            .zip(known.commands())
            .take_while(|(a, b)| (a.frame, a.command) == (b.frame, b.command))
            .count();
        let first_difference = [played, known]
            .into_iter()
            .filter_map(|replay| replay.commands().get(alike))
            .map(|timed| timed.frame)
            .min();
        first_difference.map_or(now, |frame| frame.saturating_sub(1))
    });
    let mut frames: Vec<_> = rewinds
        .chain(before_last_command)
        .chain(partings)
        .chain([first, now])
        .map(|frame| frame.min(now).max(first))
        .collect();
    frames.sort_unstable();
    frames.dedup();
    frames
}

fn is_hopeless(game: &Game) -> bool {
    let status = game.status();
    let to_come = if status.nuked { 0 } else { status.total - status.released };
    let allowance = Allowance::of(game);
    let cloners = game.skill_table().iter().filter(|(_, effect)| *effect == SkillEffect::Clones);
    let clones: u32 = cloners.map(|&(skill, _)| allowance.stock(skill)).sum();
    let is_too_late = game.is_decided() && status.seconds_left == Some(0);
    game.is_over() || is_too_late || status.saved + status.in_play + to_come + clones < status.required
}
