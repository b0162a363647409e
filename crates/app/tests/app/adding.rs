//! Adding and forgetting games.

use std::fs;

use lemmus_app::platform::{Arrival, FileSource};
use lemmus_library::backup::zip_of;

use crate::YARD;
use crate::driver::Driver;

/// A zip of one level. Titles of one length give zips of one size.
pub fn pack(title: &str) -> Vec<u8> {
    zip_of(&[("level.toml".into(), YARD.replace("Yard", title).into_bytes())].into()).unwrap()
}

/// The titles of the levels that are not built in.
pub fn added_titles(driver: &Driver) -> Vec<String> {
    let built_in = lemmus_library::Library::built_in(crate::lineages()).levels().len();
    driver.app.shell.catalogue.levels().skip(built_in).map(|level| level.title.clone()).collect()
}

/// A DOS level with no terrain.
fn dos_level() -> Vec<u8> {
    let mut level = vec![0; 2048];
    level[..8].copy_from_slice(&[0, 50, 0, 10, 0, 1, 0, 5]);
    level[0x120..0x760].fill(0xFF);
    level[0x7E0..].fill(b' ');
    level[0x7E0..0x7E4].copy_from_slice(b"Bare");
    level
}

fn drop_together(driver: &mut Driver, sources: impl IntoIterator<Item = FileSource>) {
    driver.app.shell.platform.inbox.send_all(sources.into_iter().map(Arrival::File));
    driver.settle();
}

#[test]
fn zips_are_told_apart_by_content_and_not_by_name() {
    let mut driver = Driver::new();
    driver.drop_file("pack.zip", &pack("First"));
    driver.drop_file("pack.zip", &pack("Other"));
    driver.expect("Other");
    driver.drop_file("pack (1).zip", &pack("Other"));
    assert_eq!(added_titles(&driver), ["First", "Other"]);
    assert_eq!(added_titles(&Driver::on(&driver.memory)), ["First", "Other"]);
}

#[test]
fn a_refused_zip_leaves_no_trace_and_its_warning_goes_with_the_next() {
    let mut driver = Driver::new();
    let broken = zip_of(&[("level.toml".into(), YARD.replace("required = 2", "required = x").into())].into()).unwrap();
    driver.drop_file("pack.zip", &broken);
    driver.expect("level.toml");
    assert!(driver.app.shell.catalogue.library().problems().is_empty() && driver.memory.0.borrow().games.is_empty());
    driver.drop_file("pack.zip", &pack("Sound"));
    driver.expect("Added 1 level.");
    assert!(!driver.shows("level.toml"));
    assert_eq!(added_titles(&driver), ["Sound"]);
}

#[test]
fn a_zip_on_a_disk_is_read_again_when_it_is_added_again() {
    let home = tempfile::tempdir().unwrap();
    let (mut driver, zip) = (Driver::on_disk(home.path()), home.path().join("pack.zip"));
    for title in ["Before", "After"] {
        fs::write(&zip, pack(title)).unwrap();
        driver.receive(Arrival::File(FileSource::Path(zip.clone())));
        assert_eq!(added_titles(&driver), [title]);
    }
}

#[test]
fn added_is_said_only_of_a_game_that_is_stored() {
    let mut driver = Driver::new();
    driver.memory.0.borrow_mut().refuses = true;
    driver.drop_file("pack.zip", &pack("First"));
    driver.expect("pack.zip can be played now, but will not be remembered");
    assert!(!driver.shows("Added"));

    driver.memory.0.borrow_mut().refuses = false;
    driver.drop_file("pack.zip", &pack("First"));
    driver.expect("Added 1 level.");
    assert_eq!(added_titles(&Driver::on(&driver.memory)), ["First"]);
}

#[test]
fn a_game_without_its_graphics_names_the_missing_files() {
    let mut driver = Driver::new();
    driver.drop_file("pack.zip", &zip_of(&[("bare.lvl".into(), dos_level())].into()).unwrap());
    driver.expect("pack.zip has 1 level, but it lacks GROUND0O.DAT");
    assert!(!driver.shows("Added"));
    driver.click("Add games");
    driver.expect("It lacks GROUND0O.DAT");
}

