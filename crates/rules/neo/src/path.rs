//! The points that a lemming passed in its act, at each of which gadgets can catch it.

use lemmus_engine::Point;

use crate::action::Action;
use crate::lemming::Lemming;

/// The longest stage of a jump.
const MOST_WAYPOINTS: usize = 6;

/// Where an act began, and the points that it is known to have passed.
#[derive(Clone, Copy, Debug)]
pub struct ActTrail {
    pub start: Point,
    waypoints: [Point; MOST_WAYPOINTS],
    count: usize,
}

impl ActTrail {
    #[inline]
    pub fn from(start: Point) -> Self {
        Self { start, waypoints: [start; _], count: 0 }
    }

    pub fn note(&mut self, at: Point) {
        self.waypoints[self.count] = at;
        self.count += 1;
    }

    /// The points up to and including the lemming's position. The start is left out, unless it was noted or is the end.
    #[inline]
    pub fn path_to(mut self, lemming: &Lemming) -> impl Iterator<Item = Point> + use<> {
        let (mut at, end) = (self.start, lemming.position());
        let goes_across_first = match lemming.began_as {
            Action::Miner => true,
            Action::Builder => false,
            _ => end.y < at.y || lemming.action == Action::Faller,
        };
        if lemming.began_as == Action::Miner && end.y > at.y {
            self.note(at.offset(0, 1));
        }
        let (mut passed, mut has_ended) = (0, false);
        std::iter::from_fn(move || {
            if has_ended {
                return None;
            } else if passed < self.count {
                at = self.waypoints[passed];
                passed += 1;
            } else if at.y == end.y || goes_across_first && at.x != end.x {
                at.x += (end.x - at.x).signum();
            } else {
                at.y += (end.y - at.y).signum();
            }
            has_ended = at == end;
            Some(at)
        })
    }
}
