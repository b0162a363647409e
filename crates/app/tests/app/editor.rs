//! The editor, driven as a designer drives it.

mod formats;
mod keeping;

use std::fs;
use std::path::Path;

use eframe::egui::{Event, Key, MouseWheelUnit, Pos2, vec2};
use lemmus_app::Opening;
use lemmus_app::platform::{Arrival, FileSource};
use lemmus_app::screens::{Browser, Editor};
use lemmus_editor::{Drafts, EditorFormat, Work};
use lemmus_engine::{Point, Rect, Skill, Stock};
use lemmus_library::document::{Document, Shape, Stack, Value};

use crate::YARD;
use crate::driver::{Driver, PHONES};
use crate::events::wheel;
use crate::memory::Memory;

impl Driver {
    fn editor(&self) -> &Editor {
        self.app.screen().expect("the editor is showing")
    }

    fn level(&self) -> Document {
        Document::clone(self.editor().work().edited.level())
    }

    fn drafts(&self) -> usize {
        Drafts::new(&*self.app.shell.platform.store, &format()).list().unwrap().len()
    }

    fn at(&self, x: i32, y: i32) -> Pos2 {
        self.editor().to_screen(Point::new(x, y))
    }

    /// Scrolls the panel down until it shows.
    fn click_below(&mut self, label: &str) {
        let over = self.rect_of("Level").center() + vec2(0.0, 99.0);
        for _ in 0..30 {
            if self.rect_of(label).bottom() > self.size.y - 20.0 {
                self.frame(vec![Event::PointerMoved(over), wheel(MouseWheelUnit::Point, -100.0)]);
                self.wait(0.5);
            }
        }
        self.click(label);
    }

    fn draw(&mut self, tool: &str, [x, y, right, bottom]: [i32; 4]) {
        self.click(tool);
        self.drag(self.at(x, y), self.at(right, bottom));
    }

    /// Ground, a hatch, and an exit to which lemmings walk by themselves.
    fn build_a_stroll(&mut self) {
        self.click("Editor");
        self.draw("Rectangle", [0, 120, 320, 160]);
        self.draw("Hatch", [60, 80, 60, 80]);
        self.draw("Exit", [200, 112, 200, 112]);
    }
}

fn format() -> EditorFormat {
    EditorFormat::of(&crate::lineages())
}

fn editing_file(home: &Path, file: &Path) -> Driver {
    let mut driver = Driver::on_disk(home);
    driver.open(Opening::Editor(Some(Work::open(&format(), file).unwrap().into())));
    driver
}

#[test]
fn a_level_is_built_from_nothing_won_saved_and_reopened() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.build_a_stroll();
    driver.drag(driver.at(202, 120), driver.at(162, 120));
    let exit = driver.level()[Stack::Gadgets][1].clone();
    assert_eq!((exit.at, exit.values.get("trigger")), (Point::new(200, 120), &Value::Area(Rect::new(-40, -4, 4, 8))));
    driver.click_each(&["Level", "Title"]);
    driver.frame(vec![Event::Text("A ".into())]);
    driver.frame(vec![Event::Text("Walk".into())]);
    driver.click_below("Builders: more");

    driver.click("Playtest");
    driver.play_out();
    assert!(driver.session().game().lemmings().all(|lemming| lemming.position.x == 160));
    driver.click("Done");
    driver.expect("Solution wins: 10 saved");
    assert!(driver.app.shell.records.progress().is_empty());

    driver.click_each(&["Save", "Save here"]);
    let (built, file) = (driver.level(), home.path().join("levels/a-walk.toml"));
    assert_eq!((built.title.as_str(), built.stock(Skill::Builder)), ("A Walk", Stock::Limited(1)));
    let mut later = editing_file(home.path(), &file);
    assert_eq!(later.level(), built);
    assert!(!later.editor().work().is_unsaved() && later.drafts() == 0);
    later.expect("Solution wins");

    later.draw("Rectangle", [100, 80, 120, 120]);
    later.expect("Solution fails");
    later.click("Undo");
    later.expect("Solution wins");
}

#[test]
fn a_saved_level_is_among_the_levels_at_once_and_shows_each_later_change() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.build_a_stroll();
    driver.click_each(&["Save", "Save here", "Back"]);
    for (mut driver, required) in [(driver, 6), (Driver::on_disk(home.path()), 7)] {
        driver.click_each(&["Levels", "Your levels", "Untitled", "Edit", "To save: more", "Save", "Back"]);
        driver.expect(&format!("Save {required} of 10"));
        assert_eq!(driver.app.shell.catalogue.levels().last().unwrap().required, required);
    }
}

#[test]
fn a_levels_picture_comes_from_the_background_once() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(home.path().join("levels/yard.toml"), YARD).unwrap();
    let mut driver = Driver::on_disk(home.path());
    let before = driver.pictures;
    driver.open(Opening::Game("levels".into()));
    driver.wait_until(|driver| !driver.app.screen::<Browser>().unwrap().is_drawing());
    assert_eq!(driver.pictures, before + 1);
}

#[test]
fn a_win_counts_whatever_the_levels_folder_is_called() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = Driver::on_disk(home.path());
    driver.build_a_stroll();
    let folder = home.path().join("playtest");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("stroll.toml"), lemmus_own::write(&driver.level())).unwrap();
    let game = driver.app.shell.catalogue.add(&FileSource::Path(folder)).unwrap().remove(0);
    driver.open(Opening::Game(game));
    driver.click_each(&["Untitled", "Start"]);
    driver.play_out();
    assert!(!driver.app.shell.records.progress().is_empty());
}

