//! The game's own file dialog, for a desktop that has none.

use std::fs;
use std::path::Path;

use eframe::egui::{Event, Key, Modifiers};
use lemmus_app::platform::{FileRequest, Pick};
use lemmus_library::{Home, store::Store};

use crate::adding::added_titles;
use crate::driver::Driver;
use crate::events::stroke;
use crate::storage::win_by_digging;
use crate::{YARD, yard};

pub fn enter_path(driver: &mut Driver, path: &Path) {
    driver.click("Path");
    driver.frame(stroke(Key::A, Modifiers::COMMAND));
    driver.frame(vec![Event::Text(path.display().to_string())]);
    driver.settle();
    driver.press(&[Key::Enter]);
    driver.settle();
}

#[test]
fn a_replay_is_saved_and_replaces_a_file_only_by_choice() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("taken.lemmus");
    fs::write(&file, "mine").unwrap();
    let mut driver = Driver::on_disk(home.path());
    win_by_digging(&mut driver, yard());
    driver.click("Save replay");
    enter_path(&mut driver, &file);
    driver.expect("There is a file of that name already.");
    driver.press(&[Key::Enter]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    driver.click("Replace it");
    driver.expect(&format!("Saved {}.", file.display()));
    assert!(fs::read_to_string(&file).unwrap().contains("digger 0"));
}

#[test]
fn a_game_is_added_by_going_into_its_folder() {
    let (home, games) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    Home::at(games.path()).write("brook/yard.toml", YARD.as_bytes()).unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.click_each(&["Add games", "Pick a folder"]);
    enter_path(&mut driver, &games.path().join("nowhere"));
    driver.expect("There is no such file or folder.");
    driver.click_each(&["brook", "Add this folder"]);
    assert_eq!(added_titles(&Driver::on_disk(home.path())), ["Yard"]);
}

#[test]
fn only_one_dialog_is_open_at_a_time_and_its_keys_stay_in_it() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.click_each(&["Add games", "Pick a folder"]);
    driver.app.shell.platform.dialogs.ask(FileRequest::Open(Pick::File));
    driver.settle();
    driver.expect("A file dialog is open already.");
    driver.press(&[Key::M, Key::Escape]);
    assert!(!driver.shows("Cancel") && !driver.app.shell.settings.value.muted);
    driver.expect("Pick a folder");
}
