//! DOS games and custom packs.

use lemmus_dos::{MadeFor, PackChoices, PackSettings, Release};
use lemmus_dos_rules::Quirks;
use lemmus_library::Library;

use crate::fixtures::{dos_game, dos_graphics, dos_level, pack, with_false_gap, with_long_drop};
use crate::{assert_fails, file, ids, in_memory, library_of, lineages, lineages_with};

/// Tells the fixtures' graphic sets apart.
fn floor_thickness(library: &Library, query: &str) -> u32 {
    library.level(query).unwrap().start().terrain().solid().count() / 320
}

#[test]
fn a_game_is_known_by_its_contents_in_any_case_one_folder_down() {
    let tree = dos_game().into_iter().map(|(name, bytes)| (format!("stuff/{}", name.to_lowercase()), bytes));
    let library = library_of([("download", tree.collect())]);
    assert_eq!(ids(&library), ["xmas92/xmas/1", "xmas92/xmas/2", "xmas92/xmas/3", "xmas92/xmas/4"]);
    assert_eq!(library.levels()[0].rules, Quirks::OH_NO_PROGRAM.into());
    assert_eq!(floor_thickness(&library, "xmas/1"), 8);
}

#[test]
fn a_pack_with_a_games_file_names_is_custom() {
    let tree = [file("LEVEL000.DAT", pack(&[dos_level("Mine", 2)])), file("Loose One.LVL", dos_level("Loose", 2))];
    assert_eq!(ids(&library_of([("My Pack", tree.concat())])), ["my-pack/level000/1", "my-pack/loose-one"]);
}

#[test]
fn a_level_is_found_by_id_ending_title_or_code() {
    let library = library_of([("game", dos_game())]);
    for query in ["xmas92/xmas/4", "XMAS/4", "4", " false EXIT", "HLLLBIOECX"] {
        assert_eq!(library.find(query).unwrap().number, 4, "{query}");
    }
    assert_fails(library.find("twin"), &["several levels", "xmas92/xmas/2", "xmas92/xmas/3"]);
    assert_fails(library.find("mas/4"), &["no file, level id or title"]);
    assert_fails(library.find("fals exit"), &["did you mean `false exit`"]);
}

#[test]
fn a_bare_pack_borrows_graphics_by_their_custom_numbers() {
    let bare = || ("pack", file("LEVELPAK.DAT", pack(&[dos_level("Festive", 9), dos_level("Marble", 2)])));
    assert_fails(library_of([bare()]).level("festive"), &["GROUND9O.DAT", "Festive"]);
    let library = library_of([bare(), ("game", dos_game())]);
    assert_eq!(floor_thickness(&library, "festive"), 8);
    assert_eq!(library.levels()[0].rules, Quirks::CUSTLEMM.with_described_quirks().into());
    assert_fails(library.level("marble"), &["GROUND2O.DAT", "add Lemmings"]);
}

#[test]
fn rules_and_numbering_can_be_chosen() {
    let [rules, graphics] = [Release::Original, Release::Xmas92].map(|release| Some(MadeFor::Game(release)));
    let whole = PackChoices { rules, graphics, set_offset: None };
    let mut library = Library::new(lineages_with(PackSettings { whole, ..PackSettings::default() }));
    library.add_files(&in_memory("pack", file("a.lvl", dos_level("A", 2)))).unwrap();
    library.add_files(&in_memory("game", dos_game())).unwrap();
    assert_eq!(floor_thickness(&library, "a"), 8);
    assert_eq!(library.levels()[0].rules, Quirks::ORIGINAL_PROGRAM.into());
}

#[test]
fn a_pack_can_store_an_offset_for_one_file() {
    let levels = ["lev1.dat", "LEV2.DAT"].map(|name| file(name, pack(&[dos_level(name, 1)]))).concat();
    let settings = file("lemmus-pack.toml", "version = 1\n[files.'lev2.dat']\nset-offset = 10");
    let library = library_of([("pack", [levels, settings, dos_graphics(1, 3), dos_graphics(11, 5)].concat())]);
    assert_eq!([floor_thickness(&library, "lev1/1"), floor_thickness(&library, "lev2/1")], [3, 5]);
}

