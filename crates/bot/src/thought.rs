//! One round of thinking, which is spread over several frames and ends in at most one addition to the agenda.

use lemmus_engine::{Frame, LemmingId, SkillEffect, Stock, ZoneKind};

use crate::agenda::{LEAST_GAP, PlannedSkill};
use crate::chart::{CELL_COST, Chart};
use crate::forecast::{Forecast, HOME, HORIZON, Prospect};
use crate::rehearsal::{Rehearsal, WorkLeft};
use crate::route::{RouteSearch, is_alive};

const MOST_IDEAS: usize = 6;
/// A route ends so long before the horizon, so that the crowd can be seen to follow it.
const FOLLOWING_TIME: Frame = 600;

pub enum Conclusion {
    Add(Vec<PlannedSkill>),
    /// With whether any are still going to get home.
    Nothing {
        expects_points: bool,
    },
}

enum ThoughtStep {
    Foreseeing(Forecast),
    /// Playing on to the frame in which this scout can first be given a skill.
    Approaching(Rehearsal, LemmingId, Frame),
    /// Until this frame of the real game.
    Searching(RouteSearch, Frame),
    /// The last idea is the one that is being foreseen.
    Weighing(Vec<Vec<PlannedSkill>>, Forecast),
}

pub struct Thought {
    /// The game and the agenda as they were when it began.
    base: Rehearsal,
    chart: Chart,
    /// How far the team's hatch is from home.
    far: u32,
    /// The frames that its search may take.
    search_frames: Frame,
    step: ThoughtStep,
    expects_points: bool,
    /// The best worth so far, and what brings it about.
    best_worth: i32,
    best_orders: Vec<PlannedSkill>,
    random: fastrand::Rng,
}

