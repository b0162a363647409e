//! Lix's levels, and how its replays find them.

use lemmus_engine::Replay;
use lemmus_library::Library;

use crate::fixtures::{lix_game, lix_level, png, write_tree};
use crate::{assert_fails, file, ids, library_of, lineages, open, play};

fn replay(path: &str, copy: &[u8]) -> Vec<u8> {
    [format!("$FILENAME {path}\n! 70 0 ASSIGN=CLIMBER 0\n").as_bytes(), copy].concat()
}

#[test]
fn levels_are_listed_in_the_folders_order_without_the_bad_ones() {
    let bad = [
        file("levels/holed.txt", lix_level("Holed", "nowhere")),
        file("levels/latin.txt", [b"$AUTHOR J\xF6rg\n", &lix_level("Latin", "floor")[..]].concat()),
    ];
    let recorded = file("levels/recorded.txt", replay("gone.txt", &lix_level("Recorded", "floor")));
    let library = library_of([("Lix-0.10", [lix_game(), bad.concat(), recorded].concat())]);
    assert_eq!(ids(&library), ["lix/easy/amble", "lix/easy/Stroll", "lix/recorded"]);
    assert_fails::<()>(Err(library.problems()[0].clone()), &["holed.txt: line 9", "nowhere"]);
    assert_fails::<()>(Err(library.problems()[1].clone()), &["latin.txt: line 1", "UTF-8"]);
}

#[test]
fn files_that_were_saved_as_utf16_are_reported_and_not_passed_over() {
    let utf16 = |text: Vec<u8>| [vec![0xFF, 0xFE], text.into_iter().flat_map(|byte| [byte, 0]).collect()].concat();
    let library = library_of([("lix", [lix_game(), file("levels/wide.txt", utf16(lix_level("A", "floor")))].concat())]);
    assert_fails::<()>(Err(library.problems()[0].clone()), &["wide.txt", "save the file as UTF-8"]);
    assert_fails(open(&library, "r.txt", utf16(replay("easy/amble.txt", b""))), &["r.txt", "save the file as UTF-8"]);
}

#[test]
fn a_replay_goes_by_path_then_content_then_its_copy_then_a_name() {
    let library = library_of([("lix", lix_game())]);
    let amble = lix_level("Renamed", "slab");
    let unknown = [&amble[..], b"#REQUIRED 2\n"].concat();
    for (path, copy, id, warns) in [
        ("easy/Stroll.txt", &amble[..], "lix/easy/Stroll", false),
        ("EASY/stroll.txt", &[], "lix/easy/Stroll", false),
        ("moved/stroll.txt", &unknown, "embedded/r", true),
        ("moved/stroll.txt", &[], "lix/easy/Stroll", true),
        ("gone.txt", &amble, "lix/easy/amble", false),
        ("gone.txt", &unknown, "embedded/r", true),
    ] {
        let opened = open(&library, "r.txt", replay(path, copy)).unwrap();
        assert_eq!((&*opened.level.entry.id, !opened.warnings.is_empty(), play(&opened).won), (id, warns, true));
    }
    assert_fails(open(&library, "r.txt", replay("gone.txt", b"")), &["r.txt", "gone.txt was not found"]);
    assert_fails(open(&library, "r.txt", replay("../images/x.txt", b"")), &["leads out"]);
}

#[test]
fn a_pack_borrows_the_tiles_of_a_lix() {
    let pack = || ("pack", file("one.txt", lix_level("One", "floor")));
    assert_fails(library_of([pack()]).level("pack/one"), &["needs Lix's tiles"]);
    assert!(library_of([pack(), ("lix", lix_game())]).level("pack/one").is_ok());
}

#[test]
fn a_level_named_by_its_file_finds_the_lix_around_it() {
    let folder = tempfile::tempdir().unwrap();
    write_tree(folder.path(), &lix_game());
    let level = Library::new(lineages()).level(folder.path().join("levels/easy/amble.txt").to_str().unwrap()).unwrap();
    let written = level.write_replay(&Replay::default(), "txt").unwrap();
    assert!(written.starts_with(b"$FILENAME easy/amble.txt\n"));
}

