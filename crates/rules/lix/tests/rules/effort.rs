//! The count of work, by which a check gives up.

use lemmus_engine::{Rect, Skill};
use lemmus_lix_rules::{Effect, Fling, Setup};

use crate::scene::{Scene, drawn, with_gadget};

fn crowd() -> Setup {
    Setup { lixes: 200, ..drawn("#.......# #..>....# #########") }
}

fn effort_of_a_frame(scene: &mut Scene) -> u64 {
    let before = scene.game.effort();
    scene.run(1).game.effort() - before
}

#[test]
fn each_blocker_adds_a_test_of_the_whole_crowd() {
    let mut scene = Scene::new(&crowd());
    scene.run(20);
    let mut blocked = scene.clone();
    for lix in 0..9 {
        blocked.assign(lix, Skill::Blocker);
    }
    assert!(effort_of_a_frame(blocked.run(1)) >= effort_of_a_frame(scene.run(1)) + 9 * 199);
}

#[test]
fn each_gadget_adds_a_test_for_every_lix_who_is_in_one() {
    let effort_among = |gadgets| {
        let steam = |setup, _| with_gadget(setup, Effect::Steam(Fling::default()), Rect::new(0, 0, 72, 24));
        effort_of_a_frame(&mut Scene::new(&(0..gadgets).fold(crowd(), steam)))
    };
    assert!(effort_among(101) >= effort_among(1) + 100 * 200);
}
