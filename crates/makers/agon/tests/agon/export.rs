use std::collections::BTreeMap;
use std::fs;

use image::{Rgba, RgbaImage};
use lemmus_agon::basic::{self, Options};
use lemmus_agon::export::{self, LevelScreen, MAX_SCREEN_HEIGHT, WalkCycle};
use lemmus_crowd::{Crowd, Lemming, Preset, SolidMap};

use crate::vdu::Video;
use crate::{brandy, limits};

const TICKS: usize = 500;
const HATCH: (u32, u32) = (150, 0);
const FOOT: (u32, u32) = (1, 10);

/// A roof with steps of each size and a wall, above a floor on the last row that runs off the screen.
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
    export::files(&screen, &walk()).into_iter().collect()
}

fn run(files: &BTreeMap<String, Vec<u8>>, ticks: usize) -> Video {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    Video::after(&brandy::run(folder.path(), "walker.bas", |bytes| Video::after(bytes).redraws.len() >= ticks))
}

#[test]
fn the_program_keeps_within_the_agons_limits() {
    let files = files(&"\"".repeat(300), false);
    let program = str::from_utf8(&files["walker.bas"]).unwrap();
    limits::assert_fits_the_agon(program);
    const VARIABLES_AND_STACK: usize = 4096;
    assert!(program.len() + files["map.dat"].len() + VARIABLES_AND_STACK < basic::MEMORY);

    let plain = basic::convert(str::from_utf8(&files["walker.txt"]).unwrap(), Options::default()).unwrap();
    limits::assert_fits_the_agon(&plain.text);
}

#[test]
fn a_colour_between_the_agons_is_mixed_from_its_neighbours() {
    let brown = RgbaImage::from_pixel(320, 2, Rgba([127, 85, 21, 255]));
    let screen =
        LevelScreen { title: "", background: &brown, is_solid: &is_solid, hatch: HATCH, hatch_faces_left: false };
    let files: BTreeMap<_, _> = export::files(&screen, &walk()).into_iter().collect();
    let mean =
        |shift: u8| files["back.spr"].iter().map(|byte| 85 * usize::from(byte >> shift & 3)).sum::<usize>() / 640;
    assert_eq!([0, 2, 4, 6].map(mean), [127, 85, 21, 255]);
}

#[test]
fn the_walk_is_mirrored_about_the_feet() {
    let files = files("", false);
    let drawn = |name: &str| files[name].iter().position(|byte| byte >> 6 != 0).map(|at| (at % 8, at / 8));
    assert_eq!([drawn("lem3.spr"), drawn("lem11.spr")], [Some((4, 3)), Some((0, 3))]);
}

#[test]
fn a_title_is_in_the_agons_character_set() {
    assert!(files("Café 崖", false)["walker.bas"].windows(8).any(|text| text == b"\"Caf\xE9 ?\""));
}

#[test]
#[ignore = "needs Brandy"]
fn a_title_is_only_ever_printed() {
    let video = run(&files("崖\":END:REM\r\n20 *DELETE\x16", false), 1);
    assert_eq!(video.text.trim(), "?\":END:REM  20 *DELETE?");
    assert!(!video.redraws.is_empty());
}

#[test]
#[ignore = "needs Brandy"]
fn the_program_loads_its_bitmaps_and_walks_as_the_crowd_does() {
    for facing_left in [false, true] {
        let files = files("Steps", facing_left);
        let video = run(&files, TICKS);
        assert!(
            (0..16)
                .all(|id| video.buffers[&id] == files[&format!("lem{id}.spr")] && video.bitmap_sizes[&id] == (8, 10))
        );
        let background = video.last_drawn.unwrap();
        assert!(video.buffers[&background] == files["back.spr"] && video.bitmap_sizes[&background] == (320, 224));

        let map = SolidMap::from_fn(320, 224, |x, y| is_solid(x as u32, y as u32));
        let mut crowd = Crowd::new(Preset::Program);
        for (tick, sprites) in (1..).zip(&video.redraws[..TICKS]) {
            if tick % 17 == 0 && crowd.len() < 20 {
                crowd.release(Lemming { facing_left, ..Lemming::at(HATCH.0 as i16, HATCH.1 as i16) });
            }
            crowd.tick(&map);
            let expected = (0..)
                .zip(crowd.iter())
                .map(|(number, Lemming { x, y, .. })| ((x - 2, y - 10), crowd.picture(number).into()));
            let shown = sprites.iter().filter(|sprite| sprite.shown);
            let shown: Vec<_> = shown.map(|sprite| (sprite.corner, sprite.frames[usize::from(sprite.frame)])).collect();
            assert_eq!(shown, expected.collect::<Vec<_>>(), "tick {tick}");
        }
    }
}
