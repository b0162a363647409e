use lemmus_engine::{Direction, Point, Pointer, Skill};
use lemmus_neo_rules::Ability;

use crate::scene::{FLOOR, Scene};

#[test]
fn the_cursor_prefers_workers_then_athletes_and_keys_narrow_its_choice() {
    let scene = Scene::floor().who_can(Ability::Float).lemming(20, FLOOR).lemming(20, FLOOR);
    let mut run = scene.lemming(22, FLOOR).facing_left().lemming(20, FLOOR).who(|it| it.is_neutral = true).start();
    run.assign(1, Skill::Builder);
    let pointer = Pointer::at(Point::new(20, 95));
    let chosen = |pointer, skill| run.0.choose(pointer, Some(skill)).map(|choice| (choice.lemming.0, choice.crowd));
    assert_eq!(chosen(pointer, Skill::Basher), Some((1, 4)));
    assert_eq!(chosen(pointer, Skill::Builder), Some((0, 4)), "a builder refuses the skill");
    assert_eq!(chosen(Pointer { facing: Some(Direction::Left), ..pointer }, Skill::Basher), Some((3, 1)));
    assert_eq!(chosen(Pointer { only_unskilled: true, ..pointer }, Skill::Basher), Some((2, 2)));
    assert_eq!(chosen(Pointer::at(Point::new(60, 95)), Skill::Basher), None);
}
