//! The ways of changing a plan.

use fastrand::Rng;
use lemmus_engine::{ActionKind, Category, Direction, Frame, LemmingId, Point, Skill};

use crate::SkillCounts;
use crate::chance::{any_size, one_of, weighted};
use crate::config::StageConfig;
use crate::group::Member;
use crate::picker::{SkillPicker, Tries, appeal};
use crate::plan::{Cue, Plan, PlanStep, Who};
use crate::progress::MemberState;
use crate::skills::Role;
use crate::survey::Survey;
use crate::track::Track;

pub struct Proposal {
    pub plan: Plan,
    /// The first frame that it can affect.
    pub frame: Frame,
    /// The member that it is chiefly about.
    pub subject: usize,
    /// Whether it is pointless unless a step is taken in that frame.
    pub needs_a_step: bool,
}

impl Proposal {
    fn new(plan: Plan, frame: Frame, subject: usize) -> Self {
        Self { plan, frame, subject, needs_a_step: false }
    }
}

pub struct Proposer<'a> {
    config: &'a StageConfig,
    survey: &'a Survey,
    /// The skills to choose from, each with its weight.
    choices: Vec<(Skill, u32)>,
    tries: &'a mut Tries,
    rng: &'a mut Rng,
}

impl<'a> Proposer<'a> {
    pub fn new(config: &'a StageConfig, survey: &'a Survey, tries: &'a mut Tries, rng: &'a mut Rng) -> Self {
        let is_alone = config.group.members.iter().filter(|member| member.is_assignable).nth(1).is_none();
        let weight = |skill| match config.skills.role(skill) {
            // There is none left, but using it earlier takes it from a later step.
            _ if config.allowance.left(skill, &survey.end.used) == 0 => 1,
            Role::Blocking if survey.end.loses_too_many(config) => 20,
            role if is_alone && role.stops_the_lemming() => 0,
            role => appeal(role),
        };
        let in_stock = config.start.panel().skills().iter().filter(|&&skill| config.allowance.stock(skill) > 0);
        Self { config, survey, choices: in_stock.map(|&skill| (skill, weight(skill))).collect(), tries, rng }
    }

    pub fn propose(&mut self) -> Option<Proposal> {
        let is_crowd = self.config.group.needed > 1;
        match (self.config.polishes, self.rng.u32(..10)) {
            (Some(Category::Time), 0..2) => return self.change_rate().or_else(|| self.hand_over()),
            (Some(Category::Time), 2) => return self.hand_over(),
            (Some(Category::Time), 3..6) | (Some(_), 0..3) => return self.nudge(),
            (Some(Category::Skills), 3..5) => return self.remove(),
            _ => {}
        }
        if self.config.group.is_crowd() && self.survey.end.is_out_of_time() && self.rng.u32(..4) == 0 {
            return self.change_rate().or_else(|| self.hand_over());
        }
        if self.survey.end.loses_too_many(self.config) && self.rng.u32(..3) == 0 {
            return self.hold_crowd();
        }
        if self.config.group.is_crowd()
            && self.rng.u32(..24) < self.need_to_free_blockers()
            && let Some(change) = self.free_blocker()
        {
            return Some(change);
        }
        if self.rng.u32(..3) == 0
            && let Some(change) = self.take_up_route()
        {
            return Some(change);
        }
        match self.rng.u32(..100) {
            0..6 => self.nudge(),
            6..9 => self.remove(),
            9..12 if self.config.group.is_crowd() => self.change_rate(),
            12..15 if is_crowd => self.give_to_everyone(),
            15..18 if self.config.group.members.len() > 1 => self.hand_over(),
            18..21 if self.config.group.members.len() > 1 => self.send_companion().or_else(|| self.add_skill()),
            21 if self.config.group.is_crowd() => self.nuke(),
            _ => self.add_skill(),
        }
    }

    /// Out of 24. It is greatest once the way is open and few have died.
    fn need_to_free_blockers(&self) -> u32 {
        let weight_of = |state| self.survey.end.weight_of(state, self.config);
        let (lost, blocking, spare) =
            (weight_of(MemberState::Lost), weight_of(MemberState::Blocking), self.config.group.spare());
        match (lost > spare + 2, blocking == 0 && lost <= spare, weight_of(MemberState::Saved) > 0) {
            (true, ..) => 0,
            (false, true, _) => 1,
            (false, false, false) => 2,
            (false, false, true) => 8,
        }
    }

