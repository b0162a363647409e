//! No work is lost through the editor's screen, and nothing is said to be kept that is not.

use std::fs;

use eframe::egui::{Event, Key, Modifiers};
use lemmus_app::Opening;
use lemmus_app::platform::Arrival;
use lemmus_editor::{Drafts, LevelSolution, Work};

use super::{editing_file, format, on_the_kept_draft};
use crate::YARD;
use crate::driver::Driver;
use crate::events::stroke;

/// It is won with no skill, and with a builder.
const WALK: &str = include_str!("../../../../editor/tests/editor/fixtures/walk.toml");
const INTENDED: &str = include_str!("../../../../editor/tests/editor/fixtures/walk.lemmus");

impl Driver {
    fn solution(&self) -> Option<LevelSolution> {
        self.editor().work().edited.solution().cloned()
    }

    /// Another visit, which goes straight to the editor.
    fn editor_after_reload(&self) -> Self {
        let mut later = Self::on(&self.memory);
        later.click("Editor");
        later
    }

    /// Clicks the number between its two buttons, and types a digit a frame.
    fn type_number(&mut self, name: &str, digits: &str) {
        self.click_at(self.rect_of(&format!("{name}: less")).union(self.rect_of(&format!("{name}: more"))).center());
        for digit in digits.chars() {
            self.frame(vec![Event::Text(digit.into())]);
        }
    }
}

fn editing(file: &str) -> Driver {
    let mut driver = Driver::new();
    driver.click("Editor");
    driver.drop_file("level.toml", file.as_bytes());
    driver
}

#[test]
fn one_undo_after_a_reload_loses_nothing() {
    let mut driver = Driver::new();
    driver.build_a_stroll();
    let mut later = driver.editor_after_reload();
    later.frame(stroke(Key::Z, Modifiers::COMMAND));
    later.click("Back");
    assert_eq!(later.editor_after_reload().level(), driver.level());
}

#[test]
fn a_typed_number_applies_however_its_field_is_left_but_by_escape() {
    type Way = fn(&mut Driver);
    let ways: [(Way, u16); 4] = [
        (|driver| driver.press(&[Key::Enter]), 123),
        (|driver| driver.click("List"), 123),
        (|driver| driver.click_at(driver.at(100, 140)), 123),
        (|driver| driver.press(&[Key::Escape]), 4),
    ];
    for (leave, lemmings) in ways {
        let mut driver = editing(YARD);
        driver.type_number("Lemmings", "123");
        leave(&mut driver);
        assert_eq!(driver.level().lemmings, lemmings);
        driver.click("Undo");
        assert!(!driver.editor().work().edited.can_undo() && driver.level().lemmings == 4);
    }
    let mut driver = editing(YARD);
    driver.type_number("Width", "50");
    driver.frame([vec![Event::Text("0".into())], stroke(Key::S, Modifiers::COMMAND)].concat());
    assert_eq!(Work::from_bytes(&format(), "", &driver.offered("yard.toml")).unwrap().edited.level().width, 500);
}

#[test]
fn a_playtests_win_outlasts_a_reload_on_the_result_and_is_downloaded_with_the_level() {
    let mut driver = Driver::new();
    driver.build_a_stroll();
    driver.click("Playtest");
    driver.play_out();
    let mut later = driver.editor_after_reload();
    later.expect("Solution wins");
    later.click("Save");

    let elsewhere = editing(str::from_utf8(&later.offered("untitled.toml")).unwrap());
    elsewhere.expect("Solution wins");
}

#[test]
fn a_dropped_replay_becomes_the_solution_only_of_its_own_level_and_only_if_there_is_none() {
    let mut driver = editing(WALK);
    driver.drop_file("dig.lemmus", b"lemmus replay 1\nlevel Just dig!\n347 digger 0\n");
    assert_eq!(driver.solution(), None);
    driver.drop_file("walk.lemmus", INTENDED.as_bytes());
    driver.expect("Solution wins");
    driver.drop_file("shortcut.lemmus", b"lemmus replay 1\nlevel Short Walk\n");
    driver.expect("A win with no skills");
    assert_eq!(driver.solution().unwrap().replay().commands().len(), 1);
}

#[test]
fn a_backroute_that_is_used_as_the_solution_is_undone_by_itself() {
    let mut driver = on_the_kept_draft();
    driver.click("Lemmings: more");
    let (level, intended) = (driver.level(), driver.solution());
    driver.click_each(&["Check", "Find backroutes"]);
    driver.wait(1.0);
    driver.click("Use as solution");
    assert_ne!(driver.solution(), intended);
    driver.frame(stroke(Key::Z, Modifiers::COMMAND));
    assert_eq!((driver.level(), driver.solution()), (level, intended));
}

