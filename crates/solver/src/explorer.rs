//! A search that goes by what is new, more than by what seems near an exit.
//!
//! A plan is kept if it brings a lemming into a situation that no thriftier plan has led to, and further skills are
//! tried chiefly in those situations. So it finds work that shows no gain until the last step.

use fastrand::Rng;
use lemmus_engine::{Frame, LemmingId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::SLICE;
use crate::additions::give;
use crate::agenda::Agenda;
use crate::config::StageConfig;
use crate::context::SearchContext;
use crate::edits::nudge;
use crate::novelty::{Claims, Merit, Situation, Spending, Talents};
use crate::picker::Tries;
use crate::plan::Plan;
use crate::population::Population;
use crate::progress::MemberState;
use crate::proposals::propose;
use crate::proposer::{Proposal, Proposer};
use crate::rating::hash;
use crate::rollout::{LOOK_INTERVAL, Rollout};
use crate::shortfall::{WHOLE_JOURNEY, Yardstick};
use crate::strategy::Strategy;
use crate::survey::{Notable, Survey};
use crate::track::Track;

const MOST_CHANGES_PER_TURN: usize = 20;
/// The chance that an idea is tried in a situation that is worth nothing.
const LEAST_CHANCE: f32 = 0.03;

pub struct Explorer {
    /// Its group is chosen anew for each turn.
    config: StageConfig,
    yardstick: Yardstick,
    /// Lemmings who are played beside every plan's workers.
    witnesses: Vec<LemmingId>,
    plans: Vec<KeptPlan>,
    bytes_of_plans: usize,
    agenda: Agenda,
    claims: Claims,
    /// How often each skill has been tried in each situation, by plans of each merit.
    tries: Tries,
    played: FxHashSet<u64>,
    /// A plan that has won with its team, until it is taken from here.
    pub win: Option<Plan>,
}

struct KeptPlan {
    plan: Plan,
    merit: Merit,
    /// What it is worth to carry on from its workers' situations, and from those of the others.
    workers_worth: f32,
    crowds_worth: f32,
    /// How much that counts.
    weight: f32,
    steps: u64,
}

/// The part of a track that comes after its lemming's last step.
struct Opening<'a> {
    track: &'a Track,
    from: usize,
    /// For each moment from there on, with its worth.
    situations: Vec<(Situation, f32)>,
}

impl Explorer {
    pub fn new(witnesses: Vec<LemmingId>, context: &mut SearchContext) -> Self {
        let strategy = Strategy { credits_passages: true, stops_at_heavy_loss: true, ..Strategy::PLAIN };
        let guidance = context.guidance(strategy);
        let prices = context.prices(&strategy);
        let mut explorer = Self {
            config: context.config(context.crowd.whole(), context.problem.allowance, &guidance),
            yardstick: Yardstick::new(prices, context),
            witnesses,
            plans: Vec::new(),
            bytes_of_plans: 0,
            agenda: Agenda::default(),
            claims: Claims::default(),
            tries: Tries::default(),
            played: FxHashSet::default(),
            win: None,
        };
        context.steps += explorer.add_plan(&Plan::default(), &context.crowd);
        explorer
    }

    pub fn bytes(&self) -> usize {
        self.bytes_of_plans + self.claims.bytes() + 32 * (self.tries.len() + self.played.len())
    }

    /// The plan that leaves the crowd nearest to home.
    pub fn best(&self) -> Option<&Plan> {
        self.plans.iter().min_by_key(|kept| (kept.merit.shortfall, kept.plan.steps.len())).map(|kept| &kept.plan)
    }

    /// Adds a plan from outside. Returns the steps that it took.
    pub fn add_plan(&mut self, plan: &Plan, crowd: &Population) -> u64 {
        let first = crowd.workers.first().copied().filter(|_| plan.steps.is_empty());
        self.config.group = crowd.team(plan, first, &self.witnesses);
        self.play(Rollout::new(&self.config).following(plan, &self.config), crowd)
    }

