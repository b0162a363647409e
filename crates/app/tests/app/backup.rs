//! Export and import of all of a player's data.

use std::fs;

use eframe::egui::Key;
use lemmus_app::Opening;
use lemmus_app::platform::{Arrival, FileSource};
use lemmus_library::backup::{Backup, zip_of};
use lemmus_library::store::Store;
use lemmus_library::{Home, Level};

use crate::adding::{added_titles, pack};
use crate::driver::Driver;
use crate::memory::Memory;
use crate::storage::{has_won, win_by_digging};
use crate::{YARD, campaign, yard};

/// A backup of version 1, which every later version must open.
const FIRST_VERSION: &[u8] = include_bytes!("../../../../tests/kept/version-1/game/backup.zip");

fn export(memory: &Memory) -> Vec<u8> {
    let mut driver = Driver::on(memory);
    driver.click_each(&["Settings", "Export"]);
    driver.offered("lemmus-backup.zip")
}

fn backup_of(files: &[(&str, &str)]) -> Vec<u8> {
    let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    Backup { files, ..Backup::default() }.into_zip().unwrap()
}

fn contents(store: &dyn Store) -> Vec<(String, String)> {
    let text = |name: &str| String::from_utf8_lossy(&store.read(name).unwrap().unwrap()).into_owned();
    store.list("").unwrap().into_iter().map(|name| (name.clone(), text(&name))).collect()
}

fn best_assignments(driver: &mut Driver, level: Level) -> Vec<u16> {
    driver.open(Opening::Level(level, None));
    driver.click("Your best");
    driver.assigned()
}

#[test]
fn a_browsers_data_moves_to_a_desktop_and_joins_what_is_there() {
    let mut browser = Driver::new();
    win_by_digging(&mut browser, yard());
    browser.press(&[Key::M]);
    browser.drop_file("pack.zip", &pack("First"));
    browser.app.close();
    let backup = export(&browser.memory);

    let home = tempfile::tempdir().unwrap();
    let mut desktop = Driver::on_disk(home.path());
    desktop.app.shell.settings.value.music_volume = 1;
    win_by_digging(&mut desktop, campaign().remove(0));
    desktop.drop_file("mine.zip", &backup);
    desktop.expect("Imported 1 new file, and better results.");

    let mut later = Driver::on_disk(home.path());
    assert!(has_won(&later, &yard()) && has_won(&later, &campaign()[0]));
    assert!(later.app.shell.settings.value.muted && later.app.shell.settings.value.music_volume == 1);
    assert_eq!(added_titles(&later), ["First"]);
    assert_eq!(best_assignments(&mut later, yard()), [0]);

    let before = contents(&Home::at(home.path()));
    later.drop_file("mine.zip", &backup);
    later.expect("Imported 0 new files, and no better results.");
    assert_eq!(contents(&Home::at(home.path())), before);
}

#[test]
fn a_backup_of_the_first_version_opens() {
    let mut driver = Driver::new();
    driver.drop_file("old.zip", FIRST_VERSION);
    assert_eq!(driver.app.shell.records.progress().best("0123456789abcdef").unwrap().score.saved, 8);
    assert_eq!(driver.memory.0.borrow().volumes, [0.3, 1.0]);
    assert_eq!(added_titles(&driver), ["Packed", "Yard"]);
}

#[test]
fn a_win_keeps_its_own_replay_when_another_has_that_name() {
    let mut there = Driver::new();
    win_by_digging(&mut there, yard());
    there.app.close();
    let name = &there.memory.disk().list("replays").unwrap()[0];
    let mut here = Driver::on(&Memory::holding(name, "mine"));
    here.drop_file("backup.zip", &export(&there.memory));
    assert_eq!(here.memory.disk().read(name).unwrap().unwrap(), b"mine");
    assert_eq!(best_assignments(&mut here, yard()), [0]);
}

