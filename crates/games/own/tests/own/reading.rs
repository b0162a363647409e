use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_library::DocumentFormat;
use lemmus_library::document::{LevelTheme, Mode, Piece, PieceMaterial, PiecePicture, Shape, Stack};
use lemmus_own::OwnFormat;
use proptest::prelude::*;
use strum::VariantArray;

use crate::editing::{subjects, with_every_tile};
use crate::{MANUAL, PHYSICS, examples, level, png};

const EVERYTHING: &str = r#"version = 1
title = "A \"quoted\" title"
author = "Ö"
hint = "Two\nlines"
theme = "forge"
width = 1584
view = 700
lemmings = 3
required = 2
release-rate = 99
seconds = 60
fast = true
rules = "oh-no"
quirks = { workers-first = true }
skills = { climber = 1, digger = 99 }
terrain = [
    { rect = [-5, 100, 90, 9], material = "steel", round = 3, repeat = 2, step = [100, -1] },
    { ellipse = [9, 90, 30, 30], mode = "hollow", rough = 3, seed = 7 },
    { polygon = [[0, 0], [90, 5], [3, 70]], mode = "behind" },
    { line = [[1, 2], [30, 40]], thickness = 7 },
]
objects = [{ hatch = [9, 9] }, { snapper = [5, 6], busy = 40, trigger = [-4, 0, 8, 4] }, { push-left = [1, 2, 3, 4] }]
placed = [{ at = [20, 100], facing = "left", skills = ["climber", "bomber"] }]
"#;

#[test]
fn the_manuals_fragments_are_valid() {
    let fragments: Vec<_> = examples().skip(1).map(level).collect();
    assert!(fragments.iter().any(|level| level.total_lemmings() == 2));
    let quirks = Quirks::ORIGINAL.with(Quirk::WorkersFirst).without(Quirk::Abba);
    assert!(fragments.iter().any(|level| level.rules == quirks.into()));
}

#[test]
fn the_manual_names_every_word() {
    let words = (LevelTheme::VARIANTS.iter().map(|theme| theme.name()))
        .chain(PieceMaterial::VARIANTS.iter().map(|material| material.name()))
        .chain(Mode::VARIANTS.iter().map(|mode| mode.name()))
        .chain(Quirk::ALL.map(Quirk::name));
    let mut words: Vec<String> = words.map(Into::into).collect();
    for physics in PHYSICS {
        let level = with_every_tile(physics);
        words.extend(level[Stack::Gadgets].iter().map(|tile| tile.name.to_string()));
        words.extend(
            subjects(&level).into_iter().flat_map(|it| OwnFormat.properties(&level, it)).map(|it| it.key.into()),
        );
    }
    for word in words {
        assert!(["`", " = "].iter().any(|end| MANUAL.contains(&format!("`{word}{end}"))), "{word}");
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut full = lemmus_own::parse(EVERYTHING.as_bytes()).unwrap();
    let picture = PiecePicture::from_png(&png(&[[1, 2, 3, 255]])).unwrap();
    full.terrain.push(Piece::new(Shape::Picture { picture, at: lemmus_engine::Point::new(3, 4) }));
    for level in [lemmus_own::blank(), full] {
        assert_eq!(lemmus_own::parse(lemmus_own::write(&level).as_bytes()), Ok(level));
    }
}

#[test]
fn spelling_and_layout_make_no_difference() {
    let inline =
        level("release-rate = 9\nskills = { miner = 2 }\nterrain = [{ rect = [1, 2, 3, 4], material = 'ice' }]");
    let headed = "\u{FEFF}Version = 1\r\n  Release_Rate=9\r\n[SKILLS]\r\nMiner = 2\r\n\
                  [[terrain]]\r\nrect = [1, 2, 3, 4,]\r\nmaterial = \" Ice \" # cold";
    assert_eq!(lemmus_own::parse(headed.as_bytes()), Ok(inline));
}

#[test]
fn control_characters_do_not_reach_a_title() {
    assert_eq!(level(r#"title = "a\u001B[2J\nb""#).title, "a [2J b");
}

#[test]
fn a_picture_is_fetched_by_its_name_and_keeps_it() {
    let text = b"version = 1\nterrain = [{ picture = 'art\\cave.png', at = [5, 6] }]";
    let folder = |name: &str| (name == "art/cave.png").then(|| png(&[[9; 4], [255; 4]])).ok_or_else(String::new);
    let level = lemmus_own::parse_with(text, &folder).unwrap();
    let solid = lemmus_own::start(&level).terrain().solid().clone();
    assert_eq!((solid.count(), solid.get(6, 6)), (1, true));
    assert!(lemmus_own::write(&level).contains(r#"picture = "art/cave.png""#));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_file_is_refused_with_a_line_or_can_be_played(
        edits in prop::collection::vec((0..EVERYTHING.len(), prop::sample::select(&b"0149-[]{},\"= \n"[..])), 1..3),
    ) {
        let mut bytes = EVERYTHING.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        match lemmus_own::parse(&bytes) {
            Ok(level) => prop_assert_eq!(lemmus_own::start(&level).status().total, level.total_lemmings()),
            Err(error) => prop_assert!(error.place.is_some()),
        }
    }
}
