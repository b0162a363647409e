//! Hints, from the real solver.

use std::time::Duration;

use eframe::egui::{Key, vec2};
use lemmus_engine::Frame;
use lemmus_library::Level;

use crate::driver::{Driver, PHONES};
use crate::{YARD, campaign, level_of, yard};

fn wait_for(driver: &mut Driver, words: &str) {
    for _ in 0..100 {
        if !driver.shows(words) {
            driver.frame(Vec::new());
        }
    }
    driver.settle();
    driver.expect(words);
}

fn yard_with(text: &str, instead: &str) -> Level {
    level_of(&YARD.replace(text, instead))
}

fn first_move(level: &Level) -> Frame {
    level.solution.as_ref().unwrap().commands()[0].frame
}

#[test]
fn a_hint_tells_which_skill_then_where_and_then_wins() {
    let mut driver = Driver::new();
    let diggers_only =
        yard_with("climber = 3, floater = 3, bomber = 3, blocker = 3, builder = 3, basher = 3, miner = 3,", "");
    assert!(diggers_only.solution.is_none());
    driver.start(diggers_only, 200);
    driver.press(&[Key::Slash]);
    wait_for(&mut driver, "The next skill is the Digger.");
    assert!(!driver.shows("at the mark") && driver.session().replay().is_empty());
    driver.press(&[Key::Slash]);
    driver.expect("Give the Digger skill to lemming");
    driver.wait(1.0);
    assert_eq!((driver.sleep, driver.session().frame()), (Duration::MAX, 200));
    driver.press(&[Key::F2]);
    driver.play_out();
    assert!(driver.session().game().is_won());
    assert!(driver.app.shell.records.progress().is_empty(), "a win that was only watched is not the player's");
}

#[test]
fn a_hint_that_the_player_follows_goes_on_and_the_win_is_theirs() {
    let (mut driver, level) = (Driver::new(), campaign().remove(0));
    driver.start(level.clone(), 10);
    driver.click("Hint from here");
    wait_for(&mut driver, "Show where");
    driver.click("Show where");
    driver.click("Go there");
    assert_eq!((driver.session().frame(), driver.assigned()), (first_move(&level), vec![]));
    driver.expect("lemming 0 at the mark, facing right, now.");
    driver.press(&[Key::Enter]);
    driver.expect("Nothing more is needed.");
    driver.click("Close");
    driver.play_out();
    assert!(!driver.app.shell.records.progress().is_empty());
}

#[test]
fn a_hint_that_is_left_open_makes_room_for_the_result() {
    let mut driver = Driver::new();
    driver.start(campaign().remove(0), 10);
    driver.click("Hint from here");
    wait_for(&mut driver, "Show where");
    driver.click("Show where");
    driver.click("Go there");
    driver.press(&[Key::Enter]);
    driver.expect("Nothing more is needed.");
    driver.play_out();
    driver.expect("Everyone is home!");
}

#[test]
fn a_hint_ends_when_its_moment_has_passed() {
    let (mut driver, level) = (Driver::new(), campaign().remove(0));
    driver.start(level.clone(), 10);
    driver.click("Hint from here");
    wait_for(&mut driver, "Show where");
    driver.step_to(first_move(&level) + 1);
    driver.settle();
    assert!(!driver.shows("Show where"));
}

#[test]
fn a_lost_game_is_offered_the_last_moment_before_the_mistake() {
    let mut driver = Driver::new();
    driver.start(yard(), 40);
    driver.press(&[Key::N, Key::N]);
    driver.play_out();
    driver.click("Hint");
    wait_for(&mut driver, "No win was found from here. One is known from");
    driver.click("Go back there");
    assert_eq!((driver.session().frame(), driver.session().replay().is_empty()), (39, true));
    driver.click("Show where");
    driver.click("Watch it");
    driver.play_out();
    assert!(driver.session().game().is_won());
}

#[test]
fn a_search_can_be_cancelled_by_touch() {
    let mut driver = Driver::new();
    driver.size = PHONES[0];
    driver.start(yard_with(", { exit = [250, 120] }", ""), 200);
    driver.tap(driver.rect_of("Hint from here").center());
    driver.expect("Looking for a way to win");
    driver.tap(driver.rect_of("Cancel").center());
    driver.wait(1.0);
    assert!(!driver.shows("Looking") && driver.sleep == Duration::MAX);
}

#[test]
fn a_search_says_when_it_finds_nothing() {
    let mut driver = Driver::new();
    driver.start(yard_with("required = 2", "required = 5"), 200);
    driver.press(&[Key::Slash]);
    wait_for(&mut driver, "No win was found, from here or earlier.");
    driver.expect("Search longer");
}

#[test]
fn a_second_click_on_a_hints_button_never_starts_the_whole_win() {
    let (mut driver, level) = (Driver::new(), campaign().remove(0));
    driver.start(level.clone(), 10);
    driver.click("Hint from here");
    wait_for(&mut driver, "Show where");
    driver.click("Show where");
    let button = driver.rect_of("Go there");
    for at in [button.center(), button.left_center() + vec2(2.0, 0.0), button.right_center() - vec2(2.0, 0.0)] {
        driver.click_at(at);
    }
    assert_eq!((driver.session().frame(), driver.assigned()), (first_move(&level), vec![]));
    driver.press(&[Key::Escape]);
    assert!(!driver.shows("Go there") && !driver.shows("Leave the level"));
}
