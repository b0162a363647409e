//! The CPU time of a tick of a million lemmings, tuned and plain: `cargo bench -p lemmus-crowd`.

#[path = "../tests/crowd/plain.rs"]
mod plain;

use cpu_time::ProcessTime;
use lemmus_crowd::{Crowd, Lemming, Preset};

use crate::plain::Rows;

const LEMMINGS: usize = 1_000_000;
const TICKS: u32 = 100;
const WIDTH: i32 = 1600;
const HEIGHT: i32 = 160;

/// Rolling ground with a ledge now and then and a wall at each end, so that nobody leaves or dies.
fn surface(random: &mut fastrand::Rng) -> Vec<i32> {
    let mut ground = 120;
    let mut next = |x| {
        let reach = [8, 3, 1, 1, 1].get(random.usize(..16)).copied().unwrap_or(0);
        ground = (ground + random.i32(-reach..=reach)).clamp(100, 150);
        if x == 0 || x == WIDTH - 1 { 60 } else { ground }
    };
    (0..WIDTH).map(&mut next).collect()
}

fn milliseconds_a_tick(mut tick: impl FnMut()) -> f64 {
    let start = ProcessTime::now();
    (0..TICKS).for_each(|_| tick());
    (start.elapsed() / TICKS).as_secs_f64() * 1000.0
}

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    let surface = surface(&mut random);
    let rows = Rows::from_fn(WIDTH, HEIGHT, |x, y| y >= surface[x as usize] || y == 70);
    let map = rows.to_map();

    for preset in [Preset::Program, Preset::Article] {
        let anywhere = || {
            let x = random.usize(1..surface.len() - 1);
            let (facing_left, can_float, can_climb) = (random.bool(), random.bool(), random.bool());
            Lemming { facing_left, can_float, can_climb, ..Lemming::at(x as i16, surface[x] as i16) }
        };
        let mut lemmings: Vec<Lemming> = std::iter::repeat_with(anywhere).take(LEMMINGS).collect();
        let mut crowd = Crowd::new(preset);
        lemmings.iter().for_each(|&lemming| crowd.release(lemming));

        let tuned = milliseconds_a_tick(|| crowd.tick(&map));
        let plain = milliseconds_a_tick(|| plain::tick(preset, &mut lemmings, &rows));
        assert!(crowd.iter().eq(lemmings), "the two loops disagree");
        println!("{preset:?}: tuned {tuned:.2} ms, plain {plain:.2} ms, {:.1} times as fast", plain / tuned);
    }
}
