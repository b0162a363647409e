//! Splitting, classifying, trimming and encoding.

use std::io::Cursor;

use image::codecs::gif::GifEncoder;
use image::{Frame, ImageFormat};
use lemmus_sprites::{
    Anchor, ColourTable, Error, Margins, Rgb, SourceImage, SpriteSettings, Warning, build, propose_table, stored,
};

use crate::{build_picture, image, settings, sprite};

#[track_caller]
fn assert_same(drawing: &str, given: &str, plain: &str, plain_given: &str) {
    assert_eq!(sprite(drawing, given).unwrap().frames, sprite(plain, plain_given).unwrap().frames);
}

fn warnings(drawing: &str, given: &str) -> Vec<Warning> {
    build_picture(&image(drawing).into(), given).unwrap().1
}

#[test]
fn runs_are_written_in_reading_order_and_mirrored_within_the_trimmed_frame() {
    let sprite = sprite(".hHs..... .s.......", "frame = 4").unwrap();
    assert_eq!(stored::runs_json(&sprite), r#"[[["hr", 0, 2, 0], ["sk", 2, 1, 0], ["sk", 0, 1, 1]], []]"#);
    assert_eq!(stored::runs_json(&sprite.inverted()), r#"[[["sk", 0, 1, 0], ["hr", 1, 2, 0], ["sk", 2, 1, 1]], []]"#);
}

#[test]
fn every_pair_of_margins_is_trimmed_and_the_anchor_survives() {
    for (left, right) in (0..4).flat_map(|left| (0..4).map(move |right| (left, right))) {
        let drawing = format!("{}hs{}", ".".repeat(left.into()), ".".repeat(right.into()));
        let sprite = sprite(&drawing, &format!("frame = {}; anchor = [{left}, 1]", drawing.len())).unwrap();
        assert_eq!((sprite.width, sprite.margins), (2, Margins { left, right }));
        assert_eq!((sprite.anchor, sprite.inverted().anchor), (Anchor { x: 0, y: 1 }, Anchor { x: 1, y: 1 }));
    }
}

#[test]
fn leftover_columns_make_a_frame_only_if_they_hold_something() {
    assert_same("hs.h.", "frame = 2", "hs.h", "frame = 2");
    assert_eq!(warnings("hs.h.", "frame = 2"), []);
    assert_same("hs.hs", "frame = 2", "hs.hs.", "frame = 2");
    assert_eq!(warnings("hs.hs", "frame = 2"), [Warning::NarrowLastFrame { found: 1, width: 2 }]);
    assert_eq!(warnings("hs sh h.", "frame = '2x2'"), [Warning::ShortLastRow { found: 1, height: 2 }]);
}

#[test]
fn cells_are_numbered_along_the_rows_and_only_those_chosen_are_classified() {
    let sheet = "??????? ?hs?.h? ??????? ?ss?MM? ???????";
    assert_same(sheet, "frame = '2x1'; origin = 1; gap = [1, 1]; cells = '2-1,0'", "ss.hhs", "frame = 2");
    assert_eq!(sprite("hs", "frame = 1; cells = 2"), Err(Error::NoSuchCell { cell: 2, count: 2 }));
    assert_eq!(sprite("hs", "origin = [2, 0]"), Err(Error::OriginOutside { x: 2, y: 0 }));
}

#[test]
fn an_enlarged_image_is_reduced_by_its_top_left_pixels() {
    assert_same("h?s? ????", "scale = 2; frame = 2", "hs", "frame = 2");
}

#[test]
fn frames_cut_at_gaps_are_centred_with_the_odd_column_on_the_right() {
    assert_same("..hhhh.s...hs", "cut_at_gaps = true", "hhhh.s...hs.", "frame = 4");
    assert_eq!(sprite("h", "cut_at_gaps = true; frame = 2"), Err(Error::GridAndGaps));
}

#[test]
fn the_background_may_be_transparent_commonest_or_named() {
    assert_same("_h_s", "frame = 4", ".h.s", "frame = 4");
    assert_same("MhMs", "frame = 4", ".h.s", "frame = 4");
    assert_same("Mhhs", "frame = 4; background = '#FF00FF'", ".hhs", "frame = 4");
    assert_eq!(sprite("MMh_", "frame = 4"), Err(Error::UnknownColour { colour: Rgb([255, 0, 255]), x: 0, y: 0 }));
    assert_eq!(sprite("._", ""), Err(Error::Blank));
}

#[test]
fn a_colour_may_be_48_from_the_table_and_no_more() {
    let table = ColourTable::default();
    assert!(table.symbol(Rgb([255, 48, 0])).is_some());
    assert_eq!(table.symbol(Rgb([255, 48, 1])), None);
}

#[test]
fn an_unknown_colour_is_placed_in_the_files_own_pixels() {
    let error = sprite("....hh ....hh ..??.. ..??..", "scale = 2").unwrap_err();
    assert_eq!(error.to_string(), "colour 0,255,255 at 2,2 is not near any colour in the table");
}

#[test]
fn a_likely_wrong_cut_is_pointed_out_until_the_setting_is_given() {
    let rows = |row: &str, count| vec![row; count].join(" ");
    let two_rows = format!("{0} .. {0}", rows("hs", 4));
    let across_a_border = rows("..............hshs..............", 4);
    for (drawing, vague, warning, exact) in [
        ("hhss hhss", "frame = 4", Warning::LooksEnlarged(2), "frame = 4; scale = 1"),
        (&two_rows, "frame = 2", Warning::LooksLikeSeveralRows, "frame = '2x9'"),
        (&rows("hs", 20), "frame = 2", Warning::LooksLikeSeveralRows, "frame = '2x10'"),
        (&rows(".hshs...hshs....", 4), "", Warning::GridDoesNotFit, "frame = 8"),
        (&across_a_border, "", Warning::GridDoesNotFit, "frame = 16"),
    ] {
        assert_eq!((warnings(drawing, vague), warnings(drawing, exact)), (vec![warning], vec![]));
    }
}

#[test]
fn steps_must_match_the_frames() {
    assert_eq!(sprite("hs", "frame = 1").unwrap().steps, [1, 1]);
    assert_eq!(sprite("hs", "frame = 1; steps = [2]"), Err(Error::StepCount { steps: 1, frames: 2 }));
}

#[test]
fn png_gif_bmp_and_animated_gif_read_alike() {
    let expected = sprite("hs.h", "frame = 2");
    let read = |bytes: &[u8], given| build_picture(&SourceImage::decode(bytes).unwrap(), given).map(|built| built.0);
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp] {
        let mut bytes = Cursor::new(Vec::new());
        image("hs.h").write_to(&mut bytes, format).unwrap();
        assert_eq!(read(bytes.get_ref(), "frame = 2"), expected);
    }
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes).encode_frames(["hs", ".h"].map(|frame| Frame::new(image(frame)))).unwrap();
    assert_eq!(read(&bytes, ""), expected);
}

#[test]
fn more_than_a_hundred_stage_files_still_sort_in_order() {
    let picture = image(&"h".repeat(101)).into();
    let stages = build("a", &picture, &ColourTable::default(), &settings("frame = 1")).unwrap().stages().unwrap();
    let crops: Vec<_> = stages.iter().map(|file| &file.path).filter(|path| path.starts_with("crops")).collect();
    assert!(crops.len() == 101 && crops.is_sorted());
}

#[test]
fn a_proposed_table_names_what_it_recognises() {
    let picture = image("MMMMMMMM??hh.s").into();
    let table = propose_table(&picture);
    let sprite = build("a", &picture, &table, &SpriteSettings::default()).unwrap().sprite;
    assert_eq!(
        stored::runs_json(&sprite),
        r#"[[["cyan", 0, 2, 0], ["hr", 2, 2, 0], ["black", 4, 1, 0], ["sk", 5, 1, 0]]]"#
    );
}
