//! Which lemming a click means.

use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Point, Pointer, Skill};

use crate::scene::Scene;

/// On the body of a lemming that stands on the floor at `x`.
pub fn over(x: i32) -> Pointer {
    Pointer::at(Point::new(x, 95))
}

fn chosen(scene: &Scene, pointer: Pointer, skill: Skill) -> Option<u16> {
    scene.play().game.choose(pointer, Some(skill)).map(|choice| choice.lemming.0)
}

#[test]
fn the_cursor_reaches_thirteen_pixels_each_way() {
    let scene = Scene::floor().lemming(50, 100, Right, &[]);
    let hits = |x, y| chosen(&scene, Pointer::at(Point::new(x, y)), Skill::Digger).is_some();
    assert_eq!(Vec::from_iter((30..70).filter(|&x| hits(x, 95))), Vec::from_iter(45..=57));
    assert_eq!(Vec::from_iter((70..120).filter(|&y| hits(50, y))), Vec::from_iter(88..=100));
}

#[test]
fn a_busy_lemming_comes_first_unless_its_action_rules_the_job_out() {
    let scene = Scene::floor().lemming(50, 100, Right, &[Skill::Builder]);
    let scene = scene.lemming(51, 100, Left, &[]).lemming(52, 100, Right, &[]);
    assert_eq!(chosen(&scene, over(50), Skill::Digger), Some(0));
    assert_eq!(chosen(&scene, over(50), Skill::Builder), Some(2));
    assert_eq!(chosen(&scene, Pointer { prefer_walkers: true, ..over(50) }, Skill::Digger), Some(2));
    assert_eq!(chosen(&scene, Pointer { facing: Some(Left), ..over(50) }, Skill::Digger), Some(1));
}

#[test]
fn an_ability_is_never_passed_on() {
    let scene = Scene::floor().lemming(50, 100, Right, &[Skill::Blocker]).lemming(51, 100, Right, &[]);
    assert_eq!(chosen(&scene, over(50), Skill::Climber), Some(0));
}
