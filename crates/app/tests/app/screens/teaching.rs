//! The prompts for a new player, and the panel's kindnesses.

use eframe::egui::{Key, Rect, Vec2, vec2};
use lemmus_app::Opening;
use lemmus_app::platform::PadState;
use lemmus_engine::Skill;

use crate::driver::{Driver, EVERY_SIZE};
use crate::memory::Memory;
use crate::{YARD, campaign, level_of, yard};

const GIVE: &str = "Give a lemming the Digger skill.";

fn prompt_of(driver: &Driver, words: &str) -> Rect {
    driver.expect(words);
    driver.widgets.iter().find(|(label, _)| label.contains(words)).unwrap().1
}

#[test]
fn a_prompt_speaks_of_what_the_player_has_in_their_hands() {
    let mut driver = Driver::new();
    driver.start(campaign().remove(0), 107);
    driver.expect(&format!("{GIVE}\nMark it with J or K, then press Enter."));
    driver.click("Digger");
    driver.expect(&format!("{GIVE}\nClick on it."));
    driver.tap("Digger");
    driver.expect(&format!("{GIVE}\nTap it."));
    driver.memory.0.borrow_mut().pad_states.push(PadState { left_stick: Vec2::UP, ..PadState::default() });
    driver.settle();
    driver.expect(&format!("{GIVE}\nAim with the left stick, then press A."));
}

#[test]
fn a_prompt_is_in_sight_beside_its_lemming_and_goes_for_good_once_it_is_obeyed() {
    let mut driver = Driver::new();
    driver.start(campaign().remove(0), 107);
    for size in EVERY_SIZE {
        driver.resize(size);
        let (note, lemming) = (prompt_of(&driver, GIVE), driver.position_of(0));
        assert!(driver.rect_of("Level").contains_rect(note), "{note} at {size}");
        assert!((10.0..60.0).contains(&note.distance_to_pos(lemming)), "{note} at {size}");
    }
    driver.click_at(driver.position_of(0));
    assert!(!driver.shows(GIVE));

    let mut later = Driver::on(&driver.memory);
    later.start(campaign().remove(0), 107);
    assert!(!later.shows(GIVE) && !later.shows("digs straight down"));
}

#[test]
fn a_briefing_explains_only_what_is_new_by_the_first_version_of_the_file() {
    let kept = include_str!("../../../../../tests/kept/version-1/game/learned.toml");
    let mut driver = Driver::on(&Memory::holding("learned.toml", kept));
    let text = "version = 2\nphysics = 'neo'\nlemmings = 2\nskills = { digger = 1, glider = 1 }\n\
        objects = [{ hatch = [60, 50] }, { exit = [250, 120] }, { updraft = [100, 60, 20, 60] }]";
    driver.open(Opening::Level(level_of(text), None));
    driver.expect("The glider glides forward");
    driver.expect("An updraft breaks a fall");
    assert!(!driver.shows("digs straight down") && !driver.shows("The exit is home"));
}

#[test]
fn every_skill_has_its_line() {
    for skill in Skill::ALL {
        let line = lemmus_words::lookup(&format!("coach-about-{skill}"), &[]).unwrap();
        assert!(line.starts_with(&format!("The {skill} ")), "{line}");
    }
}

#[test]
fn the_last_skill_is_given_with_no_complaint() {
    let mut driver = Driver::new();
    driver.start(level_of(&YARD.replace("climber = 3", "climber = 1")), 200);
    driver.click_at(driver.position_of(0));
    assert!(driver.paints("Walker 0 (climbs)") && !driver.paints("left") && !driver.paints("used up"));
    driver.point_at(driver.position_of(2));
    driver.settle();
    assert!(driver.paints("That skill is used up"));
}

#[test]
fn the_rate_jumps_to_its_ends_by_pointer_finger_and_key() {
    let mut driver = Driver::new();
    driver.start(yard(), 10);
    for size in EVERY_SIZE {
        driver.resize(size);
        for (name, key, end) in [("Fastest release", Key::F8, 99), ("Slowest release", Key::F7, 50)] {
            let button = driver.rect_of(name);
            assert!(driver.window().contains_rect(button) && button.size().min_elem() >= 34.0);
            let ways: [&dyn Fn(&mut Driver); 3] =
                [&|it| it.click_at(button.center()), &|it| it.tap_at(button.center()), &|it| it.press(&[key])];
            for way in ways {
                driver.press(&[Key::F7, Key::Plus]);
                way(&mut driver);
                assert_eq!(driver.rate(), end, "{name} at {size}");
            }
        }
    }
}

#[test]
fn a_tooltip_covers_neither_its_button_nor_the_rate() {
    let mut driver = Driver::new();
    driver.start(yard(), 10);
    for (name, tip) in [("Fastest release", "[F8]"), ("Digger", "[8]"), ("Hint from here", "[? or /]")] {
        driver.point_at(driver.rect_of(name).center());
        driver.wait(1.5);
        let tip = prompt_of(&driver, tip);
        assert!(tip.distance_to_pos(driver.rect_of(name).center()) > driver.rect_of(name).height() / 2.0, "{name}");
        assert!(!tip.y_range().intersects(driver.rect_of("Rate 50").y_range()), "{name}");
    }
}

#[test]
fn a_tooltip_goes_when_a_dialog_opens_under_a_resting_pointer() {
    let mut driver = Driver::in_the_yard();
    driver.point_at(driver.rect_of("Digger").center());
    driver.wait(1.5);
    assert!(driver.paints("[8]"));
    driver.press(&[Key::Escape]);
    assert!(driver.paints("Play on") && !driver.paints("[8]"));
}

#[test]
fn the_smallest_phone_on_its_side_shows_the_level() {
    let mut driver = Driver::of_size(vec2(568.0, 320.0));
    driver.start(yard(), 10);
    assert!(driver.rect_of("Level").height() > 150.0 && driver.rect_of("Digger").width() > 34.0);
}
