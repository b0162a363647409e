//! The search for a way home for one lemming, the *scout*, in a game from which the crowd has been taken.
//!
//! It follows the scout, notes each new place at which a skill could be given, and tries the most promising first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use lemmus_engine::{ActionKind, Frame, Game, Lemming, LemmingId, Material, Point, Skill, SkillEffect, Stock};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::agenda::{LEAST_GAP, PlannedSkill};
use crate::chart::Chart;
use crate::rehearsal::{Rehearsal, WorkLeft};

/// Places this near each other are one.
const PLACE: i32 = 12;
/// The more that has been tried in a district of this size, the less it promises.
const DISTRICT: i32 = 48;
/// What each try adds to the distance of all else in its district.
const TRY_PENALTY: u32 = 12;
/// A scout that has seen nothing new for so many frames is left.
const FRAMES_WITHOUT_NEWS: Frame = 90;
/// The game is copied so often along the scout's way.
const LEG_FRAMES: Frame = 100;
/// Each holds a copy of the game.
const MOST_LEGS: usize = 300;
const MOST_ORDERS: usize = 16;

#[derive(Clone, Default)]
pub struct ScoutRoute {
    pub orders: Vec<PlannedSkill>,
    /// What its skills cost, in the chart's distances.
    cost: u32,
}

/// Part of the scout's way, from which turnings lead off.
struct ScoutLeg {
    start: Rehearsal,
    route: ScoutRoute,
    _count: Rc<()>,
}

/// A skill that has yet to be tried.
struct Turning {
    leg: Rc<ScoutLeg>,
    order: PlannedSkill,
    cost: u32,
    district: Point,
    /// How often its district had been tried when it was queued.
    tries: u32,
}

pub struct RouteSearch {
    scout: LemmingId,
    last_frame: Frame,
    turnings: Vec<Option<Turning>>,
    queue: BinaryHeap<(Reverse<u32>, usize)>,
    seen: FxHashSet<(Point, i32, ActionKind, bool)>,
    tries: FxHashMap<Point, u32>,
    /// Each leg holds a reference, so this counts them.
    legs: Rc<()>,
    random: fastrand::Rng,
    /// The cheapest that reaches home.
    pub to_home: Option<ScoutRoute>,
    /// The one that ends alive and nearest home, with its distance and cost together.
    pub nearest: Option<(u32, ScoutRoute)>,
    /// Where the scout walks if it is left alone, each with whether it turns or leaves the ground just afterwards.
    pub walk: Vec<(Frame, Lemming, bool)>,
}

impl RouteSearch {
    /// No route goes on after `last_frame`.
    pub fn new(
        start: Rehearsal,
        scout: LemmingId,
        last_frame: Frame,
        seed: u64,
        chart: &Chart,
        budget: &mut WorkLeft,
    ) -> Self {
        let mut search = Self {
            scout,
            last_frame,
            turnings: Vec::new(),
            queue: BinaryHeap::new(),
            seen: FxHashSet::default(),
            tries: FxHashMap::default(),
            legs: Rc::default(),
            random: fastrand::Rng::with_seed(seed),
            to_home: None,
            nearest: None,
            walk: Vec::new(),
        };
        search.follow(start, ScoutRoute::default(), chart, budget);
        search
    }

    /// Returns whether nothing is left to try.
    pub fn advance(&mut self, chart: &Chart, budget: &mut WorkLeft) -> bool {
        while !budget.is_spent() {
            if Rc::strong_count(&self.legs) > MOST_LEGS {
                self.drop_the_worse_half();
            }
            let Some((Reverse(promise), number)) = self.queue.pop() else { return true };
            let Some(mut turning) = self.turnings[number].take() else { continue };
            let tries = self.tries.entry(turning.district).or_default();
            if self.to_home.as_ref().is_some_and(|best| turning.cost >= best.cost) {
                continue;
            } else if *tries > turning.tries {
                self.queue.push((Reverse(promise + TRY_PENALTY * (*tries - turning.tries)), number));
                turning.tries = *tries;
                self.turnings[number] = Some(turning);
            } else {
                *tries += 1;
                self.take(&turning, chart, budget);
            }
        }
        false
    }

    fn drop_the_worse_half(&mut self) {
        let mut queue = std::mem::take(&mut self.queue).into_sorted_vec();
        for (_, number) in queue.drain(..queue.len() / 2) {
            self.turnings[number] = None;
        }
        self.queue = queue.into();
    }

    fn take(&mut self, Turning { leg, order, cost, .. }: &Turning, chart: &Chart, budget: &mut WorkLeft) {
        let mut rehearsal = leg.start.copy(budget);
        rehearsal.agenda.add(&[*order]);
        while rehearsal.frame() < order.frame + LEAST_GAP {
            rehearsal.advance(budget);
        }
        let orders = [&leg.route.orders[..], &[*order]].concat();
        self.follow(rehearsal, ScoutRoute { orders, cost: *cost }, chart, budget);
    }

