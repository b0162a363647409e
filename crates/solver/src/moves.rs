//! The moves of which a route is made.

use strum::EnumCount;

/// The length of a route, measured in a walker's frames.
pub type Distance = u32;

pub const UNREACHABLE: Distance = 30_000;

/// How a lemming gets from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount)]
pub enum MoveKind {
    #[default]
    Walk,
    /// Where there is no wall.
    Turn,
    Build,
    Platform,
    Jump,
    Bash,
    Mine,
    Dig,
    /// Up a tunnel that another has mined from above.
    MineBack,
    /// Down a bridge that another has built from below.
    BuildBack,
    Climb,
}

/// A move between two nodes, as one of them sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub other_end: u32,
    /// The time that it takes, beside any work.
    pub frames: u16,
    pub kind: MoveKind,
    pub ends_in_fatal_fall: bool,
}
