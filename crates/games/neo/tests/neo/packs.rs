use lemmus_library::Library;

use crate::fixtures::{LEVEL, MORE_OF_A_LEVEL, installation, styles, tree};
use crate::{assert_fails, first_level, in_memory, level_with, library_of};

fn listed(library: &Library) -> Vec<String> {
    library.levels().iter().map(|level| format!("{} in {} {}", level.id, level.rank, level.number)).collect()
}

fn titled(title: &str) -> String {
    format!("{LEVEL}TITLE {title}")
}

#[test]
fn groups_come_in_their_order_and_before_levels() {
    let pack = tree([
        ("levels/p/info.nxmi", "TITLE My Pack"),
        (
            "levels/p/levels.nxmi",
            "LEVEL Z.NXLV\nLEVEL y.nxlv\n$RANK\nNAME Hard\nFOLDER B\n$END\n$RANK\nNAME Easy\nFOLDER a",
        ),
        ("levels/p/a/1.nxlv", &titled("b")),
        ("levels/p/a/2.nxlv", &titled("C")),
        ("levels/p/b/1.nxlv", LEVEL),
        ("levels/p/unlisted.nxlv", LEVEL),
        ("levels/p/y.nxlv", LEVEL),
        ("levels/p/z.nxlv", LEVEL),
    ]);
    let expected =
        ["b/1 in My Pack/Hard 1", "a/2 in My Pack/Easy 1", "a/1 in My Pack/Easy 2", "z in My Pack 1", "y in My Pack 2"];
    assert_eq!(listed(&library_of([[styles(), pack].concat()])), expected.map(|end| format!("neo/p/{end}")));
}

#[test]
fn a_pack_or_a_lone_level_takes_its_styles_from_an_installation() {
    for (path, id) in [("levels/Other/one.nxlv", "neo/Other/one"), ("one.nxlv", "game/one")] {
        let alone = library_of([tree([(path, LEVEL)])]);
        assert_fails(alone.level(id), &["one.nxlv", "the style `plain`"]);
        assert_eq!(alone.missing_files("game"), ["styles/plain"]);
        let together = library_of([tree([(path, LEVEL)]), installation(LEVEL)]);
        assert_eq!(together.level(id).unwrap().start().terrain().solid().count(), 96 * 8);
        assert_eq!(together.problems(), []);
    }
}

#[test]
fn a_missing_style_is_named_with_its_levels_and_spoils_no_other() {
    let needy = LEVEL.replace("plain\n PIECE block", "rare\n PIECE block");
    let others =
        tree([("levels/Pack/a.nxlv", &needy), ("levels/Pack/b.nxlv", &needy), ("levels/Pack/c.nxlv", "WIDTH x")]);
    let library = library_of([[installation(LEVEL), others].concat()]);
    let [damaged, missing] = library.problems() else { panic!("{:?}", library.problems()) };
    assert_fails::<()>(Err(damaged.clone()), &["c.nxlv", "line 1"]);
    assert_fails::<()>(Err(missing.clone()), &["`rare`", "neo/Pack/a, neo/Pack/b"]);
    assert!(library.level("neo/Pack/level").is_ok());
}

#[test]
fn an_empty_list_of_levels_is_reported() {
    assert_fails(
        first_level([installation(LEVEL), tree([("levels/Pack/levels.nxmi", "")])].concat()),
        &["levels.nxmi", "empty"],
    );
}

#[test]
fn the_list_has_the_numbers_as_they_are_lowered() {
    let level = level_with("SAVE_REQUIREMENT 50").unwrap();
    assert_eq!((level.entry.lemmings, level.entry.required, level.start().status().required), (3, 4, 4));
}

#[test]
fn a_level_has_its_own_texts_and_its_packs_remarks() {
    let remarks = tree([("levels/Pack/postview.nxmi", "$RESULT\nCONDITION 0\nLINE Oh dear.\n$END")]);
    let level = first_level([installation([LEVEL, MORE_OF_A_LEVEL].concat()), remarks].concat()).unwrap();
    assert_eq!(level.text_before(), ["Press [key:pause]."]);
    assert_eq!([1, 2].map(|saved| level.text_after(saved).concat()), ["Oh dear.", "Well done."]);
}

#[test]
fn a_packs_zip_is_named_without_its_extension_in_any_letter_case() {
    for name in ["My_Pack.zip", "My_Pack.ZIP"] {
        let mut library = library_of([]);
        library.add_files(&in_memory(name, tree([("levels.nxmi", "LEVEL a.nxlv"), ("a.nxlv", LEVEL)]))).unwrap();
        assert_eq!(listed(&library), ["neo/My_Pack/a in My Pack 1"]);
    }
}
