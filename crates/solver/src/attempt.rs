//! One attempt: a route for a few lemmings, then repairs for the crowd, then rescues for those left behind.

use lemmus_engine::LemmingId;

use crate::cast::CastKind;
use crate::plan::Plan;
use crate::stage::{Best, NOTICEABLE_GAIN, Stage};
use crate::style::Style;
use crate::workshop::{Outlook, Workshop};

/// The turns that a crowd stage of the shortest attempts may take without getting anywhere.
const PATIENCE: u32 = 8;
/// How many rescues may fail before the attempt is given up.
const RESCUES: u32 = 2;
const MOST_RECASTS: usize = 12;

pub struct Attempt {
    outlook: Outlook,
    patience: u32,
    rescues_left: u32,
    stage: Stage,
    /// The best that any of its stages has done for the crowd.
    best: Option<Best>,
    /// Those who did not get home when a plan that seemed to win was tried on the whole crowd.
    failures: Vec<LemmingId>,
    recasts: usize,
}

pub enum Turn {
    GoesOn,
    GivesUp,
    /// The whole crowd has carried out this plan, and enough got home.
    Wins(Plan),
}

impl Attempt {
    /// Attempts are numbered from 1.
    pub fn begin(number: u32, workshop: &mut Workshop) -> Self {
        let style = Style::draw(&mut workshop.rng, number > 2);
        let builds_on = workshop.experience.has_news() || workshop.rng.u32(..8) < 3;
        let earlier = builds_on.then(|| workshop.experience.plan_to_build_on()).flatten();
        let outlook =
            workshop.outlook(if earlier.is_some() { Style { taboos: style.taboos / 2, ..style } } else { style });
        let recasts = earlier.as_ref().map_or(0, |_| workshop.rng.usize(..4));
        let stage = if earlier.is_some() || style.team == 0 {
            let plan = earlier.unwrap_or_default();
            workshop.crowd_stage(workshop.sample(&style, &plan, &[], recasts), &plan, &outlook)
        } else {
            let ids = &workshop.crowd.ids;
            let first = if workshop.rng.u32(..4) == 0 { workshop.rng.usize(..ids.len().min(4)) } else { 0 };
            let team: Vec<_> = ids.iter().copied().skip(first).take(style.team).collect();
            workshop.scout_stage(&team, style.is_followed && style.is_followed_at_once, &Plan::default(), &outlook)
        };
        // Half as many attempts are twice as long, as nobody knows how long a level needs.
        let patience = PATIENCE << number.trailing_zeros().min(4);
        Self { outlook, patience, rescues_left: RESCUES, stage, best: None, failures: Vec::new(), recasts }
    }

    /// Takes a turn in the stage at hand, or moves on to the next.
    pub fn take_turn(&mut self, workshop: &mut Workshop) -> Turn {
        let is_crowd = self.stage.setting.cast.is_crowd();
        let patience = match (is_crowd, self.stage.has_succeeded()) {
            (true, true) => 0,
            // A route is tidied for a while, since every needless step makes the crowd's task harder.
            (true, false) | (false, true) => self.patience,
            (false, false) => 4 * self.patience,
        };
        if self.stage.stalled_for < patience && self.stage.bytes() < workshop.memory {
            workshop.steps += self.stage.take_turn(&mut workshop.rng);
            return Turn::GoesOn;
        }
        workshop.experience.learn_from(&self.stage);
        if is_crowd { self.after_crowd(workshop) } else { self.after_scouts(workshop) }
    }

    fn after_scouts(&mut self, workshop: &mut Workshop) -> Turn {
        let (plan, style, has_route) = (self.stage.best.plan.clone(), self.outlook.style, self.stage.has_succeeded());
        if !has_route && self.best.is_none() && workshop.rng.bool() {
            return Turn::GivesUp;
        }
        let team = self.stage.setting.cast.scouts();
        let was_alone = self.stage.setting.cast.kind == CastKind::Team;
        if has_route
            && was_alone
            && style.is_followed
            && workshop.crowd.followed_team(&team, &plan, style.serves_all_hatches).is_some()
        {
            self.stage = workshop.scout_stage(&team, true, &plan, &self.outlook);
            return Turn::GoesOn;
        }
        let (mut cast, mut outlook) =
            (workshop.sample(&style, &plan, &self.failures, self.recasts), self.outlook.clone());
        if has_route && style.keeps_route {
            cast = cast.leaving_alone(|id| team.contains(&id) && plan.last_frame_of(id).is_some());
            outlook.style = Style { leader_weight: 64, stops_at_doom: false, ..style };
        }
        self.stage = workshop.crowd_stage(cast, &plan, &outlook);
        Turn::GoesOn
    }

    fn after_crowd(&mut self, workshop: &mut Workshop) -> Turn {
        let found = self.stage.best.clone();
        if found.saved * 2 >= workshop.crowd.needed {
            let mut to_the_end = self.outlook.clone();
            to_the_end.style.stops_at_doom = false;
            let trial = workshop.crowd_stage(workshop.crowd.whole(), &found.plan, &to_the_end);
            workshop.most_saved = workshop.most_saved.max(trial.best.saved);
            if trial.has_succeeded() {
                return Turn::Wins(trial.best.plan);
            }
            if self.stage.has_succeeded() {
                return self.recast(trial.best.stranded, &found.plan, workshop);
            }
        }
        self.rescue(found, workshop)
    }

    /// The sample has misled, so carries on with one that takes in those it should have stood for.
    fn recast(&mut self, failures: Vec<LemmingId>, plan: &Plan, workshop: &mut Workshop) -> Turn {
        (self.failures, self.best) = (failures, None);
        workshop.rng.shuffle(&mut self.failures);
        self.recasts += 1;
        let cast = workshop.sample(&self.outlook.style, plan, &self.failures, self.recasts);
        self.stage = workshop.crowd_stage(cast, plan, &self.outlook);
        if self.recasts < MOST_RECASTS { Turn::GoesOn } else { Turn::GivesUp }
    }

    /// Sends one of those whom the best plan leaves behind to look for a route of its own.
    fn rescue(&mut self, found: Best, workshop: &mut Workshop) -> Turn {
        let earlier = self.best.take().filter(|best| best.cost <= found.cost + NOTICEABLE_GAIN);
        self.rescues_left -= u32::from(earlier.is_some());
        let best = self.best.insert(earlier.unwrap_or(found));
        let stranded = workshop.rng.choice(best.stranded.iter().take(3)).filter(|_| self.rescues_left > 0);
        let Some(&stranded) = stranded else {
            workshop.remember(&best.plan);
            return Turn::GivesUp;
        };
        let style = &mut self.outlook.style;
        style.is_followed = workshop.rng.bool();
        let is_followed = style.is_followed && style.is_followed_at_once;
        self.stage = workshop.scout_stage(&[stranded], is_followed, &best.plan, &self.outlook);
        Turn::GoesOn
    }
}
