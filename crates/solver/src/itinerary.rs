//! The jobs along the shortest way to an exit, and what they tell of the work ahead.

use lemmus_engine::{Direction, Point, Skill};

use crate::allowance::Allowance;
use crate::moves::{Distance, MoveKind};
use crate::skills::{Role, SkillTable};

/// In strides. The model often changes jobs for a cell or two where a lemming would not need to.
const SHORTEST_JOB: i32 = 6;
/// About how far one bomb gets through the ground, or one stone over a gap.
const MAKESHIFT_REACH: i32 = 10;

/// Moves of one kind on end.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub kind: MoveKind,
    pub strides: i32,
    pub end: Point,
    pub direction: Direction,
    /// From its end to an exit.
    pub distance_left: Distance,
}

#[derive(Clone, Debug, Default)]
pub struct Itinerary(Vec<Stretch>);

impl Itinerary {
    pub fn add(&mut self, next: Stretch) {
        match self.0.last_mut().filter(|last| (last.kind, last.direction) == (next.kind, next.direction)) {
            Some(last) => *last = Stretch { strides: last.strides + next.strides, ..next },
            None => self.0.push(next),
        }
    }

    /// The first job that must be done from its far end, by one who has got ahead.
    pub fn first_from_far_side(&self) -> Option<Stretch> {
        self.jobs().find(|job| job.kind.forwards() != job.kind)
    }

    /// The kinds of job that it needs more of than there are skills for.
    pub fn overdrawn(&self, allowance: &Allowance, skills: &SkillTable, stride: i32) -> Vec<MoveKind> {
        let is_overdrawn = |&(kind, role): &(MoveKind, Role)| {
            let jobs = || self.jobs().filter(move |job| job.kind.forwards() == kind).map(|job| job.strides);
            let stock = allowance.stock_for(role, skills) as i32;
            let makeshift = if role.is_bridge() { Role::SteppingStone } else { Role::Bomb };
            let makeshift = MAKESHIFT_REACH * allowance.stock_for(makeshift, skills) as i32;
            if role.is_bridge() {
                let reaches = Skill::ALL.into_iter().filter(|&skill| skills.role(skill) == role);
                let reach = reaches.filter_map(|skill| skills.effect(skill).reach()).map(|it| it.x / stride).max();
                // A lemming can walk a little way on from each bridge.
                jobs().sum::<i32>() > stock * reach.unwrap_or(0) * 9 / 8 + makeshift
            } else {
                jobs().count() as i32 > stock && jobs().sum::<i32>() > makeshift
            }
        };
        MoveKind::JOBS.into_iter().filter(is_overdrawn).map(|(kind, _)| kind).collect()
    }

    fn jobs(&self) -> impl Iterator<Item = Stretch> {
        self.0.iter().copied().filter(|stretch| stretch.strides >= SHORTEST_JOB)
    }
}
