//! The measurements of Lix's rules.

use std::time::Duration;

use lemmus_engine::{Point, Profile, Skill, SkillEffect};

use crate::actions::{faller, walker};
use crate::column::FLOOR;
use crate::timing::FRAMES_A_SECOND;
use crate::turn::STEP;

pub const SKILL_TABLE: [(Skill, SkillEffect); 15] = [
    (Skill::Walker, SkillEffect::Turns),
    (Skill::Jumper, SkillEffect::Leaps(Point::new(54, 0))),
    (Skill::Runner, SkillEffect::OtherAbility),
    (Skill::Climber, SkillEffect::ClimbsWalls),
    (Skill::Floater, SkillEffect::SurvivesFalls),
    (Skill::Batter, SkillEffect::Flings),
    (Skill::Imploder, SkillEffect::Explodes { fuse: 1 }),
    (Skill::Exploder, SkillEffect::Explodes { fuse: 1 }),
    (Skill::Blocker, SkillEffect::Blocks),
    (Skill::Cuber, SkillEffect::BecomesTerrain),
    (Skill::Builder, SkillEffect::Bridges(Point::new(48, -24))),
    (Skill::Platformer, SkillEffect::Bridges(Point::new(70, -2))),
    (Skill::Basher, SkillEffect::Tunnels(Point::new(10, 0))),
    (Skill::Miner, SkillEffect::Tunnels(Point::new(8, 4))),
    (Skill::Digger, SkillEffect::Tunnels(Point::new(0, 4))),
];

pub fn profile() -> Profile {
    Profile {
        frame_time: Duration::from_secs(1) / FRAMES_A_SECOND,
        body_height: 18,
        floor_below: FLOOR,
        stride: STEP,
        step_up: walker::WALL - 1,
        step_down: walker::DEEPEST_STEP,
        safe_fall: faller::SAFE_FALL.into(),
    }
}

pub fn has_skill(skill: Skill) -> bool {
    SKILL_TABLE.iter().any(|&(known, _)| known == skill)
}
