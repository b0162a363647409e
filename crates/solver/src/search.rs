//! The whole search: attempt after attempt, each a route for one lemming and then repairs for the crowd.

use std::sync::Arc;

use fastrand::Rng;
use lemmus_engine::{Game, LemmingId, Skill};

use crate::cast::{Cast, CastKind, Crowd};
use crate::distance::{Distances, Prices, UNREACHABLE};
use crate::grid::Grid;
use crate::plan::{Plan, Who};
use crate::rollout::{Rollout, Setting};
use crate::score::Judge;
use crate::stage::{Best, Stage};
use crate::style::Style;
use crate::{Allowance, Solution};

/// The turns that a stage of the first attempts may take without getting anywhere.
const PATIENCE: u32 = 16;
const RESCUES: u32 = 3;

/// A search is a value: it advances by steps, knows no clock or thread, and repeats exactly for the same seed.
pub struct Search {
    start: Game,
    crowd: Crowd,
    allowance: Allowance,
    memory: usize,
    rng: Rng,
    grid: Option<Arc<Grid>>,
    distances: Vec<((Allowance, Prices), Arc<Distances>)>,
    attempts: u32,
    attempt: Option<Attempt>,
    steps: u64,
    most_saved: u32,
    solution: Option<Solution>,
}

struct Attempt {
    style: Style,
    patience: u32,
    rescues_left: u32,
    stage: Stage,
    /// The best that any of its stages has done for the crowd.
    best: Option<Best>,
    uses_whole_crowd: bool,
}

impl Search {
    /// Looks for a way to win from this position with the skills that are left.
    pub fn new(start: Game, seed: u64) -> Self {
        Self {
            crowd: Crowd::of(&start),
            allowance: Allowance::of(&start),
            start,
            memory: 256 << 20,
            rng: Rng::with_seed(seed),
            grid: None,
            distances: Vec::new(),
            attempts: 0,
            attempt: None,
            steps: 0,
            most_saved: 0,
            solution: None,
        }
    }

    pub fn with_allowance(self, allowance: Allowance) -> Self {
        Self { allowance, ..self }
    }

    /// Roughly the most bytes that it may fill with plans.
    pub fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// The steps taken so far. A step is about one lemming's update.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The most lemmings that any plan has saved from here with the whole crowd in play.
    pub fn most_saved(&self) -> u32 {
        self.most_saved
    }

    /// Searches for about this many more steps, or until there is a solution.
    pub fn advance(&mut self, steps: u64) -> Option<&Solution> {
        let limit = self.steps.saturating_add(steps);
        while self.solution.is_none() && self.steps < limit {
            if self.crowd.ids.is_empty() || self.crowd.needed == 0 {
                // No skill can make a difference any more.
                self.solution = Solution::from_replay(&self.start, Default::default());
                self.steps = limit;
                break;
            }
            let mut attempt = self.attempt.take().unwrap_or_else(|| self.begin_attempt());
            self.attempt = self.carry_on(&mut attempt).then_some(attempt);
        }
        self.solution.as_ref()
    }

    fn begin_attempt(&mut self) -> Attempt {
        self.attempts += 1;
        let style = Style::draw(&mut self.rng);
        // Most attempts are short, and half as many are twice as long, as nobody knows how long a level needs.
        let patience = PATIENCE << (self.attempts.trailing_zeros() / 2);
        let nothing = Plan::default();
        let stage = if style.team == 0 {
            self.crowd_stage(&nothing, style, false)
        } else {
            let first = if self.rng.u32(..4) == 0 { self.rng.usize(..self.crowd.ids.len().min(4)) } else { 0 };
            let team: Vec<_> = self.crowd.ids.iter().copied().skip(first).take(style.team).collect();
            self.scout_stage(&team, &nothing, style)
        };
        Attempt { style, patience, rescues_left: RESCUES, stage, best: None, uses_whole_crowd: false }
    }

    /// Takes a turn in the stage at hand, or moves on to the next. Returns whether the attempt goes on.
    fn carry_on(&mut self, attempt: &mut Attempt) -> bool {
        let stage = &mut attempt.stage;
        let patience = match (stage.setting.cast.is_crowd(), stage.has_succeeded()) {
            (true, true) => 0,
            (true, false) => attempt.patience,
            // A route is tidied for a while, since every needless step makes the crowd's task harder.
            (false, true) => attempt.patience,
            (false, false) => attempt.patience * 4,
        };
        if stage.stalled_for < patience && stage.bytes() < self.memory {
            self.steps += stage.take_turn(&mut self.rng);
            return true;
        }
        if stage.setting.cast.kind == CastKind::Team && stage.has_succeeded() && attempt.style.is_followed {
            let plan = stage.best.plan.clone();
            let team: Vec<_> =
                stage.setting.cast.members.iter().filter(|member| member.weight > 0).map(|member| member.id).collect();
            if self.crowd.followed_team(&team, &plan).is_some() {
                attempt.stage = self.scout_stage(&team, &plan, Style { is_followed_at_once: true, ..attempt.style });
                return true;
            }
        }
        if stage.setting.cast.is_crowd() {
            return self.after_crowd_stage(attempt);
        }
        attempt.stage = self.crowd_stage(&stage.best.plan.clone(), attempt.style, attempt.uses_whole_crowd);
        true
    }

