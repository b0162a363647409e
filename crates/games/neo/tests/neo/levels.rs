use lemmus_engine::{Arrow, Point, Skill, Stock};

use crate::fixtures::{self, LEVEL, MORE_OF_A_LEVEL, installation, tree};
use crate::{assert_fails, first_level, level_with};

const FLOOR: u32 = 96 * 8;

fn piece(name: &str, keys: &str) -> String {
    let (style, piece) = name.split_once(':').unwrap();
    format!("$TERRAIN\nSTYLE {style}\nPIECE {piece}\n{}\n$END\n", keys.replace(", ", "\n"))
}

/// How many pixels are solid beside the floor's.
fn solid_with(more: &str) -> u32 {
    level_with(more).unwrap().start().terrain().solid().count() - FLOOR
}

#[test]
fn the_fingerprint_never_changes() {
    assert_eq!(level_with(MORE_OF_A_LEVEL).unwrap().entry.fingerprint.to_string(), "3e3e8d9ca86071ab");
}

#[test]
fn only_what_bears_on_play_is_in_the_fingerprint() {
    let fingerprint = |text: String| first_level(installation(text)).unwrap().entry.fingerprint;
    let plain = fingerprint(LEVEL.into());
    assert_eq!(
        fingerprint(format!("\u{FEFF}{LEVEL}TITLE Other\nID 9").to_uppercase().replace('\n', " \r\n\r\n")),
        plain
    );
    assert_ne!(fingerprint(LEVEL.replace("X 80", "X 81")), plain);
}

#[test]
fn translucent_pieces_are_solid_by_their_sum() {
    let mist = piece("plain:mist", "X 0");
    assert_eq!([1, 2].map(|layers| solid_with(&mist.repeat(layers))), [0, 16]);
}

#[test]
fn earth_over_steel_is_earth_unless_it_goes_behind() {
    let steel = |keys| {
        let level = level_with(&(piece("plain:steel", "X 0") + &piece("plain:block", keys))).unwrap();
        level.start().terrain().steel().unwrap().count()
    };
    assert_eq!(["X 2", "X 2, NO_OVERWRITE", "X 3, ERASE"].map(steel), [8, 16, 12]);
}

#[test]
fn aliases_rename_pieces_and_styles_and_give_sizes() {
    let solid = [("plain:slab", ""), ("older:slab", ""), ("plain:slab", "WIDTH 3"), ("PLAIN:BLOCK", "")];
    assert_eq!(solid.map(|(name, keys)| solid_with(&piece(name, keys))), [160, 160, 24, 64]);
}

#[test]
fn a_circle_of_aliases_is_an_error() {
    let circle = "$STYLE\nFROM b\nTO c\n$END\n$STYLE\nFROM a\nTO b\n$END\n$STYLE\nFROM c\nTO d\n$END";
    let aliases = tree([("styles/a/alias.nxmi", circle), ("styles/d/alias.nxmi", "$TERRAIN\nFROM d:x\nTO a:x\n$END")]);
    let level = installation(LEVEL.to_owned() + &piece("a:x", ""));
    assert_fails(first_level([level, aliases].concat()), &["circle"]);
}

#[test]
fn a_group_is_cropped_and_cannot_use_itself() {
    let group = |members: String| format!("$TERRAINGROUP\nNAME g\n{members}$END\n{}", piece("*group:G", "X 0"));
    let level = level_with(&group(piece("plain:block", "X 50") + &piece("plain:block", "X 46, ERASE"))).unwrap();
    assert_eq!([3, 4].map(|x| level.start().terrain().solid().get(x, 0)), [true, false]);
    assert_fails(level_with(&group(piece("*group:g", ""))), &["line", "`g` is not defined"]);
    assert_fails(level_with(&group(piece("plain:block", "") + &piece("plain:steel", ""))), &["mixes steel"]);
}

#[test]
fn arrows_turn_with_their_gadget_and_cancel_where_they_cross() {
    let arrows = |x, flag| format!("$GADGET\nSTYLE plain\nPIECE arrows\nX {x}\nY 40\n{flag}\n$END\n");
    let game =
        level_with(&[arrows(0, ""), arrows(4, "FLIP_HORIZONTAL"), arrows(40, "ROTATE")].concat()).unwrap().start();
    let marks = [0, 5, 10, 44].map(|x| game.terrain().arrow(Point::new(x, 42)));
    assert_eq!(marks, [Some(Arrow::Left), None, Some(Arrow::Right), Some(Arrow::Up)]);
}

