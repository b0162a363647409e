//! A few lemmings, one array a field.

use crate::Action;

/// Lemmings are stored and updated this many at a time: several vectors' worth, and little enough for the stack.
pub(crate) const BATCH: usize = 64;

/// The fields of [`BATCH`] lemmings.
#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub x: [i16; BATCH],
    pub y: [i16; BATCH],
    pub facing_left: [bool; BATCH],
    pub counter: [u8; BATCH],
    pub action: [Action; BATCH],
    pub can_float: [bool; BATCH],
    pub can_climb: [bool; BATCH],
}

impl Batch {
    pub const UNUSED: Self = Self {
        x: [0; BATCH],
        y: [0; BATCH],
        facing_left: [false; BATCH],
        counter: [0; BATCH],
        action: [Action::Walking; BATCH],
        can_float: [false; BATCH],
        can_climb: [false; BATCH],
    };

    /// Positions are moved apart from the rules, which then work on bytes alone and fit twice as many to a vector.
    #[inline]
    pub fn shift(&mut self, across: &[i8; BATCH], down: &[i8; BATCH]) {
        for lane in 0..BATCH {
            self.x[lane] = self.x[lane].saturating_add(across[lane].into());
            self.y[lane] = self.y[lane].saturating_add(down[lane].into());
        }
    }
}
