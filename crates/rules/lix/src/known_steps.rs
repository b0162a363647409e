//! A memory of where walkers have gone from each spot, so that those who follow need not look at the ground.

use lemmus_engine::{Point, Rect, Topology};

use crate::spot::{BLOCK_HEIGHT, BLOCK_WIDTH, Spot};

/// The table covers so many rows of blocks, and repeats across a larger map. Spots that share a place push each other out.
const LINES: usize = 8;
const LINE: usize = BLOCK_WIDTH as usize;

/// A frame of a walker who cannot climb, in which she stays a walker and touches no gadget.
#[derive(Clone, Copy)]
struct Step {
    from: Spot,
    to: Spot,
}

const UNKNOWN: Step = Step { from: Spot::NONE, to: Spot::NONE };

/// It is no part of the game's state. A copy is blank, and takes no room or time until it is opened.
#[derive(Default)]
pub struct KnownSteps {
    steps: Option<Box<[Step; LINES * LINE]>>,
    /// Where the blockers stood when the steps were learned, in the order in which they acted.
    blockers: Vec<Point>,
    blockers_now: Vec<Point>,
}

impl Clone for KnownSteps {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl KnownSteps {
    pub fn open(&mut self) {
        self.steps.get_or_insert_with(|| Box::new([UNKNOWN; _]));
    }

    #[inline]
    pub fn step_from(&self, spot: Spot) -> Option<Spot> {
        let step = self.steps.as_ref()?[spot.place_in(LINES)];
        (step.from == spot.start()).then_some(step.to)
    }

    #[inline]
    pub fn learn(&mut self, from: Spot, to: Spot) {
        if let Some(steps) = &mut self.steps {
            steps[from.place_in(LINES)] = Step { from: from.start(), to };
        }
    }

    /// Forgets the steps that start in these areas, which may reach over an edge that wraps.
    pub fn forget(&mut self, areas: impl Iterator<Item = Rect>, map: Topology) {
        let Some(steps) = &mut self.steps else { return };
        for area in areas {
            let Point { x, y } = map.wrap(area.corner());
            for (x, y) in [(x, y), (x - map.width, y), (x, y - map.height), (x - map.width, y - map.height)] {
                let area = Rect { x, y, ..area }.intersection(map.bounds());
                if area.is_empty() {
                    continue;
                }
                for line in area.y as u32 / BLOCK_HEIGHT..(area.rows().end as u32).div_ceil(BLOCK_HEIGHT) {
                    // One more, for a lix in the last column who faces left.
                    for column in area.x as usize..area.columns().end as usize + 1 {
                        steps[line as usize % LINES * LINE + column % LINE].from = Spot::NONE;
                    }
                }
            }
        }
    }

    pub fn blockers(&self) -> &[Point] {
        &self.blockers
    }

    #[inline]
    pub fn forget_blockers(&mut self) {
        self.blockers_now.clear();
    }

    /// A blocker has turned those round her in this frame.
    #[inline]
    pub fn note_blocker(&mut self, at: Point) {
        if self.steps.is_some() {
            self.blockers_now.push(at);
        }
    }

    /// If the blockers have changed, forgets the steps within the reach of any.
    #[inline]
    pub fn review_blockers(&mut self, reach: Rect, map: Topology) {
        if self.blockers != self.blockers_now {
            let mut both = std::mem::replace(&mut self.blockers, self.blockers_now.clone());
            both.extend(&self.blockers);
            self.forget(both.iter().map(|at| reach.offset(at.x, at.y)), map);
        }
    }
}
