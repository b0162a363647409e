use lemmus_engine::{Arrow, Fate, Refusal, Skill};
use lemmus_neo_rules::{Ability, GadgetKind};

use crate::scene::{FLOOR, Scene};

/// A ledge at y 40 that ends at x 30, over a floor so far below it.
fn cliff(depth: i32) -> Scene {
    Scene::of(&[[0, 40, 31, depth], [0, 40 + depth, 300, 10]]).lemming(20, 40)
}

#[test]
fn a_walker_gets_up_six_pixels_and_turns_at_seven() {
    let state = |height| Scene::floor_with(&[[30, FLOOR - height, 50, height]]).start().run(15).state(0);
    assert_eq!([state(6), state(7)], ["walker 32 94 right", "walker 24 100 left"]);
}

#[test]
fn a_fall_of_63_is_the_last_that_is_safe() {
    let fate = |depth| cliff(depth).start().run(80).fate(0);
    assert_eq!([fate(63), fate(64)], [None, Some(Fate::Splatted)]);
}

#[test]
fn floaters_and_gliders_survive_any_fall_and_only_gliders_go_forward() {
    let landing = |ability| {
        let mut run = cliff(140).who_can(ability).start();
        run.until("faller").until("walker").lemming(0).position.x
    };
    assert_eq!(landing(Ability::Float), 31);
    assert!(landing(Ability::Glide) > 140);
}

#[test]
fn a_slider_goes_down_the_wall_and_walks_on_the_same_way() {
    let mut run = cliff(140).who_can(Ability::Slide).start();
    assert_eq!(run.until("dehoister").state(0), "dehoister 30 40 left");
    assert_eq!(run.until("slider").until("walker").state(0), "walker 31 180 right");
}

#[test]
fn a_climber_gets_over_a_wall_and_falls_from_an_overhang() {
    let wall = [30, 60, 20, 40];
    let mut run = Scene::floor_with(&[wall]).who_can(Ability::Climb).start();
    assert_eq!(run.until("hoister").until("walker").state(0), "walker 30 60 right");
    let mut run = Scene::floor_with(&[wall, [20, 60, 10, 5]]).who_can(Ability::Climb).start();
    assert_eq!(run.until("faller").until("walker").state(0), "walker 29 100 left");
}

#[test]
fn builders_and_platformers_reach_as_far_as_twelve_bricks_do() {
    let end = |skill| Scene::of(&[[0, FLOOR, 21, 5]]).lemming(20, FLOOR).start().assign(0, skill).run(192).state(0);
    assert_eq!([end(Skill::Builder), end(Skill::Platformer)], ["shrugger 44 88 right", "shrugger 56 100 right"]);
    assert_eq!(Scene::floor().start().offer(0, Skill::Platformer), Err(Refusal::NoRoomToBuild));
}

#[test]
fn a_stack_is_three_wide_and_eight_high_and_turns_its_maker() {
    let mut run = Scene::floor().start();
    let before = run.0.terrain().solid().count();
    run.assign(0, Skill::Stacker).until("walker");
    assert_eq!(run.0.terrain().solid().count() - before, 24);
    assert!(run.is_solid(23, 92));
    assert_eq!(run.run(1).state(0), "walker 20 100 left");
}

#[test]
fn each_tunneller_keeps_its_pace() {
    let rock = Scene::floor_with(&[[21, 0, 279, 200], [0, FLOOR, 21, 100]]);
    let strides = [
        (Skill::Basher, 16, (5, 0)),
        (Skill::Fencer, 16, (4, -2)),
        (Skill::Miner, 24, (4, 2)),
        (Skill::Digger, 8, (0, 1)),
    ];
    for (skill, frames, stride) in strides {
        let mut run = rock.start();
        let from = run.assign(0, skill).run(3 * frames).lemming(0).position;
        let to = run.run(frames).lemming(0).position;
        assert_eq!((to.x - from.x, to.y - from.y), stride, "{skill}");
    }
}

#[test]
fn arrows_stop_only_the_tools_that_they_point_against() {
    let wall = [24, 40, 60, 60];
    let cuts = |skill, arrow| {
        let mut run = Scene::floor_with(&[wall]).arrows(arrow, wall).start();
        let before = run.0.terrain().solid().count();
        run.assign(0, skill).run(20).0.terrain().solid().count() < before
    };
    let arrows = [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down];
    assert_eq!(arrows.map(|arrow| cuts(Skill::Basher, arrow)), [false, true, false, false]);
    assert_eq!(arrows.map(|arrow| cuts(Skill::Fencer, arrow)), [false, true, true, false]);
    assert_eq!(arrows.map(|arrow| cuts(Skill::Laserer, arrow)), [false, true, true, false]);
    assert_eq!(arrows.map(|arrow| cuts(Skill::Bomber, arrow)), [true; 4]);
}

