mod plain;
mod rules;
mod traces;

use lemmus_crowd::{Crowd, Lemming, Preset, SolidMap};

use crate::plain::Rows;

/// Mostly on or near a map of 64 by 48, but also as far away as can be.
fn stray(random: &mut fastrand::Rng) -> Lemming {
    let mut place =
        |side: i16| [i16::MIN, i16::MAX].get(random.usize(..40)).copied().unwrap_or(random.i16(-30..side + 30));
    let lemming = Lemming::at(place(64), place(48));
    Lemming { facing_left: random.bool(), can_float: random.bool(), can_climb: random.bool(), ..lemming }
}

#[test]
fn a_changed_map_equals_one_that_was_made_that_way() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut map, mut pixels) = (SolidMap::from_fn(5, 30, |_, _| false), [[false; 5]; 30]);
    for _ in 0..1000 {
        let (x, y, solid) = (random.i16(0..5), random.i16(0..30), random.u8(..4) == 0);
        map.set(x, y, solid);
        pixels[y as usize][x as usize] = solid;
        assert!(map == SolidMap::from_fn(5, 30, |x, y| pixels[y as usize][x as usize]), "after {x},{y}");
    }
}

#[test]
fn the_tuned_tick_agrees_with_the_plain_loop() {
    for (seed, preset) in (0..40).flat_map(|seed| [(seed, Preset::Program), (seed, Preset::Article)]) {
        let mut random = fastrand::Rng::with_seed(seed);
        let (grain, density) = (random.i32(1..8), random.u8(..));
        let blocks: Vec<bool> = (0..64 * 48).map(|_| random.u8(..) < density).collect();
        let rows = Rows::from_fn(64, 48, |x, y| blocks[(y / grain * 64 + x / grain) as usize]);
        let map = rows.to_map();
        let mut expected: Vec<Lemming> = (0..random.u8(100..)).map(|_| stray(&mut random)).collect();
        let mut crowd = Crowd::new(preset);
        expected.iter().for_each(|&lemming| crowd.release(lemming));

        for tick in 1..=120 {
            crowd.tick(&map);
            plain::tick(preset, &mut expected, &rows);
            assert_eq!(crowd.iter().collect::<Vec<_>>(), expected, "{preset:?}, seed {seed}, tick {tick}");
        }
    }
}
