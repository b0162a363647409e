//! From screen to screen.

mod buttons;
mod following;
mod hint;
pub mod lab;
mod lessons;
mod results;
mod rules;
mod teaching;
mod wins;

use std::time::Duration;

use eframe::egui::{Key, pos2, vec2};
use lemmus_app::screens::{Briefing, Title};
use lemmus_library::ReplayFile;
use lemmus_library::store::Store;

use crate::driver::{Driver, EVERY_SIZE, MONITOR, PHONES};
use crate::{YARD, campaign, solution_of, yard};

/// Runs the first level to the moment of its stored solution's only assignment.
fn reach_the_first_assignment(driver: &mut Driver) {
    driver.step_to(campaign()[0].solution.as_ref().unwrap().last_frame().unwrap());
}

#[test]
fn the_first_level_is_won_by_clicks_and_the_win_is_there_next_time() {
    let mut driver = Driver::new();
    driver.click_each(&["Play", "Start", "Pause", "Digger"]);
    reach_the_first_assignment(&mut driver);
    driver.click_at(driver.position_of(0));
    driver.click_each(&["Fast forward", "Very fast forward"]);
    driver.wait(4.0);
    driver.expect("Everyone is home!");
    assert!(!driver.memory.0.borrow().heard.is_empty());

    let replays = driver.memory.disk().list("replays").unwrap();
    let [name] = &replays[..] else { panic!("{replays:?}") };
    let bytes = &driver.memory.disk().read(name).unwrap().unwrap();
    let file = ReplayFile::from_bytes(&crate::lineages(), name, bytes).unwrap();
    assert_eq!(&file.parsed.replay, driver.session().replay());

    driver.click("Next level");
    assert!(driver.app.screen::<Briefing>().is_some());
    let mut later = Driver::on(&driver.memory);
    later.click("Levels");
    later.click(&campaign()[0].entry.title);
    later.expect("Your best: 10 saved with 1 skill");
    later.click("Your best");
    assert_eq!(later.assigned(), [0]);
}

#[test]
fn the_first_level_is_won_by_keys_alone() {
    let mut driver = Driver::new();
    driver.press(&[Key::ArrowRight, Key::Enter, Key::Enter, Key::Enter, Key::Space]);
    reach_the_first_assignment(&mut driver);
    driver.press(&[Key::Num8, Key::K, Key::Enter]);
    driver.play_out();
    driver.expect("Everyone is home!");
    driver.press(&[Key::Enter, Key::Escape, Key::Escape]);
    assert!(driver.app.screen::<Title>().is_some());
}

#[test]
fn the_first_level_is_won_by_touch_on_a_phone_held_either_way() {
    for size in PHONES {
        let mut driver = Driver::new();
        (driver.size, driver.display_scale) = (size, 3.0);
        driver.settle();
        for label in ["Play", "Start", "Pause", "Digger"] {
            driver.tap(label);
        }
        reach_the_first_assignment(&mut driver);
        driver.tap_at(driver.position_of(0) + vec2(10.0, 15.0));
        driver.play_out();
        driver.expect("Everyone is home!");
    }
}

pub fn check_that_the_panel_fits(driver: &mut Driver) {
    for size in EVERY_SIZE {
        driver.resize(size);
        let skills = driver.session().game().panel().skills().iter();
        let names: Vec<_> = skills.map(|skill| skill.name()[..1].to_uppercase() + &skill.name()[1..]).collect();
        let others = ["Menu", "Nuke", "Pause", "Timeline", "Minimap", "Replay list", "Only walkers", "Level"];
        let others = others.into_iter().chain(["Inspector", "Hint from here"]);
        driver.expect_room_for(names.iter().map(String::as_str).chain(others));
    }
}

#[test]
fn the_panel_fits_every_screen_with_buttons_for_fingers() {
    let mut driver = Driver::new();
    driver.start(yard(), 10);
    check_that_the_panel_fits(&mut driver);
}

#[test]
fn no_window_is_too_small_to_draw() {
    let mut driver = Driver::new();
    for keys in [&[][..], &[Key::Enter], &[Key::Enter], &[Key::L, Key::V, Key::U], &[Key::Escape], &[Key::F1]] {
        driver.size = MONITOR;
        driver.press(keys);
        for size in [(1.0, 1.0), (700.0, 60.0), (60.0, 700.0), (200.0, 200.0), (900.0, 200.0), (320.0, 320.0)] {
            driver.resize(size.into());
        }
    }
    driver.expect("Restore the usual keys");
}

