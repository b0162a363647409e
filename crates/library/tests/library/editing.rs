//! The games' formats as the editor uses them.

use fastrand::Rng;
use lemmus_engine::{Playback, Point, Replay, Skill, Stock, Stop};
use lemmus_library::document::{
    Document, Facing, PlacedTile, Property, PropertyKind, Stack, Subject, TileRole, Value, keys,
};
use lemmus_library::{DocumentFormat, EditableFile, grouping};

use crate::{fixtures, library_of, neo_fixtures};

const LIX: &str = "// by hand\r\n$BUILT 2001-01-01 00:00:00\r\n$ENGLISH Old\r\n$HINT_ENGLISH Walk.\r\n#SIZE_X 320\r\n#SIZE_Y 160\r\n\
    #RATE 50\r\n#climber 2\r\n\r\n:door.H: 20 50 rrr\r\n:goal.G: 200 70\r\n$BEGIN_TILE_GROUP 0\r\n// the step\r\n:slab: 5 5 fr\r\n\
    :floor: 0 9\r\n$END_TILE_GROUP\r\n// the floor\r\n:floor:  0 100\r\n:Group-0: 9 120 n\r\n:Group-none: 1 1\r\n";
const NEO_ODDITIES: &str = "# The end\nWEATHER fine\n$GADGET\n  COLLECTION plain\n  PIECE hatch\n  # spare\n  DIRECTION left\n\
    MOOD calm\n$END\n$OURS\n  X 1\n";

fn open(extension: &str, bytes: impl Into<Vec<u8>>) -> EditableFile {
    let dos = [fixtures::dos_graphics(0, 8), fixtures::dos_graphics(1, 4), fixtures::dos_game()].concat();
    let library = library_of([
        ("dos", dos),
        ("lix", fixtures::lix_game()),
        ("neo", neo_fixtures::installation(neo_fixtures::LEVEL)),
    ]);
    EditableFile::read(library.format_of(None, &format!("level.{extension}")).unwrap(), bytes.into(), None).unwrap()
}

fn neo() -> EditableFile {
    open("nxlv", [neo_fixtures::LEVEL, neo_fixtures::MORE_OF_A_LEVEL, NEO_ODDITIES].concat())
}

fn samples() -> [EditableFile; 3] {
    let dos = fixtures::with_false_gap(fixtures::with_false_exit(fixtures::dos_level("Gaps", 9)));
    [open("lvl", dos), open("txt", LIX), neo()]
}

fn saved(file: &EditableFile, edit: impl FnOnce(&mut Document)) -> String {
    let mut document = file.document.clone();
    edit(&mut document);
    file.format.tidy(&mut document);
    String::from_utf8(file.format.rewrite(&file.bytes, &file.document, &document)).unwrap()
}

fn set(format: &dyn DocumentFormat, document: &mut Document, subject: Subject, key: &str, value: Value) {
    let property = format.properties(document, subject).into_iter().find(|property| property.key == key).unwrap();
    format.set(document, subject, &property, &value);
    format.tidy(document);
}

fn any_value(property: &Property, random: &mut Rng) -> Value {
    match &property.kind {
        PropertyKind::Switch => random.bool().into(),
        PropertyKind::Text { .. } => {
            random.choice(["", "Plain", " Café's #1 \n\n  $END\tx `", "a\u{A0}\r\nB"]).unwrap().into()
        }
        PropertyKind::Choice(choices) => random.choice(choices).unwrap().0.as_str().into(),
        PropertyKind::Stock { .. } => Value::Stock(
            random.choice([Stock::NONE, Stock::Limited(7), Stock::Limited(5000), Stock::Unlimited]).unwrap(),
        ),
        PropertyKind::Skills(skills) => Value::Skills(skills.iter().rev().copied().filter(|_| random.bool()).collect()),
        _ => (random.u8(..5) > 0).then(|| random.i64(-5..400)).into(),
    }
}

