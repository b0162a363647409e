//! Each quirk, on and off.

use lemmus_dos_rules::{Effect, Quirk, Quirks};
use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{Command, LemmingId, Skill, ZoneKind};

use crate::scene::{Run, Scene};

/// What `observe` finds with the quirk and without it.
pub fn on_and_off<T>(quirk: Quirk, scene: &Scene, observe: impl Fn(&mut Run) -> T) -> [T; 2] {
    [Quirks::ORIGINAL.with(quirk), Quirks::ORIGINAL.without(quirk)].map(|quirks| observe(&mut scene.play_under(quirks)))
}

pub fn has_zone(kind: ZoneKind) -> impl Fn(&mut Run) -> bool {
    move |run| run.game.zones().iter().any(|zone| zone.kind == kind)
}

pub fn decorated(scene: Scene, count: usize) -> Scene {
    (0..count).fold(scene, |scene, _| scene.trigger(Effect::Nothing, 0..=3, 0..=3))
}

fn hatches(count: i32) -> Scene {
    (0..count).fold(Scene::empty(), |scene, hatch| scene.hatch(hatch * 100, 0)).with(|setup| setup.lemmings = 4)
}

fn hatches_used(run: &mut Run) -> Vec<i32> {
    run.at(200).game.lemmings().map(|lemming| lemming.position.x / 100).collect()
}

#[test]
fn the_seventeenth_object_has_no_trigger() {
    let scene = decorated(Scene::floor(), 16).trigger(Effect::Exit, 50..=53, 96..=103);
    assert_eq!(on_and_off(Quirk::SixteenObjects, &scene, has_zone(ZoneKind::Exit)), [false, true]);
}

#[test]
fn in_dos_a_hatch_takes_up_one_of_the_sixteen_slots() {
    let scene = decorated(Scene::floor().hatch(0, 0), 15).trigger(Effect::Exit, 50..=53, 96..=103);
    assert_eq!(on_and_off(Quirk::ObjectSlots, &scene, has_zone(ZoneKind::Exit)), [false, true]);
}

#[test]
fn in_dos_a_hatch_wipes_the_cell_under_its_trigger() {
    let scene = Scene::floor().trigger(Effect::Steel, 8..=11, 8..=11).hatch(8, 8);
    assert_eq!(on_and_off(Quirk::HatchTrigger, &scene, has_zone(ZoneKind::Steel)), [false, true]);
}

#[test]
fn hatches_take_turns() {
    assert_eq!(on_and_off(Quirk::Abba, &hatches(2), hatches_used), [[0, 1, 1, 0], [0, 1, 0, 1]]);
    assert_eq!(hatches_used(&mut hatches(3).play()), [0, 1, 2, 1]);
    assert_eq!(on_and_off(Quirk::FourHatches, &hatches(4), hatches_used), [[0, 1, 2, 3]; 2]);
    assert_eq!(on_and_off(Quirk::FourHatches, &hatches(5), hatches_used), [[0, 1, 2, 3], [0; 4]]);
}

#[test]
fn later_games_release_a_pixel_further_right() {
    let first = |run: &mut Run| run.at(54).lemming(0);
    assert_eq!(on_and_off(Quirk::Hatch25, &hatches(1), first), ["faller 25,17 right", "faller 24,17 right"]);
}

#[test]
fn the_profile_gives_the_highest_safe_ledge() {
    for (quirks, safe_fall) in [(Quirks::ORIGINAL, 63), (Quirks::CUSTLEMM, 66)] {
        for (height, survives) in [(safe_fall, true), (safe_fall + 1, false)] {
            let ledge = Scene::floor().drawn(10, 100 - height, "##").lemming(10, 100 - height, Right, &[]);
            let mut run = ledge.play_under(quirks);
            assert_eq!(run.game.profile().safe_fall, safe_fall);
            assert_eq!(run.at(60).game.status().in_play == 1, survives, "a ledge of {height}");
        }
    }
}

#[test]
fn right_arrows_stop_a_miner_that_goes_their_way() {
    let scene =
        Scene::floor().trigger(Effect::RightArrows, 0..=199, 100..=119).lemming(50, 100, Right, &[Skill::Miner]);
    let state = |run: &mut Run| run.at(3).lemming(0);
    assert_eq!(on_and_off(Quirk::MinerArrowFault, &scene, state), ["walker 52,102 left", "miner 52,102 right"]);
}

#[test]
fn a_shrugger_made_a_climber_walks_at_once() {
    let scene = Scene::floor().lemming(50, 100, Right, &[Skill::Builder]);
    let state = |run: &mut Run| {
        run.at(193).assign(0, Skill::Climber).unwrap();
        run.at(194).lemming(0)
    };
    assert_eq!(on_and_off(Quirk::ShrugFault, &scene, state), ["walker 75,88 right", "shrugger 74,88 right"]);
}

#[test]
fn a_trap_is_harmless_while_busy() {
    // The second lemming's last frame in the trap is nine after the first is caught.
    let scene = Scene::floor().trigger(Effect::Trap, 60..=63, 100..=103);
    let scene = scene.lemming(59, 100, Right, &[]).lemming(70, 100, Left, &[]);
    let survivors = |run: &mut Run| run.at(20).game.status().in_play;
    assert_eq!(on_and_off(Quirk::FullTrapTime, &scene, survivors), [1, 0]);
}

#[test]
fn the_nuke_glitch_forgets_those_still_in_the_hatch() {
    let scene = Scene::floor().hatch(0, 70).trigger(Effect::Exit, 24..=31, 100..=103);
    let scene = scene.with(|setup| (setup.lemmings, setup.required, setup.release_rate) = (10, 10, 1));
    let wins = |run: &mut Run| {
        run.at(100).give(Command::Nuke).unwrap();
        run.finish();
        run.game.is_won()
    };
    assert_eq!(on_and_off(Quirk::NukeGlitch, &scene, wins), [true, false]);
}

#[test]
fn the_pause_glitch_adds_its_credit_to_the_clock() {
    let scene = Scene::floor().lemming(50, 100, Right, &[Skill::Blocker]).with(|setup| setup.seconds = Some(60));
    let credited = Quirks::ORIGINAL.with_pause_credit(20);
    assert_eq!(scene.play_under(credited.with(Quirk::PauseGlitch)).finish(), 1040);
    assert_eq!(scene.play_under(credited).finish(), 1020);
}

#[test]
fn the_right_click_glitch_picks_a_walker_from_afar() {
    let scene = Scene::floor().lemming(10, 100, Right, &[]).lemming(150, 100, Right, &[Skill::Blocker]);
    let pointer =
        lemmus_engine::Pointer { prefer_walkers: true, last_walker: Some(LemmingId(0)), ..crate::cursor::over(150) };
    let chosen = |run: &mut Run| run.game.choose(pointer, None).map(|choice| choice.lemming);
    assert_eq!(on_and_off(Quirk::RightClickGlitch, &scene, chosen), [Some(LemmingId(0)), None]);
}