#[test]
fn folders_named_as_lixs_do_not_make_a_lix() {
    let own = |path: &str| file(path, "version = 1\nlemmings = 1");
    let tree = [own("top.toml"), own("levels/inner.toml"), file("images/README.md", "None yet.")].concat();
    assert_eq!(ids(&library_of([("pack", tree)])), ["pack/levels/inner", "pack/top"]);
}

#[test]
fn a_pack_that_is_laid_out_as_lix_borrows_the_tiles_that_it_lacks() {
    let level = [lix_level("Mixed", "floor"), b":mine: 0 0\n".to_vec()].concat();
    let plain = [file("Images/mine.png", png(4, 4)), file("Levels/deep/mixed.txt", level)].concat();
    for pack in [plain.clone(), [plain, file("Images/trap.T.png", png(4, 4))].concat()] {
        let library = library_of([("lix", lix_game()), ("pack", pack)]);
        assert_eq!(library.problems(), []);
        assert_eq!(library.level("mixed").unwrap().start().terrain().solid().count(), 320 * 16 + 16);
    }
}

fn map_for_two(more: &str) -> Vec<u8> {
    [&lix_level("For two", "floor")[..], b"#INTENDED_NUMBER_OF_PLAYERS 2\n", more.as_bytes()].concat()
}

#[test]
fn a_map_for_teams_is_a_battle_unless_a_replay_names_no_players() {
    let library = library_of([("lix", [lix_game(), file("levels/two.txt", map_for_two(""))].concat())]);
    assert_eq!(library.level("lix/two").unwrap().start().team_count(), 2);
    let ours = |more: &str| format!("lemmus replay 1\nlevel For two\n{more}").into_bytes();
    for (name, file) in [("r.txt", replay("two.txt", b"")), ("r.lemmus", ours("")), ("r.lemmus", ours("rules lix"))] {
        assert!(play(&open(&library, name, file).unwrap()).won, "{name}");
    }
}

#[test]
fn a_match_is_played_on_the_copy_in_its_replay_in_either_format() {
    let library = library_of([("lix", [lix_game(), file("levels/two.txt", map_for_two("#SECONDS 1\n"))].concat())]);
    let players =
        b"+PLAYER 4 Blue Jo #1\n+HANDICAP 4 Score 2/3\n+PLAYER 0 Red Ada\n$PERMUTATION 1 0\n! 80 4 ASSIGN=CLIMBER 0\n";
    let first =
        open(&library, "r.txt", replay("two.txt", &[&players[..], &map_for_two("#SECONDS 7\n")].concat())).unwrap();
    for format in ["txt", "lemmus"] {
        let again = open(&library, "r.txt", first.level.write_replay(&first.replay, format).unwrap()).unwrap();
        assert_eq!(again.level.start().battle().unwrap().full_overtime, 7 * 15);
        assert_eq!((again.level.rules(), &again.replay, again.warnings), (first.level.rules(), &first.replay, vec![]));
    }
}

#[test]
fn a_level_from_another_player_has_any_line_ends_and_may_lack_its_tiles() {
    let (library, text) = (library_of([("lix", lix_game())]), String::from_utf8(map_for_two("")).unwrap());
    let level = library.level_of_copy(text.replacen('\n', "\u{2028}", 2).as_bytes()).unwrap();
    assert_eq!((&*level.entry.title, level.start().terrain().topology().width), ("For two", 320));
    assert_eq!(
        library.level_of_copy(&level.file_to_send().unwrap()).unwrap().entry.fingerprint,
        level.entry.fingerprint
    );
    assert_fails(library.level_of_copy(&lix_level("Holed", "nowhere")), &["the level", "nowhere"]);
    assert_fails(library.level_of_copy(b"Hello"), &["no level"]);
}