    fn after_crowd_stage(&mut self, attempt: &mut Attempt) -> bool {
        let (stage, is_whole) = (&attempt.stage, attempt.stage.setting.cast.kind == CastKind::Whole);
        let found = stage.best.clone();
        if is_whole {
            self.most_saved = self.most_saved.max(found.saved);
        }
        if stage.has_succeeded() && is_whole {
            self.solution = Solution::from_replay(&self.start, found.plan.to_replay());
            return false;
        }
        if stage.has_succeeded() {
            attempt.stage = self.crowd_stage(&found.plan, attempt.style, true);
            (attempt.best, attempt.uses_whole_crowd, attempt.rescues_left) = (None, true, RESCUES);
            return true;
        }

        let best = match attempt.best.take() {
            Some(best) if best.cost <= found.cost + 20 => {
                attempt.rescues_left -= 1;
                best
            }
            _ => found,
        };
        if attempt.rescues_left == 0 || best.stranded.is_empty() {
            return false;
        }
        let stranded = best.stranded[self.rng.usize(..best.stranded.len().min(3))];
        attempt.style.is_followed = self.rng.u32(..4) < 2;
        attempt.stage = self.scout_stage(&[stranded], &best.plan, attempt.style);
        attempt.best = Some(best);
        true
    }

    fn scout_stage(&mut self, team: &[LemmingId], plan: &Plan, style: Style) -> Stage {
        let mut allowance = self.allowance;
        for skill in [Skill::Climber, Skill::Floater, Skill::Runner, Skill::Jumper] {
            if style.shuns_personal_skills && allowance.stock(skill) < self.crowd.needed {
                allowance =
                    allowance.with_at_most(skill, plan.steps.iter().filter(|step| step.skill == skill).count() as u32);
            }
        }
        let followed = self.crowd.followed_team(team, plan).filter(|_| style.is_followed && style.is_followed_at_once);
        let mut stage = self.stage(followed.unwrap_or_else(|| self.crowd.team(team, plan)), allowance, style);
        self.seed(&mut stage, plan);
        stage
    }

    fn crowd_stage(&mut self, plan: &Plan, style: Style, is_whole: bool) -> Stage {
        let cast = if is_whole { self.crowd.whole() } else { self.crowd.sample(style.actors, style.extras, plan) };
        let mut stage = self.stage(cast, self.allowance, style);
        self.seed(&mut stage, plan);
        stage
    }

    /// Offers the plan as it is, and with its abilities given to everyone.
    fn seed(&mut self, stage: &mut Stage, plan: &Plan) {
        self.steps += stage.seed(plan);
        let mut shared = plan.clone();
        for step in &mut shared.steps {
            if crate::plan::is_ability(step.skill) && stage.setting.suits_everyone(step) {
                step.who = Who::Everyone;
            }
        }
        if shared != *plan {
            self.steps += stage.seed(&shared);
        }
    }

    fn stage(&mut self, cast: Cast, allowance: Allowance, style: Style) -> Stage {
        let mut guide = self.allowance;
        for skill in [Skill::Climber, Skill::Floater, Skill::Jumper] {
            if style.shuns_personal_skills && guide.stock(skill) < self.crowd.needed {
                guide = guide.with_at_most(skill, 0);
            }
        }
        let distances = self.distances(guide, style.prices);
        let (start, profile) = (self.start.clone(), self.start.profile());
        let bearable_loss = if style.stops_at_doom && cast.is_crowd() { cast.spare() } else { u32::MAX };
        let enough_for_all = self.crowd.needed * 2 / 3;
        let setting = Setting { start, profile, cast, allowance, distances, bearable_loss, enough_for_all };
        let mut idle = Rollout::new(&setting);
        idle.finish(&setting);
        self.steps += idle.work;
        let journey =
            idle.progress.iter().map(|progress| progress.nearest).filter(|&nearest| nearest < UNREACHABLE).max();
        Stage::new(setting, Judge { style, journey: journey.unwrap_or(2000) + 300 })
    }

    fn distances(&mut self, allowance: Allowance, prices: Prices) -> Arc<Distances> {
        if let Some((_, known)) = self.distances.iter().find(|(measured_for, _)| *measured_for == (allowance, prices)) {
            return known.clone();
        }
        let grid = self.grid.get_or_insert_with(|| Arc::new(Grid::of(&self.start))).clone();
        self.steps += 60 * grid.cell_count() as u64;
        let distances = Arc::new(Distances::measure(grid, &self.start.profile(), &allowance, prices));
        self.distances.push(((allowance, prices), distances.clone()));
        distances
    }
}
