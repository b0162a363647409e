//! The profile, held against the rules that it describes.

use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Point, Profile, Skill};

use crate::scene::{Scene, landscape};

fn profile() -> Profile {
    lemmus_lix_rules::start(&landscape(|_| 40)).profile()
}

/// A lix who is about to meet a change in the floor's height.
fn before_step(down: i32) -> Scene {
    Scene::new(&landscape(|x| if x < 22 { 40 } else { 40 + down }))
}

#[test]
fn steps_and_falls() {
    let Profile { step_up, step_down, safe_fall, .. } = profile();
    let meets = |down| before_step(down).run(1).doing(0);
    assert_eq!([-step_up, -step_up - 1].map(meets), [("ascender", Right), ("walker", Left)]);
    assert_eq!([step_down, step_down + 1].map(meets), [("walker", Right), ("faller", Right)]);
    let lands_as = |down| before_step(down).run(1).finish(0).doing(0).0;
    assert_eq!([safe_fall, safe_fall + 1].map(lands_as), ["lander", "splatter"]);
}

#[test]
fn reach() {
    for &(skill, effect) in lemmus_lix_rules::start(&landscape(|_| 40)).skill_table() {
        let Some(reach) = effect.reach() else { continue };
        let mut scene = Scene::new(&landscape(|x| if skill == Skill::Basher && x >= 22 { 0 } else { 40 }));
        let travel: Point = scene.travel(0, |scene| match skill {
            Skill::Basher => scene.assign(0, skill).run(16),
            Skill::Miner | Skill::Digger => scene.assign(0, skill).run(24),
            _ => scene.assign(0, skill).finish(0),
        });
        assert_eq!(travel, reach, "{skill}");
    }
}
