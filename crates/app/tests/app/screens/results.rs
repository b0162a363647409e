//! What a win and a loss are met with.

use std::time::Duration;

use eframe::egui::Key;
use lemmus_engine::Score;
use lemmus_library::Level;

use crate::driver::Driver;
use crate::{campaign, solution_of, yard};

fn note_wins<'a>(driver: &mut Driver, levels: impl Iterator<Item = &'a Level>) {
    for level in levels {
        let score = Score { saved: 2, skills: 1, frames: 1 };
        driver.app.shell.records.add_win(level, &Default::default(), score, &[]);
    }
}

fn win_the_first_level(driver: &mut Driver) {
    driver.step_to(107);
    driver.click_at(driver.position_of(0));
    driver.play_out();
}

fn first_level_won_after<'a>(levels: impl Iterator<Item = &'a Level>, reduces_motion: bool) -> Driver {
    let mut driver = Driver::new();
    driver.app.shell.settings.value.reduced_motion = Some(reduces_motion);
    note_wins(&mut driver, levels);
    driver.start(campaign().remove(0), 10);
    win_the_first_level(&mut driver);
    driver
}

#[test]
fn a_win_is_celebrated_for_a_moment_and_with_no_motion_if_that_is_asked_for() {
    for reduces_motion in [false, true] {
        let mut driver = first_level_won_after([].into_iter(), reduces_motion);
        driver.expect("Not one was left behind.");
        driver.expect("Stroll: 1 of 8 won");
        driver.wait(1.0);
        assert_eq!(driver.sleep == Duration::MAX, reduces_motion);
        driver.wait(2.0);
        assert_eq!(driver.sleep, Duration::MAX);
    }
}

#[test]
fn the_win_that_finishes_a_rank_or_the_campaign_says_so_once() {
    let levels = campaign();
    let mut driver = first_level_won_after(levels[1..8].iter(), true);
    driver.expect("Stroll complete!");
    driver.expect("You have won all 8 levels, and brought 24 lemmings home.");
    driver.click("Play again");
    driver.press(&[Key::Space]);
    win_the_first_level(&mut driver);
    driver.expect("Stroll: 8 of 8 won");

    let driver = first_level_won_after(levels[1..].iter(), true);
    driver.expect("Journey's end!");
    driver.expect(&format!("You have won all {} levels", levels.len()));
}

#[test]
fn a_watched_win_is_not_celebrated() {
    let (mut driver, level) = (Driver::new(), campaign().remove(0));
    driver.drop_file("theirs.lemmus", &solution_of(&level));
    driver.play_out();
    driver.expect("Everyone is home!");
    assert!(!driver.shows("Beautifully done") && !driver.shows("of 8 won"));
}

#[test]
fn a_loss_says_what_happened_and_enter_rewinds_to_before_it() {
    let mut driver = Driver::new();
    driver.start(campaign().remove(1), 10);
    driver.play_out();
    let required = driver.session().game().status().required;
    driver.expect("8 fell too far");
    driver.expect(&format!("{required} more have to get home."));
    driver.press(&[Key::Enter]);
    let game = driver.session().game();
    assert!(driver.session().is_paused() && game.status().in_play > 0 && game.lemmings().all(|it| it.is_in_play()));
    assert!(driver.rect_of("Level").contains(driver.position_of(0)));
}

#[test]
fn a_game_that_can_no_longer_be_won_says_so_without_waiting_for_its_end() {
    let mut driver = Driver::new();
    let level = crate::YARD.replace("[0, 80, 320, 8]", "[0, 80, 320, 40]").replace("required = 2", "required = 4");
    driver.start(crate::level_of(&level), 300);
    driver.press(&[Key::Num3, Key::K, Key::Enter, Key::PageDown]);
    assert!(driver.paints("Too few are left to win"));
    driver.click("What went wrong?");
    driver.expect("1 gave its life for the others");
    driver.expect("3 were left behind");
}

#[test]
fn the_menu_ends_a_game_that_would_go_on_for_ever() {
    let mut driver = Driver::new();
    driver.start(yard(), 10);
    driver.click_each(&["Menu", "Finish"]);
    driver.expect("4 were left behind");
}

#[test]
fn a_classic_loss_offers_no_rewind() {
    let mut driver = Driver::in_the_yard();
    driver.press(&[Key::N, Key::N]);
    driver.play_out();
    driver.app.shell.settings.value.classic = true;
    driver.settle();
    driver.expect("4 were lost to the nuke");
    assert!(!driver.shows("Rewind to just before"));
    driver.click("Rewind");
    assert!(driver.session().game().is_over());
}
