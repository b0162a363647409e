//! The inspector, in an ordinary game.

use std::time::Duration;

use eframe::egui::{Key, vec2};
use lemmus_engine::{Game, LemmingId, Playback, Replay, ZoneKind};
use lemmus_play::lab::FrameRecord;

use super::lessons;
use crate::driver::{Driver, PHONES};
use crate::{campaign, level_of, solution_of, yard};

/// Calls `check` with the record of each frame, and the game as the frame has left it.
pub fn for_each_frame(start: Game, replay: &Replay, mut check: impl FnMut(&FrameRecord, &Game)) {
    let mut playback = Playback::new(start);
    while !playback.game().is_over() && playback.game().frame() < 1500 {
        playback.give_due(replay, &mut Vec::new());
        let record = FrameRecord::of(playback.game().clone());
        playback.advance(replay, &mut Vec::new());
        check(&record, playback.game());
    }
}

/// Each turn's probes held what the picture shows just before or just after it, and the last picture is the frame's.
pub fn check_that_the_turns_add_up(record: &FrameRecord, game: &Game) {
    let Some(last) = record.turns.len().checked_sub(1) else { return };
    assert!(record.terrain_after(last) == *game.terrain(), "frame {}", game.frame());
    // A teleporter moves its passenger after all the turns.
    let place = |lemming: &lemmus_engine::Lemming| lemming.extras.transit.is_none().then_some(lemming.position);
    let places = |lemmings: Vec<_>| Vec::from_iter(lemmings.iter().map(place));
    assert_eq!(places(record.lemmings_after(last)), places(game.lemmings().collect()));
    for (index, turn) in record.turns.iter().enumerate().skip(1) {
        let terrains = [record.terrain_after(index - 1), record.terrain_after(index)];
        for probe in turn.probes.iter().filter(|probe| game.terrain().topology().bounds().contains(probe.at)) {
            assert!(terrains.iter().any(|terrain| terrain.material(probe.at) == probe.held), "{probe:?}");
        }
    }
}

#[test]
fn the_turns_of_every_frame_add_up_to_that_frame() {
    for level in campaign().iter().step_by(4) {
        for_each_frame(level.start(), level.solution.as_ref().unwrap(), check_that_the_turns_add_up);
    }
}

#[test]
fn a_blockers_field_goes_in_its_own_turn() {
    let text = "version = 1\nrules = 'original'\nterrain = [{ rect = [0, 100, 200, 20] }]\n\
        placed = [{ at = [10, 100], skills = ['blocker'] }, { at = [100, 100], skills = ['blocker', 'bomber'] }]";
    let level = level_of(text);
    let mut counts = Vec::new();
    for_each_frame(level.start(), &Replay::default(), |record, game| {
        let centres =
            |turn| record.zones_after(turn).iter().filter(|zone| zone.kind == ZoneKind::BlockerCentre).count();
        counts.extend((game.frame() == 96).then(|| [centres(0), centres(1)]));
    });
    assert!(matches!(counts[..], [[both, one]] if both == 2 * one && one > 0), "{counts:?}");
}

#[test]
fn a_click_picks_a_lemming_and_gives_it_nothing_until_a_skill_is_taken_up() {
    let mut driver = Driver::in_the_yard();
    driver.click("Inspector");
    driver.click_at(driver.position_of(1));
    driver.expect("Walker 1, turn 2 of 4");
    assert_eq!((driver.session().frame(), driver.assigned()), (200, vec![]));

    driver.click("Digger");
    driver.click_at(driver.position_of(0));
    driver.expect("Dug out a row and moved down 1.");
    driver.expect("Removed 9 pixels");
    driver.click("Digger");
    driver.click_at(driver.position_of(1));
    assert_eq!(driver.assigned(), [0]);
    driver.wait(2.0);
    assert_eq!(driver.sleep, Duration::MAX);

    driver.press(&[Key::Y]);
    driver.click_at(driver.position_of(1));
    assert_eq!(driver.assigned(), [0, 1], "the first skill is in hand again");
}

#[test]
fn a_finger_picks_a_lemming_on_a_phone() {
    for size in PHONES {
        let mut driver = Driver::of_size(size);
        driver.start(yard(), 200);
        driver.tap("Inspector");
        driver.tap("Next turn");
        driver.expect("Walker 0, turn 1 of 4");
        driver.tap("Previous lemming");
        driver.expect("Walker 3,");
        driver.tap("Next turn");
        driver.tap("Previous lemming");
        driver.expect("Walker 0,");
        driver.tap_at(driver.position_of(1) + vec2(0.0, 10.0));
        driver.expect("Walker 1, turn 2 of 4");
    }
}

#[test]
fn a_frame_is_taken_apart_in_update_order() {
    let mut driver = lessons::open("Who Moves First");
    let floor_is_there = |driver: &Driver| match driver.play().inspector().unfinished() {
        Some((record, turn)) => record.terrain_after(turn).solid().get(101, 101),
        None => driver.session().game().terrain().solid().get(101, 101),
    };
    driver.press(&[Key::Comma, Key::Quote]);
    driver.expect("Walker 0, turn 1 of 2");
    assert!(driver.session().frame() == 9 && floor_is_there(&driver));
    driver.click("Next lemming");
    driver.expect("Now: Digger at x 100, y 101");
    driver.expect("Has not had a turn");

    driver.press(&[Key::Quote]);
    driver.expect("Now: Digger at x 100, y 102");
    assert!(driver.session().frame() == 9 && !floor_is_there(&driver));
    driver.press(&[Key::Semicolon, Key::Semicolon]);
    driver.expect("Digger 1, turn 2 of 2");
    assert_eq!(driver.session().frame(), 8);
}

#[test]
fn a_run_stops_at_its_event_in_silence_or_does_not_start() {
    let mut driver = lessons::open("Over the Crater");
    driver.press(&[Key::Home, Key::Space]);
    driver.click("Next lemming");
    driver.memory.0.borrow_mut().heard.clear();
    for frame in [79, 95, 96] {
        driver.click("Until it changes");
        assert_eq!(driver.session().frame(), frame);
    }
    driver.press(&[Key::PageUp]);
    driver.click("Next lemming");
    driver.press(&[Key::End]);
    assert_eq!((driver.session().frame(), driver.play().inspector().picked()), (96, Some(LemmingId(1))));
    assert!(driver.memory.0.borrow().heard.is_empty());

    driver.press(&[Key::End]);
    driver.expect("Nobody dies in the next 5 minutes.");
    assert_eq!(driver.session().frame(), 96);
}

#[test]
fn inspecting_a_replay_does_not_take_it_over() {
    let (mut driver, level) = (Driver::new(), campaign().remove(0));
    driver.drop_file("won.lemmus", &solution_of(&level));
    driver.press(&[Key::Space, Key::Y]);
    driver.step_to(70);
    driver.click_at(driver.position_of(0));
    driver.click_at(driver.rect_of("Level").center_bottom() - vec2(0.0, 20.0));
    driver.press(&[Key::Backslash]);
    assert!(driver.session().is_watching() && driver.assigned() == [0]);
}

#[test]
fn a_turn_is_a_change_to_run_until() {
    let mut driver = lessons::open("Inside the Wall");
    driver.press(&[Key::Comma, Key::Comma]);
    driver.click("Until it changes");
    assert_eq!(driver.session().frame(), 3);
    driver.expect("so turned.");
}