#[test]
fn loose_files_that_come_together_make_one_game_that_is_remembered() {
    let (home, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for title in ["One", "Two", "Unpicked"] {
        fs::write(folder.path().join(format!("{title}.toml")), YARD.replace("Yard", title)).unwrap();
    }
    let mut driver = Driver::on_disk(home.path());
    drop_together(&mut driver, ["One.toml", "Two.toml"].map(|name| FileSource::Path(folder.path().join(name))));
    driver.expect("Added 2 levels.");
    let later = Driver::on_disk(home.path());
    assert_eq!(added_titles(&later), ["One", "Two"]);
    assert_eq!(later.app.shell.catalogue.games().count(), 2);
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn the_loose_files_of_a_dos_game_make_that_game() {
    let files = fs::read_dir(crate::corpus::folder("dos/games/original")).unwrap().map(|file| file.unwrap().path());
    let mut driver = Driver::new();
    drop_together(&mut driver, files.filter(|file| file.is_file()).map(FileSource::Path));
    driver.expect("Added 120 levels.");
    assert_eq!(driver.app.shell.catalogue.games().map(|game| &*game.id).collect::<Vec<_>>(), ["lemmus", "original"]);
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn a_whole_game_takes_the_place_of_a_copy_without_graphics() {
    let folder = crate::corpus::folder("dos/games/original");
    let files = fs::read_dir(&folder).unwrap().map(|file| FileSource::Path(file.unwrap().path()));
    let mut driver = Driver::new();
    drop_together(&mut driver, files.filter(|file| !file.file_name().to_uppercase().starts_with("VGAGR")));
    driver.expect("it lacks VGAGR0.DAT");
    driver.receive(Arrival::File(FileSource::Path(crate::corpus::folder("dos/cases/original").join("fun-01-win.lrb"))));
    driver.receive(Arrival::File(FileSource::Path(folder.clone())));
    assert!(!driver.assigned().is_empty());
    assert_eq!(driver.memory.0.borrow().games, [FileSource::Path(folder)]);
}

#[test]
fn a_double_click_forgets_one_game_and_it_can_be_brought_back() {
    let mut driver = Driver::new();
    driver.drop_file("a.zip", &pack("First"));
    driver.drop_file("b.zip", &pack("Other"));
    driver.click("Add games");
    let forgets = driver.widgets.iter().filter(|(label, _)| label == "Forget").map(|(_, rect)| rect.center());
    let first = forgets.min_by_key(|at| at.y as i32).unwrap();
    driver.click_at(first);
    driver.click_at(first);
    assert_eq!(added_titles(&driver), ["Other"]);
    assert_eq!(added_titles(&Driver::on(&driver.memory)), ["Other"]);
    driver.click("Bring back");
    assert_eq!(added_titles(&Driver::on(&driver.memory)), ["Other", "First"]);
}

#[test]
fn a_game_whose_folder_has_gone_can_be_forgotten() {
    let home = tempfile::tempdir().unwrap();
    lemmus_library::Home::at(home.path()).add_game(&home.path().join("gone")).unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.click("Add games");
    driver.expect("There is no such file or folder.");
    driver.click("Forget");
    assert!(!Driver::on_disk(home.path()).shows("no such file"));
}

#[test]
fn a_notice_covers_no_control_and_no_heading() {
    for size in [(960.0, 540.0), (390.0, 700.0)] {
        let mut driver = Driver::of_size(size.into());
        driver.drop_file("pack.zip", &pack("First"));
        let notice = driver.rect_of("Added 1 level.");
        for (label, rect) in driver.widgets.iter().filter(|(label, _)| label != "Added 1 level.") {
            assert!(!rect.intersects(notice), "{label} is covered at {size:?}");
        }
    }
}