impl Thought {
    pub fn new(base: Rehearsal, search_frames: Frame, seed: u64, budget: &mut WorkLeft) -> Self {
        let (chart, zones) = (Chart::of(&base.game, base.seat.team), base.game.zones());
        budget.spend(CELL_COST * chart.cell_count() as u64);
        let owned = base.game.owned_zones();
        let own = zones.iter().filter(|&&zone| owned.is_empty() || owned.contains(&(zone, base.seat.team)));
        let hatches = own.filter(|zone| matches!(zone.kind, ZoneKind::Hatch(_)));
        Self {
            far: hatches.map(|hatch| chart.distance(hatch.area.corner())).max().unwrap_or(0),
            step: ThoughtStep::Foreseeing(Forecast::new(base.copy(budget))),
            search_frames,
            base,
            chart,
            expects_points: false,
            best_worth: 0,
            best_orders: Vec::new(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    /// `now` is the real game's frame.
    pub fn advance(&mut self, now: Frame, budget: &mut WorkLeft) -> Option<Conclusion> {
        while !budget.is_spent() {
            let next = match &mut self.step {
                ThoughtStep::Foreseeing(forecast) => {
                    if !forecast.advance(&self.chart, budget) {
                        return None;
                    }
                    self.best_worth = forecast.worth(self.far);
                    self.expects_points = forecast.prospects.contains(&Prospect::Home);
                    // Weighing each idea will take about as long as this has.
                    let start = now + self.search_frames + 2 + MOST_IDEAS as Frame * (now - self.base.frame()).max(1);
                    pick_scout(&forecast.prospects, &self.base, start, &mut self.random)
                        .map(|(scout, start)| ThoughtStep::Approaching(self.base.copy(budget), scout, start))
                }
                ThoughtStep::Approaching(rehearsal, scout, start) => {
                    let (scout, last_frame) = (*scout, self.base.frame() + HORIZON - FOLLOWING_TIME);
                    while (rehearsal.frame() < *start || rehearsal.game.lemming(scout).is_none())
                        && rehearsal.frame() < last_frame
                    {
                        if budget.is_spent() {
                            return None;
                        }
                        rehearsal.advance(budget);
                    }
                    let mut alone = rehearsal.copy(budget);
                    alone.thin_out(|it, agenda| it.id == scout || agenda.last_frame_of(it.id).is_some(), budget);
                    alone.game.delay_hatches(HORIZON);
                    let search = RouteSearch::new(alone, scout, last_frame, self.random.u64(..), &self.chart, budget);
                    Some(ThoughtStep::Searching(search, now + self.search_frames))
                }
                ThoughtStep::Searching(search, until) => {
                    if now < *until && !search.advance(&self.chart, budget) {
                        return None;
                    }
                    let ideas = ideas(search, &self.base, &mut self.random);
                    self.weigh_next(ideas, now, budget)
                }
                ThoughtStep::Weighing(ideas, forecast) => {
                    if !forecast.advance(&self.chart, budget) {
                        return None;
                    }
                    let (mut ideas, worth) = (std::mem::take(ideas), forecast.worth(self.far));
                    let orders = ideas.pop().unwrap_or_default();
                    let worth = worth - orders.iter().map(|order| self.price(order)).sum::<i32>();
                    if worth > self.best_worth {
                        (self.best_worth, self.best_orders) = (worth, orders);
                    }
                    self.weigh_next(ideas, now, budget)
                }
            };
            match next {
                Some(step) => self.step = step,
                None if self.best_orders.is_empty() => {
                    return Some(Conclusion::Nothing { expects_points: self.expects_points });
                }
                None => return Some(Conclusion::Add(std::mem::take(&mut self.best_orders))),
            }
        }
        None
    }

    /// `None` if there is no idea left, or no time before the best one is due.
    fn weigh_next(&self, mut ideas: Vec<Vec<PlannedSkill>>, now: Frame, budget: &mut WorkLeft) -> Option<ThoughtStep> {
        ideas.retain(|orders| orders[0].frame > now + 1);
        let mut rehearsal = self.base.copy(budget);
        if self.best_orders.first().is_some_and(|due| due.frame <= now + LEAST_GAP) {
            return None;
        }
        rehearsal.agenda.add(ideas.last()?);
        Some(ThoughtStep::Weighing(ideas, Forecast::new(rehearsal)))
    }

    /// The fewer there are of a skill, the more it must bring.
    fn price(&self, order: &PlannedSkill) -> i32 {
        match self.base.game.panel_of(self.base.seat.team).stock(order.skill) {
            Stock::Limited(count) => HOME / 50 + HOME / 3 / count.clamp(1, 1000) as i32,
            Stock::Unlimited => HOME / 50,
        }
    }
}

/// One that will not get home as things are, and the frame from which it is free. The first out are the likeliest.
fn pick_scout(
    prospects: &[Prospect],
    base: &Rehearsal,
    start: Frame,
    random: &mut fastrand::Rng,
) -> Option<(LemmingId, Frame)> {
    let in_need = (0..).zip(prospects).filter_map(|(number, prospect)| {
        let id = LemmingId::of(base.seat.team, number);
        let free_from = base.agenda.last_frame_of(id).map_or(start, |last| start.max(last + LEAST_GAP));
        let can_be_helped = match *prospect {
            Prospect::Lost(frame) => frame > free_from + LEAST_GAP,
            Prospect::Stranded(_) => true,
            Prospect::Home | Prospect::Absent => false,
        };
        let can_be_helped = can_be_helped && base.game.lemming(id).is_none_or(|it| is_alive(&it) && it.fuse.is_none());
        can_be_helped.then_some((id, free_from))
    });
    let mut in_need: Vec<_> = in_need.collect();
    // A blocker holds up all the others, so it comes first.
    in_need.sort_by_key(|&(id, _)| !base.is_blocking(id));
    let released = in_need.iter().filter(|(id, _)| base.game.lemming(*id).is_some()).count();
    let choice = if random.bool() { random.usize(..2) } else { random.usize(..released + 2) };
    in_need.get(choice).or(in_need.first()).copied()
}

/// The routes that were found, and ways of using the scout to help the crowd. The likeliest is last.
fn ideas(search: &mut RouteSearch, base: &Rehearsal, random: &mut fastrand::Rng) -> Vec<Vec<PlannedSkill>> {
    let routes = [search.to_home.take(), search.nearest.take().map(|(_, route)| route)];
    let mut ideas: Vec<_> =
        routes.into_iter().flatten().map(|route| route.orders).filter(|it| !it.is_empty()).collect();

    let panel = base.game.panel_of(base.seat.team);
    let skills = |is_wanted: fn(SkillEffect) -> bool| -> Vec<_> {
        let table = base.game.skill_table().iter();
        table.filter(|&&(skill, effect)| is_wanted(effect) && !panel.stock(skill).is_empty()).map(|it| it.0).collect()
    };
    let (block, turn) = (skills(|it| it == SkillEffect::Blocks), skills(|it| it == SkillEffect::Turns));
    let sacrifices =
        skills(|it| matches!(it, SkillEffect::Blocks | SkillEffect::BecomesTerrain | SkillEffect::Explodes { .. }));
    // A blocker at the last brink on its way, which may be let go once the work that is planned is done.
    if let (Some(&block), Some((frame, scout, _))) =
        (block.first(), search.walk.iter().rev().find(|(.., brink)| *brink))
    {
        let hold = PlannedSkill::new(*frame, scout, block);
        ideas.push(vec![hold]);
        let done = base.agenda.last_frame().map(|last| last.max(*frame) + random.u32(LEAST_GAP..200));
        ideas.extend(done.zip(turn.first()).map(|(done, &turn)| vec![hold, PlannedSkill::new(done, scout, turn)]));
    }
    let brinks: Vec<_> = search.walk.iter().filter(|(.., is_at_brink)| *is_at_brink).copied().collect();
    while ideas.len() < MOST_IDEAS {
        let places = if random.bool() && !brinks.is_empty() { &brinks } else { &search.walk };
        let Some(((frame, scout, _), &skill)) = random.choice(places).zip(random.choice(&sacrifices)) else { break };
        ideas.push(vec![PlannedSkill::new(*frame, scout, skill)]);
    }
    ideas.reverse();
    ideas
}