#[test]
fn a_level_whose_name_is_taken_stays_with_its_solution_and_its_pictures() {
    let home = tempfile::tempdir().unwrap();
    let store = Home::at(home.path());
    store.write("levels/a.toml", b"mine").unwrap();
    store.write("levels/rock.png", b"my rock").unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.drop_file("1.zip", &backup_of(&[("levels/a.toml", "one"), ("levels/a.lemmus", "its solution")]));
    driver.drop_file("2.zip", &backup_of(&[("levels/b.toml", "two"), ("levels/rock.png", "its rock")]));
    let expected = [
        ("levels/a-imported-1.lemmus", "its solution"),
        ("levels/a-imported-1.toml", "one"),
        ("levels/a.toml", "mine"),
        ("levels/imported-1/b.toml", "two"),
        ("levels/imported-1/rock.png", "its rock"),
        ("levels/rock.png", "my rock"),
    ];
    assert_eq!(contents(&store), expected.map(|(name, text)| (name.to_owned(), text.to_owned())));
}

#[test]
fn a_desktops_levels_and_zips_are_exported_and_its_folders_are_named() {
    let (home, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (zip, folder, backup) =
        (outside.path().join("p.zip"), outside.path().join("f"), outside.path().join("out.zip"));
    Home::at(home.path()).write("levels/yard.toml", YARD.as_bytes()).unwrap();
    fs::write(&zip, pack("Zipped")).unwrap();
    Home::at(&folder).write("level.toml", YARD.replace("Yard", "Loose").as_bytes()).unwrap();
    let mut desktop = Driver::on_disk(home.path());
    desktop.receive(Arrival::File(FileSource::Path(zip)));
    desktop.receive(Arrival::File(FileSource::Path(folder.clone())));
    desktop.press(&[Key::Escape]);
    desktop.click_each(&["Settings", "Export"]);
    crate::chooser::enter_path(&mut desktop, &backup);
    fs::remove_dir_all(&folder).unwrap();

    let mut browser = Driver::new();
    browser.drop_file("out.zip", &fs::read(backup).unwrap());
    assert_eq!(added_titles(&browser), ["Zipped", "Yard"]);
    browser.expect(&format!("The game in {} is not on this device", folder.display()));
}

#[test]
fn a_win_that_a_full_disk_could_not_take_is_exported() {
    let mut driver = Driver::new();
    driver.memory.disk().set_full(true);
    win_by_digging(&mut driver, yard());
    driver.receive(Arrival::Visit { places: Vec::new(), link: None });
    driver.click_each(&["Settings", "Export"]);
    let mut elsewhere = Driver::new();
    elsewhere.drop_file("backup.zip", &driver.offered("lemmus-backup.zip"));
    assert_eq!(best_assignments(&mut elsewhere, yard()), [0]);
}

#[test]
fn a_newer_or_damaged_backup_changes_nothing() {
    let mut flipped = backup_of(&[("replays/a.lemmus", "first"), ("replays/b.lemmus", "second")]);
    let at = flipped.windows(6).position(|bytes| bytes == b"second").unwrap();
    flipped[at] ^= 1;
    let newer = zip_of(&[("lemmus-backup.toml".into(), "version = 2".into()), ("files/a".into(), "a".into())].into());
    for (bytes, cause) in [(flipped, "replays/b.lemmus"), (newer.unwrap(), "from a newer Lemmus")] {
        let mut driver = Driver::new();
        driver.drop_file("backup.zip", &bytes);
        driver.expect(cause);
        assert_eq!(contents(&driver.memory.disk()), []);
    }
}

#[test]
fn a_backup_writes_nothing_outside_the_home_folder_and_claims_nothing_on_a_full_disk() {
    let backup = backup_of(&[("../outside", "x"), ("replays/a.lemmus", "x")]);
    let mut driver = Driver::new();
    driver.memory.disk().set_full(true);
    driver.drop_file("backup.zip", &backup);
    driver.expect("it was not all imported: the disk is full");
    driver.memory.disk().set_full(false);
    driver.drop_file("backup.zip", &backup);
    assert_eq!(driver.memory.disk().list("").unwrap(), ["replays/a.lemmus"]);
}
