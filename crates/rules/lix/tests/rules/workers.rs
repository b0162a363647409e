use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Event, LemmingId, Plane, Point, Skill, Stock, Terrain};
use lemmus_lix_rules::Setup;

use crate::scene::{Scene, drawn, landscape};

const WALL: &str = "
    ....######
    ....######
    ....######
    ....######
    ...>######
    ##########";

#[test]
fn a_miner_who_strikes_steel_as_her_floor_goes_falls_in_the_same_frame() {
    let mut scene = Scene::drawn("......S ......S ...>>.S ####### .......");
    scene.assign(1, Skill::Miner).run(2);
    assert_eq!(scene.clone().run(1).doing(1), ("walker", Left));
    assert_eq!(scene.assign(0, Skill::Imploder).run(1).doing(1), ("faller", Left));
    assert!(scene.events.contains(&Event::HitSteel(LemmingId(1))));
}

#[test]
fn a_basher_who_is_stopped_before_her_swing_pauses_and_then_climbs() {
    let mut scene = Scene::drawn(WALL);
    scene.run(1).assign(0, Skill::Basher).assign(0, Skill::Climber).run(2);
    assert_eq!(scene.doing(0), ("basher", Right));
    assert_eq!(scene.assign(0, Skill::Walker).run(1).doing(0), ("walker", Right));
    assert_eq!(scene.run(1).doing(0), ("climber", Right));
}

#[test]
fn a_basher_who_is_stopped_in_her_tunnel_has_no_room_to_climb() {
    let mut scene = Scene::drawn(WALL);
    scene.assign(0, Skill::Basher).assign(0, Skill::Climber).run(16).assign(0, Skill::Walker);
    assert_eq!(scene.run(8).doing(0), ("walker", Left));
    assert_eq!(scene.lix(0).position.y, 38);
}

#[test]
fn a_basher_passes_under_steel_that_only_grazes_her_tunnel() {
    let leaves_facing = |steel_down_to: i32| {
        let mut setup = drawn(WALL);
        setup.terrain = setup.terrain.with_steel(Plane::from_fn(80, 48, |x, y| x >= 32 && y <= steel_down_to));
        Scene::new(&setup).assign(0, Skill::Basher).run(20).doing(0)
    };
    assert_eq!([23, 24].map(leaves_facing), [("basher", Right), ("walker", Left)]);
}

#[test]
fn a_diggers_rows_end_at_steel() {
    let mut setup = landscape(|_| 40);
    setup.terrain = setup.terrain.with_steel(Plane::from_fn(200, 240, |x, y| (x, y) == (26, 41)));
    let mut scene = Scene::new(&setup);
    scene.assign(0, Skill::Digger).run(17);
    let gap = |y| (0..60).filter(|&x| !scene.is_solid(x, y)).collect::<Vec<_>>();
    assert_eq!((gap(40), gap(41)), ((12..30).collect(), (12..26).collect()));
}

#[test]
fn a_walker_falls_in_the_frame_in_which_a_later_lix_digs_her_floor_away() {
    let mut scene = Scene::drawn("......... ......... >...>.... ######### .........");
    scene.assign(1, Skill::Digger).run(16);
    assert_eq!(scene.lix(0).position, Point::new(38, 22));
    assert_eq!(scene.run(1).lix(0).position, Point::new(40, 26));
}

#[test]
fn queued_builders_are_used_in_turn_and_the_rest_refunded() {
    let mut scene = Scene::new(&landscape(|_| 40));
    scene.assign(0, Skill::Builder).assign(0, Skill::Builder).assign(0, Skill::Builder);
    assert_eq!((scene.lix(0).bricks, scene.game.stock(Skill::Builder)), (Some(36), Stock::Limited(6)));
    scene.run(13 * 16);
    assert_eq!(scene.lix(0).bricks, Some(23));
    assert_eq!(scene.assign(0, Skill::Walker).game.stock(Skill::Builder), Stock::Limited(7));
}

#[test]
fn a_builder_who_leaves_the_map_gives_her_queue_back() {
    let mut scene = Scene::drawn(".... .... ...> ####");
    scene.assign(0, Skill::Builder).assign(0, Skill::Builder).finish(0);
    assert_eq!((scene.lix(0).is_in_play(), scene.game.stock(Skill::Builder)), (false, Stock::Limited(8)));
}

#[test]
fn a_builder_warns_of_her_last_three_bricks() {
    let mut scene = Scene::new(&landscape(|_| 40));
    scene.assign(0, Skill::Builder).finish(0);
    assert_eq!(scene.events.iter().filter(|event| matches!(event, Event::BricksRunningOut(_))).count(), 3);
}

#[test]
fn bricks_go_on_across_the_seam_of_a_map_that_wraps() {
    let setup = landscape(|_| 40);
    let narrow = Terrain::new(Plane::from_fn(26, 80, |_, y| y >= 40)).with_wrapping(true, true);
    let mut scene = Scene::new(&Setup { terrain: narrow, ..setup });
    scene.assign(0, Skill::Builder).run(3);
    assert_eq!([19, 20, 25, 5, 6].map(|x| scene.is_solid(x, 38)), [false, true, true, true, false]);
}

#[test]
fn a_lix_between_two_blockers_walks_on_the_spot() {
    let mut scene = Scene::drawn("....... ....... ..>>>.. #######");
    scene.assign(0, Skill::Blocker).assign(2, Skill::Blocker);
    assert_eq!(scene.travel(1, |scene| scene.run(9)), Point::new(0, 0));
}

#[test]
fn a_cuber_who_faces_left_steps_right_first() {
    let mut scene = Scene::drawn("....... ....... ...<... #######");
    scene.assign(0, Skill::Cuber).finish(0);
    assert_eq!([21, 22, 37, 38].map(|x| scene.is_solid(x, 8)), [false, true, true, false]);
}
