//! A memory of where walkers have gone from each spot, so that those who follow need not look at the ground.

use lemmus_engine::{Point, Rect, Topology};

use crate::spot::{BLOCK_HEIGHT, BLOCK_WIDTH, Spot};

/// The table covers so many rows of blocks, and repeats across a larger map. Spots that share a place push each other out.
const LINES: usize = 8;
const LINE: usize = BLOCK_WIDTH as usize;

/// A frame of a walker who cannot climb. It leads to [`Spot::NONE`] unless she stays a walker and touches no gadget.
#[derive(Clone, Copy)]
struct Step {
    from: Spot,
    to: Spot,
}

const UNKNOWN: Step = Step { from: Spot::NONE, to: Spot::NONE };

/// The table costs about as much to set up as this many turns. Most of a search's copies of a game never take so many.
const TURNS_BEFORE_TABLE: usize = 1000;
/// So few lixes learn little from each other.
const FEW: usize = 3;

/// It is no part of the game's state. A copy is blank, and has no table until it has run a while.
#[derive(Default)]
pub struct KnownSteps {
    turns_without_table: usize,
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
    #[inline]
    pub fn has_table(&self) -> bool {
        self.steps.is_some()
    }

    /// Counts a frame's turns towards setting the table up.
    #[inline]
    pub fn count_turns(&mut self, turns: usize) {
        if turns > FEW {
            self.turns_without_table += turns;
            if self.turns_without_table > TURNS_BEFORE_TABLE {
                self.set_up();
            }
        }
    }

    #[cold]
    fn set_up(&mut self) {
        self.steps = Some(Box::new([UNKNOWN; _]));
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
    #[inline(never)]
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
        if self.has_table() {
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
