//! All that a frame changes of a walker but her pose, in one word.

use lemmus_engine::{Direction, Point};

use crate::lix::{Blocked, Lix};

/// The map is cut into blocks of this size.
pub const BLOCK_WIDTH: u32 = 1024;
pub const BLOCK_HEIGHT: u32 = 16;
/// How many blocks a spot can tell apart.
const BLOCKS_ACROSS: u32 = 16;
const BLOCKS_DOWN: u32 = 1024;

// From the lowest bit, a spot has her column within her block, her block's row, her row within it, and its column. So
// its low bits alone tell apart the spots along a floor, and most floors. Her x is even, which leaves one bit free.
const FACES_LEFT: u32 = 1;
const BLOCK_ROW: u32 = BLOCK_WIDTH;
const ROW: u32 = BLOCK_ROW * BLOCKS_DOWN;
const BLOCK_COLUMN: u32 = ROW * BLOCK_HEIGHT;
const BLOCKED_ON_LEFT: u32 = BLOCK_COLUMN * BLOCKS_ACROSS;
const BLOCKED_ON_RIGHT: u32 = BLOCKED_ON_LEFT << 1;
const TURNED_BY_BLOCKER: u32 = BLOCKED_ON_LEFT << 2;
const TURNED_BY_WALL: u32 = BLOCKED_ON_LEFT << 3;

/// Where she is and faces, and what has just turned her.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot(u32);

impl Spot {
    /// It is nobody's [`Spot::start`], and counts as turned by a wall, so that one test rules out both.
    pub const NONE: Self = Self(u32::MAX);

    /// `None` if her position does not fit.
    #[inline]
    pub fn of(lix: &Lix, is_turned_by_wall: bool) -> Option<Self> {
        let (x, y) = (lix.position.x as u32, lix.position.y as u32);
        let flags = (u32::from(lix.facing == Direction::Left) * FACES_LEFT)
            | (u32::from(lix.blocked.on_her_left) * BLOCKED_ON_LEFT)
            | (u32::from(lix.blocked.on_her_right) * BLOCKED_ON_RIGHT)
            | (u32::from(lix.blocked.turned) * TURNED_BY_BLOCKER)
            | (u32::from(is_turned_by_wall) * TURNED_BY_WALL);
        let fits = x.is_multiple_of(2) && x < BLOCK_WIDTH * BLOCKS_ACROSS && y < BLOCK_HEIGHT * BLOCKS_DOWN;
        fits.then(|| {
            let column = x % BLOCK_WIDTH + x / BLOCK_WIDTH * BLOCK_COLUMN;
            Self(column + y / BLOCK_HEIGHT * BLOCK_ROW + y % BLOCK_HEIGHT * ROW + flags)
        })
    }

    #[inline]
    pub fn put(self, lix: &mut Lix) {
        let has = |flag| self.0 & flag != 0;
        let x = self.0 / BLOCK_COLUMN % BLOCKS_ACROSS * BLOCK_WIDTH + (self.0 & !FACES_LEFT) % BLOCK_WIDTH;
        let y = self.0 / BLOCK_ROW % BLOCKS_DOWN * BLOCK_HEIGHT + self.0 / ROW % BLOCK_HEIGHT;
        lix.position = Point::new(x as i32, y as i32);
        lix.facing = if has(FACES_LEFT) { Direction::Left } else { Direction::Right };
        lix.blocked = Blocked {
            on_her_left: has(BLOCKED_ON_LEFT),
            on_her_right: has(BLOCKED_ON_RIGHT),
            turned: has(TURNED_BY_BLOCKER),
        };
    }

    /// Without what has turned her, as her next frame finds her.
    #[inline]
    pub fn start(self) -> Self {
        Self(self.0 % BLOCKED_ON_LEFT)
    }

    /// Its place in a table that has a line of [`BLOCK_WIDTH`] places for each of so many rows of blocks.
    #[inline]
    pub fn place_in(self, lines: usize) -> usize {
        self.0 as usize % (lines * BLOCK_WIDTH as usize)
    }

    #[inline]
    pub fn is_turned_by_wall(self) -> bool {
        self.0 & TURNED_BY_WALL != 0
    }
}
