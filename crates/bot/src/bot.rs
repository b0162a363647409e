//! Thinking a little in each frame, giving the skills that are due, and knowing when to stop.

use lemmus_engine::{Command, Frame, Game, PlayerId, TeamId};

use crate::agenda::Agenda;
use crate::rehearsal::{Rehearsal, Seat, WorkLeft};
use crate::thought::{Conclusion, Thought};

/// The work that it does in a frame, in the units of [`lemmus_engine::Checkable::effort`].
const WORK_A_FRAME: i64 = 600_000;
/// How many frames it gives to a search, by how many have failed in a row. The short ones are for what cannot wait.
const SEARCH_FRAMES: [Frame; 4] = [16, 48, 16, 120];
/// It votes to end the game when it has had nothing to do and nothing to hope for during so many frames.
const PATIENCE: Frame = 900;
/// The same, once all the other teams are done.
const PATIENCE_WHEN_LAST: Frame = 150;

pub struct Bot {
    /// `None` for a player who is not in the game.
    seat: Option<Seat>,
    agenda: Agenda,
    thought: Option<Thought>,
    failures: usize,
    work_a_frame: i64,
    budget: WorkLeft,
    last_hope: Frame,
    random: fastrand::Rng,
}

impl Bot {
    /// With one seed, it plays one game always alike.
    pub fn new(start: &Game, player: PlayerId, seed: u64) -> Self {
        let team = start.lineup().map_or(Some(TeamId::FIRST), |lineup| lineup.team_of(player));
        let lemmings = (0..start.team_count()).map(|team| start.status_of(TeamId(team)).total).sum();
        Self {
            seat: team.map(|team| Seat { player, team, lemmings }),
            agenda: Agenda::default(),
            thought: None,
            failures: 0,
            work_a_frame: WORK_A_FRAME,
            budget: WorkLeft(0),
            last_hope: start.frame(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    /// Thinks less, for one of several bots that have a single processor between them.
    pub fn among(self, bots: usize) -> Self {
        Self { work_a_frame: 2 * WORK_A_FRAME / bots.max(2) as i64, ..self }
    }

    /// What it does in this frame. It should be shown every frame once, but gets over any that it misses.
    pub fn command(&mut self, game: &Game) -> Option<Command> {
        let (seat, now) = (self.seat?, game.frame());
        let status = game.status_of(seat.team);
        if status.nuked || status.in_play + status.waiting == 0 {
            return None;
        }
        self.think(game, seat);
        if !self.agenda.is_empty() {
            self.last_hope = now;
        }
        let is_last = game.battle().is_some_and(|it| it.teams.iter().all(|it| it.is_done || it.team == seat.team));
        let gives_up = now.saturating_sub(self.last_hope) >= if is_last { PATIENCE_WHEN_LAST } else { PATIENCE };
        self.agenda.take_due(game, now).or((gives_up && status.released > 0).then_some(Command::Nuke))
    }

    fn think(&mut self, game: &Game, seat: Seat) {
        self.budget.0 = self.budget.0.min(0) + self.work_a_frame;
        if self.budget.is_spent() {
            return;
        }
        let frames = SEARCH_FRAMES[self.failures % SEARCH_FRAMES.len()];
        let begin =
            || Thought::new(Rehearsal::new(game, &self.agenda, seat), frames, self.random.u64(..), &mut self.budget);
        let Some(conclusion) = self.thought.get_or_insert_with(begin).advance(game.frame(), &mut self.budget) else {
            return;
        };
        match conclusion {
            Conclusion::Add(orders) => {
                self.agenda.add(&orders);
                self.failures = 0;
            }
            Conclusion::Nothing { expects_points } => {
                self.failures += 1;
                self.last_hope = if expects_points { game.frame() } else { self.last_hope };
                // It takes a breath, so that it costs little while all is well.
                self.budget.0 = -4 * self.work_a_frame;
            }
        }
        self.thought = None;
    }
}
