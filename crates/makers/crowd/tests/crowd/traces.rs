//! The crowd against recordings of Mike Dailly's own program.

use std::path::PathBuf;
use std::{env, fs};

use lemmus_crowd::{Crowd, Lemming, Preset, SolidMap};

use crate::plain::Rows;

fn read(name: &str) -> Vec<u8> {
    let corpus = PathBuf::from(env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus"));
    fs::read(corpus.join("agon").join(name)).expect(name)
}

fn cut_hole(map: &mut SolidMap) {
    let masks = read("data/masks.spr");
    let (width, height) = (usize::from(masks[2]) + 1, usize::from(masks[5]));
    for (pixel, _) in masks[6..][..width * height].iter().enumerate().filter(|(_, colour)| **colour == 0xC0) {
        map.set(200 + (pixel % width) as i16, 64 + (pixel / width) as i16, false);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_program_preset_reproduces_the_recordings() {
    for (name, map, ticks, hole_tick) in [
        ("level-hole", "data/coll.dat", 1000, Some(100)),
        ("level", "data/coll.dat", 1000, None),
        ("steps", "walker/steps.dat", 400, None),
        ("thin", "walker/thin.dat", 700, None),
    ] {
        let mut map = Rows { width: 320, height: 160, bytes: read(map) }.to_map();
        let mut crowd = Crowd::new(Preset::Program);
        let recording = String::from_utf8(read(&format!("walker/{name}.txt"))).unwrap();
        let mut lines = recording.lines();
        for tick in 1..=ticks {
            if tick % 17 == 0 && crowd.len() < 20 {
                crowd.release(Lemming::at(98, 49));
            }
            crowd.tick(&map);
            for (number, Lemming { x, y, .. }) in crowd.iter().enumerate() {
                let line = format!("{tick} {number} {x} {y} {}", crowd.picture(number));
                assert_eq!(Some(line.as_str()), lines.next(), "{name}");
            }
            if hole_tick == Some(tick) {
                cut_hole(&mut map);
            }
        }
        assert_eq!(lines.next(), None, "{name}");
    }
}
