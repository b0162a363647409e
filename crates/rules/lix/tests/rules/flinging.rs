use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Plane, Point, Rect, Skill, Terrain};
use lemmus_lix_rules::{Effect, Fling, Setup};

use crate::scene::{Scene, drawn, landscape, with_gadget};

fn floor_with(lixes: &str) -> Setup {
    let (air, floor) = (".".repeat(lixes.len()), "#".repeat(lixes.len()));
    drawn(&format!("{} {lixes} {floor}", [&*air; 7].join(" ")))
}

fn fling(x: i32, y: i32) -> Fling {
    Fling { x, y, fixed_direction: true }
}

fn after_all_bat(lixes: &str) -> Vec<&'static str> {
    let setup = floor_with(lixes);
    let mut scene = Scene::new(&setup);
    for lix in 0..setup.lixes {
        scene.assign(lix, Skill::Batter);
    }
    scene.run(4).game.lemmings().map(|lix| lix.action.name).collect()
}

#[test]
fn a_batter_who_has_been_hit_spares_a_later_batter() {
    assert_eq!(after_all_bat("..>.>.>.."), ["batter", "tumbler", "batter"]);
}

#[test]
fn a_batter_who_has_been_hit_still_hits_an_earlier_batter() {
    assert_eq!(after_all_bat("..>.<...."), ["tumbler", "tumbler"]);
}

#[test]
fn flingers_speeds_add_up_and_wrap_in_a_byte() {
    let flight = |x: i32| {
        let (steam, area) = (Effect::Steam(fling(x, -2)), Rect::new(80, 56, 8, 8));
        let setup = with_gadget(with_gadget(floor_with("..........>............"), steam, area), steam, area);
        Scene::new(&setup).travel(0, |scene| scene.run(1))
    };
    assert_eq!([20, 100].map(flight), [Point::new(40, -4), Point::new(-56, -4)]);
}

#[test]
fn a_fling_that_is_pending_adds_to_a_flingers() {
    // Lix 1 sets the catapult off, and it is ready again just as lix 0 hits lix 2, who is a batter inside it.
    let catapult = Effect::Catapult { fling: fling(20, -10), busy: 5 };
    let mut setup = with_gadget(floor_with("..>.>..............."), catapult, Rect::new(32, 56, 8, 8));
    setup.gadgets.insert(2, setup.gadgets[1]);
    let mut scene = Scene::new(&Setup { lixes: 3, ..setup });
    scene.assign(0, Skill::Batter).assign(2, Skill::Batter).run(4);
    assert_eq!(scene.travel(2, |scene| scene.run(1)), Point::new(20 + 10, -10 - 12));
}

#[test]
fn a_fling_that_is_pending_in_steam_is_launched_before_the_steam_takes_over() {
    let setup = with_gadget(floor_with("..>.>..............."), Effect::Steam(fling(0, -2)), Rect::new(32, 0, 32, 64));
    let mut scene = Scene::new(&setup);
    scene.assign(0, Skill::Batter).run(3);
    assert_eq!(scene.travel(1, |scene| scene.run(1)), Point::new(10, -12));
    assert_eq!(scene.travel(1, |scene| scene.run(1)), Point::new(0, -2));
}

#[test]
fn an_exploder_flings_her_neighbours_and_an_imploder_does_not() {
    let neighbour = |bomb| Scene::new(&floor_with("...>...>...")).assign(1, bomb).run(1).doing(0);
    assert_eq!([Skill::Exploder, Skill::Imploder].map(neighbour), [("tumbler", Left), ("walker", Right)]);
}

#[test]
fn a_jumper_who_bumps_her_head_with_her_foot_in_terrain_is_stunned_where_she_was() {
    // Her sixth hop takes her from 22,33 to 24,32: with one speck at her foot, and another at her head.
    let solid = |x: i32, y: i32| y >= 40 || x == 24 && (y == 33 || y == 20);
    let mut setup = landscape(|_| 40);
    setup.terrain = Terrain::new(Plane::from_fn(200, 240, solid));
    let mut scene = Scene::new(&setup);
    assert_eq!(scene.assign(0, Skill::Jumper).run(1).doing(0), ("stunner", Right));
    assert_eq!(scene.lix(0).position, Point::new(22, 33));
}

#[test]
fn a_lix_can_fall_for_ever_round_a_map_that_wraps() {
    let terrain = Terrain::new(Plane::new(160, 160)).with_wrapping(false, true);
    let mut scene = Scene::new(&Setup { terrain, ..landscape(|_| 40) });
    assert_eq!(scene.run(10_000).lix(0).fallen, Some(u16::MAX));
    assert!((0..160).contains(&scene.lix(0).position.y));
}