#[test]
fn a_paused_game_and_its_dialogs_ask_for_no_repaint() {
    let mut driver = Driver::in_the_yard();
    driver.drag(driver.position_of(0) - vec2(0.0, 80.0), driver.position_of(0));
    for keys in [&[][..], &[Key::Escape]] {
        driver.press(keys);
        driver.wait(2.0);
        assert_eq!(driver.sleep, Duration::MAX);
    }
    driver.press(&[Key::Escape, Key::Space]);
    assert!(driver.sleep <= driver.session().game().profile().frame_time + Duration::from_millis(1));
    assert_eq!(driver.session().frame(), 200, "the pause is not made up for");
}

#[test]
fn only_a_pointer_at_the_windows_own_edge_scrolls() {
    let mut driver = Driver::in_the_yard();
    driver.press(&[Key::Z, Key::Z, Key::Z, Key::Y]);
    let (field, at_first) = (driver.rect_of("Level"), driver.play().camera().visible());
    let places = [field.right_center() - vec2(2.0, 0.0), pos2(2000.0, 2000.0), pos2(600.0, MONITOR.y - 1.0)];
    let has_scrolled = places.map(|at| {
        driver.point_at(at);
        driver.wait(0.3);
        driver.play().camera().visible() != at_first
    });
    assert_eq!(has_scrolled, [false, false, true]);
}

#[test]
fn the_timeline_and_the_list_wind_and_edit_the_replay() {
    let mut driver = Driver::in_the_yard();
    driver.click_at(driver.position_of(0));
    driver.click_each(&["Replay list", "A frame later", "A frame later"]);
    assert_eq!(driver.session().replay().last_frame(), Some(202));

    let bar = driver.rect_of("Timeline");
    driver.drag(bar.center(), bar.left_center());
    assert_eq!(driver.session().frame(), 0);
    driver.expect("Replay: take over");
    driver.click("Climber for 0");
    assert_eq!(driver.session().frame(), 202);
    driver.hold(Key::R, true);
    driver.wait(1.0);
    driver.hold(Key::R, false);
    assert!((140..160).contains(&driver.session().frame()) && driver.session().is_paused());
    driver.click("Delete");
    assert!(driver.session().replay().is_empty());
}

#[test]
fn a_classic_game_has_no_aids() {
    let mut driver = Driver::in_the_yard();
    driver.press(&[Key::Escape]);
    driver.click_each(&["Settings", "Classic game", "Back", "Play on"]);
    driver.press(&[Key::Comma, Key::PageUp, Key::L]);
    driver.click("Timeline");
    driver.click_at(driver.position_of(0));
    assert_eq!((driver.session().frame(), driver.assigned()), (200, vec![]));
    driver.press(&[Key::Space]);
    driver.click_at(driver.position_of(0));
    assert_eq!(driver.assigned(), [0]);
}

#[test]
fn a_rebound_key_works_and_is_remembered() {
    let mut driver = Driver::new();
    driver.click_each(&["Help", "Pause"]);
    driver.press(&[Key::M]);
    driver.expect("That key no longer means \"Mute\".");

    let mut later = Driver::on(&driver.memory);
    later.press(&[Key::Enter, Key::Enter, Key::Space]);
    assert!(!later.session().is_paused());
    later.press(&[Key::M]);
    assert!(later.session().is_paused());
    assert_ne!(later.memory.0.borrow().volumes, [0.0; 2]);
}

#[test]
fn a_search_narrows_the_levels() {
    let (mut driver, levels) = (Driver::new(), campaign());
    driver.click("Levels");
    driver.type_into("Search", &levels[20].entry.title.to_uppercase());
    assert!(driver.shows(&levels[20].entry.title) && !driver.shows(&levels[0].entry.title));
}

#[test]
fn a_dropped_file_opens_or_says_why_not() {
    let mut driver = Driver::new();
    driver.drop_file("holiday.jpg", b"\xFF\xD8\xFF");
    driver.expect("holiday.jpg: this is neither a zip nor a level");
    driver.drop_file("yard.toml", YARD.replace("width", "wdith").as_bytes());
    driver.expect("yard.toml: line 4");
    assert!(driver.memory.0.borrow().games.is_empty());
    driver.drop_file("yard.toml", YARD.as_bytes());
    driver.expect("Save 2 of 4");
    let level = &campaign()[0];
    driver.drop_file("mine.lemmus", &solution_of(level));
    assert!(driver.session().is_watching());
}
