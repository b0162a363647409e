use std::collections::BTreeMap;

use image::{Rgba, RgbaImage};
use lemmus_agon::walker::{self, LevelScreen, MAX_SCREEN_HEIGHT, WalkCycle};
use lemmus_crowd::{Crowd, Lemming, Preset, SolidMap};

use crate::machine::Agon;

const TICKS: usize = 375;
const HATCH: (u32, u32) = (150, 0);
const FOOT: (u32, u32) = (1, 10);

/// A roof with steps of each size and a wall, above a floor on the last row that runs to the edges.
fn is_solid(x: u32, y: u32) -> bool {
    let roof = match x {
        140..160 => 4,
        160..220 => [30, 29, 27, 24, 20, 21, 23, 26, 30, 35, 41, 41][(x as usize - 160) / 5],
        _ => 300,
    };
    (roof..50).contains(&y) || y == MAX_SCREEN_HEIGHT - 1 || x == 300 && y > 210
}

fn walk() -> WalkCycle {
    let picture =
        |number| RgbaImage::from_fn(4, 10, |x, y| Rgba([255, 0, 0, if (x, y) == (3, number) { 255 } else { 0 }]));
    WalkCycle { pictures: std::array::from_fn(|number| picture(number as u32)), foot: FOOT }
}

fn files(title: &str, hatch_faces_left: bool) -> BTreeMap<String, Vec<u8>> {
    let background = RgbaImage::from_fn(400, 300, |x, y| Rgba([x as u8, y as u8, (x * y) as u8, 255]));
    let screen = LevelScreen { title, background: &background, is_solid: &is_solid, hatch: HATCH, hatch_faces_left };
    walker::files(&screen, &walk()).into_iter().collect()
}

fn run(files: &BTreeMap<String, Vec<u8>>) -> Agon {
    let mut agon = Agon::running("walker.bas", &Vec::from_iter(files.clone()));
    // The title takes two swaps, and the first tick another.
    agon.run_swaps(3);
    agon
}

/// Those drawn over the latest background.
fn lemmings_shown(agon: &Agon) -> Vec<(u16, i16, i16)> {
    agon.video().bitmaps_shown().rsplit(|&bitmap| bitmap == (16, 0, 0)).next().unwrap().to_vec()
}

#[test]
fn a_colour_between_the_agons_is_mixed_from_its_neighbours() {
    let brown = RgbaImage::from_pixel(320, 2, Rgba([127, 85, 21, 255]));
    let screen =
        LevelScreen { title: "", background: &brown, is_solid: &is_solid, hatch: HATCH, hatch_faces_left: false };
    let files: BTreeMap<_, _> = walker::files(&screen, &walk()).into_iter().collect();
    let mean =
        |shift: u8| files["back0.spr"].iter().map(|byte| 85 * usize::from(byte >> shift & 3)).sum::<usize>() / 640;
    assert_eq!([0, 2, 4, 6].map(mean), [127, 85, 21, 255]);
}

#[test]
fn the_walk_is_mirrored_about_the_feet() {
    let files = files("", false);
    let drawn = |picture: usize| files["walk.spr"][50 * picture..].iter().position(|byte| byte >> 6 != 0);
    assert_eq!([3, 11].map(|picture| drawn(picture).map(|at| (at % 5, at / 5))), [Some((4, 3)), Some((0, 3))]);
}

#[test]
fn a_title_is_in_the_agons_character_set() {
    assert!(files("Café 崖", false)["walker.bas"].windows(8).any(|text| text == b"\"Caf\xE9 ?\""));
}

#[test]
#[ignore = "needs the corpus"]
fn a_title_is_only_ever_printed() {
    let agon = run(&files("崖\":END:REM\r\n20 *DELETE\x16", false));
    assert_eq!(agon.video().words_shown(), "?\":END:REM  20 *DELETE?");
}

#[test]
#[ignore = "needs the corpus"]
fn the_program_loads_quickly_and_walks_as_the_crowd_does_between_the_screens_edges() {
    let files = files("Steps", true);
    let mut agon = run(&files);
    let loaded_at = agon.seconds();
    assert!((0..16).flat_map(|number| agon.video().bitmap(number)).eq(&files["walk.spr"]));
    assert!((0..7).flat_map(|strip| &files[&format!("back{strip}.spr")]).eq(agon.video().bitmap(16)));

    // The crowd's map has no rows above its top, so the walls stand only where lemmings come.
    let map = SolidMap::from_fn(320, 224, |x, y| is_solid(x as u32, y as u32) || x == 0 || x == 319);
    let (mut crowd, mut full_at, mut turned_at_edge) = (Crowd::new(Preset::Program), 0.0, false);
    for tick in 1..=TICKS {
        if tick % 17 == 0 && crowd.len() < 20 {
            crowd.release(Lemming { facing_left: true, ..Lemming::at(HATCH.0 as i16, HATCH.1 as i16) });
            full_at = agon.seconds();
        }
        crowd.tick(&map);
        turned_at_edge |= crowd.iter().any(|lemming| lemming.x == 0);
        let expected = (0..).zip(crowd.iter()).map(|(number, it)| (crowd.picture(number).into(), it.x - 2, it.y - 10));
        assert_eq!(lemmings_shown(&agon), expected.collect::<Vec<_>>(), "tick {tick}");
        agon.run_swaps(1);
    }
    let pace = (TICKS + 1 - 20 * 17) as f64 / (agon.seconds() - full_at);
    println!("the walker starts after {loaded_at:.1} s, and 20 walk at {pace:.1} ticks a second");
    assert!(turned_at_edge && loaded_at < 8.0 && (11.0..12.5).contains(&pace));
}

#[test]
#[ignore = "needs the corpus"]
fn a_lemming_that_falls_off_the_screen_comes_out_again() {
    let background = RgbaImage::new(320, 22);
    let screen = LevelScreen {
        title: "",
        background: &background,
        is_solid: &|_, _| false,
        hatch: (9, 2),
        hatch_faces_left: false,
    };
    let mut agon = run(&walker::files(&screen, &walk()).into_iter().collect());
    agon.hurries = true;
    agon.run_swaps(15);
    let rows = [(); 5].map(|()| {
        agon.run_swaps(1);
        lemmings_shown(&agon)[0].2 + 10
    });
    assert_eq!(rows, [7, 12, 17, 2, 7]);
}