fn edit_at_random(format: &dyn DocumentFormat, document: &mut Document, random: &mut Rng) {
    let places: Vec<_> = document.tiles().map(|(stack, index, _)| (stack, index)).collect();
    let (place, at) = (random.choice(places), Point::new(random.i32(-40..300), random.i32(-40..200)));
    let change = |subject, document: &mut Document, random: &mut Rng| {
        if let Some(property) = random.choice(format.properties(document, subject)) {
            format.set(document, subject, &property, &any_value(&property, random));
        }
    };
    match (random.u8(..11), place) {
        (0, Some((stack, index))) => drop(document[stack].remove(index)),
        (1, Some((stack, index))) => document[stack][index].at = at,
        (2, Some((stack, index))) => document[stack][..=index].rotate_right(1),
        (3, Some((stack, index))) => change(Subject::Tile(stack, index), document, random),
        (4, Some((stack, index))) => {
            let Ok(look) = format.look(document, stack, &document[stack][index]) else { return };
            let (tile, free) = (&mut document[stack][index], look.freedom);
            if let Some(way) =
                random.choice([Facing::TURN, Facing::MIRROR, Facing::FLIP]).filter(|&way| free.allows(way))
            {
                tile.facing = tile.facing.then(way);
            }
            tile.size = free.sizes.map(|sizes| sizes.map_or(0, |_| random.i32(4..60)));
        }
        (5, Some((Stack::Terrain, index))) => {
            if let Ok(members) = grouping::ungroup(format, document, &document[Stack::Terrain][index]) {
                document[Stack::Terrain].splice(index..=index, members);
            } else if let Ok(group) = grouping::group(format, document, &document[Stack::Terrain][index..]) {
                document[Stack::Terrain].splice(index.., [group]);
            }
        }
        (6, _) if document.talismans.is_empty() => document.talismans.extend(format.new_talisman(document)),
        (6, _) => change(Subject::Talisman(0), document, random),
        (7 | 8, _) => change(Subject::Level, document, random),
        _ => {
            let shelf = random.choice(format.shelves(document)).unwrap();
            let entry = random.choice(format.tiles(document, &shelf)).unwrap();
            document[entry.stack].push(PlacedTile { at, ..entry.tile });
        }
    }
}

#[test]
fn any_series_of_edits_reads_back_and_plays_as_it_was_tried() {
    for (first, seed) in samples().into_iter().flat_map(|file| (0..8).map(move |seed| (file.clone(), seed))) {
        let (format, mut random, mut file) = (first.format.clone(), Rng::with_seed(seed), first);
        let mut document = file.document.clone();
        for step in 0..80 {
            let mut edited = document.clone();
            edit_at_random(&*format, &mut edited, &mut random);
            format.tidy(&mut edited);
            if format.check(&edited).is_ok() {
                document = edited;
            }
            if step % 4 == 3 {
                let bytes = format.rewrite(&file.bytes, &file.document, &document);
                file = EditableFile::read(format.clone(), bytes, None).unwrap();
                assert_eq!(file.document, document, "{} {seed} {step}", format.id());
                assert_eq!(format.read(&format.write(&document), None).unwrap(), document);
                let start = format.level(&document).unwrap().start();
                format.faults(&document, &start);
            }
        }
        let text = String::from_utf8_lossy(&file.bytes);
        let remarks: &[_] = match format.id() {
            "lix" => &["// by hand", "$HINT_ENGLISH Walk.", "// the step", "// the floor", ":Group-none: 1 1"],
            "neo" => &["# The end", "WEATHER fine", "$OURS\n  X 1\n$END"],
            _ => &[],
        };
        assert!(remarks.iter().all(|remark| text.contains(remark)), "{seed}: {text}");
    }
}

