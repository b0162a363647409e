//! The moves of which a route is made.

use strum::EnumCount;

use crate::skills::Role;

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
    /// The same on a bridge or in a tunnel that has yet to be made.
    TurnAtWork,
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
    /// Through a one-way wall that another has bashed from its other side.
    BashBack,
    Climb,
    /// Up through the ground.
    Fence,
    /// Along a ceiling.
    Hang,
    Swim,
}

impl MoveKind {
    /// Those that change the ground, with the skills that they need.
    pub const JOBS: [(Self, Role); 6] = [
        (Self::Build, Role::RisingBridge),
        (Self::Platform, Role::LevelBridge),
        (Self::Bash, Role::LevelTunnel),
        (Self::Mine, Role::SlopingTunnel),
        (Self::Dig, Role::Shaft),
        (Self::Fence, Role::RisingTunnel),
    ];
    /// Those that another lemming must have done from the far side.
    pub const BACKWARDS: [Self; 3] = [Self::MineBack, Self::BuildBack, Self::BashBack];

    /// What the one who does the work does.
    pub fn forwards(self) -> Self {
        match self {
            Self::MineBack => Self::Mine,
            Self::BuildBack => Self::Build,
            Self::BashBack => Self::Bash,
            kind => kind,
        }
    }
}

/// A move between two nodes, as one of them sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub other_end: u32,
    /// The time that it takes, beside any work.
    pub frames: u8,
    /// Whether it starts from ground on which a lemming can stand already, so that any work is a new job.
    pub begins: bool,
    pub kind: MoveKind,
    pub ends_in_fatal_fall: bool,
}
