//! The library, on games that the tests make and, where `LEMMUS_CORPUS` names them, on the real ones.

mod art;
mod conformance;
mod dos;
mod editing;
mod editing_corpus;
mod files;
mod fixtures;
mod home;
mod lix;
mod made_up_game;
#[path = "../../../games/neo/tests/neo/fixtures.rs"]
#[allow(dead_code)]
mod neo_fixtures;
mod own;
mod progress;
mod replay_text;
mod replays;
mod support;

use fixtures::Tree;
use lemmus_dos::{Dos, PackSettings};
use lemmus_engine::{Outcome, Playback, Stop};
use lemmus_library::{Library, Lineages, OpenedReplay};
use support::{assert_fails, in_memory, open};

fn lineages() -> Lineages {
    lineages_with(PackSettings::default())
}

fn lineages_with(pack_settings: PackSettings) -> Lineages {
    Lineages::new(vec![
        Box::new(lemmus_own::Own),
        Box::new(Dos { pack_settings }),
        Box::new(lemmus_lix::Lix),
        Box::new(lemmus_neo::Neo),
    ])
}

fn library_of<const N: usize>(games: [(&str, Tree); N]) -> Library {
    let mut library = Library::new(lineages());
    for (name, tree) in games {
        library.add_files(&in_memory(name, tree)).unwrap();
    }
    library
}

fn file(path: &str, bytes: impl Into<Vec<u8>>) -> Tree {
    vec![(path.to_owned(), bytes.into())]
}

fn ids(library: &Library) -> Vec<&str> {
    library.levels().iter().map(|level| &*level.id).collect()
}

fn play(opened: &OpenedReplay) -> Outcome {
    Playback::new(opened.level.start()).run(&opened.replay, Stop::WhenDecided)
}
