use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Choice, Command, LemmingId, Point, Pointer, Refusal, Skill, Stock};

use crate::scene::{Scene, drawn};

/// At 24,22, 30,22 and 36,22 once all are out.
const CROWD: &str = "........ ........ ..>><... ########";

#[test]
fn an_assignment_for_the_other_direction_costs_nothing() {
    let mut scene = Scene::drawn(CROWD);
    let build = |facing| Command::Assign { lemming: LemmingId(0), skill: Skill::Builder, facing: Some(facing) };
    assert_eq!(scene.give(build(Left)), Err(Refusal::FacesOtherWay));
    assert_eq!(scene.game.stock(Skill::Builder), Stock::Limited(9));
    assert_eq!(scene.give(build(Right)), Ok(()));
}

#[test]
fn each_refusal_has_its_reason() {
    let mut setup = drawn(CROWD);
    setup.skills.retain(|&(skill, _)| skill != Skill::Miner);
    let mut scene = Scene::new(&setup);
    scene.assign(0, Skill::Blocker).assign(0, Skill::Floater);
    for (lix, skill, refusal) in [
        (0, Skill::Builder, Refusal::Busy),
        (0, Skill::Floater, Refusal::AlreadyHas),
        (1, Skill::Miner, Refusal::NoneLeft),
        (1, Skill::Bomber, Refusal::Unsupported),
        (3, Skill::Digger, Refusal::NotReleased),
    ] {
        assert_eq!(scene.game.can_assign(LemmingId(lix), skill), Err(refusal));
    }
    scene.give(Command::Nuke).unwrap();
    assert_eq!(scene.game.can_assign(LemmingId(1), Skill::Digger), Err(Refusal::Nuked));
}

#[test]
fn the_nuke_waits_for_the_first_lix() {
    let mut scene = Scene { game: lemmus_lix_rules::start(&drawn(CROWD)), events: Vec::new() };
    assert_eq!(scene.run(14).give(Command::Nuke), Err(Refusal::NotReleased));
    assert_eq!(scene.run(1).give(Command::Nuke), Ok(()));
    assert_eq!((scene.run(1).game.is_over(), scene.game.status().released), (true, 1));
}

#[test]
fn the_cursor_goes_by_direction_then_priority_then_distance() {
    let mut scene = Scene::drawn(CROWD);
    let pointer = Pointer::at(Point::new(31, 15));
    let chosen = |scene: &Scene, pointer, skill| scene.game.choose(pointer, Some(skill)).unwrap().lemming.0;
    assert_eq!(chosen(&scene, pointer, Skill::Digger), 1);
    assert_eq!(chosen(scene.assign(2, Skill::Floater), pointer, Skill::Digger), 2);
    assert_eq!(chosen(scene.assign(0, Skill::Basher), pointer, Skill::Digger), 0);
    assert_eq!(chosen(&scene, pointer, Skill::Basher), 2);
    assert_eq!(chosen(&scene, Pointer { prefer_walkers: true, ..pointer }, Skill::Digger), 1);
    assert_eq!(chosen(&scene, Pointer { facing: Some(Left), ..pointer }, Skill::Digger), 2);
}

#[test]
fn a_click_records_the_facing_only_where_it_matters_and_zoom_narrows_it() {
    let game = Scene::drawn(CROWD).game;
    let pointer = Pointer::at(Point::new(36, 15));
    let choice = |facing, crowd| Some(Choice { lemming: LemmingId(2), facing, crowd });
    assert_eq!(game.choose(pointer, Some(Skill::Miner)), choice(Some(Left), 3));
    assert_eq!(game.choose(Pointer { zoom: 4, ..pointer }, Some(Skill::Digger)), choice(None, 1));
    assert_eq!(game.choose(Pointer::at(Point::new(51, 15)), None), None);
}
