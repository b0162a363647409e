//! Hints, from the real solver.

use std::time::Duration;

use eframe::egui::{Key, vec2};
use lemmus_engine::Frame;
use lemmus_library::Level;

use crate::driver::{Driver, PHONES};
use crate::{YARD, campaign, level_of, yard};

fn yard_with(text: &str, instead: &str) -> Level {
    level_of(&YARD.replace(text, instead))
}

/// On the first level, with a hint that has named the skill.
fn with_a_hint() -> Driver {
    let mut driver = Driver::new();
    driver.start(campaign().remove(0), 10);
    driver.click("Hint from here");
    driver.wait_for("Show where");
    driver
}

fn first_move() -> Frame {
    campaign()[0].solution.as_ref().unwrap().commands()[0].frame
}

#[test]
fn a_hint_tells_which_skill_then_where_and_then_wins() {
    let mut driver = Driver::new();
    let diggers_only =
        yard_with("climber = 3, floater = 3, bomber = 3, blocker = 3, builder = 3, basher = 3, miner = 3,", "");
    assert!(diggers_only.solution.is_none());
    driver.start(diggers_only, 200);
    driver.press(&[Key::Slash]);
    driver.wait_for("The next skill is the Digger.");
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
    let mut driver = with_a_hint();
    driver.click_each(&["Show where", "Go there"]);
    assert_eq!((driver.session().frame(), driver.assigned()), (first_move(), vec![]));
    driver.expect("lemming 0 at the mark, facing right, now.");
    driver.press(&[Key::Enter]);
    driver.expect("Nothing more is needed.");
    driver.click("Close");
    driver.play_out();
    assert!(!driver.app.shell.records.progress().is_empty());
}

#[test]
fn a_hint_that_is_left_open_makes_room_for_the_result() {
    let mut driver = with_a_hint();
    driver.click_each(&["Show where", "Go there"]);
    driver.press(&[Key::Enter]);
    driver.expect("Nothing more is needed.");
    driver.play_out();
    driver.expect("Everyone is home!");
}

#[test]
fn a_hint_ends_when_its_moment_has_passed() {
    let mut driver = with_a_hint();
    driver.step_to(first_move() + 1);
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
    driver.wait_for("No win was found from here. One is known from");
    driver.click("Go back there");
    assert_eq!((driver.session().frame(), driver.session().replay().is_empty()), (39, true));
    driver.click_each(&["Show where", "Watch it"]);
    driver.play_out();
    assert!(driver.session().game().is_won());
}

#[test]
fn a_search_can_be_cancelled_by_touch() {
    let mut driver = Driver::of_size(PHONES[0]);
    driver.start(yard_with(", { exit = [250, 120] }", ""), 200);
    driver.tap("Hint from here");
    driver.expect("Looking for a way to win");
    driver.tap("Cancel");
    driver.wait(1.0);
    assert!(!driver.shows("Looking") && driver.sleep == Duration::MAX);
}

#[test]
fn a_search_says_when_it_finds_nothing() {
    let mut driver = Driver::new();
    driver.start(yard_with("required = 2", "required = 5"), 200);
    driver.press(&[Key::Slash]);
    driver.wait_for("No win was found, from here or earlier.");
    driver.expect("Search longer");
}

#[test]
fn a_second_click_on_a_hints_button_never_starts_the_whole_win() {
    let mut driver = with_a_hint();
    driver.click("Show where");
    let button = driver.rect_of("Go there");
    for at in [button.center(), button.left_center() + vec2(2.0, 0.0), button.right_center() - vec2(2.0, 0.0)] {
        driver.click_at(at);
    }
    assert_eq!((driver.session().frame(), driver.assigned()), (first_move(), vec![]));
    driver.press(&[Key::Escape]);
    assert!(!driver.shows("Go there") && !driver.shows("Leave the level"));
}
