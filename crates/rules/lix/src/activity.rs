//! What a lix can be doing, with the counters that each activity keeps. Their rules are in [`crate::actions`].

use lemmus_engine::{Action, ActionKind, Skill};

use crate::Bomb;
use crate::bricks::Bricks;

#[derive(Clone, Copy, Debug, Hash)]
#[repr(u8)]
pub enum Activity {
    Faller(Faller),
    Tumbler(Flight),
    Stunner(Stunner),
    Lander,
    Walker,
    Runner,
    Climber,
    Ascender,
    Floater(Floater),
    Blocker,
    Builder(Builder),
    Shrugger,
    Platformer(Platformer),
    PlatformShrugger,
    Basher(Basher),
    Miner(Miner),
    Digger(Digger),
    Jumper(Flight),
    Batter,
    Splatter,
    Burner,
    Drowner,
    Exiter,
    Bomber(Bomb),
    Cuber,
}

impl Activity {
    /// Whether it can only end in her leaving play.
    #[inline]
    pub fn is_final(self) -> bool {
        matches!(self, Self::Splatter | Self::Burner | Self::Drowner | Self::Exiter | Self::Bomber(_) | Self::Cuber)
    }

    /// The skill that she is at work with.
    pub fn skill(self) -> Option<Skill> {
        match self.action().kind {
            ActionKind::Working(skill) => Some(skill),
            _ => None,
        }
    }

    pub fn bricks(self) -> Option<Bricks> {
        match self {
            Self::Builder(builder) => Some(builder.bricks),
            Self::Platformer(platformer) => Some(platformer.bricks),
            _ => None,
        }
    }

    pub fn fallen(self) -> Option<u16> {
        match self {
            Self::Faller(faller) => Some(faller.fallen),
            Self::Tumbler(flight) | Self::Jumper(flight) => Some(flight.fallen),
            _ => None,
        }
    }

    pub fn action(self) -> Action {
        use ActionKind::{Airborne, Climbing, Dying, Exiting, Pausing, Walking, Working};
        let (sheet_row, name, kind) = match self {
            Self::Faller(_) => (1, "faller", Airborne),
            Self::Tumbler(_) => (2, "tumbler", Airborne),
            Self::Stunner(_) => (3, "stunner", Pausing),
            Self::Lander => (4, "lander", Pausing),
            Self::Splatter => (5, "splatter", Dying),
            Self::Burner => (6, "burner", Dying),
            Self::Drowner => (7, "drowner", Dying),
            Self::Exiter => (8, "exiter", Exiting),
            Self::Walker => (9, "walker", Walking),
            Self::Runner => (10, "runner", Walking),
            Self::Climber => (11, "climber", Climbing),
            Self::Ascender => (12, "ascender", Climbing),
            Self::Floater(_) => (13, "floater", Airborne),
            Self::Bomber(Bomb::Imploder) => (14, "imploder", Dying),
            Self::Bomber(Bomb::Exploder) => (15, "exploder", Dying),
            Self::Blocker => (16, "blocker", Working(Skill::Blocker)),
            Self::Builder(_) => (17, "builder", Working(Skill::Builder)),
            Self::Shrugger => (18, "shrugger", Pausing),
            Self::Platformer(_) => (19, "platformer", Working(Skill::Platformer)),
            Self::PlatformShrugger => (20, "shrugger", Pausing),
            Self::Basher(_) => (21, "basher", Working(Skill::Basher)),
            Self::Miner(_) => (22, "miner", Working(Skill::Miner)),
            Self::Digger(_) => (23, "digger", Working(Skill::Digger)),
            Self::Jumper(_) => (24, "jumper", Airborne),
            Self::Batter => (25, "batter", Working(Skill::Batter)),
            Self::Cuber => (26, "cuber", Dying),
        };
        let trace_name = if matches!(self, Self::PlatformShrugger) { "shrugger2" } else { name };
        Action { number: sheet_row, name, trace_name, kind }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Faller {
    pub speed: u8,
    pub fallen: u16,
}

impl Faller {
    pub const fn after(fallen: u16) -> Self {
        Self { speed: 4, fallen }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Flight {
    /// x is the way that she faces, and never negative.
    pub speed: Speed,
    pub fallen: u16,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Stunner {
    pub frames_lain: u8,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Floater {
    pub speed: Speed,
    pub was_flying: bool,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Builder {
    pub bricks: Bricks,
    /// Whether she was inside the terrain when she laid her last brick. If so, stopping takes that rise back.
    pub was_buried: bool,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Platformer {
    pub bricks: Bricks,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Basher {
    pub sag: u8,
    pub struck_steel: bool,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Miner {
    /// How far she is below the slope that she means to follow.
    pub sunk: u8,
    /// Whether each of her next four steps had a floor before she swung. She trusts in it even if it has gone.
    pub had_floor: [bool; 4],
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Digger {
    pub has_dug: bool,
}

/// In pixels a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Speed {
    pub x: i16,
    pub y: i16,
}

impl Speed {
    /// Lix adds speeds up in single bytes.
    pub fn plus(self, x: i32, y: i32) -> Self {
        let add = |sum: i16, more: i32| i16::from((sum as i8).wrapping_add(more as i8));
        Self { x: add(self.x, x), y: add(self.y, y) }
    }

    pub fn apply_gravity(&mut self) {
        self.y += match self.y {
            ..=12 => 2,
            13..=31 => 1,
            _ => 0,
        };
    }
}
