//! A count of the work that a game has cost. Lemmings, gadgets, blockers and zombies multiply each other's work, so
//! limits on their numbers alone would let a replay take hours to check. Each weight is a rough cost.

#[derive(Clone, Copy, Debug, Default)]
pub struct WorkCount(pub u64);

#[derive(Clone, Copy)]
pub enum Operation {
    /// Testing one gadget, field or zombie's area.
    Test = 1,
    QuickStep = 3,
    /// One place of a laser's tip, or one gadget's animation.
    Hop = 5,
    Turn = 20,
    Edit = 100,
    /// Copying a part of the terrain for a trial.
    Trial = 500,
}

impl WorkCount {
    #[inline]
    pub fn spend(&mut self, operation: Operation, times: usize) {
        self.0 += operation as u64 * times as u64;
    }
}
