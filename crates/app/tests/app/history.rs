//! The browser's Back, Forward and reload, and links in its address.

use std::io::Cursor;

use eframe::egui::Key;
use lemmus_app::link;
use lemmus_app::platform::Arrival;
use lemmus_app::screens::{Briefing, Browser, Games, Play, Title};
use lemmus_library::link::Link;

use crate::adding::pack;
use crate::driver::Driver;
use crate::{campaign, yard};

fn history(driver: &Driver) -> (Vec<String>, Option<String>) {
    driver.memory.0.borrow().history.clone()
}

fn go_back(driver: &mut Driver) {
    let (mut places, _) = history(driver);
    places.pop();
    driver.receive(Arrival::Visit { places, link: None });
}

fn reloaded(driver: &Driver) -> Driver {
    let (places, link) = history(driver);
    let mut later = Driver::on(&driver.memory);
    later.receive(Arrival::Visit { places, link });
    later
}

fn solution_link() -> String {
    link::write("", &campaign()[3], campaign()[3].solution.as_ref().unwrap(), None)
}

#[test]
fn back_closes_one_screen_at_a_time() {
    let mut driver = Driver::new();
    driver.click_each(&["Play", "Start"]);
    assert_eq!(history(&driver).0.len(), 2);
    go_back(&mut driver);
    assert!(driver.app.screen::<Browser>().is_some());
    go_back(&mut driver);
    assert!(driver.app.screen::<Title>().is_some() && history(&driver).0.is_empty());
}

#[test]
fn a_reload_comes_back_to_the_link_only_while_that_is_open() {
    let mut driver = Driver::new();
    driver.receive(Arrival::Link(format!("See https://example.org/{}.", solution_link())));
    assert_eq!(history(&driver).1, Some(solution_link()));
    assert!(reloaded(&driver).app.screen::<Play>().is_some());

    go_back(&mut driver);
    go_back(&mut driver);
    driver.click_each(&["Play", "Start"]);
    let later = reloaded(&driver);
    assert!(later.app.screen::<Briefing>().is_some());
    later.expect("Stroll 1");
}

#[test]
fn a_reload_comes_back_to_the_help_under_the_settings() {
    let mut driver = Driver::new();
    driver.click_each(&["Settings", "Change the keys"]);
    let mut later = reloaded(&driver);
    later.expect("Slow motion");
    later.press(&[Key::Escape]);
    later.expect("Classic game");
}

#[test]
fn a_link_goes_on_once_its_game_is_added_even_after_a_reload() {
    let mut played = Driver::new();
    crate::storage::win_by_digging(&mut played, yard());
    let replay = yard().replay_text(played.session().replay());
    let mut driver = Driver::new();
    driver.receive(Arrival::Link(Link { replay: replay.into(), level: None, format: None }.fragment()));
    assert!(driver.app.screen::<Games>().is_some());
    driver.expect("Add this link's game");

    let mut later = reloaded(&driver);
    later.drop_file("yard.zip", &pack("Yard"));
    assert_eq!(later.assigned(), [0]);
}

#[test]
fn link_copied_is_said_only_when_it_was() {
    let mut driver = Driver::new();
    driver.start(yard(), 20);
    driver.press(&[Key::Escape]);
    driver.memory.0.borrow_mut().refuses = true;
    driver.click("Copy link");
    assert!(!driver.shows("Link copied"));
    driver.memory.0.borrow_mut().refuses = false;
    driver.click("Copy link");
    driver.expect("Link copied.");
}

#[test]
fn a_level_that_is_too_large_for_a_link_is_to_be_sent_as_a_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = image::RgbImage::from_fn(1000, 400, |_, _| image::Rgb([(); 3].map(|()| random.u8(..))));
    let mut png = Cursor::new(Vec::new());
    noise.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let mut driver = Driver::new();
    driver.click("Editor");
    driver.drop_file("noise.png", png.get_ref());
    driver.click_each(&["Menu", "Copy link"]);
    driver.expect("too large for a link that browsers open. Send its file instead.");
    assert!(driver.clipboard.is_empty());
}
