//! NeoLemmix's files, on an installation that the tests draw and, where `LEMMUS_CORPUS` names it, on a real one.

mod art;
mod corpus;
mod fixtures;
mod levels;
mod packs;
mod replays;

use fixtures::Tree;
use lemmus_engine::Game;
use lemmus_library::{Files, Level, Library, Lineages, OpenedReplay, ReplayFile, Result};
use lemmus_render::{Picture, Scene, View};

fn lineages() -> Lineages {
    Lineages::new(vec![Box::new(lemmus_neo::Neo)])
}

fn library_of<const N: usize>(games: [Tree; N]) -> Library {
    let mut library = Library::new(lineages());
    for tree in games {
        library
            .add_files(&Files::in_memory("game", tree.into_iter().map(|(path, bytes)| (path, bytes.into()))))
            .unwrap();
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

fn open(library: &Library, name: &str, bytes: impl AsRef<[u8]>) -> Result<OpenedReplay> {
    lemmus_library::open_replay(library, ReplayFile::from_bytes(&lineages(), name, bytes.as_ref())?)
}

fn picture_of(level: &Level, game: &Game) -> Picture {
    let (art, mut picture) = (level.art().unwrap(), Picture::default());
    lemmus_render::draw(&art, &Scene::of(game, &art), &View::of(game.terrain().topology().bounds()), &mut picture);
    picture
}

#[track_caller]
fn assert_fails<T>(result: Result<T>, parts: &[&str]) {
    let message = result.err().expect("this should fail").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}
