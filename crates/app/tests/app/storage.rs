//! Settings, progress and files on a disk.

use std::fs;

use eframe::egui::Key;
use lemmus_app::Opening;
use lemmus_app::bindings::KeyAction;
use lemmus_app::platform::{Arrival, FileSource};
use lemmus_library::store::Store;
use lemmus_library::{Home, Level};

use crate::driver::Driver;
use crate::memory::Memory;
use crate::{YARD, campaign, yard};

/// Files of version 1, which every later version must open.
const SETTINGS: &str = include_str!("../../../../tests/kept/version-1/game/settings.toml");
const PROGRESS: &str = include_str!("../../../../tests/kept/version-1/game/progress.toml");

pub fn win_by_digging(driver: &mut Driver, level: Level) {
    driver.start(level, 107);
    driver.press(&[Key::Num8, Key::K, Key::Enter]);
    driver.play_out();
}

pub fn has_won(driver: &Driver, level: &Level) -> bool {
    driver.app.shell.records.best(level.entry.fingerprint).is_some()
}

#[test]
fn files_of_the_first_version_open_as_people_save_them() {
    let utf16: Vec<_> = format!("\u{FEFF}{SETTINGS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [SETTINGS.into(), SETTINGS.replace('\n', " \r\n").into_bytes(), utf16] {
        let driver = Driver::on(&Memory::holding("settings.toml", bytes));
        assert_eq!(driver.memory.0.borrow().volumes, [0.3, 1.0]);
        assert_eq!(driver.app.shell.settings.value.keys.keys(KeyAction::Pause), [Key::P, Key::F2]);
    }
    let driver = Driver::on(&Memory::holding("progress.toml", PROGRESS));
    assert_eq!(driver.app.shell.records.progress().best("0123456789abcdef").unwrap().score.saved, 8);
}

#[test]
fn settings_that_were_written_by_hand_keep_their_comments() {
    let written =
        "# Mine\nversion = 1\nmusic-volume = 3    # 0 to 10\n\n[keys]\n# for my left hand\nPause = [\"space\"]\n";
    for line_end in ["\n", "\r\n"] {
        let mut driver = Driver::on(&Memory::holding("settings.toml", written.replace('\n', line_end)));
        let stored = |driver: &Driver| String::from_utf8(driver.memory.disk().read("settings.toml").unwrap().unwrap());
        driver.press(&[Key::M]);
        driver.click_each(&["Settings", "Music louder"]);
        let expected =
            written.replace("version = 1", "version = 2").replace("3    # 0 to 10\n", "4    # 0 to 10\nmuted = true\n");
        assert_eq!(stored(&driver).unwrap(), expected.replace('\n', line_end));

        driver.app.shell.settings.value.keys = Default::default();
        driver.settle();
        assert_eq!(stored(&driver).unwrap(), expected.replace("Pause = [\"space\"]\n", "").replace('\n', line_end));
    }
}

