//! How late a search stops and how much memory it takes, on a level as large as Lix allows.

use std::time::{Duration, Instant};

use lemmus_engine::{Category, Direction, Game, Plane, Rect, Skill, Stock, Terrain};
use lemmus_lix_rules::{Bomb, Effect, Gadget, Setup};
use lemmus_solver::threads::{self, Budget, Effort, Hunt};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// Ten floors with walls on them, and the goal on the lowest.
fn largest_level() -> Game {
    let is_solid = |x: i32, y: i32| y % 200 >= 160 || x % 400 < 30 || x > 3170;
    lemmus_lix_rules::start(&Setup {
        terrain: Terrain::new(Plane::from_fn(3200, 2000, is_solid)),
        lixes: 999,
        required: 500,
        spawn_interval: 8,
        skills: [Skill::Blocker, Skill::Builder, Skill::Basher, Skill::Miner].map(|it| (it, Stock::Unlimited)).into(),
        bomb: Bomb::Exploder,
        gadgets: vec![
            Gadget { effect: Effect::Hatch(Direction::Right), area: Rect::new(100, 120, 1, 1) },
            Gadget { effect: Effect::Goal, area: Rect::new(3000, 1948, 12, 12) },
        ],
        overtime: 0,
        lineup: None,
    })
}

fn main() {
    let (start, hunt) = (largest_level(), Hunt { best: Some(Category::Time), ..Hunt::default() });
    println!("seconds  memory  late by  peak heap");
    for (seconds, megabytes) in [(0.02, 1024), (0.3, 1024), (3.0, 64), (3.0, 256)] {
        let time = Duration::from_secs_f64(seconds);
        let effort = Effort { budget: Budget::Time(time), threads: 2, memory: megabytes << 20, seed: 0 };
        MEMORY.reset_peak_usage();
        let began = Instant::now();
        threads::hunt(&start, &hunt, effort, |_, _| true);
        let late = began.elapsed().saturating_sub(time).as_millis();
        println!("{seconds:7}  {megabytes:3} MB  {late:4} ms  {:6.0} MB", MEMORY.peak_usage_as_mb());
    }
}