#[test]
fn a_skill_with_no_stock_keeps_its_slot_only_for_a_pickup() {
    let pickup = "$GADGET\nSTYLE plain\nPIECE pickup\nSKILL miner\n$END\n";
    let game =
        level_with(&format!("$SKILLSET\nCLONER 500\nMINER 0\nBASHER 0\nWALKER 100\n$END\n{pickup}")).unwrap().start();
    let panel: Vec<_> = game.panel().skills().iter().map(|&skill| (skill, game.stock(skill))).collect();
    assert_eq!(
        panel,
        [(Skill::Walker, Stock::Unlimited), (Skill::Miner, Stock::NONE), (Skill::Cloner, Stock::Limited(99))]
    );
}

#[test]
fn a_talisman_keeps_only_what_the_level_does_not_enforce() {
    let level = level_with("$TALISMAN\nSAVE 2\nTIME_LIMIT 5000\nSKILL_EACH_LIMIT 1\n$END").unwrap();
    let [talisman] = level.entry.source.talismans() else { panic!("there is one") };
    assert_eq!((talisman.save, talisman.before_frame), (None, None));
    assert_eq!(talisman.most_of, [(Skill::Builder, 1), (Skill::Digger, 1)]);
}

#[test]
fn superlemmix_is_refused_by_name() {
    for sign in ["STEEL_TYPE 0", "$SKILLSET\nFREEZER 1", "$LEMMING\nRIVAL"] {
        assert_fails(level_with(sign), &["level.nxlv", "SuperLemmix"]);
    }
    assert_fails(first_level(installation(format!("# SLXEditor\n{LEVEL}"))), &["SuperLemmix"]);
    let with_spears = |comment| first_level(installation(format!("{comment}\n{LEVEL}$SKILLSET\nSPEARER 5"))).is_ok();
    assert_eq!(["", "# NeoLemmix Level"].map(with_spears), [false, true]);
    assert_fails(first_level(tree([("lone.sxlv", LEVEL)])), &["lone.sxlv", "SuperLemmix"]);
    let lava = tree([("styles/slx/objects/pool.nxmo", "EFFECT LAVA")]);
    let level = installation(format!("{LEVEL}$GADGET\nSTYLE slx\nPIECE pool"));
    assert_fails(first_level([level, lava].concat()), &["SuperLemmix"]);
}

#[test]
fn what_passes_a_limit_is_refused() {
    assert_fails(level_with("WIDTH 16000\nHEIGHT 16000"), &["limit"]);
    assert_fails(level_with("LEMMINGS 70000"), &["LEMMINGS", "limit"]);
    assert_fails(level_with(&piece("plain:block", "X 3000000000")), &["line", "limit"]);
    let vast = piece("plain:block", "WIDTH 900000, HEIGHT 900000");
    assert_eq!(solid_with(&vast), 96 * 48 - FLOOR);
    assert_fails(level_with(&format!("$TERRAINGROUP\nNAME g\n{vast}$END\n{}", piece("*group:g", ""))), &["limit"]);
}

#[test]
fn no_path_leads_out_of_the_installation() {
    let outer = tempfile::tempdir().unwrap();
    let level = LEVEL.to_owned() + &piece("plain:..\\..\\..\\..\\outside", "");
    let order = tree([("levels/Pack/levels.nxmi", "LEVEL level.nxlv\nLEVEL ../../../outside.nxlv\n$GROUP\nFOLDER .")]);
    for (path, bytes) in [installation(level), order].concat() {
        let path = outer.path().join("game").join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    std::fs::write(outer.path().join("outside.png"), fixtures::png(1, 1, |_, _| fixtures::EARTH)).unwrap();
    std::fs::write(outer.path().join("outside.nxlv"), LEVEL).unwrap();
    let mut library = crate::library_of([]);
    library.add_path(&outer.path().join("game")).unwrap();
    assert_eq!((library.levels().len(), library.problems().len()), (1, 1));
    assert_fails(library.load(&library.levels()[0]), &["outside", "missing"]);
}