    /// Tries more skills on the plan whose turn it is. Returns the steps that it took, or `None` if no plan is left.
    pub fn take_turn(&mut self, crowd: &Population, rng: &mut Rng) -> Option<u64> {
        let number = self.agenda.next()?;
        let kept = &self.plans[number];
        let newcomer = kept.newcomer(crowd, rng);
        self.config.group = crowd.team(&kept.plan, newcomer, &self.witnesses);
        let notable = Notable::just(newcomer.and_then(|id| self.config.group.place_of(id)));
        let survey = Survey::of(&kept.plan, notable, &self.config, rng);
        let mut steps = survey.end.effort;

        let (openings, worths) = self.openings(number, &survey, newcomer);
        steps += openings.iter().map(|opening| opening.situations.len() as u64 / 2).sum::<u64>();
        for change in self.changes(number, &survey, &openings, &worths, rng) {
            if !self.played.insert(hash(&change.plan)) {
                continue;
            }
            let mut rollout = survey.checkpoint_for(change.frame).following(&change.plan, &self.config);
            let is_of_use = !change.needs_a_step || rollout.takes_a_step_in(change.frame, &self.config);
            steps += 200 + if is_of_use { self.play(rollout, crowd) } else { rollout.effort };
            if self.win.is_some() || steps > SLICE || self.config.halt.is_set() {
                break;
            }
        }

        let kept = &mut self.plans[number];
        *(if newcomer.is_some() { &mut kept.crowds_worth } else { &mut kept.workers_worth }) = worths.iter().sum();
        kept.steps += steps;
        self.agenda.charge(kept.merit.spending, steps);
        self.agenda.add(number, kept.merit.spending, kept.promise(), kept.steps);
        Some(steps)
    }

