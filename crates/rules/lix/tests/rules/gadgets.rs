use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Command, Event, Fate, LemmingId, Rect, Skill, Zone, ZoneKind};
use lemmus_lix_rules::{Effect, Setup};

use crate::scene::{Scene, drawn, landscape, with_gadget};

fn fate(scene: &Scene, lix: u16) -> Option<Fate> {
    scene.lix(lix).departure.map(|departure| departure.fate)
}

#[test]
fn a_lix_can_exit_in_the_nukes_first_frame_but_no_later() {
    let saved_with_nuke_after = |frames| {
        let mut scene = Scene::drawn("............... ............... >.>..........>G ###############");
        scene.run(frames).give(Command::Nuke).unwrap();
        scene.run(5).game.status().saved
    };
    assert_eq!([0, 1].map(saved_with_nuke_after), [0, 1]);
}

#[test]
fn a_lix_is_saved_as_she_starts_to_exit_but_play_goes_on_until_she_has_gone() {
    let mut scene = Scene::drawn("... ... >G. ###");
    scene.finish(0);
    assert_eq!((scene.game.is_won(), scene.game.is_decided(), scene.game.is_over()), (true, true, false));
    assert_eq!(scene.events.last(), Some(&Event::Fated(LemmingId(0), Fate::Saved)));
    assert!(scene.finish(0).game.is_over());
}

#[test]
fn water_catches_a_faller_anywhere_on_her_path_and_a_trap_only_at_its_end() {
    let fate_at = |effect| {
        let setup = with_gadget(landscape(|_| 100), effect, Rect::new(0, 44, 200, 1));
        fate(Scene::new(&setup).run(20), 0)
    };
    assert_eq!([Effect::Water, Effect::Trap { busy: 5 }].map(fate_at), [Some(Fate::Drowned), None]);
}

#[test]
fn a_busy_trap_lets_lixes_pass() {
    let setup = with_gadget(landscape(|_| 40), Effect::Trap { busy: 2 }, Rect::new(30, 30, 2, 10));
    let mut scene = Scene::new(&Setup { lixes: 3, ..setup });
    scene.run(10);
    assert_eq!([0, 1, 2].map(|lix| fate(&scene, lix)), [Some(Fate::Trapped), None, Some(Fate::Trapped)]);
    assert_eq!((scene.game.gadget(1).fired_at, scene.game.gadget(1).is_busy), (Some(67), false));
}

#[test]
fn a_gadget_works_however_many_come_before_it() {
    let far_water = |setup, _| with_gadget(setup, Effect::Water, Rect::new(150, 0, 4, 240));
    let setup = with_gadget((0..130).fold(landscape(|_| 40), far_water), Effect::Fire, Rect::new(30, 30, 2, 10));
    assert_eq!(fate(Scene::new(&setup).run(20), 0), Some(Fate::Burned));
}

#[test]
fn a_gadget_reaches_across_the_seam_of_a_map_that_wraps() {
    let mut setup = with_gadget(drawn("... ... .<. ###"), Effect::Goal, Rect::new(22, 16, 6, 8));
    setup.terrain = setup.terrain.with_wrapping(true, false);
    assert_eq!(Scene::new(&setup).finish(0).lix(0).position.x, 2);
}

#[test]
fn zones_show_hatches_gadgets_and_a_blockers_reach() {
    let zones = Scene::drawn("..... ..... ..<.F #####").assign(0, Skill::Blocker).game.zones();
    let expected = [
        (ZoneKind::Hatch(Left), Rect::new(20, 22, 1, 1)),
        (ZoneKind::Fire, Rect::new(32, 16, 8, 8)),
        (ZoneKind::Push(Left), Rect::new(7, 7, 13, 23)),
        (ZoneKind::Push(Right), Rect::new(21, 7, 13, 23)),
    ];
    assert_eq!(zones, expected.map(|(kind, area)| Zone { kind, area }));
}

#[test]
fn a_trap_shows_as_busy_once_it_has_fired() {
    let mut scene = Scene::new(&with_gadget(landscape(|_| 40), Effect::Trap { busy: 50 }, Rect::new(30, 30, 2, 10)));
    assert_eq!([0, 10, 50].map(|frames| scene.run(frames).game.gadget(1).is_busy), [false, true, false]);
}
