//! Arranging and publishing a pack.

use std::fs;

use eframe::egui::{Event, Key, vec2};
use lemmus_app::platform::{Arrival, FileSource};
use lemmus_library::Library;
use lemmus_library::backup::{NamedFiles, zip_of};

use crate::driver::{Driver, PHONES};
use crate::{campaign, solution_of};

/// Three levels, of which the first has a solution and the second one that loses.
fn files() -> NamedFiles {
    let (levels, mut files) = (campaign(), NamedFiles::new());
    for (name, level) in ["a", "b", "c"].into_iter().zip(&levels) {
        files.insert(format!("{name}.toml"), level.whole_file().unwrap());
    }
    files.insert("a.lemmus".into(), solution_of(&levels[0]));
    files.insert("b.lemmus".into(), levels[1].replay_text(&Default::default()).into());
    files
}

fn open_pack(driver: &mut Driver) {
    driver.click("Pack");
    driver.wait_until(|driver| driver.shows("solution: 1 of") && !driver.shows("Checking"));
}

fn in_browser() -> Driver {
    let mut driver = Driver::new();
    driver.drop_file("mine.zip", &zip_of(&files()).unwrap());
    open_pack(&mut driver);
    driver
}

fn retype(driver: &mut Driver, field: &str, text: &str) {
    driver.click(field);
    driver.press(&[Key::Backspace; 8]);
    driver.frame(vec![Event::Text(text.into())]);
    driver.settle();
}

/// Each level's id and rank, but for the campaign's.
fn order(library: &Library) -> Vec<String> {
    let levels = library.levels().iter().filter(|level| level.game != "lemmus");
    levels.map(|level| format!("{} {}", level.id, level.rank)).collect()
}

#[test]
fn a_pack_is_arranged_and_published_in_the_browser_and_is_there_once_next_time() {
    let mut driver = in_browser();
    for row in ["Down to Earth: Its solution wins", "Brolly Good Show: Its solution loses", "Climbers: No solution"] {
        driver.expect(row);
    }
    retype(&mut driver, "Title", "Trails");
    retype(&mut driver, "Name of rank 1", "Easy");
    driver.click("Add a rank");
    driver.drag(
        driver.rect_of("Drag Down to Earth").center(),
        driver.rect_of("Name of rank 2").center() + vec2(0.0, 25.0),
    );
    driver.click("Social Climbers: No solution");
    driver.click_each(&["Move up", "Leave out", "Undo"]);
    let expected = ["trails/c Easy", "trails/b Easy", "trails/a Rank 2"];
    // The tab may be closed at any time.
    driver.wait(1.5);
    assert_eq!(order(Driver::on(&driver.memory).app.shell.catalogue.library()), expected);

    driver.click("Publish");
    driver.expect("There is no winning solution for 2 levels.");
    driver.click("Save as a zip");
    let mut published = Library::new(crate::lineages());
    published.add_bytes("Trails.zip", driver.offered("Trails.zip")).unwrap();
    assert_eq!(order(&published), expected);
    driver.click("Back");
    assert_eq!(order(driver.app.shell.catalogue.library()), expected);
    assert!(driver.paints("Rank 2") && driver.memory.0.borrow().games.len() == 1);
}

#[test]
fn a_pack_that_cannot_be_stored_anew_is_still_there_as_it_was() {
    let mut driver = in_browser();
    driver.memory.0.borrow_mut().refuses = true;
    retype(&mut driver, "Title", "Trails");
    driver.click("Back");
    driver.expect("will not be remembered");
    assert_eq!(order(Driver::on(&driver.memory).app.shell.catalogue.library()), ["mine/a ", "mine/b ", "mine/c "]);
}

#[test]
fn on_the_desktop_looking_writes_nothing_and_quitting_keeps_the_last_change() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("mine");
    fs::create_dir(&pack).unwrap();
    files().into_iter().for_each(|(name, bytes)| fs::write(pack.join(name), bytes).unwrap());
    let mut driver = Driver::on_disk(&folder.path().join("home"));
    driver.receive(Arrival::File(FileSource::Path(pack.clone())));
    open_pack(&mut driver);
    driver.click("Back");
    assert!(!pack.join("lemmus-pack.toml").exists());

    open_pack(&mut driver);
    driver.click("Brolly Good Show: Its solution loses");
    assert!(driver.paints("b.lemmus does not win this level."));
    driver.click("Leave out");
    driver.app.close();
    let mut library = Library::new(crate::lineages());
    library.add_path(&pack).unwrap();
    assert_eq!(order(&library), ["mine/a ", "mine/c ", "mine/b Not in the pack"]);
}

#[test]
fn the_pack_screen_fits_a_phone() {
    let mut driver = in_browser();
    for size in PHONES {
        driver.resize(size);
        driver.expect_room_for(["Back", "Undo", "Publish", "Title", "Move up", "Move down", "Leave out", "Open"]);
        assert_eq!(driver.cut_short, [""; 0], "at {size}");
    }
}