    /// Lets the scout go on by itself.
    fn follow(&mut self, mut rehearsal: Rehearsal, route: ScoutRoute, chart: &Chart, budget: &mut WorkLeft) {
        let Some(mut now) = rehearsal.game.lemming(self.scout) else { return };
        let (mut leg, mut last_news, mut least_distance) = (None::<Rc<ScoutLeg>>, rehearsal.frame(), u32::MAX);
        let mut first_chance = None;
        let mut has_met_wall = false;
        while rehearsal.frame() < self.last_frame.min(last_news + FRAMES_WITHOUT_NEWS) && is_alive(&now) {
            let (frame, before) = (rehearsal.frame(), now);
            if leg.as_ref().is_none_or(|leg| frame >= leg.start.frame() + LEG_FRAMES) {
                leg = Some(Rc::new(ScoutLeg {
                    start: rehearsal.copy(budget),
                    route: route.clone(),
                    _count: self.legs.clone(),
                }));
            }
            let is_free = rehearsal.agenda.has_room_at(frame);
            rehearsal.advance(budget);
            now = rehearsal.game.lemming(self.scout).unwrap_or(before);

            let is_walking = before.action.kind == ActionKind::Walking;
            let meets_wall = is_walking && now.direction != before.direction;
            let is_at_brink = meets_wall || is_walking && now.action.kind == ActionKind::Airborne || !is_alive(&now);
            has_met_wall |= meets_wall;
            if is_walking {
                least_distance = least_distance.min(chart.distance(before.position));
            }
            if route.orders.is_empty() && is_walking && is_free {
                self.walk.push((frame, before, is_at_brink));
            }
            let place = Point::new(before.position.x.div_euclid(PLACE), before.position.y.div_euclid(PLACE));
            let is_new = is_free && self.seen.insert((place, before.direction.sign(), before.action.kind, is_at_brink));
            let is_busy = matches!(before.action.kind, ActionKind::Working(skill) if skill != Skill::Blocker);
            if is_new || is_busy {
                last_news = frame;
            }
            if let Some(leg) = leg.as_ref().filter(|_| is_free && route.orders.len() < MOST_ORDERS) {
                first_chance.get_or_insert_with(|| (leg.clone(), frame, before));
                if is_new && !matches!(before.action.kind, ActionKind::Airborne | ActionKind::Climbing) {
                    self.offer_work(leg, frame, &before, is_at_brink, &rehearsal.game, chart);
                }
            }
        }
        if let Some((leg, frame, scout)) = first_chance {
            let is_of_use = |effect| match effect {
                SkillEffect::ClimbsWalls => has_met_wall && !scout.abilities.climbs,
                SkillEffect::SurvivesFalls => now.action.kind == ActionKind::Dying && !scout.abilities.floats,
                _ => false,
            };
            for &(skill, effect) in rehearsal.game.skill_table().iter().filter(|(_, effect)| is_of_use(*effect)) {
                let promise = least_distance.min(chart.distance(now.position));
                self.offer(&leg, PlannedSkill::new(frame, &scout, skill), effect, now.position, promise);
            }
        }
        let merit = least_distance.saturating_add(route.cost);
        if now.action.kind == ActionKind::Exiting && chart.is_home(now.position) {
            self.to_home.take_if(|best| route.cost < best.cost);
            self.to_home.get_or_insert(route);
        } else if is_alive(&now) && !route.orders.is_empty() {
            self.nearest.take_if(|(best, _)| merit < *best);
            self.nearest.get_or_insert((merit, route));
        }
    }

    /// Queues the skills that make sense for a scout on its feet.
    fn offer_work(
        &mut self,
        leg: &Rc<ScoutLeg>,
        frame: Frame,
        scout: &Lemming,
        is_at_brink: bool,
        game: &Game,
        chart: &Chart,
    ) {
        let body = game.profile().body_height;
        let ahead = |x: i32, y: i32| scout.position.offset(x * scout.direction.sign(), y);
        let is_earth = |at: Point| game.terrain().material(at) == Material::Earth;
        for &(skill, effect) in game.skill_table() {
            let end = match effect {
                _ if scout.action.kind == ActionKind::Working(skill) => continue,
                SkillEffect::Turns => ahead(-body, 0),
                SkillEffect::Leaps(reach) | SkillEffect::Bridges(reach) => ahead(reach.x, reach.y),
                SkillEffect::Tunnels(Point { x, y: 0 }) if is_earth(ahead(x, -body / 2)) => ahead(2 * body, 0),
                SkillEffect::Tunnels(Point { x, y: 1.. }) if is_earth(ahead(0, body / 4)) => ahead(4 * x, 3 * body / 2),
                _ => continue,
            };
            let is_natural = is_at_brink && effect != SkillEffect::Turns || scout.action.kind == ActionKind::Pausing;
            let promise =
                chart.distance(end).min(chart.distance(scout.position) + 100) + if is_natural { 0 } else { 100 };
            self.offer(leg, PlannedSkill::new(frame, scout, skill), effect, scout.position, promise);
        }
    }

    fn offer(&mut self, leg: &Rc<ScoutLeg>, order: PlannedSkill, effect: SkillEffect, at: Point, distance: u32) {
        let stock = leg.start.game.panel_of(leg.start.seat.team).stock(order.skill);
        if stock.is_empty() {
            return;
        }
        // What shapes the ground serves all who follow. Any other skill has to be given to each of them.
        let serves_all = matches!(effect, SkillEffect::Bridges(_) | SkillEffect::Tunnels(_));
        let cost = leg.route.cost + if serves_all { 30 } else { 120 } + if stock < Stock::Limited(4) { 20 } else { 0 };
        let district = Point::new(at.x.div_euclid(DISTRICT), at.y.div_euclid(DISTRICT));
        self.queue.push((Reverse(distance + cost + self.random.u32(..60)), self.turnings.len()));
        self.turnings.push(Some(Turning { leg: leg.clone(), order, cost, district, tries: 0 }));
    }
}

pub fn is_alive(lemming: &Lemming) -> bool {
    lemming.is_in_play() && !matches!(lemming.action.kind, ActionKind::Dying | ActionKind::Exiting)
}
