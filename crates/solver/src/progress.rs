//! How one lemming is getting on in a rollout, from occasional looks at it.

use lemmus_engine::{Abilities, ActionKind, Direction, Fate, Frame, Lemming, Point, Skill};

use crate::distance::{Distance, Distances, UNREACHABLE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    Waiting,
    Roaming,
    Working,
    Blocking,
    Saved,
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub standing: Standing,
    /// The nearest that it has been to an exit since its last job began.
    pub nearest: Distance,
    pub nearest_at: Point,
    /// Frames since it last came nearer, or anything else happened.
    pub idle_for: Frame,
    pub position: Point,
    /// Where its last job left it.
    pub job_end: Option<(Point, Direction)>,
    /// The index of its last job among the rollout's works.
    pub work: Option<u16>,
    pub abilities: Abilities,
    pub seen_at: Frame,
    range: Range,
}

/// The box that a lemming has stayed in lately.
#[derive(Clone, Copy, Debug, Default)]
struct Range {
    least: Point,
    most: Point,
    grew_at: Frame,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            standing: Standing::Waiting,
            nearest: UNREACHABLE,
            nearest_at: Point::default(),
            idle_for: 0,
            position: Point::default(),
            job_end: None,
            work: None,
            abilities: Abilities::default(),
            seen_at: 0,
            range: Range::default(),
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.standing, Standing::Saved | Standing::Lost)
    }

    pub fn begin_job(&mut self, work: Option<u16>) {
        self.work = work;
        self.job_end = None;
        self.nearest = UNREACHABLE;
    }

    /// `is_disturbed` says that the world has changed, so that old haunts may lead somewhere new.
    #[inline]
    pub fn look(&mut self, lemming: &Lemming, frame: Frame, is_disturbed: bool, distances: &Distances) {
        let (at, kind) = (lemming.position, lemming.action.kind);
        let is_new = self.standing == Standing::Waiting;
        self.standing = match (lemming.departure.map(|departure| departure.fate), kind) {
            (Some(Fate::Saved), _) => Standing::Saved,
            // The clock may yet run out on it.
            (None, ActionKind::Exiting) => Standing::Working,
            (Some(_), _) | (None, ActionKind::Dying) => Standing::Lost,
            _ if lemming.fuse.is_some() => Standing::Working,
            (None, ActionKind::Working(Skill::Blocker)) => Standing::Blocking,
            (None, ActionKind::Working(_)) => Standing::Working,
            _ => Standing::Roaming,
        };
        self.idle_for = if is_disturbed || is_new { 0 } else { self.idle_for + frame - self.seen_at };
        (self.position, self.abilities, self.seen_at) = (at, lemming.abilities, frame);
        let is_on_its_feet = matches!(kind, ActionKind::Walking | ActionKind::Pausing | ActionKind::Working(_));
        if lemming.is_in_play() && (is_on_its_feet || is_new) {
            let distance = distances.from(at, lemming.direction);
            if distance < self.nearest {
                (self.nearest, self.nearest_at, self.idle_for) = (distance, at, 0);
            }
        }
        if self.standing != Standing::Working && self.job_end.is_none() {
            self.job_end = Some((at, lemming.direction));
        }

        let Range { least, most, grew_at } = &mut self.range;
        if is_disturbed || is_new {
            (*least, *most, *grew_at) = (at, at, frame);
        } else if !(least.x..=most.x).contains(&at.x) || !(least.y..=most.y).contains(&at.y) {
            // A margin keeps the gaps between looks from seeming like new ground.
            const MARGIN: i32 = 6;
            *least = Point::new(least.x.min(at.x - MARGIN), least.y.min(at.y - MARGIN));
            *most = Point::new(most.x.max(at.x + MARGIN), most.y.max(at.y + MARGIN));
            *grew_at = frame;
        }
    }

    /// Whether it has had time to cross its whole range without finding a way out.
    pub fn is_settled(&self, stride: i32, longest_idle: Frame) -> bool {
        let Range { least, most, grew_at } = self.range;
        let crossing = ((most.x - least.x) * 5 / 4 + (most.y - least.y)) / stride + 32;
        match self.standing {
            Standing::Waiting | Standing::Working => false,
            Standing::Roaming => self.seen_at - grew_at > crossing as Frame || self.idle_for > longest_idle,
            Standing::Blocking | Standing::Saved | Standing::Lost => true,
        }
    }
}