#[test]
fn a_level_is_built_from_nothing_and_won_in_each_format() {
    for EditableFile { format, .. } in samples() {
        let mut document = format.blank();
        format.level(&document).unwrap().landscape().unwrap();
        let shelves = format.shelves(&document);
        let tiles: Vec<_> = shelves.iter().flat_map(|shelf| format.tiles(&document, shelf)).collect();
        let first = |role| tiles.iter().find(|entry| entry.role == role).unwrap();
        let floor = |x| PlacedTile { at: Point::new(x, 100), ..first(TileRole::Earth).tile.clone() };
        document[Stack::Terrain] = (0..200).step_by(8).map(floor).collect();
        for (role, wanted) in [(TileRole::Hatch, Point::new(40, 80)), (TileRole::Exit, Point::new(120, 100))] {
            let tile = &first(role).tile;
            let middle = format.look(&document, Stack::Gadgets, tile).unwrap().trigger.unwrap().centre();
            document[Stack::Gadgets].push(PlacedTile { at: wanted.offset(-middle.x, 2 - middle.y), ..tile.clone() });
        }
        format.tidy(&mut document);
        let level = format.level(&format.read(&format.write(&document), None).unwrap()).unwrap();
        assert!(Playback::new(level.start()).run(&Replay::default(), Stop::WhenDecided).won, "{}", format.id());
        assert_eq!(format.faults(&document, &level.start()), []);
    }
}

#[test]
fn an_edit_to_a_lix_level_changes_its_own_lines_and_the_date() {
    let text = saved(&open("txt", LIX), |level| {
        (level.title, level.wraps_x, level[Stack::Terrain][1].at.x) = ("New".into(), true, 11);
        level[Stack::Gadgets][0].facing.mirrored = false;
    });
    let date = &text[text.find("$BUILT").unwrap()..][..26];
    assert!(!date.contains("2001-01-01"));
    let expected = LIX.replace("$BUILT 2001-01-01 00:00:00", date).replace("Old", "New").replace("50 rrr", "50 rr");
    assert_eq!(text, expected.replace("160\r\n", "160\r\n#TORUS_X 1\r\n").replace(" 9 120", " 11 120"));
}

#[test]
fn an_edit_to_a_neolemmix_level_raises_its_version_and_keeps_what_a_section_hides() {
    let file = neo();
    let text = saved(&file, |level| level[Stack::Gadgets][4].at.x = 3);
    let moved = "\n$GADGET\n  STYLE plain\n  PIECE hatch\n  X 3\n  Y 0\n  DIRECTION left\n  # spare\nMOOD calm\n$END\n";
    let start = [neo_fixtures::LEVEL, neo_fixtures::MORE_OF_A_LEVEL]
        .concat()
        .replace("VERSION x2", "VERSION x0000000000000003");
    assert_eq!(text, format!("{start}# The end\nWEATHER fine\n{moved}$OURS\n  X 1\n$END\n"));

    assert!(!saved(&file, |level| level[Stack::Gadgets][4].facing.mirrored = false).contains("DIRECTION"));
    assert!(saved(&file, |level| level.title = "Café".into()).starts_with("\u{FEFF}TITLE Café\n"));
}

#[test]
fn a_pickups_skill_has_a_line_and_counts_among_the_ten() {
    let EditableFile { format, mut document, .. } = neo();
    set(&*format, &mut document, Subject::Tile(Stack::Gadgets, 3), keys::SKILL, "miner".into());
    assert!(String::from_utf8(format.write(&document)).unwrap().contains("  MINER 0\n"));
    assert!(format.level(&document).unwrap().start().panel().skills().contains(&Skill::Miner));
    assert_eq!(format.quotas(&document)[0].used, 4);
}

#[test]
fn a_missing_tile_is_named_kept_and_left_out_of_play() {
    for (EditableFile { format, mut document, .. }, name) in samples().into_iter().zip(["63", "gone/rock", "gone:rock"])
    {
        let whole = format.level(&document).unwrap().start();
        document[Stack::Terrain].push(PlacedTile::new(name, Point::new(8, 8)));
        let missing = format.look(&document, Stack::Terrain, document[Stack::Terrain].last().unwrap());
        assert!(missing.unwrap_err().cause.contains(name));
        let reopened = format.read(&format.write(&document), None).unwrap();
        assert_eq!(reopened[Stack::Terrain], document[Stack::Terrain]);
        assert_eq!(format.level(&reopened).unwrap().start().terrain().solid(), whole.terrain().solid());
    }
}