#[test]
fn steel_turns_a_basher_and_refuses_a_digger() {
    let mut run = Scene::floor_with(&[[24, 40, 60, 60]]).steel([40, 40, 44, 60]).start();
    assert_eq!(run.assign(0, Skill::Basher).until("walker").state(0), "walker 39 100 left");
    assert_eq!(Scene::floor().steel([0, FLOOR, 300, 20]).start().offer(0, Skill::Digger), Err(Refusal::Steel));
}

#[test]
fn a_laser_burns_through_from_afar_and_then_gives_up() {
    let mut run = Scene::floor_with(&[[0, 40, 300, 10]]).start();
    assert!(run.assign(0, Skill::Laserer).run(1).lemming(0).extras.beam.unwrap().has_hit);
    assert_eq!(run.until("walker").state(0), "walker 20 100 right");
    assert!(!run.is_solid(72, 45) && run.is_solid(60, 45));
}

#[test]
fn a_jump_is_36_long_and_18_high() {
    let mut run = Scene::floor().start();
    assert_eq!(run.assign(0, Skill::Jumper).run(6).lemming(0).position.y, FLOOR - 18);
    assert_eq!(run.until("walker").state(0), "walker 56 100 right");
}

#[test]
fn a_shimmier_crosses_under_a_ceiling_up_to_20_above_the_floor() {
    let action = |height: i32| {
        let mut run = Scene::floor_with(&[[0, FLOOR - height - 4, 100, 5]]).start();
        run.assign(0, Skill::Shimmier).run(30).lemming(0).action.name
    };
    assert_eq!([action(20), action(21)], ["shimmier", "walker"]);
}

#[test]
fn a_climber_takes_a_shimmier_only_in_the_frame_before_it_would_fall() {
    let mut run = Scene::floor_with(&[[30, 40, 20, 60], [0, 40, 30, 5]]).who_can(Ability::Climb).start();
    run.until("climber");
    let mut chances = Vec::new();
    while run.lemming(0).action.name == "climber" {
        chances.push(run.0.can_assign(run.lemming(0).id, Skill::Shimmier).is_ok());
        run.run(1);
    }
    assert_eq!(chances.iter().position(|&is_ok| is_ok), Some(chances.len() - 1));
}

#[test]
fn a_swimmer_crosses_water_that_drowns_others_and_a_drowner_can_still_learn() {
    let pond = Scene::of(&[[0, FLOOR, 30, 20], [60, FLOOR, 99, 20]])
        .gadget(GadgetKind::Water, [30, 102, 30, 18])
        .lemming(20, FLOOR);
    assert_eq!(pond.start().run(60).fate(0), Some(Fate::Drowned));
    let mut run = pond.start();
    assert_eq!(run.until("drowner").assign(0, Skill::Swimmer).until("walker").state(0), "walker 60 100 right");
}

#[test]
fn a_bomb_takes_18_frames_on_the_ground_and_a_stone_2_in_the_air() {
    let mut run = Scene::floor().start();
    assert!(run.assign(0, Skill::Bomber).run(17).is_solid(20, 107));
    assert!(!run.run(1).is_solid(20, 107) && run.is_solid(20, 108));
    let mut run = Scene::of(&[]).lemming(20, 50).start();
    assert_eq!(run.assign(0, Skill::Stoner).run(2).fate(0), Some(Fate::Petrified));
    assert!(run.is_solid(20, 40) && run.is_solid(20, 50));
}

#[test]
fn a_blocker_turns_others_until_it_is_told_to_walk() {
    let mut run = Scene::floor().lemming(40, FLOOR).start();
    assert_eq!(run.assign(1, Skill::Blocker).run(15).state(0), "walker 35 100 left");
    assert_eq!(run.offer(0, Skill::Blocker), Err(Refusal::NearBlocker));
    assert!(run.assign(1, Skill::Walker).0.zones().is_empty());
}

#[test]
fn a_clone_carries_on_the_work_the_other_way() {
    let mut run = Scene::floor().start();
    run.assign(0, Skill::Builder).run(10).assign(0, Skill::Cloner).until("shrugger");
    assert_eq!(run.state(0), "shrugger 44 88 right");
    assert!(run.is_solid(15, 99) && run.is_solid(2, 92));
    assert_eq!(run.0.status().total, 2);
}
