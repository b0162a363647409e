//! Playing a plan on the real rules until nothing more will happen.

use lemmus_engine::{Command, Event, Frame, Game, Lemming, LemmingId, Nature, Rect, Refusal};

use crate::SkillCounts;
use crate::clones::Clones;
use crate::config::StageConfig;
use crate::group::{GroupKind, Member};
use crate::passages::Passage;
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::progress::{MemberProgress, MemberState};
use crate::schedule::{PendingStep, Schedule, frames_until};
use crate::skills::Role;

/// Lemmings are looked at only this often, as a look costs about as much as an update.
pub const LOOK_INTERVAL: Frame = 8;
/// No rollout runs longer than this after its last step.
const LONGEST_WAIT: Frame = 4400;
/// A scout that comes no nearer for this long is given up on.
const LONGEST_IDLE: Frame = 140;

#[derive(Clone)]
pub struct Rollout {
    pub game: Game,
    /// For each member of the group.
    pub progress: Vec<MemberProgress>,
    /// The plan so far, as it was really carried out.
    pub done: Plan,
    pub used: SkillCounts,
    pub passages: Vec<Passage>,
    /// Roughly how many lemming updates it has cost.
    pub effort: u64,
    schedule: Schedule,
    last_step: Frame,
    /// How many of the lemmings released have been kept or dismissed.
    newcomers_seen: u32,
    /// At the last look.
    terrain_fingerprint: u64,
    lost: u32,
    saved: u32,
    longest_idle: Frame,
    followers_may_come: bool,
    is_last_second: bool,
    is_finished: bool,
}

impl Rollout {
    pub fn new(config: &StageConfig) -> Self {
        Self {
            game: config.start.clone(),
            progress: vec![MemberProgress::new(); config.group.members.len()],
            done: Plan { clones: Clones::none(&config.start), ..Plan::default() },
            used: SkillCounts::default(),
            passages: Vec::new(),
            effort: 0,
            schedule: Schedule::default(),
            last_step: config.start.frame(),
            newcomers_seen: 0,
            terrain_fingerprint: 0,
            lost: 0,
            saved: 0,
            longest_idle: Frame::MAX,
            followers_may_come: false,
            is_last_second: false,
            is_finished: false,
        }
    }

    /// A copy that follows another plan from here on. The two must agree on all earlier frames.
    pub fn following(&self, plan: &Plan, config: &StageConfig) -> Self {
        let (mut rollout, now) = (self.clone(), self.game.frame());
        rollout.effort = 100;
        rollout.schedule.switch_to(plan, now, &config.group);
        rollout
    }

    /// Plays to the end. In haste, it gives up on a worker or a scout who comes no nearer.
    pub fn finish(&mut self, config: &StageConfig, is_hasty: bool) {
        if is_hasty {
            self.longest_idle = LONGEST_IDLE;
        }
        let mut events = Vec::new();
        while self.advance(LOOK_INTERVAL, config, &mut events) {}
    }

    /// Plays just past a frame, and says whether a step was taken in it.
    pub fn takes_a_step_in(&mut self, frame: Frame, config: &StageConfig) -> bool {
        let mut events = Vec::new();
        // Some rules take only one skill in a frame.
        while self.game.frame() <= frame + 1 && self.advance(LOOK_INTERVAL, config, &mut events) {}
        self.last_step >= frame && !self.done.steps.is_empty()
    }

    /// Takes the steps that are due and runs at least one frame, but no more than `most`. Returns whether there is any
    /// point in going on.
    #[inline]
    pub fn advance(&mut self, most: Frame, config: &StageConfig, events: &mut Vec<Event>) -> bool {
        let now = self.game.frame();
        if now >= self.schedule.next_due {
            self.take_due_steps(now, config, events);
        }
        // Rules may run on past their end, so the last second goes frame by frame, lest latecomers count as saved.
        let most = if self.is_last_second { 1 } else { most };
        let frames =
            most.min(LOOK_INTERVAL - now % LOOK_INTERVAL).min(self.schedule.next_due.saturating_sub(now)).max(1);
        self.game.advance_by(frames, events);
        if (now + frames).is_multiple_of(LOOK_INTERVAL) || self.is_last_second && self.game.is_over() {
            events.clear();
            self.look(now + frames, config);
        }
        !self.is_finished
    }

