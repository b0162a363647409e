//! NeoLemmix's files, on an installation that the tests draw and, where `LEMMUS_CORPUS` names it, on a real one.

mod art;
mod corpus;
mod fixtures;
mod levels;
mod packs;
mod replays;
#[path = "../../../../library/tests/library/support.rs"]
mod support;

use fixtures::Tree;
use lemmus_engine::Game;
use lemmus_library::{Level, Library, Lineages, Result};
use lemmus_render::{Picture, Scene, View};
use support::{assert_fails, in_memory, open};

fn library_of<const N: usize>(games: [Tree; N]) -> Library {
    let mut library = Library::new(Lineages::new(vec![Box::new(lemmus_neo::Neo)]));
    for tree in games {
        library.add_files(&in_memory("game", tree)).unwrap();
    }
    library
}

/// The first level, or what keeps it from being listed or loaded.
fn first_level(tree: Tree) -> Result<Level> {
    let library = library_of([tree]);
    library.load(library.levels().first().ok_or_else(|| library.problems()[0].clone())?)
}

/// The usual level, with more lines at its end.
fn level_with(more: &str) -> Result<Level> {
    first_level(fixtures::installation(format!("{}{more}", fixtures::LEVEL)))
}

fn picture_of(level: &Level, game: &Game) -> Picture {
    let art = level.art().unwrap();
    lemmus_render::drawn(&art, &Scene::of(game, &art), &View::of(game.terrain().topology().bounds()))
}
