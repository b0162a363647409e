use ::png::{BitDepth, ColorType};

use super::{corner, layout, png, tiles};

#[track_caller]
fn check(level: &str, expected: &str) {
    let rows: Vec<_> = expected.split(' ').collect();
    assert_eq!(corner(level, &tiles(&[]), rows[0].len() as u32, rows.len() as u32), expected);
}

#[test]
fn a_flip_comes_before_any_turn() {
    check(":ell: 0 0 r", "cba d.. ...");
    check(":ell: 0 0 rf", "abc ..d ...");
    check(":ell: 0 0 frr", ".a. .b. dc.");
    check(":ell: 0 0 ffrrrr", "a.. b.. cd.");
}

#[test]
fn later_tiles_replace_earlier_ones_even_steel() {
    check(":plate.S: 0 0\n:bar: 1 0\n:plate.S: 3 0", "sxxss.");
    check(":bar: 0 0\n:plate.S: 3 0\n:plate.S: 2 0 d", "xx..s");
}

#[test]
fn tiles_wrap_only_with_the_map() {
    check(":bar: 639 0\n:bar: -2 1", "... x..");
    check("#TORUS_X 1\n#TORUS_Y 1\n:ell: 1279 -2", "d. ..");
}

#[test]
fn a_group_is_cropped_and_erases_only_within_itself() {
    let group = "$BEGIN_TILE_GROUP g\n:bar: 50 50\n:plate.S: 53 50\n:bar: 48 50 d\n$END_TILE_GROUP\n";
    check(&format!("{group}:bar: 0 0\n:Group-g: 2 0\n:Group-none: 0 0"), "xxxxss.");
    check(&format!("{group}$BEGIN_TILE_GROUP h\n:Group-g: 9 9 rr\n$END_TILE_GROUP\n:Group-h: 0 0"), "ssxx.");
}

#[test]
fn a_tile_that_goes_behind_fills_what_was_erased() {
    check(":plate.S: 0 0\n:plate.S: 1 0 d\n:bar: 0 0 n", "sxx.");
}

#[test]
fn going_behind_shifts_an_erased_tile_by_its_margin_as_in_lix() {
    let tiles = tiles(&[("edge.png", png(".ee"))]);
    assert_eq!(corner(":edge: 0 0\n:bar: 2 0 d\n:ell: 4 0 n", &tiles, 5, 1), "..e.a");
}

#[test]
fn every_png_pixel_format_is_read() {
    // Each is a transparent pixel and then a solid one, where the format can say so.
    let formats: [(ColorType, BitDepth, &[u8], &[u8]); 8] = [
        (ColorType::Indexed, BitDepth::One, &[0b0100_0000], &[]),
        (ColorType::Indexed, BitDepth::Four, &[0x10], &[1, 0]),
        (ColorType::Grayscale, BitDepth::Two, &[0b1100_0000], &[0, 3]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[9, 0, 0, 1], &[]),
        (ColorType::Rgb, BitDepth::Eight, &[255, 0, 255, 0, 0, 0], &[]),
        (ColorType::Rgb, BitDepth::Sixteen, &[255, 255, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0], &[]),
        (ColorType::Rgba, BitDepth::Eight, &[1, 2, 3, 0, 255, 0, 255, 254], &[]),
        (ColorType::Rgba, BitDepth::Eight, &[255, 0, 255, 255, 0, 0, 0, 1], &[]),
    ];
    for (colour, depth, pixels, transparency) in formats {
        let mut bytes = Vec::new();
        let mut encoder = ::png::Encoder::new(&mut bytes, 2, 1);
        encoder.set_color(colour);
        encoder.set_depth(depth);
        if colour == ColorType::Indexed {
            encoder.set_palette(&[255, 0, 255, 0, 0, 0][..]);
        }
        if !transparency.is_empty() {
            encoder.set_trns(transparency);
        }
        encoder.write_header().unwrap().write_image_data(pixels).unwrap();
        let terrain = layout(":t: 0 0", &tiles(&[("t.PNG", bytes)])).unwrap().setup().terrain;
        assert_eq!([0, 1].map(|x| terrain.solid().get(x, 0)), [false, true], "{colour:?} {depth:?}");
    }
}

#[test]
fn what_would_cost_too_much_is_refused() {
    let tiles = tiles(&[("wide.png", png(&"#".repeat(5000))), ("torn.png", png("###")[..40].to_vec())]);
    let nested = "$BEGIN_TILE_GROUP g\n:bar: 0 0\n:Group-g: 0 0\n$END_TILE_GROUP\n".repeat(200);
    let vast = |far: i32| format!("$BEGIN_TILE_GROUP g\n:bar: 0 0\n:bar: {far} {far}\n$END_TILE_GROUP\n");
    for (level, cause) in [
        (nested, "more than 100 deep"),
        (vast(900_000), "too large"),
        (vast(2000) + &":Group-g: 0 0\n".repeat(1000), "too large"),
        (":bar: 0 0\n".repeat(60_000), "at most 50000 tiles"),
        (":bar: 0 0 d\n".repeat(40_000) + ":bar: 0 0 n", "too large"),
        (":bar: 0 99999999999".into(), "line 1: a position"),
        (":wide: 0 0".into(), "more than 4096 pixels"),
        (":torn: 0 0".into(), "line 1: \"images/torn.png\": the picture is damaged"),
    ] {
        let error = layout(&level, &tiles).map(|_| cause).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