    /// By its number in plans.
    #[inline]
    pub fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        self.game.lemming(self.done.clones.in_game(id)?)
    }

    /// The members whose fate matters.
    pub fn counted<'a>(&'a self, config: &'a StageConfig) -> impl Iterator<Item = (&'a Member, &'a MemberProgress)> {
        config.group.members.iter().zip(&self.progress).filter(|(member, _)| member.weight > 0)
    }

    pub fn weight_of(&self, state: MemberState, config: &StageConfig) -> u32 {
        self.counted(config).filter(|(_, it)| it.state == state).map(|(member, _)| member.weight).sum()
    }

    /// When the last of those who are needed got home.
    pub fn finished_at(&self, config: &StageConfig) -> Frame {
        let saved = config.group.members.iter().zip(&self.progress).filter(|(_, it)| it.state == MemberState::Saved);
        let mut frames: Vec<_> =
            saved.filter_map(|(member, _)| Some(self.lemming(member.id)?.departure?.frame)).collect();
        frames.sort_unstable();
        frames.into_iter().take(config.group.needed as usize).next_back().unwrap_or(0)
    }

    pub fn loses_too_many(&self, config: &StageConfig) -> bool {
        config.group.is_crowd() && self.lost > config.group.spare()
    }

    /// Whether the clock stopped it.
    pub fn is_out_of_time(&self) -> bool {
        self.game.status().seconds_left == Some(0)
    }

    /// Whether it was cut short for its losses.
    pub fn is_cut_short(&self, config: &StageConfig) -> bool {
        self.lost > config.most_loss
    }

    /// What it did, and if it was cut short, what it still meant to do.
    pub fn plan(&self, config: &StageConfig) -> Plan {
        let mut plan = self.done.clone();
        if self.is_cut_short(config) {
            self.schedule.append_to(&mut plan);
        }
        plan
    }

    fn take_due_steps(&mut self, now: Frame, config: &StageConfig, events: &mut Vec<Event>) {
        while let Some(rate) = self.schedule.pop_due_rate(now) {
            if self.game.give(Command::SetRate(rate), events).is_ok() {
                self.done.rates.push((now, rate));
            }
        }
        let mut schedule = std::mem::take(&mut self.schedule);
        schedule.try_due_steps(now, |pending| self.try_step(pending, now, config, events));
        self.schedule = schedule;
        if self.schedule.pop_due_nuke(now) && self.game.give(Command::Nuke, events).is_ok() {
            (self.done.nuke, self.last_step) = (Some(now), now);
        }
    }

    /// Returns how many frames to wait before trying again, or `None` if the step is taken or never will be.
    fn try_step(
        &mut self,
        pending: PendingStep,
        now: Frame,
        config: &StageConfig,
        events: &mut Vec<Event>,
    ) -> Option<Frame> {
        let (step, members) = (pending.step, &config.group.members);
        let mut shortest_wait = None;
        for member in pending.member.map_or(0..members.len(), |member| member..member + 1) {
            if self.progress[member].is_finished() || step.who == Who::Anyone && !members[member].is_assignable {
                continue;
            }
            self.effort += 1;
            let lemming = self.lemming(members[member].id);
            let wait = lemming.map_or(LOOK_INTERVAL, |lemming| {
                frames_until(step.cue_for(members[member].id), &lemming, now - self.last_step, &config.profile)
            });
            match lemming {
                Some(lemming) if wait == 0 => {
                    let is_taken = self.take(step, member, &lemming, config, events);
                    let must_queue = || self.game.can_assign(lemming.id, step.skill) == Err(Refusal::SecondInFrame);
                    if is_taken
                        || (matches!(step.cue, Cue::AtOnce | Cue::After(_)) || step.who.is_everyone()) && !must_queue()
                    {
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
        step: PlanStep,
        member: usize,
        lemming: &Lemming,
        config: &StageConfig,
        events: &mut Vec<Event>,
    ) -> bool {
        // A stand-in is charged for every lemming that it stands for.
        let spent =
            if step.who.is_everyone() { config.group.members[member].weight.clamp(1, config.needed_in_all) } else { 1 };
        let is_forbidden = |&(skill, area): &(_, Rect)| skill == step.skill && area.contains(lemming.position);
        let is_allowed = lemming.is_in_play()
            && config.allowance.left(step.skill, &self.used) >= spent
            && !config.forbidden.iter().any(is_forbidden);
        if !is_allowed || self.game.give(Command::assign(lemming.id, step.skill), events).is_err() {
            return false;
        }
        self.used[step.skill] += spent;
        self.last_step = self.game.frame();
        self.progress[member].worked_at = Some(self.last_step);
        let role = config.skills.role(step.skill);
        if role == Role::Cloning {
            self.done.clones.add_newest(&self.game);
        } else if !role.is_ability() {
            let passage = Passage::begun(role, lemming.position).filter(|_| config.credits_passages);
            let passage = passage.map(|passage| {
                passage.add_to(&mut self.passages, self.progress[member].passage, config.profile.stride)
            });
            self.progress[member].begin_job(passage);
        }
        if !step.who.is_everyone() || config.group.kind == GroupKind::Whole {
            let cue = Cue::describing(lemming, step.skill, &config.skills);
            self.done.add(PlanStep {
                frame: self.last_step,
                who: Who::Only(config.group.members[member].id),
                skill: step.skill,
                cue,
            });
        } else if !self.done.steps.contains(&step) {
            // It stays a step for everyone, for the sake of those who are not in the group.
            self.done.add(step);
        }
        true
    }

    fn look(&mut self, now: Frame, config: &StageConfig) {
        let terrain = self.game.terrain().fingerprint();
        let is_disturbed = std::mem::replace(&mut self.terrain_fingerprint, terrain) != terrain
            || now - self.last_step <= LOOK_INTERVAL;
        let (mut anyone_counts, mut next_out) = (false, None);
        self.effort += 2 * u64::from(LOOK_INTERVAL);
        for (member, progress) in
            config.group.members.iter().zip(&mut self.progress).filter(|(_, it)| !it.is_finished())
        {
            let is_clone = self.done.clones.is_clone(member.id);
            let id = self.done.clones.in_game(member.id).filter(|_| next_out.is_none() || is_clone);
            let Some(lemming) = id.and_then(|id| self.game.lemming(id)) else {
                next_out = next_out.or((!is_clone).then_some(member.id));
                continue;
            };
            progress.look(
                &lemming,
                now,
                if member.is_assignable { &config.assignable_distances } else { &config.distances },
                &config.skills,
            );
            if let Some(passage) = progress.passage.filter(|_| progress.job_end.is_none()) {
                self.passages[usize::from(passage)].to = lemming.position;
            }
            anyone_counts |= member.weight > 0 && !progress.is_finished();
            self.lost += if progress.state == MemberState::Lost { member.weight } else { 0 };
            self.saved += if progress.state == MemberState::Saved { member.weight } else { 0 };
            self.effort += u64::from(LOOK_INTERVAL) + 2;
        }
        if is_disturbed {
            self.disturb(now, config);
        }
        let is_settled = |it: &MemberProgress| {
            let is_watched = config.group.is_crowd() && it.worked_at.is_none();
            let longest_idle = if is_watched { Frame::MAX } else { self.longest_idle };
            it.state == MemberState::Waiting || it.is_settled(config.profile.stride, longest_idle)
        };
        let is_quiet = !anyone_counts || self.progress.iter().all(is_settled) && !self.schedule.has_steps_from(now);
        self.followers_may_come |= is_quiet && next_out.is_some_and(|id| config.group.kind == GroupKind::Followed(id));
        self.thin_crowd(next_out, config);
        self.is_last_second = config.group.kind == GroupKind::Whole && self.game.status().seconds_left == Some(1);
        self.is_finished = is_quiet && next_out.is_none()
            || self.is_cut_short(config)
            || now > self.last_step + LONGEST_WAIT
            || now > config.last_frame
            || self.saved >= config.enough_saved
            || config.halt.is_set()
            || self.game.is_over();
    }

    /// Those who pace far from all work cannot have been given a way out by it.
    fn disturb(&mut self, now: Frame, config: &StageConfig) {
        const LATELY: Frame = 32;
        const MOST_SITES: usize = 4;
        let mut sites = self.progress.iter().filter(|it| it.worked_at.is_some_and(|frame| now - frame <= LATELY));
        let places = [(); MOST_SITES].map(|()| sites.next().map(|it| it.position));
        let is_everywhere = places[0].is_none() || sites.next().is_some();
        for progress in self.progress.iter_mut().filter(|it| !it.is_finished()) {
            for place in places.into_iter().filter(|place| place.is_some() || is_everywhere) {
                progress.disturb(place.filter(|_| !is_everywhere), 2 * config.profile.body_height);
            }
        }
    }

    /// Dismisses newcomers that are not in the group, and holds the hatches while no member is due.
    fn thin_crowd(&mut self, next_out: Option<LemmingId>, config: &StageConfig) {
        if config.group.kind == GroupKind::Whole || self.newcomers_seen == u32::MAX {
            return;
        }
        while let Some(newcomer) = self.game.lemming(LemmingId(self.newcomers_seen as u16)) {
            // A zombie is part of the puzzle.
            if config.group.place_of(self.done.clones.in_plan(newcomer.id)).is_none()
                && newcomer.extras.nature != Nature::Zombie
            {
                self.game.dismiss(newcomer.id);
            }
            self.newcomers_seen += 1;
        }
        match next_out {
            // Zombies must go on coming, and clones are newcomers too.
            None if config.has_late_comers => {}
            None => {
                self.game.delay_hatches(Frame::MAX / 2);
                self.newcomers_seen = u32::MAX;
            }
            Some(id) if config.group.kind == GroupKind::Followed(id) && !self.followers_may_come => {
                self.game.delay_hatches(LOOK_INTERVAL);
            }
            Some(_) => {}
        }
    }
}