#[test]
fn a_warning_about_a_full_disk_goes_when_there_is_room() {
    let mut driver = Driver::new();
    driver.memory.disk().set_full(true);
    driver.press(&[Key::M]);
    driver.click("Settings");
    driver.expect("settings.toml cannot be saved");
    driver.memory.disk().set_full(false);
    driver.click("Music louder");
    assert!(!driver.shows("cannot be saved"));
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message() {
    let cases = [
        ("progress.toml", &PROGRESS[..PROGRESS.len() - 9], "line 8"),
        ("progress.toml", "\0\0\0", "line 1"),
        ("settings.toml", &SETTINGS.replace("pause", "puase"), "did you mean \"pause\"?"),
    ];
    for (name, text, cause) in cases {
        let memory = Memory::holding(name, text);
        memory.disk().write(&format!("{name}.damaged-1"), b"from before").unwrap();
        let driver = Driver::on(&memory);
        driver.expect(cause);
        driver.expect(&format!("It was set aside as {name}.damaged-2."));
        assert_eq!(memory.disk().read(&format!("{name}.damaged-2")).unwrap().unwrap(), text.as_bytes());
        assert!(!Driver::on(&memory).shows("damaged"));
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = PROGRESS.replace("version = 1", "version = 99");
    let mut driver = Driver::on(&Memory::holding("progress.toml", &*newer));
    driver.expect("it is from a newer version of Lemmus");
    win_by_digging(&mut driver, yard());
    assert!(has_won(&driver, &yard()));
    assert_eq!(driver.memory.disk().read("progress.toml").unwrap().unwrap(), newer.as_bytes());
}

#[test]
fn a_win_on_a_full_disk_is_kept_until_there_is_room() {
    let mut driver = Driver::new();
    driver.memory.disk().set_full(true);
    win_by_digging(&mut driver, yard());
    driver.expect("progress.toml cannot be saved: the disk is full");
    driver.expect("4 saved. Your best");
    driver.memory.disk().set_full(false);
    driver.app.close();

    let mut later = Driver::on(&driver.memory);
    later.open(Opening::Level(yard(), None));
    later.click("Your best");
    assert_eq!(later.assigned(), [0]);
}

/// A file stands in the folder's way, since permissions do not stop an administrator.
#[test]
fn a_folder_that_cannot_be_written_is_named_and_gets_the_win_later() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "").unwrap();
    let mut driver = Driver::on_disk(&home);
    win_by_digging(&mut driver, yard());
    driver.expect(&format!("{}: could not be written", home.join("progress.toml").display()));

    fs::remove_file(&home).unwrap();
    driver.app.close();
    assert!(has_won(&Driver::on_disk(&home), &yard()));
}

#[test]
fn two_copies_keep_each_others_wins_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (Driver::on_disk(folder.path()), Driver::on_disk(folder.path()));
    one.press(&[Key::M]);
    other.app.shell.settings.value.edge_scrolling = false;
    win_by_digging(&mut one, yard());
    win_by_digging(&mut other, campaign().remove(0));

    let later = Driver::on_disk(folder.path());
    assert!(has_won(&later, &yard()) && has_won(&later, &campaign()[0]));
    assert!(later.app.shell.settings.value.muted && !later.app.shell.settings.value.edge_scrolling);
    assert!(later.app.shell.platform.store.read("../progress.toml").is_err());
}

#[test]
fn an_added_folder_is_remembered_until_it_is_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("yard.toml"), YARD).unwrap();
    let mut driver = Driver::new();
    driver.receive(Arrival::File(FileSource::Path(folder.path().into())));
    driver.expect("Yard");

    let mut later = Driver::on(&driver.memory);
    let has_yard = |driver: &Driver| driver.app.shell.catalogue.levels().any(|level| level.title == "Yard");
    assert!(has_yard(&later));
    later.click_each(&["Add games", "Forget"]);
    assert!(!has_yard(&later) && later.memory.0.borrow().games.is_empty());
}

#[test]
fn a_level_reloads_when_its_file_changes_and_stays_when_that_is_broken() {
    let (home, levels) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = levels.path().join("yard.toml");
    fs::write(&file, YARD).unwrap();
    Home::at(home.path()).add_game(levels.path()).unwrap();
    let mut driver = Driver::on_disk(home.path());
    let entry = driver.app.shell.catalogue.levels().last().unwrap().clone();
    driver.start(driver.app.shell.catalogue.library().load(&entry).unwrap(), 100);
    driver.press(&[Key::K, Key::Enter]);

    for (text, message) in [
        (YARD.replace("required = 2", "required = 03"), "line 6"),
        (YARD.replace("required = 2", "required = 3"), "loaded again"),
    ] {
        assert_eq!(driver.session().game().status().required, 2);
        fs::write(&file, text).unwrap();
        driver.wait_for(message);
    }
    assert_eq!(
        (driver.session().game().status().required, driver.session().frame(), driver.assigned()),
        (3, 101, vec![0])
    );
}
