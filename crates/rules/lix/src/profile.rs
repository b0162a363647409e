//! The measurements of Lix's rules.

use std::time::Duration;

use lemmus_engine::{Point, Profile, Skill};

use crate::Bomb;
use crate::activity::{faller, walker};
use crate::senses::FLOOR;
use crate::turn::STEP;

const FRAMES_A_SECOND: u32 = 15;

const fn panel(bomb: Bomb) -> [Skill; 14] {
    use Skill::*;
    let bomb = bomb.skill();
    [Walker, Jumper, Runner, Climber, Floater, Batter, bomb, Blocker, Cuber, Builder, Platformer, Basher, Miner, Digger]
}

const REACH: [(Skill, Point); 6] = [
    (Skill::Jumper, Point::new(54, 0)),
    (Skill::Builder, Point::new(48, -24)),
    (Skill::Platformer, Point::new(70, -2)),
    (Skill::Basher, Point::new(10, 0)),
    (Skill::Miner, Point::new(8, 4)),
    (Skill::Digger, Point::new(0, 4)),
];

pub fn profile(bomb: Bomb) -> Profile {
    Profile {
        frame_time: Duration::from_secs(1) / FRAMES_A_SECOND,
        skills: match bomb {
            Bomb::Imploder => const { &panel(Bomb::Imploder) },
            Bomb::Exploder => const { &panel(Bomb::Exploder) },
        },
        body_height: 18,
        floor_below: FLOOR,
        stride: STEP,
        step_up: walker::WALL - 1,
        step_down: walker::DEEPEST_STEP,
        safe_fall: faller::SAFE_FALL.into(),
        fuse: 1,
        reach: &REACH,
        commands_close_frame: false,
    }
}
