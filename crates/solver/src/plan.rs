//! An unfinished solution. Its steps wait for places rather than frames, so that they survive changes before them.

use lemmus_engine::{
    ActionKind, Command, Direction, Frame, Game, Lemming, LemmingId, Point, Replay, Skill, TimedCommand,
};

use crate::clones::Clones;
use crate::skills::SkillTable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlanStep {
    /// It is not taken before this frame.
    pub frame: Frame,
    pub who: Who,
    pub skill: Skill,
    pub cue: Cue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Only(LemmingId),
    /// The first to meet the cue.
    Anyone,
    /// Each that meets the cue, with its place moved back by so many pixels for each lemming released before it.
    Everyone {
        spacing: u8,
    },
}

impl PlanStep {
    pub fn cue_for(&self, id: LemmingId) -> Cue {
        match (self.who, self.cue) {
            (Who::Everyone { spacing }, Cue::Passing(place, direction)) => {
                Cue::Passing(place.offset(-direction.sign() * i32::from(spacing) * i32::from(id.0), 0), direction)
            }
            (_, cue) => cue,
        }
    }
}

impl Who {
    pub fn only(self) -> Option<LemmingId> {
        match self {
            Self::Only(id) => Some(id),
            Self::Anyone | Self::Everyone { .. } => None,
        }
    }

    pub fn is_everyone(self) -> bool {
        matches!(self, Self::Everyone { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    AtOnce,
    /// When it pauses at the end of a bridge, so that a second bridge follows the first wherever that began. The
    /// place is only a note of where that was.
    Pausing(Option<Point>),
    /// When it walks through this column, at about this height.
    Passing(Point, Direction),
    /// So many frames after the last step that anyone took.
    After(Frame),
    /// When it is exactly here, doing anything.
    At(Point),
}

impl Cue {
    pub fn place(self) -> Option<Point> {
        match self {
            Self::Passing(place, _) | Self::At(place) | Self::Pausing(Some(place)) => Some(place),
            Self::AtOnce | Self::Pausing(None) | Self::After(_) => None,
        }
    }

    /// The cue that would pick out the moment that this lemming is in.
    pub fn describing(lemming: &Lemming, skill: Skill, skills: &SkillTable) -> Self {
        match lemming.action.kind {
            kind if skills.role(skill).is_ability() || skills.is_blocking(kind) => Self::AtOnce,
            ActionKind::Pausing => Self::Pausing(Some(lemming.position)),
            ActionKind::Walking => Self::Passing(lemming.position, lemming.direction),
            _ => Self::At(lemming.position),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plan {
    /// By frame.
    pub steps: Vec<PlanStep>,
    /// Changes of the release rate, by frame.
    pub rates: Vec<(Frame, u8)>,
    pub nuke: Option<Frame>,
    /// Those that it made when it was carried out.
    pub clones: Clones,
}

impl Plan {
    /// Its steps wait for frames. Once it has been played, they have their places.
    pub fn from_replay(replay: &Replay, start: &Game) -> Self {
        let mut plan = Self { clones: Clones::of(replay, start), ..Self::default() };
        for &TimedCommand { frame, command, .. } in replay.commands() {
            match command {
                Command::Assign { lemming, skill, .. } => {
                    plan.add(PlanStep { frame, who: Who::Only(plan.clones.in_plan(lemming)), skill, cue: Cue::AtOnce });
                }
                Command::SetRate(rate) => plan.rates.push((frame, rate)),
                Command::Nuke => plan.nuke = plan.nuke.or(Some(frame)),
                Command::HoldRate(_) => {}
            }
        }
        plan
    }

    pub fn add(&mut self, step: PlanStep) {
        self.steps.insert(self.steps.partition_point(|earlier| earlier.frame <= step.frame), step);
    }

    /// Leaves a worker's steps from `index` on to whoever gets there first, from this frame on.
    pub fn open_to_anyone(&mut self, index: usize, who: Who, frame: Frame) {
        for step in self.steps[index..].iter_mut().filter(|step| step.who == who && step.cue != Cue::AtOnce) {
            *step = PlanStep { who: Who::Anyone, frame, ..*step };
        }
        self.steps.sort_by_key(|step| step.frame);
    }

    pub fn with_rate_from(mut self, frame: Frame, rate: u8) -> Self {
        self.rates.retain(|&(earlier, _)| earlier < frame);
        self.rates.push((frame, rate));
        self
    }

    /// The lemmings that steps name, with repeats.
    pub fn workers(&self) -> impl Iterator<Item = LemmingId> {
        self.steps.iter().filter_map(|step| step.who.only())
    }

    pub fn last_frame_of(&self, id: LemmingId) -> Option<Frame> {
        self.steps.iter().rfind(|step| step.who == Who::Only(id)).map(|step| step.frame)
    }

    /// For a plan as it was carried out by the whole crowd, whose steps all have their true lemmings and frames.
    pub fn to_replay(&self) -> Replay {
        let assignments = self.steps.iter().filter_map(|step| match step.who {
            Who::Only(id) => Some(TimedCommand::new(step.frame, Command::assign(self.clones.in_game(id)?, step.skill))),
            Who::Anyone | Who::Everyone { .. } => None,
        });
        self.rates
            .iter()
            .map(|&(frame, rate)| TimedCommand::new(frame, Command::SetRate(rate)))
            .chain(assignments)
            .chain(self.nuke.map(|frame| TimedCommand::new(frame, Command::Nuke)))
            .collect()
    }
}
