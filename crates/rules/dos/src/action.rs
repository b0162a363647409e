//! The eighteen things that a lemming can be doing. Their rules are in [`crate::actions`].

use lemmus_engine::{ActionKind, Skill};
use strum::{EnumCount, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, VariantArray)]
pub enum Action {
    Walker,
    Ascender,
    Faller,
    Floater,
    Climber,
    Hoister,
    Builder,
    Shrugger,
    Basher,
    Miner,
    Digger,
    Blocker,
    Ohnoer,
    Explosion,
    Splatter,
    Drowner,
    Burner,
    Exiter,
}

struct Facts {
    name: &'static str,
    trace_name: &'static str,
    pictures: u8,
    height: u8,
    kind: ActionKind,
}

impl Action {
    /// In order of [`lemmus_engine::Action::number`].
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    #[inline]
    const fn facts(self) -> &'static Facts {
        use ActionKind::{Airborne, Climbing, Dying, Exiting, Pausing, Walking, Working};
        const fn row(
            name: &'static str,
            trace_name: &'static str,
            pictures: u8,
            height: u8,
            kind: ActionKind,
        ) -> Facts {
            Facts { name, trace_name, pictures, height, kind }
        }
        match self {
            Self::Walker => const { &row("walker", "walking", 8, 10, Walking) },
            Self::Ascender => const { &row("ascender", "jumping", 1, 10, Climbing) },
            Self::Faller => const { &row("faller", "falling", 4, 10, Airborne) },
            Self::Floater => const { &row("floater", "floating", 8, 16, Airborne) },
            Self::Climber => const { &row("climber", "climbing", 8, 12, Climbing) },
            Self::Hoister => const { &row("hoister", "hoisting", 8, 12, Climbing) },
            Self::Builder => const { &row("builder", "building", 16, 13, Working(Skill::Builder)) },
            Self::Shrugger => const { &row("shrugger", "shrugging", 8, 10, Pausing) },
            Self::Basher => const { &row("basher", "bashing", 32, 10, Working(Skill::Basher)) },
            Self::Miner => const { &row("miner", "mining", 24, 13, Working(Skill::Miner)) },
            Self::Digger => const { &row("digger", "digging", 16, 12, Working(Skill::Digger)) },
            Self::Blocker => const { &row("blocker", "blocking", 16, 10, Working(Skill::Blocker)) },
            Self::Ohnoer => const { &row("ohnoer", "ohnoing", 16, 10, Working(Skill::Bomber)) },
            Self::Explosion => const { &row("explosion", "exploding", 1, 25, Working(Skill::Bomber)) },
            Self::Splatter => const { &row("splatter", "splatting", 16, 10, Dying) },
            Self::Drowner => const { &row("drowner", "drowning", 16, 10, Dying) },
            Self::Burner => const { &row("burner", "vaporizing", 14, 14, Dying) },
            Self::Exiter => const { &row("exiter", "exiting", 8, 13, Exiting) },
        }
    }

    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    pub const fn trace_name(self) -> &'static str {
        self.facts().trace_name
    }

    pub const fn pictures(self) -> u8 {
        self.facts().pictures
    }

    /// How far the top of its sprite is above the lemming's feet. The rules use this near the top of the level.
    pub const fn height(self) -> i32 {
        self.facts().height as i32
    }

    /// The highest row that its feet can be on.
    pub(crate) const fn ceiling(self) -> i32 {
        self.height() - 5
    }

    #[inline]
    pub(crate) const fn view(self) -> lemmus_engine::Action {
        let Facts { name, trace_name, kind, .. } = *self.facts();
        lemmus_engine::Action { number: self as u8, name, trace_name, kind }
    }

    /// Whether it can be dropped for a job.
    pub(crate) const fn is_free(self) -> bool {
        matches!(self, Self::Walker | Self::Shrugger | Self::Builder | Self::Basher | Self::Miner | Self::Digger)
    }

    pub(crate) const fn changes_terrain(self) -> bool {
        matches!(self, Self::Builder | Self::Basher | Self::Miner | Self::Digger | Self::Explosion)
    }
}
