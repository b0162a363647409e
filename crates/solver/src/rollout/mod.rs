//! Playing a plan on the real rules until nothing more will happen.

mod steps;

use lemmus_engine::{Event, Frame, Game, LemmingId};

use self::steps::Waiting;
use crate::SkillCounts;
use crate::cast::{CastKind, Member};
use crate::plan::{Plan, Who};
use crate::progress::{Progress, Standing};
use crate::setting::Setting;
use crate::works::Work;

/// Lemmings are looked at only this often, as a look costs about as much as an update.
const LOOK_INTERVAL: Frame = 8;
/// No rollout runs longer than this after its last step.
const LONGEST_WAIT: Frame = 4400;
/// A scout that comes no nearer for this long is given up on.
const LONGEST_IDLE: Frame = 140;

#[derive(Clone)]
pub struct Rollout {
    pub game: Game,
    /// For each member of the cast.
    pub progress: Vec<Progress>,
    /// The plan so far, as it was really carried out.
    pub done: Plan,
    pub used: SkillCounts,
    pub works: Vec<Work>,
    /// Roughly how many lemming updates it has cost.
    pub effort: u64,
    waiting: Vec<Waiting>,
    rates: Vec<(Frame, u8)>,
    next_wake: Frame,
    last_step: Frame,
    /// How many newcomers have been held against the cast.
    sifted: u32,
    /// Its fingerprint at the last look.
    terrain: u64,
    lost: u32,
    longest_idle: Frame,
    followers_may_come: bool,
    is_finished: bool,
}

impl Rollout {
    pub fn new(setting: &Setting) -> Self {
        Self {
            game: setting.start.clone(),
            progress: vec![Progress::new(); setting.cast.members.len()],
            done: Plan::default(),
            used: SkillCounts::default(),
            works: Vec::new(),
            effort: 0,
            waiting: Vec::new(),
            rates: Vec::new(),
            next_wake: 0,
            last_step: setting.start.frame(),
            sifted: 0,
            terrain: 0,
            lost: 0,
            longest_idle: Frame::MAX,
            followers_may_come: false,
            is_finished: false,
        }
    }

    /// A copy that follows another plan from here on. The two must agree on all earlier frames.
    pub fn following(&self, plan: &Plan, setting: &Setting) -> Self {
        let (mut rollout, now) = (self.clone(), self.game.frame());
        rollout.effort = 100;
        rollout.next_wake = now;
        rollout.waiting.retain(|waiting| waiting.step.frame < now);
        for &step in plan.steps.iter().filter(|step| step.frame >= now) {
            let waiting = |member| Waiting { step, member, wake: step.frame };
            match step.who {
                Who::Only(id) => rollout.waiting.extend(setting.cast.place_of(id).map(Some).map(waiting)),
                Who::Anyone => rollout.waiting.push(waiting(None)),
                Who::Everyone { .. } => rollout.waiting.extend((0..rollout.progress.len()).map(Some).map(waiting)),
            }
        }
        rollout.rates = plan.rates.iter().rev().copied().filter(|&(frame, _)| frame >= now).collect();
        rollout
    }

    /// Plays to the end.
    pub fn finish(&mut self, setting: &Setting) {
        if !setting.cast.is_crowd() {
            self.longest_idle = LONGEST_IDLE;
        }
        let mut events = Vec::new();
        while self.advance(setting, &mut events) {}
    }

    /// Takes the steps that are due and runs a frame. Returns whether there is any point in going on.
    #[inline]
    pub fn advance(&mut self, setting: &Setting, events: &mut Vec<Event>) -> bool {
        let now = self.game.frame();
        if now >= self.next_wake {
            self.take_due_steps(now, setting, events);
        }
        self.game.advance(events);
        if (now + 1).is_multiple_of(LOOK_INTERVAL) {
            events.clear();
            self.look(now + 1, setting);
        }
        !self.is_finished
    }