#[test]
fn a_doubled_ground_file_has_a_second_bank_of_pieces() {
    let mut level = dos_level("Banked", 0);
    (0x120..0x148).step_by(4).for_each(|slot| level[slot] |= 0x10);
    let mut graphics = dos_graphics(0, 8);
    let with = |graphics: &crate::Tree| library_of([("pack", [file("a.lvl", &*level), graphics.clone()].concat())]);
    // With one bank, the bit puts the pieces off the map.
    assert_eq!(floor_thickness(&with(&graphics), "banked"), 0);
    graphics[0].1.extend(&dos_graphics(0, 2)[0].1);
    assert_eq!(floor_thickness(&with(&graphics), "banked"), 2);
}

/// The terrain's size and its colours left of the picture and inside it.
fn special(file_of_picture: Vec<u8>) -> (u32, [[u8; 4]; 2]) {
    let mut level = dos_level("Special", 0);
    level[0x1D] = 7;
    let tree = [file("a.lvl", level), file("vgaspec6.dat", file_of_picture), dos_graphics(0, 8)].concat();
    let level = library_of([("pack", tree)]).level("special").unwrap();
    let terrain = level.landscape().unwrap().terrain;
    (level.start().terrain().solid().count(), [terrain.get(303, 100), terrain.get(304, 100)])
}

#[test]
fn a_special_picture_replaces_the_pieces_in_each_of_its_forms() {
    let red_palette = [&[0, 0, 0, 63], &[0; 36][..]].concat();
    let all_red = (960 * 160, [[0; 4], [255, 0, 0, 255]]);
    // The first plane of each strip is full, and the other two are empty.
    let strip = [[157, 0xFF].repeat(48), [157, 0].repeat(96)].concat();
    assert_eq!(special(pack(&[[red_palette.clone(), [&strip[..], &[128]].concat().repeat(4)].concat()])), all_red);
    assert_eq!(special(pack(&[[red_palette.clone(), strip.repeat(4)].concat()])), all_red, "with no end codes");

    let byte_by_byte = [[0, 0xFF].repeat(4800), [0, 0].repeat(9600), vec![128]].concat();
    assert_eq!(special(pack(&[[red_palette, byte_by_byte.repeat(4)].concat()])), all_red, "with sizes of 32 bits");

    let deep_strip = [[157, 0].repeat(48 * 12), [157, 0xFF].repeat(48 * 6), vec![128]].concat();
    let deep = [vec![0, 0, 0, 255], vec![0; 36], deep_strip.repeat(4)].concat();
    assert_eq!(special(pack(&[deep])), all_red, "with 18 planes");
}

fn level_file(first_title: &str, count: usize) -> Vec<u8> {
    pack(&[vec![dos_level(first_title, 0)], vec![dos_level("Later", 0); count - 1]].concat())
}

#[test]
fn the_free_demos_are_games_of_their_own_with_their_full_games_rules() {
    for (first_title, id, quirks) in [
        ("Just dig!", "original-demo", Quirks::ORIGINAL_PROGRAM),
        ("Climbing to the Top!", "holiday93-demo", Quirks::OH_NO_PROGRAM),
        ("Chains of Command", "holiday94-demo", Quirks::OH_NO_PROGRAM),
    ] {
        let table = if id == "original-demo" { file("ODDTABLE.DAT", [0; 4480]) } else { Vec::new() };
        let library = library_of([("demo", [file("LEVEL000.DAT", level_file(first_title, 4)), table].concat())]);
        assert_eq!(ids(&library), [1, 2, 3, 4].map(|number| format!("{id}/demo/{number}")));
        assert_eq!((library.problems(), &library.levels()[1].rules), (&[][..], &quirks.into()));
    }
}

