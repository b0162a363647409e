//! The rule sets that a level can be played by, and what each offers.

use lemmus_engine::{Frame, RuleSet, Skill};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Physics {
    Dos,
    Lix,
    Neo,
}

/// In the order of Lix's panel.
const LIX_SKILLS: [Skill; 15] = [
    Skill::Walker,
    Skill::Jumper,
    Skill::Runner,
    Skill::Climber,
    Skill::Floater,
    Skill::Batter,
    Skill::Imploder,
    Skill::Exploder,
    Skill::Blocker,
    Skill::Cuber,
    Skill::Builder,
    Skill::Platformer,
    Skill::Basher,
    Skill::Miner,
    Skill::Digger,
];

impl Physics {
    pub fn of(rules: &RuleSet) -> Self {
        Self::VARIANTS.iter().copied().find(|physics| physics.name() == rules.name).unwrap_or(Self::Dos)
    }

    /// Its word in a file, which is also its rule set's name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Dos => "DOS Lemmings",
            Self::Lix => "Lix",
            Self::Neo => "NeoLemmix",
        }
    }

    /// In the order of the panel.
    pub const fn skills(self) -> &'static [Skill] {
        match self {
            Self::Dos => &lemmus_dos_rules::SKILLS,
            Self::Lix => &LIX_SKILLS,
            Self::Neo => &lemmus_neo_rules::SKILLS,
        }
    }

    /// How many of its pixels one of our art's takes, each way. A lix is twice as tall as a lemming.
    pub const fn scale(self) -> i32 {
        if matches!(self, Self::Lix) { 2 } else { 1 }
    }

    /// How far the floor is below the coordinate of one who stands on it.
    pub const fn floor_below(self) -> i32 {
        if matches!(self, Self::Lix) { 2 } else { 0 }
    }

    /// By the game's own clock.
    pub const fn frames_a_second(self) -> Frame {
        if matches!(self, Self::Lix) { 15 } else { lemmus_neo_rules::FRAMES_PER_SECOND }
    }
}