#[test]
fn grouping_and_ungrouping_leave_the_terrain_as_it_was() {
    for EditableFile { format, mut document, .. } in [open("txt", LIX), neo()] {
        let solid = |document: &Document| format.level(document).unwrap().start().terrain().solid().clone();
        let is_earth = |tile: &PlacedTile| !tile.name.ends_with("steel") && tile.members.is_none();
        let mut members: Vec<_> = document[Stack::Terrain].iter().filter(|tile| is_earth(tile)).cloned().collect();
        members.push(PlacedTile { at: Point::new(20, 4), facing: Facing::TURN, size: [0; 2], ..members[0].clone() });
        document[Stack::Terrain] = members.clone();
        let before = solid(&document);
        document[Stack::Terrain] = vec![grouping::group(&*format, &document, &members).unwrap()];
        assert_eq!(solid(&document), before);
        for way in [Facing::TURN, Facing::MIRROR, Facing::TURN, Facing::FLIP] {
            let group = &mut document[Stack::Terrain][0];
            (group.facing, group.at) = (group.facing.then(way), Point::new(1, 2));
            let mut apart = document.clone();
            apart[Stack::Terrain] = grouping::ungroup(&*format, &document, &document[Stack::Terrain][0]).unwrap();
            assert_eq!(solid(&apart), solid(&document));
        }
    }
}

#[test]
fn groups_that_double_at_each_step_are_refused() {
    let step =
        |it: usize| format!("$BEGIN_TILE_GROUP {}\n:Group-{it}: 0 0\n:Group-{it}: 0 0\n$END_TILE_GROUP\n", it + 1);
    let text = LIX.to_owned() + &(0..60).map(step).collect::<String>();
    assert!(
        open("txt", LIX).format.read(text.as_bytes(), None).unwrap_err().cause.contains("counting groups' members")
    );
}

#[test]
fn a_dos_level_keeps_its_gaps_until_a_list_changes_and_names_its_limits() {
    let [EditableFile { format, bytes, mut document }, ..] = samples();
    assert_eq!(format.write(&document), bytes);
    let faults = |document: &Document| format.faults(document, &format.level(document).unwrap().start());
    assert!(matches!(&faults(&document)[..], [(Subject::Tile(Stack::Gadgets, 1), text)] if text.contains("first 16")));

    document[Stack::Terrain][0].at.x += 1;
    assert_eq!(format.write(&document).iter().zip(&bytes).filter(|(new, old)| new != old).count(), 1);
    let exit = document[Stack::Gadgets][1].clone();
    document[Stack::Gadgets].push(exit);
    assert_eq!(faults(&document), []);

    let piece = document[Stack::Terrain][0].clone();
    document[Stack::Terrain].resize(400, piece.clone());
    assert_eq!(format.read(&format.write(&document), None).unwrap()[Stack::Terrain].len(), 400);
    document[Stack::Terrain].push(piece);
    assert!(format.check(&document).unwrap_err().cause.contains("only 400 pieces"));
}

#[test]
fn a_copy_of_a_dos_games_level_has_the_number_that_its_set_has_anywhere() {
    let library = library_of([("dos", fixtures::dos_game())]);
    let entry = &library.levels()[0];
    let (exact, copy) = (library.file_of(entry).unwrap(), library.editable(entry).unwrap());
    assert_eq!((exact.bytes[0x1B], copy.bytes[0x1B]), (2, 9));
    let reopened = library.format_of(None, "copy.lvl").unwrap().level(&copy.document).unwrap();
    assert_eq!(reopened.start().terrain().solid(), library.load(entry).unwrap().start().terrain().solid());
}

#[test]
fn notes_are_no_lix_level() {
    assert!(open("txt", LIX).format.read(b"Thanks for playing.\n", None).is_err());
}
