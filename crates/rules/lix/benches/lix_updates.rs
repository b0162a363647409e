//! Lix updates a second on one core: `cargo bench -p lemmus-lix-rules`.

use divan::Bencher;
use divan::counter::ItemsCount;
use lemmus_engine::{Command, Direction, Game, LemmingId, Plane, Rect, Skill, Stock, Terrain};
use lemmus_lix_rules::{Bomb, Effect, Gadget, Setup};

const LIXES: u16 = 80;
const JOBS: [Skill; 8] = [
    Skill::Builder,
    Skill::Basher,
    Skill::Jumper,
    Skill::Miner,
    Skill::Platformer,
    Skill::Runner,
    Skill::Digger,
    Skill::Batter,
];

fn main() {
    divan::main();
}

/// Hills on a steel bed, round a map that wraps sideways.
fn level() -> Game {
    let ground = |x: i32| 240 + (x % 320 - 160).abs() / 3 + x / 80 % 2 * 8;
    let terrain = Terrain::new(Plane::from_fn(1280, 400, |x, y| y >= ground(x)))
        .with_steel(Plane::from_fn(1280, 400, |_, y| y >= 330))
        .with_wrapping(true, false);
    lemmus_lix_rules::start(&Setup {
        terrain,
        lixes: LIXES,
        required: LIXES,
        spawn_interval: 8,
        skills: JOBS.map(|skill| (skill, Stock::Unlimited)).into(),
        bomb: Bomb::Exploder,
        overtime: 0,
        lineup: None,
        gadgets: vec![
            Gadget { effect: Effect::Hatch(Direction::Right), area: Rect::new(300, 200, 0, 0) },
            Gadget { effect: Effect::Goal, area: Rect::new(900, 100, 12, 12) },
        ],
    })
}

/// Five minutes, with a job given out every few seconds.
fn play(mut game: Game, mut after_frame: impl FnMut(&Game)) -> Game {
    let mut events = Vec::new();
    for (round, skill) in (0..50).zip(JOBS.into_iter().cycle()) {
        for _ in 0..90 {
            events.clear();
            game.advance(&mut events);
            after_frame(&game);
        }
        game.give(Command::assign(LemmingId(round * 7 % LIXES), skill), &mut events).ok();
    }
    game
}

#[divan::bench]
fn lix_updates(bencher: Bencher) {
    let (game, mut updates) = (level(), 0);
    play(game.clone(), |game| updates += game.status().in_play);
    bencher.counter(ItemsCount::new(updates)).bench(|| play(game.clone(), |_| {}));
}
