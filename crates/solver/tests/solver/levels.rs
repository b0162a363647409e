//! The levels that the tests search.

use lemmus_engine::{Command, Direction, Game, LemmingId, Plane, Rect, Replay, Skill, Stock, Terrain, TimedCommand};
use lemmus_lix_rules::{Bomb, Effect, Gadget, Setup};

fn level(text: &str) -> Game {
    lemmus_own::start(&lemmus_own::parse(format!("version = 1\nwidth = 320\n{text}").as_bytes()).unwrap())
}

pub fn assignments(list: &[(u32, u16, Skill)]) -> Replay {
    list.iter().map(|&(frame, id, skill)| TimedCommand::new(frame, Command::assign(LemmingId(id), skill))).collect()
}

/// The crowd must be held back while one lemming bridges a pit, and then let go.
pub fn pit(skills: &str) -> Game {
    level(&format!(
        "lemmings = 20
         required = 19
         release-rate = 80
         skills = {{ {skills} }}
         terrain = [{{ rect = [0, 120, 150, 40] }}, {{ rect = [185, 120, 135, 40] }}]
         objects = [{{ hatch = [40, 90] }}, {{ exit = [280, 120] }}]"
    ))
}

/// The exit is under the floor, behind a wall. Unless the floor before the wall is steel, a digger alone will do.
pub fn cellar(floor_before_wall: &str) -> Game {
    level(&format!(
        "lemmings = 5
         required = 5
         skills = {{ basher = 1, digger = 1 }}
         terrain = [
             {{ rect = [0, 80, 320, 12] }},
             {{ rect = [0, 80, 160, 12], material = '{floor_before_wall}' }},
             {{ rect = [120, 40, 16, 40] }},
             {{ rect = [304, 40, 16, 120], material = 'steel' }},
             {{ rect = [0, 128, 320, 32], material = 'steel' }},
         ]
         objects = [{{ hatch = [40, 50] }}, {{ exit = [280, 128] }}]"
    ))
}

/// Through the wall, and then down.
pub fn cellar_solution() -> Replay {
    assignments(&[(140, 0, Skill::Basher), (260, 0, Skill::Digger)])
}

/// A thick wall between hatch and exit. One basher gets through at the top, and another on the floor below, to which a
/// digger leads on either side.
pub fn two_floors() -> Game {
    level(
        "lemmings = 5
         required = 5
         skills = { basher = 1, digger = 1 }
         terrain = [
             { rect = [0, 60, 320, 12] },
             { rect = [110, 0, 100, 120] },
             { rect = [0, 0, 16, 160], material = 'steel' },
             { rect = [304, 0, 16, 160], material = 'steel' },
             { rect = [0, 120, 320, 40], material = 'steel' },
         ]
         objects = [{ hatch = [40, 30] }, { exit = [280, 120] }]",
    )
}

/// A thin floor with the exit below it, and a slow hatch.
pub fn floor() -> Game {
    level(
        "lemmings = 10
         required = 3
         release-rate = 1
         skills = { bomber = 5, digger = 5, floater = 5 }
         terrain = [
             { rect = [0, 80, 320, 4] },
             { rect = [0, 0, 16, 160], material = 'steel' },
             { rect = [304, 0, 16, 160], material = 'steel' },
             { rect = [0, 120, 320, 40], material = 'steel' },
         ]
         objects = [{ hatch = [40, 50] }, { exit = [280, 120] }]",
    )
}

/// Nothing is in the way, but time runs out while the crowd streams into the exit.
pub fn race(exit: i32) -> Game {
    level(&format!(
        "lemmings = 30
         required = 30
         release-rate = 99
         seconds = 15
         skills = {{ floater = 1 }}
         terrain = [{{ rect = [0, 120, 320, 40] }}]
         objects = [{{ hatch = [40, 90] }}, {{ exit = [{exit}, 120] }}]"
    ))
}

/// Under Lix's rules: a gap and then a wall.
pub fn gap_and_wall() -> Game {
    let is_solid = |x, y| y >= 160 && !(200..240).contains(&x) || y >= 60 && ((320..360).contains(&x) || x < 16);
    lemmus_lix_rules::start(&Setup {
        terrain: Terrain::new(Plane::from_fn(480, 200, is_solid)),
        lixes: 10,
        required: 10,
        spawn_interval: 32,
        skills: [Skill::Walker, Skill::Blocker, Skill::Platformer, Skill::Basher]
            .map(|skill| (skill, Stock::Limited(1)))
            .into(),
        bomb: Bomb::Exploder,
        overtime: 0,
        lineup: None,
        gadgets: vec![
            Gadget { effect: Effect::Hatch(Direction::Right), area: Rect::new(60, 120, 1, 1) },
            Gadget { effect: Effect::Goal, area: Rect::new(420, 148, 12, 12) },
        ],
    })
}
