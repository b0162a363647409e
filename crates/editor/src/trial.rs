//! A solution, played again on the level as it is now.

use lemmus_engine::{Blend, Fate, Game, Misfit, Outcome, Plane, Playback, Point, Rect, Replay, Stop};

/// The lemmings' updates in one call, few enough to fit between two repaints.
const UPDATES_AT_ONCE: u32 = 60_000;

pub struct SolutionTrial {
    playback: Playback,
    replay: Replay,
    paths: Plane,
    outcome: Option<Outcome>,
}

impl SolutionTrial {
    pub fn new(start: Game, replay: Replay) -> Self {
        let size = start.terrain().topology();
        Self { paths: Plane::new(size.width, size.height), playback: Playback::new(start), replay, outcome: None }
    }

    /// Plays on for a moment, if it has not ended.
    pub fn advance(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        let (paths, mut updates) = (&mut self.paths, 0);
        let follow = |game: &Game, is_last: bool| {
            for Point { x, y } in game.lemmings_in_play().map(|lemming| lemming.position) {
                if !paths.get(x, y - 1) {
                    paths.fill(Rect::new(x, y - 1, 1, 1), Blend::Set);
                }
            }
            updates += 1 + game.status().released;
            if is_last || updates < UPDATES_AT_ONCE { Ok(()) } else { Err(()) }
        };
        self.outcome = self.playback.run_with(&self.replay, Stop::WhenDecided, follow).ok();
    }

    /// `None` until it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The first assignment that a lemming refused.
    pub fn misfit(&self) -> Option<Misfit> {
        self.playback.misfit()
    }

    /// Wherever a lemming's feet have been.
    pub fn paths(&self) -> &Plane {
        &self.paths
    }

    pub fn deaths(&self) -> impl Iterator<Item = Point> {
        let dead = self.playback.game().lemmings().filter(|it| it.departure.is_some_and(|end| end.fate != Fate::Saved));
        dead.map(|lemming| lemming.position)
    }
}
