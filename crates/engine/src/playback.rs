//! Feeding a replay to a game.

use std::convert::Infallible;

use crate::repeats::RepeatFinder;
use crate::{
    Check, Command, Event, Frame, Game, GaveUp, Lemming, Limit, Misfit, MisfitCause, Observer, Outcome, Refusal,
    Replay, RunLimit, Stop, TimedCommand, limits,
};

/// Whether a replay wins from this start, as a checker would find.
pub fn wins(start: &Game, replay: &Replay) -> bool {
    Playback::new(start.clone()).run(replay, Stop::WhenDecided).won
}

/// A game and its place in a replay. The replay is passed to each call, so that a copy costs no more than the game's.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    given: usize,
    misfit: Option<Misfit>,
    /// Set by the first run, so that one that is interrupted and taken up again has the same limit.
    most_effort: Option<u64>,
    /// Set once a run has passed the rules' deadline.
    finder: Option<Box<RepeatFinder>>,
}

impl Playback {
    pub fn new(game: Game) -> Self {
        Self { game, given: 0, misfit: None, most_effort: None, finder: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// What abandoned the replay, or else the first refused assignment.
    pub fn misfit(&self) -> Option<Misfit> {
        self.misfit
    }

    /// How many of the replay's commands have been dealt with.
    pub fn commands_given(&self) -> usize {
        self.given
    }

    /// Gives the commands of the present frame that have not been given yet.
    pub fn give_due(&mut self, replay: &Replay, events: &mut Vec<Event>) {
        while self.give_next_due(replay, events).is_some() {}
    }

    /// Gives one command of the present frame, if any is left, and returns it with the rules' answer.
    pub fn give_next_due(
        &mut self,
        replay: &Replay,
        events: &mut Vec<Event>,
    ) -> Option<(TimedCommand, Result<(), Refusal>)> {
        loop {
            let timed = self.next_command(replay).filter(|timed| timed.frame <= self.game.frame())?;
            self.given += 1;
            // A command from before the rule set's first frame never runs.
            if timed.frame == self.game.frame() {
                let answer = self.game.give_as(timed.player, timed.command, events);
                self.note_misfit(timed, answer);
                return Some((timed, answer));
            }
        }
    }

    /// Gives the present frame's commands and runs the next frame, leaving that frame's commands to be given.
    pub fn advance(&mut self, replay: &Replay, events: &mut Vec<Event>) {
        self.give_due(replay, events);
        self.game.advance(events);
    }

    pub fn advance_observed(&mut self, replay: &Replay, events: &mut Vec<Event>, observer: &mut dyn Observer) {
        self.give_due(replay, events);
        self.game.advance_observed(events, observer);
    }

    /// Plays to the stop, as a checker would.
    pub fn run(&mut self, replay: &Replay, stop: Stop) -> Outcome {
        let Ok(outcome) = self.run_in_strides(replay, stop, Frame::MAX, |_, _| Ok::<_, Infallible>(()));
        outcome
    }

    /// As [`Playback::run`], showing `visit` the game after each frame and whether that frame is the last.
    pub fn run_with<E>(
        &mut self,
        replay: &Replay,
        stop: Stop,
        visit: impl FnMut(&Game, bool) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        self.run_in_strides(replay, stop, 1, visit)
    }

    /// A stride is cut short by a command, and by the stop.
    fn run_in_strides<E>(
        &mut self,
        replay: &Replay,
        stop: Stop,
        stride: Frame,
        mut visit: impl FnMut(&Game, bool) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        let commands_close_frame = self.game.commands_close_frame();
        let deadline = self.game.deadline(replay.last_frame().max(replay.lasts_until));
        let effort = *self.most_effort.get_or_insert(self.game.effort() + limits::EFFORT);
        let mut events = Vec::new();
        loop {
            self.give_due(replay, &mut events);
            let next_command = self.next_command(replay).map_or(Frame::MAX, |timed| timed.frame);
            // Past the deadline this is in the past, so frames run one at a time.
            let frame = self.game.frame().saturating_add(stride).min(next_command).min(deadline);
            self.game.advance_until(RunLimit { frame, effort }, stop, &mut events);
            if commands_close_frame {
                self.give_due(replay, &mut events);
            }
            let ending = self.ending(stop, deadline, effort);
            visit(&self.game, ending.is_some())?;
            if let Some(outcome) = ending {
                return Ok(outcome);
            }
        }
    }

    /// The outcome, if the run stops after the present frame.
    fn ending(&mut self, stop: Stop, deadline: Frame, most_effort: u64) -> Option<Outcome> {
        let frame = self.game.frame();
        if self.game.has_reached(stop) || stop == Stop::ByDeadline && frame >= deadline {
            return Some(self.outcome());
        }
        if frame >= deadline {
            match &mut self.finder {
                None => self.finder = Some(Box::new(RepeatFinder::new(&self.game))),
                Some(finder) => {
                    if finder.repeats(&self.game) {
                        let outcome = self.outcome();
                        return Some(Outcome { frames: deadline.max(outcome.last_rescue.unwrap_or(0)), ..outcome });
                    }
                }
            }
        }
        let limit = if self.game.effort() >= most_effort {
            Limit::Effort
        } else if frame >= limits::LAST_CHECKED_FRAME {
            Limit::Frames
        } else {
            return None;
        };
        Some(Outcome { broken_off: Some(GaveUp { frame, limit }), ..self.outcome() })
    }

    pub fn outcome(&self) -> Outcome {
        let status = self.game.status();
        Outcome {
            won: self.game.is_won(),
            saved: status.saved,
            required: status.required,
            frames: self.game.frame(),
            skills: status.skills_used,
            last_rescue: status.last_rescue,
            talismans: self.game.earned_talismans(),
            misfit: self.misfit,
            broken_off: None,
        }
    }

    fn next_command(&self, replay: &Replay) -> Option<TimedCommand> {
        let is_abandoned = self.misfit.is_some_and(|misfit| misfit.abandons_replay());
        replay.commands().get(self.given).copied().filter(|_| !is_abandoned)
    }

    fn note_misfit(&mut self, timed: TimedCommand, answer: Result<(), Refusal>) {
        let Command::Assign { lemming, skill, .. } = timed.command else { return };
        let found = self.game.lemming(lemming);
        let is_checked = |found: Lemming| found.is_in_play() || self.game.checks_positions_of_the_gone();
        let cause = match (timed.check, found, answer) {
            (Some(_), None, _) => MisfitCause::NotReleased,
            (Some(Check::At(expected)), Some(found), _) if expected != found.position && is_checked(found) => {
                MisfitCause::Elsewhere { expected, found: found.position }
            }
            // Among several players, one's command often spoils another's.
            (_, _, Err(refusal)) if self.misfit.is_none() && self.game.lineup().is_none() => {
                MisfitCause::Refused(skill, refusal)
            }
            _ => return,
        };
        self.misfit = Some(Misfit { frame: timed.frame, lemming, cause });
    }
}