    /// Of the newcomer, or else of the workers. Also the worth of each different situation in them that has any.
    fn openings<'a>(
        &mut self,
        number: usize,
        survey: &'a Survey,
        newcomer: Option<LemmingId>,
    ) -> (Vec<Opening<'a>>, Vec<f32>) {
        let (merit, mut worths, mut openings) = (self.plans[number].merit, FxHashMap::default(), Vec::new());
        for track in survey.tracks.iter().filter(|track| newcomer.is_none_or(|id| id == track.id)) {
            let talents = Talents::of(track.member, &survey.end.progress);
            let from = survey.end.done.last_frame_of(track.id).map_or(0, |frame| track.index_of(frame + 1));
            let with_worth = |&moment| {
                let it = Situation::of(talents, moment, self.config.profile.stride);
                (it, *worths.entry(it).or_insert_with(|| self.claims.claim(it, merit, number, false)))
            };
            openings.push(Opening { track, from, situations: track.moments[from..].iter().map(with_worth).collect() });
        }
        openings.retain(|opening| opening.situations.iter().any(|&(_, worth)| worth > 0.0));
        (openings, worths.into_values().filter(|&worth| worth > 0.0).collect())
    }

    fn changes(
        &mut self,
        number: usize,
        survey: &Survey,
        openings: &[Opening],
        worths: &[f32],
        rng: &mut Rng,
    ) -> Vec<Proposal> {
        let Some(greatest_worth) = worths.iter().copied().reduce(f32::max) else { return Vec::new() };
        let wanted = (4 + 2 * worths.len()).min(MOST_CHANGES_PER_TURN);
        let last_step = survey.end.done.steps.last().map_or(0, |step| step.frame);
        let (mut changes, mut unused) = (Vec::new(), Tries::default());
        let mut proposer = Proposer::new(&self.config, survey, &mut unused, rng);
        for _ in 0..20 * wanted {
            let Opening { track, from, ref situations } = openings[proposer.rng.usize(..openings.len())];
            let earliest = if proposer.rng.u32(..4) == 0 { track.index_of(last_step).max(from) } else { from };
            let Some((skill, index)) = proposer.picker().any_idea(track, earliest) else { continue };
            let Some(&(situation, worth)) = index.checked_sub(from).map(|index| &situations[index]) else { continue };
            let is_left = self.config.allowance.left(skill, &survey.end.used) > 0;
            if !is_left || proposer.rng.f32() > worth / greatest_worth + LEAST_CHANCE {
                continue;
            }
            let tries = self.tries.entry(hash((self.plans[number].merit, situation, skill))).or_default();
            if proposer.rng.u32(..=*tries) > 0 {
                continue;
            }
            *tries += 1;
            changes.push(give(&mut proposer, track, skill, index));
            if changes.len() == wanted {
                break;
            }
        }
        for _ in 0..wanted / 4 {
            changes.extend(if proposer.rng.bool() { nudge(&mut proposer) } else { propose(&mut proposer) });
        }
        changes
    }

    /// Plays to the end, and keeps the plan if it is worth anything. Returns the steps that it took.
    fn play(&mut self, mut rollout: Rollout, crowd: &Population) -> u64 {
        let (config, mut events, mut seen) = (&self.config, Vec::new(), Vec::with_capacity(256));
        while rollout.advance(LOOK_INTERVAL, config, &mut events) {
            let now = rollout.game.frame();
            let in_play = rollout.progress.iter().enumerate().filter(|(_, it)| it.seen_at == now && !it.is_finished());
            seen.extend(in_play.map(|(member, it)| (member, now, it.moment)));
        }
        if rollout.weight_of(MemberState::Saved, config) >= config.group.needed {
            self.win = Some(rollout.done.clone());
        }

        let members = config.group.members.iter().enumerate();
        let members: Vec<(Talents, Option<Frame>)> = members
            .map(|(place, member)| (Talents::of(place, &rollout.progress), rollout.done.last_frame_of(member.id)))
            .collect();
        let mut situations = Vec::with_capacity(seen.len());
        for (member, frame, moment) in seen {
            let (talents, last_step) = members[member];
            if Some(frame) > last_step {
                situations.push((Situation::of(talents, moment, config.profile.stride), last_step.is_some()));
            }
        }
        situations.sort_unstable();
        situations.dedup();
        let steps = rollout.effort + 8 * situations.len() as u64;

        let (number, mut kept) = (self.plans.len(), self.rated(rollout, crowd));
        for (situation, is_workers) in situations {
            let worth = self.claims.claim(situation, kept.merit, number, true);
            *(if is_workers { &mut kept.workers_worth } else { &mut kept.crowds_worth }) += worth;
        }
        if kept.promise() > 0.0 {
            self.agenda.add(number, kept.merit.spending, kept.promise(), 0);
            self.bytes_of_plans += 2 * (size_of::<KeptPlan>() + size_of_val(&kept.plan.steps[..]) + 16);
            self.plans.push(kept);
        }
        steps
    }

    /// A plan counts for more if the crowd is nearer to home, and if it leaves many skills.
    fn rated(&self, rollout: Rollout, crowd: &Population) -> KeptPlan {
        let StageConfig { allowance, start, .. } = &self.config;
        let panel = start.panel().skills();
        let shortfall = self.yardstick.shortfall(&rollout, &self.config, crowd);
        let merit = Merit { spending: Spending::of(&rollout.used, allowance, panel), shortfall };
        let skills_left: u32 = panel.iter().map(|&skill| allowance.left(skill, &rollout.used).min(2)).sum();
        let nearness = WHOLE_JOURNEY as f32 / (WHOLE_JOURNEY + shortfall) as f32;
        let weight = (skills_left as f32 + 0.1).sqrt() * nearness * nearness * nearness;
        KeptPlan { plan: rollout.done, merit, workers_worth: 0.0, crowds_worth: 0.0, weight, steps: 0 }
    }
}

impl KeptPlan {
    fn promise(&self) -> f32 {
        (self.workers_worth + self.crowds_worth) * self.weight
    }

    /// One with no work yet, if this turn is to go to such a lemming. Most often it is the next to come out.
    fn newcomer(&self, crowd: &Population, rng: &mut Rng) -> Option<LemmingId> {
        let is_crowds_turn = rng.f32() * (self.workers_worth + self.crowds_worth) < self.crowds_worth;
        if !is_crowds_turn && self.plan.workers().next().is_some() && rng.u32(..8) > 0 {
            return None;
        }
        let hatches = crowd.hatches.len().max(1);
        let among = match rng.u32(..8) {
            0 => crowd.workers.len(),
            1..4 => 3 * hatches,
            _ => hatches,
        };
        let idle = crowd.workers.iter().copied().filter(|&id| self.plan.last_frame_of(id).is_none());
        idle.take(rng.usize(1..=among)).last()
    }
}
