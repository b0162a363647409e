//! A count of the work that a game has cost. Lixes, gadgets and blockers multiply each other's work, so limits on their
//! numbers alone would let a replay take hours to check. Each weight is a rough cost, and errs on the high side.

#[derive(Clone, Copy, Debug, Default)]
pub struct Effort(pub u64);

#[derive(Clone, Copy)]
pub enum Operation {
    /// Testing one gadget, or one lix within another's reach.
    Test = 1,
    QuickStep = 3,
    /// A pixel of a flight.
    Hop = 6,
    /// Finding a lix's place in the roster.
    Sort = 8,
    Turn = 20,
    Edit = 100,
}

impl Effort {
    #[inline]
    pub fn spend(&mut self, operation: Operation, times: usize) {
        self.0 += operation as u64 * times as u64;
    }
}
