//! Where one lemming went, and the moments at which a skill might matter.

use lemmus_engine::{ActionKind, Direction, Frame, Lemming, LemmingId, Point, Skill, SkillEffect};

use crate::skills::SkillTable;

/// One lemming, frame by frame.
pub struct Track {
    pub member: usize,
    pub id: LemmingId,
    pub first_frame: Frame,
    pub moments: Vec<Moment>,
    /// By moment.
    pub landmarks: Vec<(usize, Landmark)>,
    pub is_doomed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub position: Point,
    pub direction: Direction,
    pub kind: ActionKind,
}

impl Moment {
    pub fn of(lemming: &Lemming) -> Self {
        Self { position: lemming.position, direction: lemming.direction, kind: lemming.action.kind }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    /// The last moment before a fall.
    Edge,
    /// The last moment before turning or climbing.
    Wall,
    JobEnd,
    Landing,
    /// The last moment on its feet before it is lost.
    BeforeDeath,
}

impl Track {
    pub fn new(member: usize, id: LemmingId) -> Self {
        Self { member, id, first_frame: 0, moments: Vec::new(), landmarks: Vec::new(), is_doomed: false }
    }

    #[inline]
    pub fn extend(&mut self, frame: Frame, lemming: &Lemming) {
        let now = Moment::of(lemming);
        let index = self.moments.len();
        match self.moments.last() {
            None => self.first_frame = frame,
            Some(before) if (before.kind, before.direction) == (now.kind, now.direction) => {}
            Some(before) => self.landmarks.extend(match (before.kind, now.kind) {
                (ActionKind::Walking, ActionKind::Airborne) => Some((index - 1, Landmark::Edge)),
                (ActionKind::Walking, ActionKind::Walking | ActionKind::Climbing) => Some((index - 1, Landmark::Wall)),
                (ActionKind::Working(_), ActionKind::Walking | ActionKind::Pausing) => Some((index, Landmark::JobEnd)),
                (ActionKind::Airborne | ActionKind::Climbing, ActionKind::Walking | ActionKind::Pausing) => {
                    Some((index, Landmark::Landing))
                }
                _ => None,
            }),
        }
        self.moments.push(now);
    }

    pub fn end_in_death(&mut self) {
        let is_on_its_feet = |moment: &Moment| matches!(moment.kind, ActionKind::Walking | ActionKind::Pausing);
        self.landmarks
            .extend(self.moments.iter().rposition(is_on_its_feet).map(|index| (index, Landmark::BeforeDeath)));
        self.is_doomed = true;
    }

    /// When to give a skill that is to act at this moment.
    pub fn allowing_for_fuse(&self, index: usize, skill: Skill, skills: &SkillTable) -> usize {
        /// A bomber walks on for all of its fuse but so many frames at the end.
        const STANDING_FRAMES: u32 = 16;
        match skills.effect(skill) {
            SkillEffect::Explodes { fuse } if !skills.is_blocking(self.moments[index].kind) => {
                index.saturating_sub(fuse.saturating_sub(STANDING_FRAMES) as usize)
            }
            _ => index,
        }
    }

    /// The moment that falls in a frame, or the nearest.
    pub fn index_of(&self, frame: Frame) -> usize {
        (frame.saturating_sub(self.first_frame) as usize).min(self.moments.len() - 1)
    }
}
