//! Conversions among games that the tests make and, where `LEMMUS_CORPUS` names them, the real ones.

mod corpus;
#[path = "../../../library/tests/library/fixtures.rs"]
#[allow(dead_code)]
mod fixtures;
#[path = "../../../games/neo/tests/neo/fixtures.rs"]
#[allow(dead_code)]
mod neo_fixtures;

use fixtures::Tree;
use lemmus_convert::{ConvertedLevel, LevelConverter};
use lemmus_engine::{Playback, Replay, Skill, Stock, Stop};
use lemmus_library::document::Stack;
use lemmus_library::{Files, Level, Library, Lineages, Result};

fn lineages() -> Lineages {
    let dos = lemmus_dos::Dos::default();
    Lineages::new(vec![Box::new(lemmus_own::Own), Box::new(dos), Box::new(lemmus_lix::Lix), Box::new(lemmus_neo::Neo)])
}

fn in_memory(tree: Tree) -> Files {
    Files::in_memory("game", tree.into_iter().map(|(path, bytes)| (path, bytes.into())))
}

fn library_with(more: Tree) -> Library {
    let mut library = Library::new(lineages());
    let neo = [neo_fixtures::installation(neo_fixtures::LEVEL), more].concat();
    for game in [fixtures::dos_game(), fixtures::lix_game(), neo, fixtures::own_level("Drop")] {
        library.add_files(&in_memory(game)).unwrap();
    }
    library
}

fn convert(library: &Library, title: &str, extension: &str) -> Result<ConvertedLevel> {
    let (entry, format) = (library.find(title)?, library.format_of(None, &format!("new.{extension}")).unwrap());
    LevelConverter::to(format).convert(title, &library.file_of(&entry)?, library.load(&entry)?.solution.as_ref())
}

/// As it is found in a folder with its art.
fn reopened(library: &Library, converted: &ConvertedLevel, extension: &str) -> Level {
    let (mut apart, level) = (library.apart(), (format!("new.{extension}"), converted.bytes.clone()));
    apart.add_files(&in_memory([converted.art.clone(), vec![level]].concat())).unwrap();
    assert_eq!((apart.levels().len(), apart.problems()), (1, &[][..]));
    apart.load(&apart.levels()[0]).unwrap()
}

fn saved(level: &Level) -> u32 {
    Playback::new(level.start()).run(&Replay::default(), Stop::AtEnd).saved
}

#[test]
fn a_walk_to_the_exit_stays_one_in_every_format_that_can_have_its_terrain() {
    let library = library_with(Tree::new());
    for (title, lemmings) in [("Jingle Lemming", 10), ("A stroll", 2), ("Across", 3)] {
        for extension in ["toml", "txt", "nxlv"] {
            let converted = convert(&library, title, extension).unwrap();
            let level = reopened(&library, &converted, extension);
            assert_eq!((&*level.entry.title, saved(&level)), (title, lemmings), "{extension}: {:?}", converted.losses);
        }
    }
}

#[test]
fn within_a_format_nothing_changes_but_that_pictures_move_in() {
    let library = library_with(Tree::new());
    for (title, extension) in [("Jingle Lemming", "lvl"), ("A stroll", "txt"), ("Across", "nxlv")] {
        let converted = convert(&library, title, extension).unwrap();
        assert_eq!(converted.bytes, library.file_of(&library.find(title).unwrap()).unwrap().bytes);
        assert_eq!(converted.losses, [""; 0]);
    }
    let alone = reopened(&library, &convert(&library, "Drop", "toml").unwrap(), "toml");
    assert_eq!(alone.entry.fingerprint, library.find("Drop").unwrap().fingerprint);
}

#[test]
fn in_our_format_a_level_keeps_its_rules_and_loses_only_its_pieces() {
    let library = library_with(Tree::new());
    for title in ["Jingle Lemming", "A stroll", "Across"] {
        assert_eq!(
            convert(&library, title, "toml").unwrap().losses,
            ["The terrain is a picture now, and no longer pieces."]
        );
    }
    assert!(convert(&library, "False exit", "toml").unwrap().losses[0].contains("past the first 16"));
}

#[test]
fn what_the_other_game_lacks_is_named() {
    let level = [neo_fixtures::LEVEL, neo_fixtures::MORE_OF_A_LEVEL].concat().replace("Across", "Busy");
    let library = library_with(vec![("levels/Pack/busy.nxlv".into(), level.into())]);
    let converted = convert(&library, "Busy", "txt").unwrap();
    let lacks = ["no cloner", "no pickup", "no lemming", "no one-way arrows", "talisman", "\"seconds\""];
    for part in lacks.into_iter().chain(["doubled", "rules of Lix"]) {
        assert!(converted.losses.iter().any(|loss| loss.contains(part)), "{part}: {:?}", converted.losses);
    }
    let start = reopened(&library, &converted, "txt").start();
    assert_eq!((start.stock(Skill::Digger), start.terrain().steel().unwrap().count()), (Stock::Unlimited, 4 * 16));
}

#[test]
fn pieces_that_both_games_have_stay_pieces_there_and_back() {
    let colour = library_with(Tree::new()).level("Jingle Lemming").unwrap().landscape().unwrap().terrain.get(0, 100);
    // It stands on end, with a clear margin.
    let slab = neo_fixtures::png(10, 32, |x, _| if x < 2 { [0; 4] } else { colour });
    let library = library_with(vec![("styles/borrowed/terrain/slab.png".into(), slab)]);
    let converted = convert(&library, "Jingle Lemming", "nxlv").unwrap();
    let (old, new) = (library.level("Jingle Lemming").unwrap(), reopened(&library, &converted, "nxlv"));
    assert_eq!(converted.art, []);
    assert_eq!(new.start().terrain().solid(), old.start().terrain().solid());

    let (file, dos) = (library.file_of(&new.entry).unwrap(), library.format_of(None, "back.lvl").unwrap());
    let back = dos.read(&LevelConverter::to(dos.clone()).convert("back", &file, None).unwrap().bytes, None).unwrap();
    assert_eq!(back[Stack::Terrain], library.editable(&old.entry).unwrap().document[Stack::Terrain]);
    assert_eq!((back.release_rate, saved(&dos.level(&back).unwrap())), (51, 10));
}

#[test]
fn a_refusal_says_why() {
    let library = library_with(Tree::new());
    let why = |title| convert(&library, title, "lvl").unwrap_err().cause;
    assert!(why("Drop").contains("only have that game's own pieces"));
    assert!(why("Across").contains("none looks like `plain:block`"));
    let mut alone = Library::new(lineages());
    alone.add_files(&in_memory(fixtures::own_level("Drop"))).unwrap();
    assert!(convert(&alone, "Drop", "nxlv").unwrap_err().cause.contains("Add your copy of NeoLemmix"));
}