    fn picker(&mut self) -> SkillPicker<'_> {
        let config = self.config;
        SkillPicker {
            skills: &config.skills,
            stride: config.profile.stride,
            choices: &self.choices,
            distances: config.prefers_nearer.then_some(&config.assignable_distances),
            others_distances: config.credits_passages.then_some(&config.distances),
            tries: self.tries,
            rng: self.rng,
        }
    }

    fn plan(&self) -> Plan {
        self.survey.end.plan(self.config)
    }

    fn any_step(&mut self) -> Option<(usize, PlanStep, usize)> {
        let steps = self.plan().steps;
        let index = self.rng.choice(0..steps.partition_point(|step| step.frame < self.survey.end.game.frame()))?;
        let subject = match steps[index].who {
            Who::Only(id) => self.config.group.place_of(id)?,
            Who::Anyone | Who::Everyone { .. } => 0,
        };
        let is_open = !matches!(steps[index].who, Who::Only(_)) || self.config.group.members[subject].is_assignable;
        is_open.then_some((index, steps[index], subject))
    }

    fn nudge(&mut self) -> Option<Proposal> {
        let (index, step, subject) = self.any_step().filter(|(_, step, _)| !step.who.is_everyone())?;
        let (mut plan, shift) = (self.plan(), 1 + any_size(self.rng, 40));
        plan.steps.remove(index);
        let frame = if self.rng.bool() { step.frame + shift } else { step.frame.checked_sub(shift)? };
        let earliest = frame.min(step.frame);
        allow_sooner(&mut plan, index, step.who, frame, 2 * shift);
        plan.steps.insert(index, PlanStep { frame, cue: Cue::AtOnce, ..step });
        plan.steps.sort_by_key(|step| step.frame);
        (earliest >= self.config.start.frame()).then_some(Proposal::new(plan, earliest, subject))
    }

    fn remove(&mut self) -> Option<Proposal> {
        let (index, step, subject) = self.any_step()?;
        let mut plan = self.plan();
        plan.steps.remove(index);
        allow_sooner(&mut plan, index, step.who, step.frame, 300);
        plan.steps.sort_by_key(|step| step.frame);
        Some(Proposal::new(plan, step.frame, subject))
    }

    fn change_rate(&mut self) -> Option<Proposal> {
        let range = self.config.start.status().release_rate.filter(|rate| rate.least < rate.most)?;
        let start = self.config.start.frame();
        let frame = match self.rng.u32(..3) {
            0 => start + any_size(self.rng, 200),
            1 => self.rng.choice(&self.survey.end.done.steps)?.frame,
            _ => self.rng.u32(start..=self.survey.end.game.frame()),
        };
        let rate = match self.rng.u32(..5) {
            0 => range.least,
            1 => self.rng.u8(range.least..=range.most),
            _ => range.most,
        };
        Some(Proposal::new(self.plan().with_rate_from(frame, rate), frame, 0))
    }

    /// Sets off the nuke, whose craters may open a way, or takes it back.
    fn nuke(&mut self) -> Option<Proposal> {
        let mut plan = self.plan();
        let first = plan.steps.last().map_or(self.config.start.frame(), |step| step.frame + 1);
        let frame = match plan.nuke.take() {
            Some(frame) => frame,
            None => *plan.nuke.insert(self.rng.choice(first..self.survey.end.game.frame())?),
        };
        Some(Proposal::new(plan, frame, 0))
    }

    /// Has everyone do what one lemming did.
    fn give_to_everyone(&mut self) -> Option<Proposal> {
        let (_, chosen, subject) = self.any_step()?;
        let mut plan = self.plan();
        let takes_all = self.rng.bool();
        let mut frame = None;
        for step in plan.steps.iter_mut().filter(|step| **step == chosen || takes_all && step.who == chosen.who) {
            if self.config.suits_everyone(step) {
                step.who = Who::Everyone { spacing: 0 };
                frame.get_or_insert(step.frame);
            }
        }
        Some(Proposal::new(plan, frame?, subject))
    }

    /// Leaves a worker's later steps to whoever gets there first.
    fn hand_over(&mut self) -> Option<Proposal> {
        let (index, step, subject) = self.any_step()?;
        let mut plan = self.plan();
        let frame = step.frame.saturating_sub(any_size(self.rng, 400)).max(self.config.start.frame());
        open_to_anyone(&mut plan, index, step.who, frame);
        Some(Proposal::new(plan, frame, subject))
    }

    /// Has a second lemming go the way of one who climbs, floats or jumps, so that it can help there.
    fn send_companion(&mut self) -> Option<Proposal> {
        let skills = &self.config.skills;
        let (_, chosen, _) =
            self.any_step().filter(|(_, step, _)| skills.role(step.skill).is_quick() && !step.who.is_everyone())?;
        let track = self.rng.choice(&self.survey.tracks).filter(|track| Who::Only(track.id) != chosen.who)?;
        let mut plan = self.plan();
        let leaders: Vec<_> = plan
            .steps
            .iter()
            .copied()
            .filter(|step| step.who == chosen.who && skills.role(step.skill).is_quick())
            .collect();
        let frame = track.first_frame.max(self.config.start.frame());
        for step in leaders {
            let is_early = skills.role(step.skill).is_ability() || step.frame < frame;
            plan.add(PlanStep { who: Who::Only(track.id), frame: if is_early { frame } else { step.frame }, ..step });
        }
        Some(Proposal::new(plan, frame, track.member))
    }

    /// Has someone do work of the route that is left undone.
    fn take_up_route(&mut self) -> Option<Proposal> {
        let StageConfig { script, skills, profile, .. } = self.config;
        let track = self.rng.choice(&self.survey.tracks)?;
        let steps = script.take_up(&self.survey.end.done, track, skills, profile, self.rng)?;
        let (mut plan, PlanStep { frame, who, .. }) = (self.plan(), steps[0]);
        let is_taken_over = |old: &PlanStep| {
            old.cue.place().is_some() && steps.iter().any(|new| (new.skill, new.cue) == (old.skill, old.cue))
        };
        plan.steps.retain(|old| old.frame < frame || old.who != who && !is_taken_over(old));
        steps.into_iter().for_each(|step| plan.add(step));
        Some(Proposal::new(plan, frame, track.member))
    }

    /// Has the first to die who has no work stop the others, somewhere on its way.
    fn hold_crowd(&mut self) -> Option<Proposal> {
        let StageConfig { skills, allowance, .. } = self.config;
        let (end, mut plan) = (&self.survey.end, self.plan());
        let is_idle = |track: &&Track| plan.last_frame_of(track.id).is_none() || self.rng.u32(..8) == 0;
        let track =
            self.survey.tracks.iter().filter(is_idle).min_by_key(|track| (!track.is_doomed, track.first_frame))?;
        let weight = |skill| match skills.role(skill) {
            _ if allowance.left(skill, &end.used) == 0 => 0,
            Role::Blocking => 6,
            Role::SteppingStone | Role::Wall | Role::Shaft => 2,
            Role::SlopingTunnel => 1,
            _ => 0,
        };
        let skill = weighted(self.rng, self.choices.iter().map(|&(skill, _)| (skill, weight(skill))))?;
        let walking = || (0..).zip(&track.moments).filter(|(_, moment)| moment.kind == ActionKind::Walking);
        let last = walking().count().checked_sub(1)?;
        let from_an_end = any_size(self.rng, last as u32) as usize;
        let (index, moment) = walking().nth(if self.rng.bool() { from_an_end } else { last - from_an_end })?;
        let step = PlanStep { frame: track.first_frame + index, who: Who::Only(track.id), skill, cue: Cue::AtOnce };
        plan.add(step);
        // Those who are turned may only die at the other end, so that one blocker alone would show no gain.
        if skills.role(skill) == Role::Blocking && allowance.left(skill, &end.used) > 1 && self.rng.u32(..3) == 0 {
            let (landing, back) = (walking().next()?.1.position, moment.direction.opposite());
            let nearest = if (moment.position.x - landing.x) * back.sign() > 0 { moment.position } else { landing };
            let place = nearest.offset(back.sign() * self.rng.i32(6..24) * self.config.profile.stride, 0);
            plan.add(PlanStep { who: Who::Anyone, cue: Cue::Passing(place, back), ..step });
        }
        self.follow_up(&mut plan, step, moment.position);
        Some(Proposal { needs_a_step: true, ..Proposal::new(plan, step.frame, track.member) })
    }

    /// Lets a blocker who stands to the end go, or frees one who is blown up.
    fn free_blocker(&mut self) -> Option<Proposal> {
        let (config, end) = (self.config, &self.survey.end);
        let is_kept = |step: &&PlanStep| {
            let member = step.who.only().and_then(|id| config.group.place_of(id));
            config.skills.role(step.skill) == Role::Blocking
                && member.is_some_and(|member| end.progress[member].state != MemberState::Saved)
        };
        let blocking = *weighted(self.rng, end.done.steps.iter().filter(is_kept).map(|step| (step, 1)))?;
        let mut plan = self.plan();
        let release = plan.steps.iter().rposition(|step| step.who == blocking.who && step.frame > blocking.frame);
        let old_frame = release.map(|index| plan.steps.remove(index).frame);
        // One who stands behind the crowd can be reached only until the last of them has turned there.
        let early = self.rng.u32(blocking.frame..=end.done.steps.last()?.frame);
        let about = old_frame.or(self.rng.bool().then_some(early));
        let frame = self.add_release(&mut plan, blocking.who.only()?, blocking.cue.place(), about)?;
        let subject = config.group.place_of(blocking.who.only()?)?;
        Some(Proposal::new(plan, frame.min(old_frame.unwrap_or(frame)), subject))
    }

    /// Ends a blocker's stand: with a skill of its own, or by having another cut the ground from under it. That happens
    /// at about `frame`, or else when the work is done. Returns the frame from which the plan has changed.
    fn add_release(
        &mut self,
        plan: &mut Plan,
        blocker: LemmingId,
        place: Option<Point>,
        frame: Option<Frame>,
    ) -> Option<Frame> {
        let StageConfig { skills, allowance, group, profile, .. } = self.config;
        let used: SkillCounts = plan.steps.iter().map(|step| step.skill).collect();
        let bombers = used.iter().filter(|&(skill, _)| skills.role(skill) == Role::Bomb).map(|(_, count)| count);
        let can_spare = bombers.sum::<u32>() < group.spare();
        let weight = |skill| match skills.role(skill) {
            _ if allowance.left(skill, &used) == 0 => 0,
            Role::Turning => 40,
            Role::Bomb if can_spare => 20,
            Role::Shaft | Role::SlopingTunnel => 4,
            Role::LevelTunnel => 1,
            _ => 0,
        };
        let skill = weighted(self.rng, self.choices.iter().map(|&(skill, _)| (skill, weight(skill))))?;
        let frame = frame.unwrap_or(plan.steps.last()?.frame + 1) + any_size(self.rng, 400);
        if skills.role(skill).ends_blocking() {
            plan.add(PlanStep { frame, who: Who::Only(blocker), skill, cue: Cue::AtOnce });
            return Some(frame);
        }
        let is_idle =
            |member: &&Member| member.is_assignable && member.id != blocker && plan.last_frame_of(member.id).is_none();
        let who = weighted(self.rng, group.members.iter().filter(is_idle).map(|member| (Who::Only(member.id), 1)));
        let (who, side) = (who.unwrap_or(Who::Anyone), one_of(self.rng, [Direction::Left, Direction::Right]));
        let place = place?.offset(side.sign() * self.rng.i32(2..=12) * profile.stride, 0);
        let facing = if self.rng.u32(..4) == 0 { side } else { side.opposite() };
        plan.add(PlanStep { frame, who, skill, cue: Cue::Passing(place, facing) });
        // The hole need be no deeper than that.
        if let Some(skill) = self.any_stopper(&used).filter(|_| who != Who::Anyone && self.rng.u32(..4) > 0) {
            plan.add(PlanStep { frame, who, skill, cue: Cue::After(self.rng.u32(2..48)) });
        }
        Some(frame)
    }

    /// A skill that ends a tunnel before it is any deeper.
    fn any_stopper(&mut self, used: &SkillCounts) -> Option<Skill> {
        let StageConfig { skills, allowance, .. } = self.config;
        let stops = |role: Role| role.is_bridge() || matches!(role, Role::Turning | Role::LevelTunnel);
        let weight = |skill| u32::from(stops(skills.role(skill))) * allowance.left(skill, used).min(3);
        weighted(self.rng, self.choices.iter().map(|&(skill, _)| (skill, weight(skill))))
    }

    fn add_skill(&mut self) -> Option<Proposal> {
        let survey = self.survey;
        let loses_too_many = survey.end.loses_too_many(self.config);
        let urgency = |track: &Track| match survey.end.progress[track.member].state {
            MemberState::Lost | MemberState::Blocking if loses_too_many => 5,
            MemberState::Saved => 1,
            _ => 2,
        };
        let track = weighted(self.rng, survey.tracks.iter().map(|track| (track, urgency(track))))?;
        let is_spectator = self.config.group.members[track.member].weight == 0;
        if is_spectator && survey.end.progress[track.member].state != MemberState::Blocking {
            return None;
        }
        // A crowd that is safe waits to be let go, which is best done when the way is ready.
        let is_waiting = self.config.group.is_crowd() && !loses_too_many;
        let after = match self.rng.u32(..5) {
            0 => None,
            1 | 2 if is_waiting => survey.end.done.steps.last().map(|step| step.frame),
            _ => survey.end.done.last_frame_of(track.id),
        };
        let (skill, index) =
            self.picker().skill_and_moment(track, after.map_or(0, |frame| track.index_of(frame + 1)))?;
        let role = self.config.skills.role(skill);
        let (frame, who) = (track.first_frame + index as Frame, Who::Only(track.id));

        let mut plan = self.plan();
        let later = plan.steps.partition_point(|step| step.frame < frame);
        if !role.is_ability() && self.rng.bool() {
            plan.steps.retain(|step| step.frame < frame || step.who != who);
        } else if role.stops_the_lemming() {
            open_to_anyone(&mut plan, later, who, frame);
        }
        let step = PlanStep { frame, who, skill, cue: Cue::AtOnce };
        let moment = track.moments[index];
        let cue = if role.is_ability() { Cue::AtOnce } else { Cue::Passing(moment.position, moment.direction) };
        // A job changes the ground, so each lemming needs its own place for it.
        let spacing = if role.is_quick() { 0 } else { self.rng.u8(1..=8) * self.config.profile.stride as u8 };
        let for_everyone = PlanStep { who: Who::Everyone { spacing }, cue, ..step };
        if self.config.suits_everyone(&for_everyone) && self.rng.u32(..if role.is_ability() { 2 } else { 8 }) == 0 {
            plan.add(for_everyone);
        } else {
            plan.add(step);
            self.follow_up(&mut plan, step, moment.position);
        }
        let needs_a_step = plan.steps.contains(&step);
        Some(Proposal { needs_a_step, ..Proposal::new(plan, frame, track.member) })
    }

    /// Sometimes adds a second step, since some gain nothing alone: a blocker must be freed, a bridge made longer.
    fn follow_up(&mut self, plan: &mut Plan, step: PlanStep, place: Point) {
        let skills = &self.config.skills;
        if let Some(blocker) = step.who.only().filter(|_| skills.role(step.skill) == Role::Blocking && self.rng.bool())
        {
            self.add_release(plan, blocker, Some(place), None);
        }
        // A digger who stops in time leaves a pit that holds the crowd.
        if matches!(skills.role(step.skill), Role::Shaft | Role::SlopingTunnel)
            && self.survey.end.loses_too_many(self.config)
            && self.rng.bool()
        {
            let frame = step.frame + self.rng.u32(40..160);
            let stopper = self.any_stopper(&self.survey.end.used).filter(|_| self.rng.u32(..4) > 0);
            if let Some(skill) = stopper.or_else(|| self.picker().any_skill()) {
                plan.add(PlanStep { frame, skill, ..step });
            }
            return;
        }
        if self.rng.u32(..4) > 0 || skills.role(step.skill).stops_the_lemming() {
            return;
        }
        if skills.role(step.skill).is_bridge() && self.rng.bool() {
            for more in 1..=1 + any_size(self.rng, 4) {
                plan.add(PlanStep { frame: step.frame + more, cue: Cue::Pausing(None), ..step });
            }
        } else if let Some(skill) = self.picker().any_skill() {
            plan.add(PlanStep { frame: step.frame + 1 + any_size(self.rng, 200), skill, ..step });
        }
    }
}

/// Lets a worker's steps from `index` on come sooner, since it may now reach their places sooner.
fn allow_sooner(plan: &mut Plan, index: usize, who: Who, earliest: Frame, by: Frame) {
    for step in plan.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
        step.frame = step.frame.saturating_sub(by).max(earliest);
    }
}

fn open_to_anyone(plan: &mut Plan, index: usize, who: Who, frame: Frame) {
    for step in plan.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
        *step = PlanStep { who: Who::Anyone, frame, ..*step };
    }
    plan.steps.sort_by_key(|step| step.frame);
}
