//! Playing a plan on the real rules until nothing more will happen.

use lemmus_engine::{ActionKind, Command, Event, Frame, Game, Lemming, LemmingId, Profile};

use crate::SkillCounts;
use crate::cast::CastKind;
use crate::plan::{Cue, Plan, Step, Who, is_ability};
use crate::progress::{Progress, Standing};
use crate::setting::Setting;

/// Lemmings are looked at only this often, as a look costs about as much as an update.
const LOOK_INTERVAL: Frame = 8;
/// No rollout runs longer than this after its last step.
const LONGEST_WAIT: Frame = 4400;

#[derive(Clone)]
pub struct Rollout {
    pub game: Game,
    /// For each member of the cast.
    pub progress: Vec<Progress>,
    /// The plan so far, as it was really carried out.
    pub done: Plan,
    pub used: SkillCounts,
    /// Roughly how many lemming updates it has cost.
    pub work: u64,
    waiting: Vec<Waiting>,
    rates: Vec<(Frame, u8)>,
    next_wake: Frame,
    last_step: Frame,
    sifted: u32,
    terrain: u64,
    lost: u32,
    longest_idle: Frame,
    followers_may_come: bool,
    is_finished: bool,
}

/// A step, or one member's share of a step for everyone, that has yet to be taken.
#[derive(Clone, Copy)]
struct Waiting {
    step: Step,
    /// `None` for anyone.
    member: Option<usize>,
    wake: Frame,
}

impl Rollout {
    pub fn new(setting: &Setting) -> Self {
        Self {
            game: setting.start.clone(),
            progress: vec![Progress::new(); setting.cast.members.len()],
            done: Plan::default(),
            used: SkillCounts::default(),
            work: 0,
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
        rollout.work = 100;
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

    /// Plays to the end. A scout that only wanders away is given up on, which saves most of the time.
    pub fn finish(&mut self, setting: &Setting) {
        if !setting.cast.is_crowd() {
            self.longest_idle = 100;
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
        self.work += 2 * u64::from(LOOK_INTERVAL);
        for (member, progress) in
            setting.cast.members.iter().zip(&mut self.progress).filter(|(_, it)| !it.is_finished())
        {
            let Some(lemming) = self.game.lemming(member.id) else {
                next_out = Some(member.id);
                break;
            };
            progress.look(&lemming, now, is_disturbed, &setting.distances);
            is_settled &= progress.is_settled(setting.profile.stride, self.longest_idle);
            anyone_counts |= member.weight > 0 && !progress.is_finished();
            self.lost += if progress.standing == Standing::Lost { member.weight } else { 0 };
            self.work += u64::from(LOOK_INTERVAL) + 2;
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

    fn take_due_steps(&mut self, now: Frame, setting: &Setting, events: &mut Vec<Event>) {
        while let Some((_, rate)) = self.rates.pop_if(|&mut (frame, _)| frame <= now) {
            if self.game.give(Command::SetRate(rate), events).is_ok() {
                self.done.rates.push((now, rate));
            }
        }
        self.next_wake = self.rates.last().map_or(Frame::MAX, |&(frame, _)| frame);

        let mut index = 0;
        while let Some(&waiting) = self.waiting.get(index) {
            // Each lemming takes its own steps in order, and so does "anyone".
            let is_behind = |earlier: &Waiting| earlier.step.who == waiting.step.who;
            let wake = if waiting.wake > now {
                Some(waiting.wake)
            } else if !waiting.step.who.is_everyone() && self.waiting[..index].iter().any(is_behind) {
                index += 1;
                continue;
            } else {
                self.try_step(waiting, now, setting, events).map(|frames| now + frames)
            };
            match wake {
                Some(wake) => {
                    self.waiting[index].wake = wake;
                    self.next_wake = self.next_wake.min(wake);
                    index += 1;
                }
                None => _ = self.waiting.remove(index),
            }
        }
    }

    /// Returns how many frames to wait before trying again, or `None` if the step is taken or never will be.
    fn try_step(&mut self, waiting: Waiting, now: Frame, setting: &Setting, events: &mut Vec<Event>) -> Option<Frame> {
        let (step, members) = (waiting.step, &setting.cast.members);
        let mut shortest_wait = None;
        for member in waiting.member.map_or(0..members.len(), |member| member..member + 1) {
            if self.progress[member].is_finished() || step.who == Who::Anyone && !members[member].acts {
                continue;
            }
            self.work += 1;
            let lemming = self.game.lemming(members[member].id);
            let wait = lemming
                .map_or(LOOK_INTERVAL, |lemming| frames_until(step.cue_for(lemming.id), &lemming, &setting.profile));
            match lemming {
                Some(lemming) if wait == 0 => {
                    let is_taken = self.take(step, member, &lemming, setting, events);
                    if is_taken || step.cue == Cue::AtOnce || step.who.is_everyone() {
                        return None;
                    }
                    shortest_wait = Some(1);
                }
                _ => shortest_wait = Some(wait.min(shortest_wait.unwrap_or(wait))),
            }
        }
        shortest_wait.filter(|_| now < self.last_step + LONGEST_WAIT)
    }

    fn take(
        &mut self,
        step: Step,
        member: usize,
        lemming: &Lemming,
        setting: &Setting,
        events: &mut Vec<Event>,
    ) -> bool {
        let is_allowed = lemming.is_in_play() && setting.allowance.left(step.skill, &self.used) > 0;
        if !is_allowed || self.game.give(Command::assign(lemming.id, step.skill), events).is_err() {
            return false;
        }
        self.used[step.skill] += 1;
        self.last_step = self.game.frame();
        if !is_ability(step.skill) {
            self.progress[member].begin_job();
        }
        if !step.who.is_everyone() || setting.cast.kind == CastKind::Whole {
            let cue = Cue::describing(lemming, step.skill);
            self.done.add(Step { frame: self.last_step, who: Who::Only(lemming.id), skill: step.skill, cue });
        } else if !self.done.steps.contains(&step) {
            // It stays a step for everyone, for the sake of those who are not in the cast.
            self.done.add(step);
        }
        true
    }
}

/// A bound on how soon the lemming can meet the cue; 0 if it does now.
fn frames_until(cue: Cue, lemming: &Lemming, profile: &Profile) -> Frame {
    let (at, kind) = (lemming.position, lemming.action.kind);
    let approach = |place: lemmus_engine::Point| ((place.x - at.x).abs() / (3 * profile.stride)).clamp(1, 24) as Frame;
    match cue {
        Cue::AtOnce => 0,
        Cue::Pausing if kind == ActionKind::Pausing => 0,
        Cue::Pausing => 4,
        Cue::At(place) if at == place => 0,
        Cue::Passing(place, direction)
            if (at.x, lemming.direction, kind) == (place.x, direction, ActionKind::Walking)
                && (at.y - place.y).abs() <= profile.body_height =>
        {
            0
        }
        Cue::At(place) | Cue::Passing(place, _) => approach(place),
    }
}
