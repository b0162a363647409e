//! A game in which lemmings come out one at a time, each when the last has finished.

use lemmus_engine::{Abilities, ActionKind, Command, Event, Frame, Game, Lemming, LemmingId, Nature, Skill};

use crate::SkillCounts;
use crate::distance::Distances;
use crate::passages::Passage;
use crate::progress::{MemberProgress, MemberState};
use crate::rating::hash;
use crate::skills::{Role, SkillTable};

/// What a frame with one lemming costs.
const STEPS_A_FRAME: u64 = 3;
/// The hatches are given this long to let out each lemming.
const LONGEST_INTERVAL: Frame = 300;

#[derive(Clone)]
pub struct Runner {
    pub game: Game,
    /// The one whose turn it is.
    pub id: LemmingId,
    pub progress: MemberProgress,
    pub used: SkillCounts,
    pub passages: Vec<Passage>,
    /// How many of those who had their turn before it will not get home.
    pub lost: u32,
    /// A hash of the places of the blockers that they left.
    pub blockers: u64,
    pub has_done_far_job: bool,
    /// The first that has not come out.
    pub next_out: LemmingId,
    /// The steps that it has cost since they were last taken from here.
    pub effort: u64,
    terrain_at_last_look: u64,
}

impl Runner {
    /// Of those who are out already, only zombies, the `busy` and the `first` stay.
    pub fn new(start: &Game, first: LemmingId, busy: &[LemmingId], gifts: &[Skill]) -> Self {
        let mut game = start.clone();
        let stays = |it: &Lemming| it.id == first || busy.contains(&it.id) || it.extras.nature == Nature::Zombie;
        start.lemmings_in_play().filter(|lemming| !stays(lemming)).for_each(|lemming| game.dismiss(lemming.id));
        let mut runner = Self {
            next_out: LemmingId(start.status().released as u16),
            game,
            id: first,
            progress: MemberProgress::new(),
            used: SkillCounts::default(),
            passages: Vec::new(),
            lost: 0,
            blockers: 0,
            has_done_far_job: false,
            effort: 0,
            terrain_at_last_look: 0,
        };
        runner.call(first, gifts);
        runner
    }

    /// `None` only if the hatches never let it out.
    pub fn lemming(&self) -> Option<Lemming> {
        self.game.lemming(self.id)
    }

    /// Runs some frames with the hatches held. Returns whether a button or a pickup may have been touched.
    #[inline]
    pub fn advance(&mut self, frames: Frame, events: &mut Vec<Event>) -> bool {
        self.game.delay_hatches(frames);
        self.game.advance_by(frames, events);
        self.effort += STEPS_A_FRAME * u64::from(frames);
        events.drain(..).any(|event| matches!(event, Event::GadgetFired(_) | Event::PickedUp(..)))
    }

    #[inline]
    pub fn look(&mut self, lemming: &Lemming, distances: &Distances, skills: &SkillTable) {
        let terrain = self.game.terrain().fingerprint();
        let is_disturbed = std::mem::replace(&mut self.terrain_at_last_look, terrain) != terrain;
        let is_at_work = self.progress.job_end.is_none();
        // What counts of a blocker is where it sends others.
        let direction =
            if skills.is_blocking(lemming.action.kind) { lemming.direction.opposite() } else { lemming.direction };
        self.progress.look(&Lemming { direction, ..*lemming }, self.game.frame(), distances, skills);
        if is_disturbed {
            self.progress.disturb(None, 0);
        }
        if lemming.action.kind == ActionKind::Exiting {
            self.progress.state = MemberState::Saved;
        }
        if let Some(passage) =
            self.progress.passage.filter(|_| is_at_work && lemming.action.kind != ActionKind::Airborne)
        {
            self.passages[usize::from(passage)].to = lemming.position;
        }
    }

    /// Runs until the lemming is no longer at work. Returns whether it has paused, as at the end of a bridge.
    pub fn finish_job(&mut self, events: &mut Vec<Event>) -> bool {
        const LONGEST_JOB: Frame = 1000;
        let kind = |runner: &Self| runner.lemming().filter(Lemming::is_in_play).map(|lemming| lemming.action.kind);
        for _ in 0..LONGEST_JOB / 4 {
            self.advance(4, events);
            if !matches!(kind(self), Some(ActionKind::Working(_))) {
                break;
            }
        }
        kind(self) == Some(ActionKind::Pausing)
    }

    /// Returns whether the skill is taken.
    pub fn give(&mut self, skill: Skill, role: Role, stride: i32) -> bool {
        let Some(lemming) = self.lemming().filter(Lemming::is_in_play) else { return false };
        if self.game.give(Command::assign(self.id, skill), &mut Vec::new()).is_err() {
            return false;
        }
        self.used[skill] += 1;
        let MemberProgress { passage, job_end, .. } = self.progress;
        self.progress = MemberProgress::new();
        if role.is_ability() {
            (self.progress.passage, self.progress.job_end) = (passage, job_end);
        } else {
            self.progress.passage =
                Passage::begun(role, lemming.position).map(|it| it.add_to(&mut self.passages, passage, stride));
        }
        true
    }

    /// Whether the one whose turn has ended is sure not to get home. One who paces among the crowd will go with it.
    pub fn is_given_up(&self, crowds_abilities: Abilities) -> bool {
        match self.progress.state {
            MemberState::Saved => false,
            MemberState::Lost | MemberState::Blocking => true,
            _ => self.progress.abilities != crowds_abilities,
        }
    }

    /// Ends the present turn, and lets the hatches run until this lemming is out. Only a blocker stays behind.
    pub fn hand_over(&mut self, to: LemmingId, gifts: &[Skill], is_given_up: bool) {
        if self.progress.state == MemberState::Blocking {
            self.blockers ^= hash(self.progress.position);
        } else {
            self.game.dismiss(self.id);
        }
        self.lost += u32::from(is_given_up);
        (self.id, self.progress) = (to, MemberProgress::new());
        self.call(to, gifts);
    }

    fn call(&mut self, id: LemmingId, gifts: &[Skill]) {
        let (mut events, mut waited) = (Vec::new(), 0);
        while self.next_out <= id && waited < LONGEST_INTERVAL {
            self.game.advance(&mut events);
            (self.effort, waited) = (self.effort + STEPS_A_FRAME, waited + 1);
            if let Some(newcomer) = self.game.lemming(self.next_out) {
                if newcomer.id != id && newcomer.extras.nature != Nature::Zombie {
                    self.game.dismiss(newcomer.id);
                }
                (self.next_out.0, waited) = (self.next_out.0 + 1, 0);
            }
        }
        for &gift in gifts {
            self.game.give(Command::assign(id, gift), &mut events).ok();
            // Some rules take only one skill in a frame.
            self.advance(1, &mut events);
        }
    }
}
