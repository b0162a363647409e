use std::fmt;

use lemmus_engine as engine;

/// Declares the public enum and its two conversions from one list. A skill that is added to the engine and not here
/// fails to compile.
macro_rules! skills {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A skill of any rule set. [`crate::Game::skills`] lists those that a game has. It displays as its name in
        /// lower case, as replays have it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Skill {
            $($(#[$doc])* $name,)*
        }

        impl Skill {
            pub(super) fn of(skill: engine::Skill) -> Self {
                match skill {
                    $(engine::Skill::$name => Self::$name,)*
                }
            }

            pub(super) fn to_engine(self) -> engine::Skill {
                match self {
                    $(Self::$name => engine::Skill::$name,)*
                }
            }
        }
    };
}

skills! {
    /// Turns round, or stops working. Not in DOS.
    Walker,
    /// Jumps once. Not in DOS.
    Jumper,
    /// Runs from now on. Lix only.
    Runner,
    /// Climbs walls from now on.
    Climber,
    /// Lives through any fall from now on.
    Floater,
    /// Flings those in front. Lix only.
    Batter,
    /// Explodes, in DOS after a countdown. Not in Lix.
    Bomber,
    /// Makes a crater and flings nobody. Lix only.
    Imploder,
    /// Makes a crater and flings those near it. Lix only.
    Exploder,
    /// Stands and turns others back.
    Blocker,
    /// Becomes a block of terrain. Lix only.
    Cuber,
    /// Builds a staircase.
    Builder,
    /// Builds a flat bridge. Not in DOS.
    Platformer,
    /// Tunnels straight ahead.
    Basher,
    /// Tunnels down at a slant.
    Miner,
    /// Tunnels straight down.
    Digger,
    /// Swings along a ceiling. NeoLemmix only.
    Shimmier,
    /// Slides down walls from now on. NeoLemmix only.
    Slider,
    /// Swims from now on. NeoLemmix only.
    Swimmer,
    /// Glides instead of falling from now on. NeoLemmix only.
    Glider,
    /// Disarms traps from now on. NeoLemmix only.
    Disarmer,
    /// Becomes a pillar of terrain. NeoLemmix only.
    Stoner,
    /// Builds a wall. NeoLemmix only.
    Stacker,
    /// Tunnels up at a slant, from afar. NeoLemmix only.
    Laserer,
    /// Tunnels up at a gentle slant. NeoLemmix only.
    Fencer,
    /// Makes a copy that goes the other way. NeoLemmix only.
    Cloner,
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.to_engine().name())
    }
}
