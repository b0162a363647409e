//! A way to win, told one move at a time.

use lemmus_engine::{Command, Frame, Lemming, Replay, TimedCommand};
use lemmus_solver::Hint;

use crate::session::Session;

pub struct Advice {
    /// From the start of the level: the player's commands, and after them the solver's.
    pub plan: Replay,
}

impl Advice {
    pub fn new(hint: &Hint, played: &Replay) -> Self {
        // A game records only the last of the rates that are set one after another in a frame.
        let sets_rate = |timed: &TimedCommand| matches!(timed.command, Command::SetRate(_));
        let is_one_move =
            |one: &TimedCommand, next: &TimedCommand| one.frame == next.frame && sets_rate(one) && sets_rate(next);
        let whole = hint.whole_replay(played);
        Self { plan: whole.commands().chunk_by(is_one_move).map(|run| run[run.len() - 1]).collect() }
    }

    /// The moves that are still to be made, or `None` if the game has gone another way.
    pub fn rest(&self, session: &Session) -> Option<&[TimedCommand]> {
        let (now, plan) = (session.frame(), self.plan.commands());
        let given = session.replay().commands_through(now);
        let done = plan.iter().zip(given).take_while(|(planned, given)| essence(planned) == essence(given)).count();
        let rest = &plan[done..];
        let sets_rate = |timed: &TimedCommand| timed.frame == now && matches!(timed.command, Command::SetRate(_));
        let has_kept_to_it = match &given[done..] {
            [] => rest.first().is_none_or(|next| next.frame >= now),
            // The rate is on its way to the one that is asked for.
            [given] => sets_rate(given) && rest.first().is_some_and(sets_rate),
            _ => false,
        };
        has_kept_to_it.then_some(rest)
    }

    /// Pauses at a frame, with the moves that have been made and no other commands.
    pub fn go_to(&self, frame: Frame, session: &mut Session) {
        if let Some(rest) = self.rest(session) {
            pause_with(&self.plan.commands()[..self.plan.commands().len() - rest.len()], frame, session);
        }
    }

    /// The lemming of the next move, as it will be at that moment.
    pub fn next_lemming(&self, session: &Session) -> Option<Lemming> {
        let next = self.rest(session)?.first()?;
        let Command::Assign { lemming, .. } = next.command else { return None };
        let mut game = session.game().clone();
        while game.frame() < next.frame && !game.is_over() {
            game.advance(&mut Vec::new());
        }
        game.lemming(lemming)
    }
}

/// Pauses at a frame, with these commands and no others.
pub fn pause_with(commands: &[TimedCommand], frame: Frame, session: &mut Session) {
    session.seek(frame.min(session.frame()));
    session.history.edit(|replay| *replay = commands.iter().copied().collect());
    session.pause_at(frame);
}

/// A click may record a facing that the plan leaves open.
fn essence(timed: &TimedCommand) -> (Frame, Command) {
    match timed.command {
        Command::Assign { lemming, skill, .. } => (timed.frame, Command::assign(lemming, skill)),
        other => (timed.frame, other),
    }
}
