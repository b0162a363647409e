//! How one lemming is getting on in a rollout, from occasional looks at it.

use lemmus_engine::{Abilities, ActionKind, Direction, Fate, Frame, Lemming, Nature, Point};

use crate::distance::Distances;
use crate::moves::{Distance, UNREACHABLE};
use crate::skills::SkillTable;
use crate::track::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemberState {
    Waiting,
    Free,
    Working,
    Blocking,
    Saved,
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub struct MemberProgress {
    pub state: MemberState,
    /// The nearest that it has been to an exit since its last job began.
    pub nearest: Distance,
    pub nearest_at: Point,
    pub nearest_facing: Direction,
    /// Frames since it last came nearer, or anything else happened.
    pub idle_for: Frame,
    pub position: Point,
    pub moment: Moment,
    /// Where its last job left it.
    pub job_end: Option<(Point, Direction)>,
    /// The index of its last job among the rollout's passages.
    pub passage: Option<u16>,
    pub abilities: Abilities,
    pub seen_at: Frame,
    /// When it last worked, or began or ceased to block.
    pub worked_at: Option<Frame>,
    /// The height from which it is falling.
    fell_from: Option<i32>,
    range: CoveredArea,
}

/// The box that a lemming has stayed in lately.
#[derive(Clone, Copy, Debug, Default)]
struct CoveredArea {
    least: Point,
    most: Point,
    grew_at: Frame,
}

impl MemberProgress {
    pub fn new() -> Self {
        Self {
            state: MemberState::Waiting,
            nearest: UNREACHABLE,
            nearest_at: Point::default(),
            nearest_facing: Direction::Right,
            idle_for: 0,
            position: Point::default(),
            moment: Moment { position: Point::default(), direction: Direction::Right, kind: ActionKind::Airborne },
            job_end: None,
            passage: None,
            abilities: Abilities::default(),
            seen_at: 0,
            worked_at: None,
            fell_from: None,
            range: CoveredArea::default(),
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.state, MemberState::Saved | MemberState::Lost)
    }

    pub fn begin_job(&mut self, passage: Option<u16>) {
        self.passage = passage;
        self.job_end = None;
        self.nearest = UNREACHABLE;
    }

    /// The level has changed at this place, or anywhere, so it may have a new way out.
    pub fn disturb(&mut self, place: Option<Point>, reach: i32) {
        let CoveredArea { least, most, .. } = self.range;
        let is_near = |at: Point| {
            (least.x - reach..=most.x + reach).contains(&at.x) && (least.y - reach..=most.y + reach).contains(&at.y)
        };
        self.idle_for = 0;
        if place.is_none_or(is_near) {
            self.range = CoveredArea { least: self.position, most: self.position, grew_at: self.seen_at };
        }
    }

    #[inline]
    pub fn look(&mut self, lemming: &Lemming, frame: Frame, distances: &Distances, skills: &SkillTable) {
        let (at, kind) = (lemming.position, lemming.action.kind);
        let (before, was_at) = (self.state, self.position);
        let is_new = before == MemberState::Waiting;
        self.state = match (lemming.departure.map(|departure| departure.fate), kind) {
            (Some(Fate::Saved), _) => MemberState::Saved,
            _ if lemming.extras.nature == Nature::Zombie => MemberState::Lost,
            // It is not saved yet, since time may run out first.
            (None, ActionKind::Exiting) => MemberState::Working,
            (Some(_), _) | (None, ActionKind::Dying) => MemberState::Lost,
            _ if lemming.fuse.is_some() => MemberState::Working,
            _ if skills.is_blocking(kind) => MemberState::Blocking,
            (None, ActionKind::Working(_)) => MemberState::Working,
            _ => MemberState::Free,
        };
        self.idle_for = if is_new { 0 } else { self.idle_for + frame - self.seen_at };
        (self.position, self.abilities, self.seen_at) = (at, lemming.abilities, frame);
        self.moment = Moment::of(lemming);
        let is_on_its_feet = matches!(kind, ActionKind::Walking | ActionKind::Pausing | ActionKind::Working(_));
        let distance = match self.fell_from {
            _ if lemming.is_in_play() && is_on_its_feet => distances.from(at, lemming.direction),
            Some(height) if self.state == MemberState::Lost => distances.after_fatal_fall(at, at.y - height),
            _ => UNREACHABLE,
        };
        if distance < self.nearest {
            (self.nearest, self.nearest_at, self.nearest_facing, self.idle_for) = (distance, at, lemming.direction, 0);
        }
        let fall_began = || self.fell_from.unwrap_or(if is_new { at.y } else { was_at.y });
        self.fell_from = (kind == ActionKind::Airborne).then(fall_began);
        let is_working = self.state == MemberState::Working && kind != ActionKind::Exiting;
        if is_working || (before == MemberState::Blocking) != (self.state == MemberState::Blocking) {
            self.worked_at = Some(frame);
        }
        if self.state != MemberState::Working && self.job_end.is_none() {
            self.job_end = Some((at, lemming.direction));
        }

        let CoveredArea { least, most, grew_at } = &mut self.range;
        if is_new {
            (*least, *most, *grew_at) = (at, at, frame);
        } else if !(least.x..=most.x).contains(&at.x) || !(least.y..=most.y).contains(&at.y) {
            // A margin keeps the gaps between looks from seeming like new ground.
            const MARGIN: i32 = 6;
            *least = Point::new(least.x.min(at.x - MARGIN), least.y.min(at.y - MARGIN));
            *most = Point::new(most.x.max(at.x + MARGIN), most.y.max(at.y + MARGIN));
            *grew_at = frame;
        }
    }

    /// The corners of the box that it has covered since it was last disturbed.
    pub fn covered(&self) -> [Point; 2] {
        [self.range.least, self.range.most]
    }

    /// Whether it has had time to cross its whole range without finding a way out.
    pub fn is_settled(&self, stride: i32, longest_idle: Frame) -> bool {
        let CoveredArea { least, most, grew_at } = self.range;
        let crossing = ((most.x - least.x) * 5 / 4 + (most.y - least.y)) / stride + 32;
        match self.state {
            MemberState::Waiting | MemberState::Working => false,
            MemberState::Free => self.seen_at - grew_at > crossing as Frame || self.idle_for > longest_idle,
            MemberState::Blocking | MemberState::Saved | MemberState::Lost => true,
        }
    }
}
