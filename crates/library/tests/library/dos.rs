//! DOS games and custom packs.

use lemmus_dos_rules::Quirks;
use lemmus_formats::dos::Release;
use lemmus_library::{Library, MadeFor, PackChoices, PackSettings, RuleSet, Source};

use crate::fixtures::{dos_game, dos_graphics, dos_level, pack};
use crate::{assert_fails, file, ids, library_of};

/// Tells the fixtures' graphic sets apart.
fn floor_thickness(library: &Library, query: &str) -> u32 {
    library.level(query).unwrap().start().terrain().solid().count() / 320
}

#[test]
fn a_game_is_known_by_its_contents_in_any_case_one_folder_down() {
    let tree = dos_game().into_iter().map(|(name, bytes)| (format!("stuff/{}", name.to_lowercase()), bytes));
    let library = library_of([("download", tree.collect())]);
    assert_eq!(ids(&library), ["xmas92/xmas/1", "xmas92/xmas/2", "xmas92/xmas/3", "xmas92/xmas/4"]);
    assert_eq!(library.levels()[0].rules, RuleSet::Dos(Quirks::OH_NO.as_in_dos()));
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
    assert_eq!(library.levels()[0].rules, RuleSet::Dos(Quirks::CUSTLEMM.as_in_dos()));
    assert_fails(library.level("marble"), &["GROUND2O.DAT", "add Lemmings"]);
}

#[test]
fn rules_and_numbering_can_be_chosen() {
    let mut library = library_of([("pack", file("a.lvl", dos_level("A", 2))), ("game", dos_game())]);
    let [rules, graphics] = [Release::Original, Release::Xmas92].map(|release| Some(MadeFor::Game(release)));
    let whole = PackChoices { rules, graphics, set_offset: None };
    library.set_pack_settings(PackSettings { whole, ..PackSettings::default() });
    assert_eq!(floor_thickness(&library, "a"), 8);
    assert_eq!(library.levels()[0].rules, RuleSet::Dos(Quirks::ORIGINAL.as_in_dos()));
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
    assert_eq!(floor_thickness(&with(&graphics), "banked"), 8);
    graphics[0].1.extend(&dos_graphics(0, 2)[0].1);
    assert_eq!(floor_thickness(&with(&graphics), "banked"), 2);
}

#[test]
fn a_special_picture_replaces_the_pieces() {
    let mut level = dos_level("Special", 0);
    level[0x1D] = 7;
    // The first plane of each strip is full, and the other two are empty.
    let strip = [[157, 0xFF].repeat(48), [157, 0].repeat(96), vec![128]].concat();
    let special = file("vgaspec6.dat", pack(&[[vec![0; 40], strip.repeat(4)].concat()]));
    let library = library_of([("pack", [file("a.lvl", level), special, dos_graphics(0, 8)].concat())]);
    let level = library.level("special").unwrap();
    assert_eq!(level.start().terrain().solid().count(), 960 * 160);
    let Source::Dos(source) = level.source else { panic!("it is a DOS level") };
    let picture = source.terrain_picture().unwrap();
    assert_eq!([picture.get(303, 100), picture.get(304, 100)], [0, 9]);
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
    assert_fails(library_of([("game", tree)]).level("xmas/1"), &["game/VGAGR2.DAT", "no such file"]);
}
