use lemmus_engine::{Blend, Plane, Point, Rect, ZoneKind};
use lemmus_library::document::{Ground, GroundLayer, PiecePicture};
use proptest::prelude::*;

use crate::{level, png};

fn solid(pieces: &str) -> Plane {
    lemmus_own::start(&level(&format!("terrain = [{pieces}]"))).terrain().solid().clone()
}

#[track_caller]
fn check(pieces: &str, drawing: &str) {
    let mut expected = Plane::new(400, 160);
    expected.stamp(&Plane::from_drawing(drawing), Point::default(), Blend::Set);
    assert_eq!(solid(pieces), expected);
}

#[test]
fn shapes_cover_exactly_their_pixels() {
    check("{ rect = [1, 1, 3, 2] }", ".... .### .###");
    check("{ rect = [-2, -2, 3, 3] }", "#");
    check("{ ellipse = [0, 0, 6, 4] }", ".####. ###### ###### .####.");
    check("{ polygon = [[0, 0], [6, 3], [0, 3]] }", "#..... ###... #####.");
    check("{ line = [[1, 1], [4, 1]], thickness = 2 }", "##### #####");
    check("{ rect = [0, 0, 6, 6], round = 3 }", ".####. ###### ###### ###### ###### .####.");
    check("{ rect = [0, 0, 1, 1], repeat = 3, step = [2, 1] }", "#.... ..#.. ....#");
}

#[test]
fn each_mode_acts_on_what_came_before() {
    for (mode, expected) in [("add", "SSS"), ("erase", "S.."), ("hollow", "Sb."), ("inlay", "SS."), ("behind", "SSb")] {
        let pieces = format!("terrain = [{{ rect = [0, 0, 2, 1] }}, {{ rect = [1, 0, 2, 1], mode = '{mode}' }}]");
        let ground = Ground::of(&level(&pieces));
        let mark = |x| {
            let mut layers = [(GroundLayer::Solid, 'S'), (GroundLayer::Behind, 'b')].into_iter();
            layers.find(|&(layer, _)| ground.part(layer, Point::new(x, 0)).is_some()).map_or('.', |(_, mark)| mark)
        };
        assert_eq!((0..3).map(mark).collect::<String>(), expected, "{mode}");
    }
}

#[test]
fn a_rough_outline_moves_with_its_shape_and_follows_its_seed() {
    let rock = |x, seed| solid(&format!("{{ ellipse = [{x}, 40, 80, 60], rough = 8, seed = {seed} }}"));
    let mut moved = Plane::new(400, 160);
    moved.stamp(&rock(100, 1), Point::new(-133, 0), Blend::Set);
    assert_eq!(rock(-33, 1), moved);
    assert_ne!(rock(100, 1), rock(100, 2));
}

#[test]
fn black_is_air_only_in_a_picture_with_no_transparency() {
    let is_solid =
        |other| PiecePicture::from_png(&png(&[[0, 0, 0, 255], other])).unwrap().colour(Point::default()).is_some();
    assert!(is_solid([0; 4]) && !is_solid([255; 4]));
}

#[test]
fn steel_is_where_it_still_shows() {
    let pieces = "terrain = [{ rect = [8, 8, 16, 4], material = 'steel' }, { rect = [12, 8, 5, 4] }]";
    let steel = lemmus_own::start(&level(pieces)).zones().into_iter().filter(|zone| zone.kind == ZoneKind::Steel);
    assert_eq!(Vec::from_iter(steel.map(|zone| zone.area)), [Rect::new(8, 8, 4, 4), Rect::new(16, 8, 8, 4)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_shape_stays_within_its_reach(
        numbers in prop::array::uniform6(prop_oneof![-4000..=4000, -20..200, Just(4000), Just(-4000), Just(0)]),
        kind in 0..4usize, rough in 0..=16, size in 1..=64,
    ) {
        let [a, b, c, d, e, f]: [i32; 6] = numbers;
        let (area, points) = ([a, b, c.abs().max(1), d.abs().max(1)], [[a, b], [c, d], [e, f]]);
        let shape = &[
            format!("rect = {area:?}, round = {size}"),
            format!("ellipse = {area:?}"),
            format!("polygon = {points:?}, round = {size}"),
            format!("line = {points:?}, thickness = {size}"),
        ][kind];
        let level = level(&format!("terrain = [{{ {shape}, rough = {rough} }}]"));
        let mut solid = lemmus_own::start(&level).terrain().solid().clone();
        solid.fill(level.terrain[0].shape.bounds(), Blend::Clear);
        prop_assert!(rough > 0 || solid.count() == 0);
        solid.fill(level.terrain[0].reach(), Blend::Clear);
        prop_assert_eq!(solid.count(), 0);
    }
}
