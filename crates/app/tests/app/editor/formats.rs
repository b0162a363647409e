//! Levels of every game, built with the same clicks.

use eframe::egui::{Key, Modifiers};
use lemmus_app::platform::{Arrival, FileSource};
use lemmus_editor::{EditorFormat, Item};
use lemmus_engine::{Playback, Point, Rect, Stop};
use lemmus_library::document::{Stack, TileRole, keys};
use lemmus_library::{ReplayFile, open_replay};
use tempfile::TempDir;

use crate::driver::{Driver, PHONES};
use crate::events::{button, key};
use crate::games::{EXTENSIONS, write_games};

/// A home folder, and a window with the made-up games added.
fn with_games() -> (TempDir, Driver) {
    let home = tempfile::tempdir().unwrap();
    write_games(&home.path().join("games"));
    let mut driver = Driver::on_disk(home.path());
    driver.app.shell.catalogue.add(&FileSource::Path(home.path().join("games"))).unwrap();
    (home, driver)
}

impl Driver {
    fn new_level(&mut self, extension: &str) {
        let format =
            EditorFormat::of_file(self.app.shell.catalogue.library(), &format!("a.{extension}"), None).unwrap();
        self.click_each(&["Editor", "Menu", "New level", &format!("For {}", format.documents.title())]);
    }

    /// Searches the palette for a tile of terrain, and takes it.
    fn take_terrain(&mut self) {
        let (format, level) = (self.editor().work().format().documents.clone(), self.level());
        let mut tiles = format.shelves(&level).into_iter().flat_map(|shelf| format.tiles(&level, &shelf));
        let label = tiles.find(|entry| entry.role == TileRole::Earth).unwrap().label;
        self.click("Tiles");
        self.type_into("Search tiles", &label);
        let name = self.widgets.iter().find(|(name, it)| name.eq_ignore_ascii_case(&label) && it.height() > 50.0);
        self.click_at(name.unwrap().1.center());
    }

    fn areas(&self, stack: Stack) -> Vec<Rect> {
        let figures = self.editor().work().edited.figures();
        let in_stack = figures.all.iter().filter(|it| matches!(it.item, Item::Tile(own, _) if own == stack));
        in_stack.map(|it| it.bounds).collect()
    }
}

#[test]
fn in_each_format_a_level_is_built_from_nothing_won_with_a_digger_saved_and_verified() {
    for extension in EXTENSIONS {
        println!("{extension}");
        let (home, mut driver) = with_games();
        driver.new_level(extension);
        // All is measured in the heights of a lemming, from the middle of the view.
        let body = driver.editor().work().edited.design().playable().unwrap().start().profile().body_height;
        let middle = driver.level().bounds().centre();
        let middle = Point::new(driver.level().view.unwrap_or(middle.x), middle.y);
        let place = |across: i32, down: i32| [middle.x + across * body, middle.y + down * body];
        let draw = |driver: &mut Driver, [x, y]: [i32; 2], [right, bottom]: [i32; 2]| {
            driver.drag(driver.at(x, y), driver.at(right, bottom));
        };
        if extension != "toml" {
            driver.take_terrain();
        }
        for (down, right) in [(0, 10), (3, 4)] {
            let (from, mut to) = (place(-8, down), place(right, down));
            if extension == "toml" {
                driver.click("Rectangle");
                to[1] += 8;
            }
            draw(&mut driver, from, to);
        }
        for (tool, at) in [("Hatch", place(-6, -3)), ("Exit", place(2, 3))] {
            driver.click(tool);
            draw(&mut driver, at, at);
        }
        driver.click("Level");
        driver.type_into("Title", "Down We Go");
        driver.click_below("Diggers: more");
        driver.click("Check");
        driver.expect("No warnings");

        driver.click("Playtest");
        driver.press(&[Key::Space]);
        while driver.session().game().lemmings().next().is_none_or(|it| it.position.x < place(-4, 0)[0]) {
            driver.step_to(driver.session().frame() + 2);
        }
        let digger = driver.widgets.iter().find(|(name, _)| name.starts_with("Digger")).unwrap().1;
        driver.click_at(digger.center());
        driver.click_at(driver.position_of(0));
        driver.play_out();
        driver.click("Done");
        driver.wait(0.5);
        driver.expect("Solution wins");
        driver.click_each(&["Save", "Save here"]);

        // As `lemmus verify` does it.
        let file = home.path().join(format!("levels/down-we-go.{extension}"));
        let replay =
            if extension == "toml" { file.with_extension("lemmus") } else { file.with_added_extension("lemmus") };
        let library = driver.app.shell.catalogue.library();
        let opened = open_replay(library, ReplayFile::from_path(library.lineages(), &replay).unwrap()).unwrap();
        let outcome = Playback::new(opened.level.start()).run(&opened.replay, Stop::WhenDecided);
        assert_eq!(opened.level.entry.source.file().unwrap().file_name(), file.file_name());
        assert!(outcome.won && outcome.skills == 1 && opened.warnings.is_empty(), "{outcome:?}");
        assert!(!Playback::new(opened.level.start()).run(&Default::default(), Stop::WhenDecided).won);

        let built = driver.level();
        driver.click_each(&["Menu", "Copy link"]);
        let (_home, mut friend) = with_games();
        friend.receive(Arrival::Link(driver.clipboard.clone()));
        friend.click("Edit");
        assert_eq!(friend.level(), built);
    }
}

