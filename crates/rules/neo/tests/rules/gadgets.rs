use lemmus_engine::{Direction, Fate, Nature, Point, Rect, Refusal, Skill, Stock, Transit, ZoneKind};
use lemmus_neo_rules::GadgetKind::*;
use lemmus_neo_rules::{Ability, GadgetKind, flip_receivers};

use crate::scene::{EXIT, FLOOR, Scene};

const TRAP: GadgetKind = Trap { is_one_shot: false };
const RECEIVER: GadgetKind = Receiver { pairing: 1, is_flipped: false, mirrored_point: Point::new(150, FLOOR) };

#[test]
fn a_trap_kills_again_only_once_its_animation_has_run() {
    let second_fate = |kind, gap| Scene::floor().lemming(20 - gap, FLOOR).on_floor(kind, 25).start().run(30).fate(1);
    assert_eq!([second_fate(TRAP, 9), second_fate(TRAP, 10)], [None, Some(Fate::Trapped)]);
    assert_eq!(second_fate(Trap { is_one_shot: true }, 15), None);
}

#[test]
fn a_disarmer_makes_a_trap_safe_for_good() {
    let mut run = Scene::floor().who_can(Ability::Disarm).lemming(1, FLOOR).on_floor(TRAP, 25).start();
    assert_eq!(run.run(5 + 41).state(0), "disarmer 25 100 right");
    assert_eq!((run.run(1).lemming(0).action.name, run.fate(1)), ("walker", None));
    assert!(run.0.gadget(0).is_disabled && run.0.zones().is_empty());
}

#[test]
fn a_locked_exit_opens_after_the_last_button() {
    let locked = Scene::floor().on_floor(Exit { is_locked: true, limit: None }, 60).on_floor(Button, 30);
    assert_eq!(locked.start().0.zones()[0].kind, ZoneKind::LockedExit);
    assert_eq!(locked.start().run(60).fate(0), Some(Fate::Saved));
    assert_eq!(locked.clone().on_floor(Button, 70).start().run(60).fate(0), None);
    assert_eq!(
        locked.on_floor(Button, 999).start().run(60).fate(0),
        Some(Fate::Saved),
        "one off the map is not needed"
    );
}

#[test]
fn an_exits_limit_lowers_the_number_required_and_shuts_it() {
    let scene = Scene::floor().lemming(10, FLOOR).on_floor(Exit { is_locked: false, limit: Some(1) }, 30);
    let mut run = scene.with(|it| it.required = 2).start();
    assert_eq!([run.run(40).fate(0), run.fate(1)], [Some(Fate::Saved), None]);
    assert!(run.0.is_won() && run.0.gadget(0).is_spent);
}

#[test]
fn a_pickup_is_taken_once_and_stock_stops_at_99() {
    let stock = |count| {
        let scene = Scene::floor().lemming(10, FLOOR).on_floor(Pickup { skill: Skill::Miner, count }, 30);
        scene.with(|it| it.gadgets[0].pictures = 42).start().run(30).0.stock(Skill::Miner)
    };
    assert_eq!([stock(3), stock(95)], [Stock::Limited(12), Stock::Limited(99)]);
}

#[test]
fn a_flipped_teleporter_turns_its_passenger_and_mirrors_its_receiver() {
    let scene = Scene::floor().on_floor(Teleporter { pairing: 1, is_flipped: true }, 25).on_floor(RECEIVER, 140);
    let mut run = scene.with(|it| flip_receivers(&mut it.gadgets, Rect::new(0, 0, 300, 200))).start();
    assert_eq!(run.run(5).lemming(0).extras.transit, Some(Transit::Teleporter));
    assert_eq!(run.offer(0, Skill::Digger), Err(Refusal::InTransit));
    assert_eq!(run.run(18).state(0), "walker 150 100 left");
    assert_eq!(run.run(1).state(0), "walker 149 100 left");
}

