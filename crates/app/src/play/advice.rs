//! A way to win, told one move at a time.

use lemmus_engine::{Command, Frame, Lemming, Replay, TimedCommand};
use lemmus_solver::Hint;

use super::Session;

pub struct Advice {
    /// From the start of the level: the player's commands, and from [`Advice::moment`] on, the solver's.
    pub plan: Replay,
    pub moment: Frame,
}

impl Advice {
    pub fn new(hint: &Hint, played: &Replay) -> Self {
        Self { plan: hint.whole_replay(played), moment: hint.frame }
    }

    /// The moves that are still to be made, or `None` if the game has gone another way.
    pub fn rest(&self, session: &Session) -> Option<&[TimedCommand]> {
        let given = &session.replay().commands()[..session.replay().count_through(session.frame())];
        let (done, rest) = self.plan.commands().split_at_checked(given.len())?;
        let has_kept_to_it = done.iter().map(essence).eq(given.iter().map(essence));
        (has_kept_to_it && rest.first().is_none_or(|next| next.frame >= session.frame())).then_some(rest)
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

/// A click may record a facing that the plan leaves open.
fn essence(timed: &TimedCommand) -> (Frame, Command) {
    match timed.command {
        Command::Assign { lemming, skill, .. } => (timed.frame, Command::assign(lemming, skill)),
        other => (timed.frame, other),
    }
}
