//! Lemming updates a second on one core: `cargo bench -p lemmus-dos-rules --bench updates`. An update is one lemming in
//! one frame, whether its turn is worked out or looked up.

use divan::Bencher;
use divan::counter::ItemsCount;
use lemmus_dos_rules::{Effect, HEIGHT, Object, Quirks, SKILLS, Setup, WIDTH};
use lemmus_engine::{Command, Game, LemmingId, Plane, Playback, Point, Rect, Replay, Skill, Stop, TimedCommand};

fn main() {
    divan::main();
}

/// Eighty lemmings for five minutes on bumpy hills between two walls.
fn level() -> Game {
    let ground = |x: i32| 90 + (x % 240 - 120).abs() / 4 + x * x / 7 % 3 + x / 50 % 3 * 4;
    let terrain = Plane::from_fn(WIDTH, HEIGHT, |x, y| !(20..700).contains(&x) || y >= ground(x));
    let hatch = Object {
        slot: 0,
        position: Point::new(300, 40),
        is_hatch: true,
        effect: Effect::Nothing,
        trigger: Rect::default(),
        pictures: 10,
    };
    let setup = Setup {
        lemmings: 80,
        release_rate: 80,
        seconds: Some(300),
        skills: [20; 8],
        steel: vec![Rect::new(0, 140, WIDTH, 20)],
        objects: vec![hatch],
        ..Setup::new(terrain)
    };
    lemmus_dos_rules::start(&setup, Quirks::ORIGINAL)
}

/// A job every few seconds, so that the crowd meets pits, tunnels and bridges.
fn replay() -> Replay {
    let skills = SKILLS.into_iter().filter(|&skill| skill != Skill::Blocker).cycle();
    let assign =
        |(n, skill)| TimedCommand::new(1200 + u32::from(n) * 90, Command::assign(LemmingId(n * 7 % 80), skill));
    (0..40u16).zip(skills).map(assign).collect()
}

#[divan::bench]
fn lemming_updates(bencher: Bencher) {
    let (game, replay) = (level(), replay());
    let mut updates = 0;
    let Ok(_) = Playback::new(game.clone()).run_with(&replay, Stop::AtEnd, |game, _| {
        updates += game.status().in_play;
        Ok::<_, std::convert::Infallible>(())
    });
    bencher.counter(ItemsCount::new(updates)).bench(|| Playback::new(game.clone()).run(&replay, Stop::AtEnd));
}
