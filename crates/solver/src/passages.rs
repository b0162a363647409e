//! Bridges and tunnels that nobody can use yet. Without credit for them, no search would see the point of sending one
//! lemming ahead to work its way back to the others.

use lemmus_engine::Point;

use crate::distance::Distances;
use crate::moves::Distance;
use crate::skills::Role;

/// A stretch that has been bridged or tunnelled, by one job or by several on end.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub from: Point,
    pub to: Point,
    /// Whether it can be walked the other way too.
    pub is_two_way: bool,
}

impl Passage {
    /// `None` for a skill that leaves no way behind it.
    pub fn begun(role: Role, at: Point) -> Option<Self> {
        (role.is_bridge() || role.is_tunnel()).then_some(Self { from: at, to: at, is_two_way: role != Role::Shaft })
    }

    /// Adds it to a list, and returns its index. One that carries on from a lemming's `last` is counted as part of that.
    pub fn add_to(self, passages: &mut Vec<Self>, last: Option<u16>, stride: i32) -> u16 {
        last.filter(|&last| passages[usize::from(last)].is_continued_by(&self, stride)).unwrap_or_else(|| {
            passages.push(self);
            passages.len() as u16 - 1
        })
    }

    fn is_continued_by(&self, next: &Self, stride: i32) -> bool {
        let gap = (next.from.x - self.to.x).abs() + (next.from.y - self.to.y).abs();
        self.is_two_way && next.is_two_way && gap <= 12 * stride
    }

    /// What it would do for a lemming from the hatch, taken the better way round.
    pub fn shortcut(&self, distances: &Distances) -> Shortcut {
        let along = |entry, end| {
            let journey = distances.journey_through(entry, end);
            Shortcut { entry: distances.either_way(entry), end: distances.either_way(end), journey }
        };
        let forwards = along(self.from, self.to);
        let backwards = self.is_two_way.then(|| along(self.to, self.from));
        backwards.filter(|backwards| backwards.journey < forwards.journey).unwrap_or(forwards)
    }
}

#[derive(Clone, Copy)]
pub struct Shortcut {
    /// The distances of its two ends from an exit.
    entry: Distance,
    end: Distance,
    /// The whole way from hatch to exit through it.
    pub journey: Distance,
}

/// The shortcuts of a rollout that save anything. Of two that cover the same part of the journey, the better counts.
pub struct Shortcuts {
    shortest_journey: Distance,
    useful: Vec<Shortcut>,
}

impl Shortcuts {
    pub fn of(passages: &[Passage], distances: &Distances) -> Self {
        let (shortest_journey, mut useful) = (distances.shortest_journey(), Vec::<Shortcut>::new());
        let mut all: Vec<_> = passages.iter().map(|passage| passage.shortcut(distances)).collect();
        all.sort_by_key(|shortcut| shortcut.journey);
        for shortcut in all.into_iter().take_while(|shortcut| shortcut.journey < shortest_journey) {
            let middle = shortcut.entry.midpoint(shortcut.end);
            if !useful.iter().any(|better| (better.end..better.entry).contains(&middle)) {
                useful.push(shortcut);
            }
        }
        Self { shortest_journey, useful }
    }

    /// What is left of a distance once the shortcuts ahead are counted. Not quite all of their saving counts.
    pub fn shorten(&self, distance: Distance) -> Distance {
        let saving =
            |shortcut: &Shortcut| (self.shortest_journey - shortcut.journey).min(distance.saturating_sub(shortcut.end));
        distance - self.useful.iter().map(saving).sum::<Distance>().min(distance) * 7 / 8
    }
}