#[test]
fn a_teleporter_beyond_the_256th_gadget_works() {
    let scenery = (0..300).fold(Scene::floor(), |scene, _| scene.on_floor(Scenery { is_animated: true }, 0));
    let scene = scenery.on_floor(Teleporter { pairing: 1, is_flipped: false }, 25).on_floor(RECEIVER, 140);
    assert_eq!(scene.start().run(24).state(0), "walker 141 100 right");
}

#[test]
fn a_portal_takes_seven_frames_and_does_not_send_back() {
    let portals =
        Scene::floor().gadget(Portal { pairing: 0 }, [25, 91, 5, 10]).gadget(Portal { pairing: 0 }, [100, 91, 5, 10]);
    let mut run = portals.start();
    assert_eq!(run.run(5 + 6).state(0), "walker 102 100 right");
    assert_eq!(run.run(10).state(0), "walker 112 100 right");
}

#[test]
fn a_swimmer_that_rises_out_of_its_portal_goes_where_that_leads() {
    let scene = Scene::floor().who_can(Ability::Swim).gadget(Water, [25, 90, 5, 11]);
    let mut run = scene.on_floor(Portal { pairing: 0 }, 25).on_floor(Portal { pairing: 0 }, 100).start();
    assert_eq!(run.run(5).state(0), "swimmer 25 96 right");
    assert_eq!(run.run(3).lemming(0).position, Point::new(100, FLOOR));
}

#[test]
fn a_splitter_sends_them_each_way_in_turn_and_a_force_field_all_one_way() {
    let ways = |kind| {
        let mut run = Scene::floor().lemming(15, FLOOR).lemming(10, FLOOR).gadget(kind, [30, 95, 3, 6]).start();
        [0, 1, 2].map(|id| run.run(if id == 0 { 25 } else { 0 }).lemming(id).direction.name())
    };
    assert_eq!(ways(Splitter(Direction::Left)), ["left", "right", "left"]);
    assert_eq!(ways(ForceField(Direction::Left)), ["left"; 3]);
}

#[test]
fn pads_and_updrafts_decide_a_fall() {
    let fate = |y, kind, area| Scene::floor().lemming(50, y).gadget(kind, area).start().run(60).fate(1);
    assert_eq!(fate(90, SplatPad, [50, FLOOR, 1, 1]), Some(Fate::Splatted));
    assert_eq!(fate(5, AntiSplatPad, [50, FLOOR, 1, 1]), None);
    assert_eq!(fate(5, Updraft, [50, 60, 1, 5]), None);
    assert_eq!(fate(5, Updraft, [50, 10, 1, 5]), Some(Fate::Splatted));
    assert_eq!(fate(90, Fire, [50, 95, 1, 1]), Some(Fate::Burned));
}

#[test]
fn four_gadgets_change_what_a_lemming_is() {
    let scene = Scene::floor().on_floor(Neutralizer, 22).on_floor(SkillAdder(Skill::Glider), 22);
    let mut run = scene.on_floor(Deneutralizer, 30).on_floor(SkillRemover, 30).start();
    assert!(run.run(5).lemming(0).abilities.glides);
    assert_eq!(run.offer(0, Skill::Digger), Err(Refusal::TakesNoOrders));
    assert!(run.run(5).lemming(0).abilities.is_empty());
    assert_eq!(run.offer(0, Skill::Digger), Ok(()));
}

#[test]
fn a_zombie_infects_by_touch_and_only_a_neutral_uses_the_exit() {
    let scene = Scene::floor().lemming(60, FLOOR).facing_left().who(|it| it.is_zombie = true);
    let mut run =
        scene.lemming(70, FLOOR).who(|it| it.is_neutral = true).on_floor(EXIT, 110).lemming(130, FLOOR).start();
    assert_eq!(run.run(16).lemming(0).extras.nature, Nature::Normal);
    assert_eq!(run.run(1).lemming(0).extras.nature, Nature::Zombie);
    assert_eq!([run.run(100).fate(0), run.fate(2)], [None, Some(Fate::Saved)]);
    assert_eq!(run.0.status().in_play, 1);
}