#[test]
fn a_backroute_that_is_played_by_hand_leaves_the_intended_solution_alone() {
    let home = tempfile::tempdir().unwrap();
    let (file, solution) = (home.path().join("walk.toml"), home.path().join("walk.lemmus"));
    fs::write(&file, WALK).unwrap();
    fs::write(&solution, INTENDED).unwrap();
    let mut driver = editing_file(home.path(), &file);
    driver.click("Playtest");
    driver.press(&[Key::PageDown, Key::PageDown]);
    assert!(driver.session().game().is_won());
    driver.app.go(lemmus_app::screen::Go::Back);
    driver.settle();
    driver.frame(stroke(Key::S, Modifiers::COMMAND));
    driver.settle();
    driver.expect("To save your last win instead");
    assert_eq!(fs::read_to_string(&solution).unwrap(), INTENDED);

    driver.wait(20.0);
    driver.click_each(&["Use as solution", "Save"]);
    assert!(!fs::read_to_string(&solution).unwrap().contains("builder"));
}

#[test]
fn saving_beside_another_levels_replay_asks_for_another_name() {
    let home = tempfile::tempdir().unwrap();
    let (foreign, text) = (home.path().join("levels/short-walk.lemmus"), "lemmus replay 1\nlevel Just dig!\n");
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(&foreign, text).unwrap();
    let mut driver = Driver::on_disk(home.path());
    let file = format!("{WALK}solution = '''\n{INTENDED}'''\n");
    driver.open(Opening::Editor(Some(Work::from_bytes(&format(), "", file.as_bytes()).unwrap().into())));
    driver.click_each(&["Save", "Save here"]);
    driver.expect("Another level's replay is in the solution's file");
    assert!(!driver.shows("Replace"));
    driver.click("Another name");
    driver.receive(Arrival::Destination(home.path().join("levels/other")));
    assert_eq!(fs::read_to_string(&foreign).unwrap(), text);
    assert_eq!(fs::read_to_string(home.path().join("levels/other.lemmus")).unwrap(), INTENDED);
}

#[test]
fn work_is_said_to_be_kept_only_once_it_is() {
    let mut driver = editing(YARD);
    driver.memory.disk().set_full(true);
    driver.click_each(&["Lemmings: more", "Back"]);
    driver.expect("No draft is kept: the disk is full");
    driver.expect("would be lost");
    driver.click("Cancel");
    driver.drop_file("walk.toml", WALK.as_bytes());
    assert!(driver.level().lemmings == 5 && !driver.shows("is kept among"));

    driver.memory.disk().set_full(false);
    driver.wait(20.0);
    driver.click_each(&["Cancel", "Back"]);
    driver.expect("\"Yard\" is kept");
    assert_eq!(driver.editor_after_reload().level().lemmings, 5);
}

#[test]
fn editing_a_link_again_brings_the_changes_back_and_revert_drops_them() {
    let mut driver = editing(YARD);
    driver.click_each(&["Menu", "Copy link"]);
    let link = Arrival::Link(driver.clipboard.clone());
    for lemmings in [5, 6] {
        driver = Driver::on(&driver.memory);
        driver.receive(link.clone());
        driver.click_each(&["Edit", "Lemmings: more"]);
        assert_eq!((driver.level().lemmings, driver.drafts()), (lemmings, 1));
    }
    driver.expect("Your changes to \"Yard\" are back");
    driver.wait(20.0);
    driver.click_each(&["Menu", "Revert"]);
    assert_eq!((driver.level().lemmings, driver.drafts()), (4, 0));
    driver.click("Undo");
    assert_eq!((driver.level().lemmings, driver.drafts()), (6, 1));
}

#[test]
fn a_level_that_is_saved_opened_and_edited_many_times_has_one_draft() {
    let mut driver = editing(YARD);
    for _ in 0..3 {
        driver.click_each(&["Lemmings: more", "Save"]);
        driver.expect("Sent yard.toml to your downloads");
        assert!(!driver.editor().work().is_unsaved());
        driver.drop_file("yard.toml", &driver.offered("yard.toml"));
        assert!(!driver.editor().work().is_unsaved());
    }
    assert_eq!((driver.level().lemmings, driver.drafts()), (7, 1));
    driver.wait(20.0);
    driver.click_each(&["Menu", "New level", "For Lemmus", "Menu"]);
    let pictures = driver.pictures;
    driver.click("Other drafts");
    let drafts = Drafts::new(&driver.memory.disk(), &format()).list().unwrap();
    let date = drafts[0].draft.as_ref().unwrap().date().unwrap();
    driver.expect(&format!("Yard, {date}, Downloaded"));
    assert_eq!(driver.pictures, pictures + 1);
}

#[test]
fn no_double_click_discards_a_draft() {
    let mut driver = editing(YARD);
    driver.click("Lemmings: more");
    driver.drop_file("walk.toml", WALK.as_bytes());
    driver.click_each(&["Lemmings: more", "Menu", "New level", "For Lemmus"]);
    driver.wait(20.0);
    driver.click_each(&["Menu", "Other drafts"]);
    for (label, left) in [("Discard", 2), ("For good?", 1)] {
        driver.wait(1.0);
        let at = driver.rect_of(label).center();
        driver.click_at(at);
        driver.click_at(at);
        assert_eq!(driver.drafts(), left);
    }
}
