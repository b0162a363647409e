//! Where a relay's follower goes, from which its fate after one more job can often be guessed without playing it.

use lemmus_engine::Point;

use crate::distance::Distances;
use crate::progress::{MemberProgress, MemberState};
use crate::track::Track;

/// In strides: how far from its lemming a job changes the ground, and how far apart a trail's places are.
const JOB_REACH: i32 = 12;
const SPACING: i32 = 4;

pub struct Trail {
    fate: MemberProgress,
    places: Vec<Point>,
    stride: i32,
}

impl Trail {
    pub fn new(track: &Track, fate: MemberProgress, stride: i32) -> Self {
        let places = track.moments.iter().step_by(SPACING as usize).map(|moment| moment.position).collect();
        Self { fate, places, stride }
    }

    /// Work far from the trail changes nothing for the follower, and work that begins on it most often takes it as far
    /// as the worker. `None` if there is no telling, or if the plan may be a success.
    pub fn guess(&self, began: Point, worker: &MemberProgress, distances: &Distances) -> Option<MemberProgress> {
        let end = worker.job_end.map_or(worker.position, |(end, _)| end);
        if worker.state == MemberState::Saved || self.fate.state == MemberState::Saved {
            None
        } else if !self.comes_near(began, end, JOB_REACH) {
            Some(self.fate)
        } else if worker.abilities == self.fate.abilities && self.comes_near(began, began, SPACING) {
            let mut follower = *worker;
            follower.nearest = distances.from(worker.nearest_at, worker.nearest_facing);
            Some(follower)
        } else {
            None
        }
    }

    /// To the box with these corners.
    fn comes_near(&self, from: Point, to: Point, strides: i32) -> bool {
        let span =
            |one: i32, other: i32| one.min(other) - strides * self.stride..=one.max(other) + strides * self.stride;
        let (across, down) = (span(from.x, to.x), span(from.y, to.y));
        self.places.iter().any(|at| across.contains(&at.x) && down.contains(&at.y))
    }
}
