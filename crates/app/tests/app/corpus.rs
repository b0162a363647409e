//! The same screens with the real games.

use std::path::PathBuf;

use eframe::egui::Key;
use lemmus_engine::Point;
use lemmus_library::{Level, Library};

use crate::driver::Driver;
use crate::screens::check_that_the_panel_fits;
use crate::session::check_random_play;

/// Every `step`th level of a game.
fn levels(game: &str, step: usize) -> Vec<Level> {
    let corpus = PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus folder"));
    let mut library = Library::new();
    library.add_path(&corpus.join(game)).unwrap();
    library.levels().iter().step_by(step).map(|entry| library.load(entry).unwrap()).collect()
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn random_play_equals_a_fresh_run_under_both_rule_sets() {
    for (seed, level) in (0..).zip(levels("lix/game", 90).iter().chain(&levels("dos/games/original", 30))) {
        check_random_play(level, seed);
    }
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