    /// The members whose fate matters.
    pub fn counted<'a>(&'a self, setting: &'a Setting) -> impl Iterator<Item = (&'a Member, &'a Progress)> {
        setting.cast.members.iter().zip(&self.progress).filter(|(member, _)| member.weight > 0)
    }

    pub fn weight_of(&self, standing: Standing, setting: &Setting) -> u32 {
        self.counted(setting).filter(|(_, it)| it.standing == standing).map(|(member, _)| member.weight).sum()
    }

    pub fn loses_too_many(&self, setting: &Setting) -> bool {
        setting.cast.is_crowd() && self.lost > setting.cast.spare()
    }

    /// Whether it was cut short for its losses.
    pub fn is_doomed(&self, setting: &Setting) -> bool {
        self.lost > setting.bearable_loss
    }

    /// What it did, and if it was cut short, what it still meant to do.
    pub fn plan(&self, setting: &Setting) -> Plan {
        let mut plan = self.done.clone();
        if self.is_doomed(setting) {
            for waiting in &self.waiting {
                if !waiting.step.who.is_everyone() || !plan.steps.contains(&waiting.step) {
                    plan.add(waiting.step);
                }
            }
            plan.rates.extend(self.rates.iter().rev());
        }
        plan
    }

    fn look(&mut self, now: Frame, setting: &Setting) {
        let terrain = self.game.terrain().fingerprint();
        let is_disturbed =
            std::mem::replace(&mut self.terrain, terrain) != terrain || now - self.last_step <= LOOK_INTERVAL;
        let (mut is_settled, mut anyone_counts, mut next_out) = (true, false, None);
        self.effort += 2 * u64::from(LOOK_INTERVAL);
        for (member, progress) in
            setting.cast.members.iter().zip(&mut self.progress).filter(|(_, it)| !it.is_finished())
        {
            let Some(lemming) = self.game.lemming(member.id) else {
                next_out = Some(member.id);
                break;
            };
            progress.look(
                &lemming,
                now,
                is_disturbed,
                if member.acts { &setting.actors_distances } else { &setting.distances },
            );
            if let Some(work) = progress.work.filter(|_| progress.job_end.is_none()) {
                self.works[usize::from(work)].to = lemming.position;
            }
            is_settled &= progress.is_settled(setting.profile.stride, self.longest_idle);
            anyone_counts |= member.weight > 0 && !progress.is_finished();
            self.lost += if progress.standing == Standing::Lost { member.weight } else { 0 };
            self.effort += u64::from(LOOK_INTERVAL) + 2;
        }
        let steps_remain = || self.waiting.iter().any(|waiting| waiting.step.frame >= now);
        let is_quiet = !anyone_counts || is_settled && !steps_remain();
        self.followers_may_come |= is_quiet && next_out.is_some_and(|id| setting.cast.kind == CastKind::Followed(id));
        self.thin_crowd(next_out, setting);
        self.is_finished = is_quiet && next_out.is_none()
            || self.is_doomed(setting)
            || now > self.last_step + LONGEST_WAIT
            || self.game.is_over();
    }

    /// Dismisses newcomers that are not in the cast, and holds the hatches while no member is due.
    fn thin_crowd(&mut self, next_out: Option<LemmingId>, setting: &Setting) {
        if setting.cast.kind == CastKind::Whole || self.sifted == u32::MAX {
            return;
        }
        while let Some(newcomer) = self.game.lemming(LemmingId(self.sifted as u16)) {
            if setting.cast.place_of(newcomer.id).is_none() {
                self.game.dismiss(newcomer.id);
            }
            self.sifted += 1;
        }
        match next_out {
            None => {
                self.game.delay_hatches(Frame::MAX / 2);
                self.sifted = u32::MAX;
            }
            Some(id) if setting.cast.kind == CastKind::Followed(id) && !self.followers_may_come => {
                self.game.delay_hatches(LOOK_INTERVAL);
            }
            Some(_) => {}
        }
    }
}
