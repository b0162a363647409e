//! Buttons under a slow or an unsteady hand, and what must stay in sight.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use lemmus_app::Opening;
use lemmus_engine::{Command, Skill};

use crate::driver::{Driver, MONITOR, PHONES};
use crate::{campaign, level_of, solution_of, yard};

const SMALL_WINDOW: Vec2 = vec2(960.0, 540.0);

fn frame_of(driver: &Driver, wanted: Skill) -> u32 {
    let commands = driver.session().replay().commands();
    let gives_it = |command| matches!(command, Command::Assign { skill, .. } if skill == wanted);
    commands.iter().find(|timed| gives_it(timed.command)).unwrap().frame
}

/// Summit 5's solution, which has a basher in frame 323 and a miner in frame 330.
fn two_way_street() -> Driver {
    let (mut driver, level) = (Driver::new(), campaign().remove(20));
    driver.drop_file("won.lemmus", &solution_of(&level));
    driver
}

#[test]
fn a_held_button_goes_on_though_the_hand_drifts() {
    for is_finger in [false, true] {
        let mut driver = Driver::new();
        driver.start(yard(), 400);
        driver.hold_at(driver.rect_of("Release faster").center(), vec2(14.0, 9.0), 4.0, is_finger);
        let rate = driver.rate();
        assert!((85..=90).contains(&rate), "one step in each of 36 repaints or so: {rate}");
        driver.hold_at(driver.rect_of("Rewind while held").center(), vec2(14.0, 9.0), 4.0, is_finger);
        assert!((185..=200).contains(&driver.session().frame()), "{}", driver.session().frame());
    }
}

#[test]
fn a_long_press_on_pause_is_one_press() {
    for is_finger in [false, true] {
        let mut driver = Driver::new();
        driver.start(yard(), 10);
        driver.hold_at(driver.rect_of("Pause").center(), vec2(6.0, 6.0), 2.0, is_finger);
        assert!(!driver.session().is_paused());
    }
}

#[test]
fn a_row_that_is_moved_past_another_stays_under_the_pointer() {
    let mut driver = two_way_street();
    driver.click("Replay list");
    let later = driver.rect_of("Basher for 2").right_center() + vec2(63.0, 0.0);
    for _ in 0..12 {
        driver.click_at(later);
    }
    assert_eq!((frame_of(&driver, Skill::Basher), frame_of(&driver, Skill::Miner)), (335, 330));
    driver.point_at(driver.rect_of("Level").center());
    driver.settle();
    assert!(driver.rect_of("Miner for 0").top() < driver.rect_of("Basher for 2").top());
}

#[test]
fn the_keys_go_on_moving_one_assignment_past_another() {
    let mut driver = two_way_street();
    driver.step_to(340);
    driver.press(&[Key::O; 12]);
    assert_eq!((frame_of(&driver, Skill::Basher), frame_of(&driver, Skill::Miner)), (323, 318));
}

#[test]
fn a_double_click_deletes_one_row() {
    let mut driver = two_way_street();
    driver.click("Replay list");
    let delete = driver.rect_of("Basher for 2").right_center() + vec2(105.0, 0.0);
    driver.click_at(delete);
    driver.click_at(delete);
    assert_eq!(driver.assigned(), [0, 2]);
}

#[test]
fn a_double_click_on_watch_again_does_not_drop_the_replay() {
    let mut driver = Driver::in_the_yard();
    driver.press(&[Key::N, Key::N]);
    driver.play_out();
    let button = driver.rect_of("Watch again").center();
    driver.click_at(button);
    assert!(driver.rect_of("Level").contains(button));
    driver.click_at(button);
    assert_eq!(driver.session().to_come().len(), 1);
}

#[test]
fn a_paused_classic_game_asks_for_no_click() {
    let mut driver = Driver::in_the_yard();
    assert!(driver.paints("Give a lemming"));
    driver.app.shell.settings.value.classic = true;
    driver.settle();
    assert!(!driver.paints("Give a lemming") && driver.paints("takes no skills while paused"));
}

#[test]
fn a_right_click_on_a_blocker_goes_to_the_last_walker_under_the_glitch() {
    let text = "version = 1\nwidth = 320\nquirks = { right-click-glitch = true }\nskills = { builder = 1 }\n\
        terrain = [{ rect = [0, 100, 300, 20] }]\nplaced = [{ at = [60, 100] }, { at = [200, 100], skills = ['blocker'] }]";
    let mut driver = Driver::new();
    driver.start(level_of(text), 10);
    driver.point_at(driver.position_of(0));
    let pos = driver.position_of(1);
    let right =
        Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, modifiers: Modifiers::NONE };
    driver.frame(vec![Event::PointerMoved(pos), right]);
    driver.click_at(pos);
    assert_eq!(driver.assigned(), [0]);
}

#[test]
fn a_briefing_shows_every_skill_with_its_hint_open() {
    let mut driver = Driver::new();
    for level in [yard(), campaign().remove(23)] {
        for size in PHONES.into_iter().chain([SMALL_WINDOW, MONITOR]) {
            driver.size = size;
            driver.open(Opening::Level(level.clone(), None));
            driver.click("Hint");
            let above_buttons = Rect::from_min_max(Pos2::ZERO, (size.x, driver.rect_of("Start").top()).into());
            let (_, last_skill) = driver.widgets.iter().find(|(label, _)| label.starts_with("Digger: ")).unwrap();
            assert!(above_buttons.contains_rect(*last_skill), "{} at {size}", level.entry.title);
        }
    }
}

#[test]
fn play_shows_the_whole_title_in_a_small_window() {
    let mut driver = Driver::of_size(SMALL_WINDOW);
    let level = campaign().into_iter().max_by_key(|level| level.entry.title.len()).unwrap();
    driver.start(level.clone(), 10);
    assert!(driver.paints(&level.entry.title) && driver.cut_short.is_empty());
}

#[test]
fn a_saved_replay_is_named_in_its_titles_own_letters() {
    let mut driver = Driver::new();
    driver.start(level_of(&crate::YARD.replace("Yard", "Größe 橋")), 10);
    driver.click_each(&["Menu", "Save replay"]);
    assert_eq!(Vec::from_iter(driver.memory.0.borrow().offered.keys()), ["größe-橋.lemmus"]);
}
