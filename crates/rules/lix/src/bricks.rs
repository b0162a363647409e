//! The supply that builders and platformers work from.

const BRICKS_PER_SKILL: u8 = 12;
/// She gives warning with each of this many last bricks.
const WARNINGS: u8 = 3;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Bricks {
    in_hand: u8,
    /// Further uses of the skill. They go back on the panel if she stops early.
    queued: u16,
}

impl Bricks {
    pub const FULL: Self = Self { in_hand: BRICKS_PER_SKILL, queued: 0 };

    pub fn queue(&mut self) {
        self.queued = self.queued.saturating_add(1);
    }

    pub fn queued(self) -> u16 {
        self.queued
    }

    pub fn total(self) -> u16 {
        self.queued.saturating_mul(BRICKS_PER_SKILL.into()).saturating_add(self.in_hand.into())
    }

    pub fn take_one(&mut self) {
        self.in_hand -= 1;
    }

    pub fn are_running_out(self) -> bool {
        self.total() < WARNINGS.into()
    }

    /// Starts on a queued skill if her hands are empty. False if they stay empty.
    pub fn restock(&mut self) -> bool {
        if self.in_hand == 0 && self.queued > 0 {
            *self = Self { in_hand: BRICKS_PER_SKILL, queued: self.queued - 1 };
        }
        self.in_hand > 0
    }
}
