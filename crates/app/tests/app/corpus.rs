//! The same screens with the real games.

use std::path::PathBuf;

use eframe::egui::Key;
use lemmus_engine::{Command, LemmingId, Point, Skill, TimedCommand};
use lemmus_library::{Level, Library};

use crate::driver::Driver;
use crate::screens::check_that_the_panel_fits;
use crate::screens::lab::{check_that_the_turns_add_up, for_each_frame};

pub fn folder(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus folder")).join(path)
}

/// Every `step`th level of a game.
fn levels(game: &str, step: usize) -> Vec<Level> {
    let mut library = Library::new(crate::lineages());
    library.add_path(&folder(game)).unwrap();
    library.levels().iter().step_by(step).map(|entry| library.load(entry).unwrap()).collect()
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn the_turns_of_a_lix_frame_add_up_although_its_edits_wait() {
    let mut library = Library::new(crate::lineages());
    library.add_path(&folder("lix/game")).unwrap();
    let level = library.load(&library.find("Lovely/anyway").unwrap()).unwrap();
    let skills = [Skill::Builder, Skill::Digger, Skill::Platformer, Skill::Miner, Skill::Exploder, Skill::Cuber];
    let assign = |(id, skill)| TimedCommand::new(110 + 50 * u32::from(id), Command::assign(LemmingId(id), skill));
    let mut edits_that_waited = 0;
    for_each_frame(level.start(), &(0..).zip(skills).map(assign).collect(), |record, game| {
        check_that_the_turns_add_up(record, game);
        for (index, turn) in record.turns.iter().enumerate() {
            edits_that_waited += record.edits_by(turn.before.id).filter(|edit| !record.is_made_by(edit, index)).count();
        }
    });
    assert!(edits_that_waited > 0);
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn fourteen_skills_fit_and_the_view_scrolls_across_a_wrap() {
    let wraps = |level: &Level| level.start().terrain().topology().wraps_x;
    let level = levels("lix/game", 20).into_iter().find(wraps).unwrap();
    let width = level.start().terrain().topology().width;
    let mut driver = Driver::new();
    driver.start(level, 100);
    check_that_the_panel_fits(&mut driver);

    driver.hold(Key::ArrowRight, true);
    let centre = |driver: &Driver| -> Point { driver.play().camera().to_map(driver.rect_of("Level").center()) };
    let has_wrapped = (0..width).any(|_| {
        let before = centre(&driver).x;
        driver.frame(Vec::new());
        centre(&driver).x < before
    });
    assert!(has_wrapped);
}
