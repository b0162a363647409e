//! The things that a lemming can be doing.

use enumset::{EnumSet, EnumSetType, enum_set};
use lemmus_engine::{ActionKind, Skill};
use strum::{EnumCount, IntoStaticStr, VariantArray};

#[derive(Debug, Hash, EnumSetType, EnumCount, IntoStaticStr, VariantArray)]
#[enumset(repr = "u64")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Action {
    Walker,
    Ascender,
    Faller,
    Floater,
    Glider,
    Climber,
    Hoister,
    Dehoister,
    Slider,
    Swimmer,
    Reacher,
    Shimmier,
    Jumper,
    Builder,
    Platformer,
    Stacker,
    Shrugger,
    Basher,
    Fencer,
    Miner,
    Digger,
    Laserer,
    Blocker,
    Disarmer,
    Ohnoer,
    Exploder,
    Stoner,
    Petrifier,
    Splatter,
    Drowner,
    Burner,
    Exiter,
    Sleeper,
}

use Action::*;

/// Those that can be dropped for a job.
pub const STEADY: EnumSet<Action> =
    enum_set!(Walker | Shrugger | Builder | Platformer | Stacker | Basher | Fencer | Miner | Digger | Laserer);

/// Those from which there is hardly a way back.
pub const DOOMED: EnumSet<Action> =
    enum_set!(Ohnoer | Stoner | Exploder | Petrifier | Drowner | Burner | Splatter | Exiter | Sleeper);

impl Action {
    /// In order of [`lemmus_engine::Action::number`].
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// How many poses it goes through.
    pub const fn poses(self) -> u8 {
        match self {
            Ascender | Slider | Exploder | Petrifier => 1,
            Walker | Faller => 4,
            Dehoister => 7,
            Climber | Hoister | Swimmer | Reacher | Stacker | Shrugger | Exiter => 8,
            Laserer => 12,
            Jumper => 13,
            Burner => 14,
            Builder | Platformer | Basher | Fencer | Digger | Blocker | Disarmer => 16,
            Ohnoer | Stoner | Splatter | Drowner => 16,
            Floater | Glider => 17,
            Shimmier | Sleeper => 20,
            Miner => 24,
        }
    }

    const fn kind(self) -> ActionKind {
        match self {
            Walker => ActionKind::Walking,
            Faller | Floater | Glider | Jumper => ActionKind::Airborne,
            Ascender | Climber | Hoister | Dehoister | Slider => ActionKind::Climbing,
            Swimmer => ActionKind::Working(Skill::Swimmer),
            Reacher | Shimmier => ActionKind::Working(Skill::Shimmier),
            Builder => ActionKind::Working(Skill::Builder),
            Platformer => ActionKind::Working(Skill::Platformer),
            Stacker => ActionKind::Working(Skill::Stacker),
            Basher => ActionKind::Working(Skill::Basher),
            Fencer => ActionKind::Working(Skill::Fencer),
            Miner => ActionKind::Working(Skill::Miner),
            Digger => ActionKind::Working(Skill::Digger),
            Laserer => ActionKind::Working(Skill::Laserer),
            Blocker => ActionKind::Working(Skill::Blocker),
            Ohnoer | Exploder => ActionKind::Working(Skill::Bomber),
            Stoner | Petrifier => ActionKind::Working(Skill::Stoner),
            Shrugger | Disarmer => ActionKind::Pausing,
            Splatter | Drowner | Burner | Sleeper => ActionKind::Dying,
            Exiter => ActionKind::Exiting,
        }
    }

    pub const fn view(self) -> lemmus_engine::Action {
        lemmus_engine::Action { number: self as u8, name: self.name(), trace_name: self.name(), kind: self.kind() }
    }
}
