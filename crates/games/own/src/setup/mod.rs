//! What the rules need of a level.

mod dos;
mod lix;
mod neo;
mod solids;

use lemmus_dos_rules::Quirks;
use lemmus_engine::{Game, Lineup, RuleSet, Talisman};
use lemmus_library::document::{Document, Ground, keys};

pub use self::dos::HATCH_MOUTH;
use crate::challenged::challenged;
use crate::challenges::talismans;
use crate::physics::Physics;

#[derive(Debug)]
pub enum LevelSetup {
    Dos(lemmus_dos_rules::Setup, Vec<Talisman>),
    Lix(lemmus_lix_rules::Setup, Vec<Talisman>),
    Neo(lemmus_neo_rules::Setup),
}

/// The game before its first frame, under the level's own rules.
pub fn start(level: &Document) -> Game {
    LevelSetup::of(level).start(&rules_of_play(level))
}

/// On a map for teams, one who plays alone plays them all.
pub fn rules_of_play(level: &Document) -> RuleSet {
    match level.values.number(keys::TEAMS) {
        Some(teams @ 2..) => level.rules.clone().with_lineup(Lineup::alone(teams as u8)),
        _ => level.rules.clone(),
    }
}

/// How many lemmings there are to save, and how many must be.
pub fn headcounts(level: &Document) -> (u32, u32) {
    match Physics::of(&level.rules) {
        Physics::Neo => neo::headcounts(level),
        Physics::Dos | Physics::Lix => (level.total_lemmings(), level.required.into()),
    }
}

impl LevelSetup {
    pub fn of(level: &Document) -> Self {
        let ground = Ground::of(level);
        match Physics::of(&level.rules) {
            Physics::Dos => Self::Dos(dos::setup(level, &ground), talismans(level)),
            Physics::Lix => Self::Lix(lix::setup(level, &ground), talismans(level)),
            Physics::Neo => Self::Neo(neo::setup(level, &ground, talismans(level))),
        }
    }

    pub fn start(&self, rules: &RuleSet) -> Game {
        match self {
            Self::Dos(setup, talismans) => challenged(lemmus_dos_rules::start(setup, rules.into()), talismans),
            Self::Lix(setup, talismans) => challenged(lemmus_lix_rules::start(&lined_up(setup, rules)), talismans),
            Self::Neo(setup) => lemmus_neo_rules::start(setup),
        }
    }

    /// The first lineage that has the rule set unpacks it, so it is packed as that one packs its own.
    pub fn pack(&self, rules: &RuleSet) -> Vec<u8> {
        match self {
            Self::Dos(setup, _) => postcard::to_allocvec(&(setup, Quirks::from(rules))),
            Self::Lix(setup, _) => postcard::to_allocvec(&lined_up(setup, rules)),
            Self::Neo(setup) => postcard::to_allocvec(setup),
        }
        .expect("a setup is plain data")
    }

    /// The numbers of the objects that are not in a game by these rules.
    pub fn surplus_objects(&self, rules: &RuleSet) -> Vec<usize> {
        match self {
            Self::Lix(setup, _) => lemmus_lix_rules::surplus_gadgets(&setup.gadgets, rules.team_count()),
            _ => Vec::new(),
        }
    }
}

fn lined_up(setup: &lemmus_lix_rules::Setup, rules: &RuleSet) -> lemmus_lix_rules::Setup {
    lemmus_lix_rules::Setup { lineup: rules.lineup.clone(), ..setup.clone() }
}