#[test]
fn a_tile_in_hand_is_turned_before_it_is_placed_and_is_drawn_to_its_neighbour() {
    let (_home, mut driver) = with_games();
    driver.new_level("txt");
    // The letters would be the keys of tools, if the click had not come first.
    let at = driver.rect_of("Search tiles").center();
    driver.frame(vec![button(at, true), button(at, false), key(Key::T, true, Modifiers::NONE)]);
    driver.hold(Key::T, false);
    driver.type_into("Search tiles", "pebble");
    driver.click("Pebble");
    driver.click_at(driver.at(103, 102));
    driver.press(&[Key::R, Key::E]);
    driver.click_at(driver.at(110, 104));
    assert_eq!(driver.areas(Stack::Terrain), [Rect::new(100, 100, 7, 5), Rect::new(107, 100, 5, 7)]);
    let erases: Vec<_> = driver.level()[Stack::Terrain].iter().map(|tile| tile.values.is_on(keys::ERASES)).collect();
    assert_eq!(erases, [false, true]);

    driver.click("Clear the search");
    driver.drag(driver.rect_of("Recent: Pebble").center(), driver.at(203, 202));
    assert_eq!(driver.level()[Stack::Terrain][2].at, Point::new(200, 200));
}

#[test]
fn on_a_phone_tiles_are_placed_copied_and_pasted_into_another_level_with_no_key() {
    let (_home, mut driver) = with_games();
    driver.resize(PHONES[0]);
    driver.new_level("lvl");
    driver.click("Exit");
    driver.tap("Canvas");
    let exit = driver.areas(Stack::Gadgets);
    driver.click_each(&["Copy", "Menu", "New level"]);
    let title = driver.editor().work().format().documents.title();
    driver.click(&format!("For {title}"));
    driver.wait(20.0);
    driver.click_each(&["Item", "Paste"]);
    assert!(exit.len() == 1 && driver.areas(Stack::Gadgets) == exit);
}

/// Every later version must open both.
#[test]
fn a_link_and_a_draft_of_the_second_version_open_in_their_format() {
    let link = Arrival::Link(include_str!("../../../../../tests/kept/version-2/game/link.txt").into());
    let mut stranger = Driver::new();
    stranger.receive(link.clone());
    stranger.expect("made for Lix, so add your copy");

    let (_home, mut driver) = with_games();
    let draft = include_bytes!("../../../../../tests/kept/version-2/game/draft.toml");
    driver.app.shell.platform.store.write("drafts/1.toml", draft).unwrap();
    driver.click("Editor");
    assert_eq!(driver.areas(Stack::Terrain), [Rect::new(0, 100, 320, 16)]);
    driver.receive(link);
    driver.play_out();
    assert!(driver.session().game().is_won() && driver.assigned() == [0]);
}

#[test]
fn a_games_level_opens_in_its_own_format_and_its_pieces_are_counted() {
    let (_home, mut driver) = with_games();
    let library = driver.app.shell.catalogue.library();
    let level = library.level("Jingle Lemming").unwrap();
    driver.open(lemmus_app::Opening::Level(level, None));
    driver.click_each(&["Edit", "Check"]);
    assert_eq!(driver.editor().work().format().documents.extension(), "lvl");
    driver.expect("10 of 400");
}