#[test]
fn a_demo_that_lacks_its_graphics_borrows_them() {
    let levels = ["Climbing to the Top!", "Second", "Third", "Fourth"].map(|title| dos_level(title, 2));
    let demo = || ("demo", file("LEVEL000.DAT", pack(&levels)));
    assert_fails(library_of([demo()]).level("holiday93-demo/demo/2"), &["GROUND2O.DAT"]);
    assert_eq!(floor_thickness(&library_of([demo(), ("game", dos_game())]), "holiday93-demo/demo/2"), 8);
}

#[test]
fn a_folder_with_only_a_games_first_level_or_file_is_a_pack() {
    for (first_title, count) in [("Just dig!", 4), ("Climbing to the Top!", 8), ("This should be a doddle!", 3)] {
        let library = library_of([("mine", file("LEVEL000.DAT", level_file(first_title, count)))]);
        assert_eq!((ids(&library).len(), ids(&library)[0], library.problems()), (count, "mine/level000/1", &[][..]));
    }
}

#[test]
fn junk_of_a_levels_size_is_not_blamed_on_graphics() {
    let library = library_of([("pack", file("junk.lvl", [225; 2048]))]);
    assert_fails::<()>(Err(library.problems()[0].clone()), &["junk.lvl", "make no sense"]);
}

#[test]
fn both_files_of_a_damaged_graphic_set_are_named() {
    let mut tree = dos_game();
    tree[0].1[451] = 0x7F;
    assert_fails(library_of([("game", tree)]).level("xmas/1"), &["VGAGR2.DAT", "GROUND2O.DAT"]);
}

#[test]
fn a_replay_names_the_game_that_it_lacks() {
    let replay = "lemmus replay 1\nlevel Just dig!\nid original/fun/1\ncontent 52b7714b04cf95e5";
    assert_fails(crate::open(&Library::built_in(lineages()), "r", replay), &["it is in Lemmings, so add your copy"]);
}

#[test]
fn a_bad_file_is_named_and_spoils_no_other() {
    let mut cut = pack(&[dos_level("Kept", 0), dos_level("Lost", 0)]);
    cut.pop();
    let others = [file("neo.lvl", vec![3; 10_240]), file("short.lvl", [0; 9]), file("RUSSELL.DAT", "no level")];
    let library = library_of([("pack", [file("lev.dat", cut), others.concat()].concat())]);
    assert_eq!(ids(&library), ["pack/lev/1"]);
    let expected = [["pack/lev.dat", "cut short"], ["neo.lvl", "NeoLemmix"], ["short.lvl", "2048"]];
    assert_eq!(library.problems().len(), expected.len());
    for (problem, parts) in library.problems().iter().zip(expected) {
        assert_fails::<()>(Err(problem.clone()), &parts);
    }
}

#[test]
fn missing_graphics_are_named() {
    let tree = dos_game().into_iter().filter(|(name, _)| name != "VGAGR2.DAT").collect();
    let library = library_of([("game", tree)]);
    assert_fails(library.level("xmas/1"), &["game/VGAGR2.DAT", "no such file"]);
    assert_eq!(library.missing_files("xmas92"), ["MAIN.DAT", "VGAGR2.DAT"]);
}

#[test]
fn a_level_is_drawn_by_the_rules_that_it_is_played_by() {
    let level = with_false_gap(with_long_drop(dos_level("Gap", 0)));
    let level = library_of([("pack", [dos_graphics(0, 8), file("gap.lvl", level)].concat())]).level("gap").unwrap();
    for (program, has_floor) in [("dos-program", true), ("lemmix", false)] {
        let level = level.as_in(program).unwrap();
        assert_eq!(level.start().terrain().solid().get(100, 100), has_floor);
        assert_eq!(level.landscape().unwrap().terrain.get(100, 100)[3] > 0, has_floor);
    }
}
