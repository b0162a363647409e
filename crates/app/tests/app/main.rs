//! The game, driven as a player drives it.

mod access;
mod adding;
mod aiming;
mod backup;
mod chooser;
mod corpus;
mod driver;
mod editor;
mod events;
mod finding;
#[path = "../../../editor/tests/editor/games.rs"]
mod games;
mod history;
mod in_match;
mod input;
mod jobs;
mod languages;
mod links;
mod lobby;
mod memory;
mod packs;
mod progress;
mod records;
mod screens;
mod seen;
mod sound;
mod storage;
mod video;

use lemmus_library::{Level, Library};

/// Lemmings walk to and fro on a thin floor, and one digger gets them all to the exit below.
const YARD: &str = include_str!("fixtures/yard.toml");

fn level_of(text: &str) -> Level {
    lemmus_own::level(&lemmus_own::parse(text.as_bytes()).unwrap())
}

fn yard() -> Level {
    level_of(YARD)
}

/// The built-in levels, but for the maps for teams.
fn campaign() -> Vec<Level> {
    static LEVELS: std::sync::LazyLock<Vec<Level>> = std::sync::LazyLock::new(|| {
        let library = Library::built_in(lineages());
        let puzzles = library.levels().iter().filter(|entry| !entry.rules.is_battle());
        puzzles.map(|entry| library.load(entry).unwrap()).collect()
    });
    LEVELS.clone()
}

/// The file of a level's stored solution.
fn solution_of(level: &Level) -> Vec<u8> {
    level.replay_text(level.solution.as_ref().unwrap()).into_bytes()
}

fn lineages() -> lemmus_library::Lineages {
    lemmus_library::Lineages::new(vec![
        Box::new(lemmus_own::Own),
        Box::new(lemmus_dos::Dos::default()),
        Box::new(lemmus_lix::Lix),
        Box::new(lemmus_neo::Neo),
    ])
}