#[test]
fn unsaved_work_survives_closing_and_a_crash() {
    for is_closed in [true, false] {
        let mut driver = Driver::new();
        driver.build_a_stroll();
        if is_closed {
            driver.app.close()
        } else {
            driver.wait(1.1)
        }
        let mut later = Driver::on(&driver.memory);
        later.click("Editor");
        assert_eq!(later.level(), driver.level());

        later.click("Menu");
        later.click_each(&["New level", "For Lemmus"]);
        later.draw("Ellipse", [0, 100, 40, 140]);
        later.click_each(&["Menu", "Other drafts", "Open"]);
        assert_eq!(later.level(), driver.level());
        assert_eq!(later.drafts(), 2);
    }
}

#[test]
fn saving_keeps_comments_and_never_writes_over_what_it_cannot_read() {
    let home = tempfile::tempdir().unwrap();
    let (file, text) = (home.path().join("yard.toml"), format!("# By hand\n{YARD}"));
    fs::write(&file, &text).unwrap();
    let mut driver = editing_file(home.path(), &file);
    driver.click("Lemmings: more");

    fs::write(&file, "version = 1\nterrain = [").unwrap();
    assert!(Work::open(&format(), &file).is_err());
    driver.click("Save");
    driver.expect("Not saved");
    driver.receive(Arrival::Destination(file.clone()));
    assert_eq!(fs::read_to_string(&file).unwrap(), "version = 1\nterrain = [");

    fs::write(&file, format!("fast = true # theirs\n{text}")).unwrap();
    driver.click("Save");
    driver.expect("changed elsewhere");
    driver.wait(20.0);
    driver.click("Replace");
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved.contains("# By hand\n"));
    assert_eq!(lemmus_own::parse(saved.as_bytes()).unwrap(), driver.level());
}

#[test]
fn without_a_disk_a_level_is_downloaded_or_shared_as_a_link() {
    let mut driver = Driver::new();
    driver.build_a_stroll();
    let built = driver.level();
    driver.click_each(&["Menu", "Download"]);
    assert_eq!(lemmus_own::parse(&driver.offered("untitled.toml")).unwrap(), built);
    driver.click_each(&["Menu", "Copy link"]);

    let mut friend = Driver::new();
    friend.receive(Arrival::Link(driver.clipboard.clone()));
    friend.click("Edit");
    assert_eq!(friend.level(), built);
}

#[test]
fn the_solver_finds_a_solution_that_can_be_watched() {
    let mut driver = Driver::new();
    driver.click("Editor");
    driver.drop_file("yard.toml", YARD.as_bytes());
    driver.click_each(&["Check", "Solve"]);
    driver.wait(1.0);
    driver.expect("Solved with");
    driver.expect("Solution wins");
    driver.click("Watch the solution");
    driver.play_out();
    assert!(driver.session().game().is_won());
}

/// Restores a draft of version 1, which every later version must open. Its solution wastes a floater.
fn on_the_kept_draft() -> Driver {
    let mut driver =
        Driver::on(&Memory::holding("drafts.toml", include_str!("../../../../tests/kept/version-1/game/drafts.toml")));
    driver.click("Editor");
    driver
}

#[test]
fn a_draft_of_the_first_version_comes_back_with_its_solution() {
    let driver = on_the_kept_draft();
    assert_eq!(driver.level(), lemmus_own::parse(YARD.as_bytes()).unwrap());
    driver.expect("Solution wins");
}

#[test]
fn a_wasteful_solution_has_a_backroute() {
    let mut driver = on_the_kept_draft();
    driver.click_each(&["Check", "Find backroutes"]);
    driver.wait(1.0);
    driver.expect("A backroute uses 1 digger, and spares 1 floater.");
}

#[test]
fn no_label_is_cut_short_on_a_monitor() {
    let mut driver = Driver::new();
    driver.build_a_stroll();
    driver.draw("Ellipse", [100, 40, 140, 80]);
    for tab in ["Item", "Level", "List", "Check"] {
        driver.click(tab);
        assert!(driver.cut_short.is_empty(), "{tab}: {:?}", driver.cut_short);
    }
}

#[test]
fn fingers_draw_on_a_phone_and_a_pinch_draws_nothing() {
    for size in PHONES {
        let mut driver = Driver::of_size(size);
        driver.click("Editor");
        driver.tap("Polygon");
        for (x, y) in [(40, 120), (120, 40), (200, 120), (40, 120)] {
            driver.tap_at(driver.at(x, y));
        }
        let corners = [(40, 120), (120, 40), (200, 120)].map(|(x, y)| Point::new(x, y));
        assert_eq!(driver.level().terrain[0].shape, Shape::Polygon(corners.into()));

        let (before, [left, right]) = (driver.level(), [driver.at(110, 90), driver.at(130, 90)]);
        driver.swipe(&[[left, left - vec2(40.0, 0.0)], [right, right + vec2(40.0, 0.0)]]);
        assert_eq!(driver.level(), before);
        assert!(driver.at(130, 90).x - driver.at(110, 90).x > right.x - left.x);
        driver.press(&[Key::Delete]);
        assert!(driver.level().terrain.is_empty());
    }
}
