//! The lessons show what their words say.

use eframe::egui::{Event, Key};
use lemmus_app::screens::{Lessons, OpenLesson};
use lemmus_engine::{Direction, LemmingId, Material, Point};
use lemmus_files::names::slug;
use lemmus_library::Library;
use lemmus_play::lab::LESSONS;
use lemmus_words::message;

use crate::driver::{Driver, EVERY_SIZE};

pub fn open(title: &str) -> Driver {
    let mut driver = Driver::new();
    driver.click("Lessons");
    driver.click(title);
    driver
}

fn probes(driver: &Driver) -> Vec<(i32, i32, Material)> {
    let sight = driver.play().inspector().sight(driver.session().game()).unwrap();
    sight.turns.iter().flat_map(|(_, turn)| &turn.probes).map(|probe| (probe.at.x, probe.at.y, probe.held)).collect()
}

#[test]
fn a_walker_inside_a_wall_has_tested_that_column_upwards_and_no_other() {
    let driver = open("Inside the Wall");
    assert_eq!(driver.session().frame(), 3);
    assert_eq!(probes(&driver), Vec::from_iter((93..=100).rev().map(|y| (110, y, Material::Earth))));
    driver.expect("Stepped into a wall 20 high, so turned.");
    driver.expect("Now: Walker at x 110, y 100, facing left");
    driver.expect("x 110, y 100 to 93: solid");
}

#[test]
fn a_walker_in_a_gap_goes_round_in_four_frames() {
    let mut driver = open("One Pixel of Room");
    for (x, facing) in [(99, "right"), (100, "right"), (101, "left"), (100, "left")].repeat(2) {
        driver.expect(&format!("Now: Walker at x {x}, y 100, facing {facing}"));
        driver.click("Forward a frame");
    }
}

#[test]
fn a_walker_over_a_crater_falls_where_the_wall_was_only_if_it_moves_first() {
    let mut driver = open("Over the Crater");
    assert_eq!(driver.session().frame(), 97);
    assert_eq!(probes(&driver), Vec::from_iter((100..=103).map(|y| (110, y, Material::Air))));
    for switch in ["Swap order", "Workers first"] {
        driver.expect("Now: Faller at x 110, y 104");
        driver.click(switch);
        driver.expect("Now: Faller at x 109, y 107");
        driver.click(switch);
    }
}

#[test]
fn a_walker_hangs_over_a_digger_only_if_it_moves_first() {
    let mut driver = open("Who Moves First");
    for (switch, name) in [("Swap order", "Walker 1, turn 2 of 2"), ("Workers first", "Walker 0, turn 2 of 2")] {
        driver.expect("Now: Walker at x 101, y 101");
        driver.click(switch);
        driver.expect("Now: Walker at x 101, y 102");
        driver.expect(name);
        driver.click(switch);
    }
}

#[test]
fn a_climbing_bomber_leaves_its_crater_up_the_cliff() {
    let mut driver = open("Holding On");
    driver.expect("Now: Ohnoer at x 110, y 113");
    assert_eq!(probes(&driver), [(110, 113, Material::Earth)]);
    driver.click("Until a death");
    assert_eq!(driver.session().frame(), 96);
    driver.expect("Removed 139 pixels");
}

#[test]
fn the_bridge_to_the_right_is_a_pixel_longer() {
    let mut driver = open("Uneven Bridges");
    driver.expect("Now: Walker at x 127, y 88");
    driver.click("Next lemming");
    driver.expect("Now: Faller at x 73, y 92");
    let solid = driver.session().game().terrain().solid();
    assert_eq!(Vec::from_iter((0..200).filter(|&x| solid.get(x, 88))), Vec::from_iter((74..=79).chain(122..=127)));
}

#[test]
fn lopsided_art_moves_only_the_walker_that_faces_right() {
    let index = LESSONS.iter().position(|lesson| lesson.title == "Where It Stands").unwrap();
    let (lesson, mut thrown) = (&LESSONS[index], OpenLesson::new(index));
    thrown.throw(lesson.switches[0]);
    let mut driver = open(lesson.title);
    driver.expect("Was: Faller at x 108");
    driver.expect("Now: Walker at x 108");
    let [even, lopsided] =
        [OpenLesson::new(index), thrown].map(|open| open.stage(&Library::new(crate::lineages())).unwrap().art.lemmings);
    for (frame_key, hop) in [(Key::Comma, 1), (Key::Period, 0)] {
        for lemming in driver.session().game().lemmings() {
            let [before, after] = [&even, &lopsided].map(|art| art.sprite(&lemming).unwrap().offset);
            assert_eq!(after, before.offset(if lemming.direction == Direction::Right { hop } else { 0 }, 0));
        }
        driver.press(&[frame_key]);
    }
}

#[test]
fn next_leads_through_every_lesson_that_needs_no_other_game_and_each_fits_a_phone() {
    let mut driver = open(LESSONS[0].title);
    for lesson in &LESSONS[..LESSONS.len() - 1] {
        for size in EVERY_SIZE {
            driver.frame(vec![Event::PointerGone]);
            driver.resize(size);
            driver.expect(&message(&format!("lesson-{}-explanation", slug(lesson.title)), &[]));
            let switches = lesson.switches.iter().map(|switch| switch.name);
            driver.expect_room_for(switches.chain(["Next lesson", "Next turn", "Until a death", "Level"]));
            assert!(driver.rect_of("Level").contains(driver.position_of(0)), "{} at {size}", lesson.title);
        }
        driver.click("Next lesson");
    }
    driver.click("Wide Pixels");
    assert!(driver.app.screen::<Lessons>().is_some());
    driver.click("A Step Ahead");
    driver.expect("Save 1 of 3");
}

#[test]
fn a_lesson_keeps_its_aids_in_a_classic_game() {
    let mut driver = Driver::new();
    driver.click_each(&["Settings", "Classic game", "Back", "Lessons", "Inside the Wall", "Back a frame"]);
    driver.expect("Now: Walker at x 109");
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn a_lix_is_stopped_by_wide_pixels_that_are_half_air() {
    let mut driver = Driver::new();
    driver.app.shell.catalogue.add(&lemmus_app::platform::FileSource::Path(crate::corpus::folder("lix/game"))).unwrap();
    driver.click_each(&["Lessons", "Wide Pixels"]);
    driver.expect("Met a wall at least 13 high, so turned");
    assert_eq!(driver.session().game().lemming(LemmingId(0)).unwrap().position, Point::new(158, 158));
    let wall = (147..=159).rev().flat_map(|y| [(160, y, Material::Air), (161, y, Material::Earth)]);
    let floor = [(159, Material::Air), (160, Material::Earth)].map(|(y, held)| [(158, y, held), (159, y, held)]);
    assert_eq!(probes(&driver), Vec::from_iter(wall.chain(floor.concat())));
}

#[test]
fn a_restart_plays_up_to_the_frame_that_the_text_describes() {
    let mut driver = open("Over the Crater");
    driver.click("Restart, keeping the replay");
    assert!(driver.session().frame() < 5);
    driver.wait(8.0);
    assert!(driver.session().frame() == 97 && driver.session().is_paused());
}

#[test]
fn a_ledge_of_66_pixels_kills_in_lemmix_and_not_in_the_dos_program() {
    let mut driver = open("Three Pixels Apart");
    driver.expect("Landed with a count of 63, over the limit of 60, so splatted.");
    driver.click("DOS program");
    driver.expect("Landed with a count of 60, within the limit of 60.");
    driver.expect("Now: Walker at x 90, y 120");
}
