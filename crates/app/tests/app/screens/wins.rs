//! What is stored of a win, and when.

use eframe::egui::{Key, vec2};
use lemmus_app::Opening;
use lemmus_app::platform::Arrival;
use lemmus_engine::Score;
use lemmus_library::store::Store;
use lemmus_library::{Level, ReplayFile};

use crate::driver::Driver;
use crate::{campaign, yard};

const WALK: &str = include_str!("../fixtures/walk.toml");
const REFUSED: &str = include_str!("../fixtures/refused.lemmus");

/// What the next run of the game would find, if this one ended without warning.
fn stored(driver: &Driver, level: &Level) -> Option<Score> {
    Driver::on(&driver.memory).app.shell.records.best(level.entry.fingerprint).map(|best| best.score)
}

fn walk() -> Level {
    crate::level_of(WALK)
}

fn open_a_friends_link() -> (Driver, Level) {
    let (mut driver, level) = (Driver::new(), campaign().remove(0));
    driver.receive(Arrival::Link(lemmus_app::link::write("", &level, level.solution.as_ref().unwrap(), None)));
    (driver, level)
}

#[test]
fn a_win_is_stored_as_it_improves_in_one_file_that_the_best_plays() {
    let (mut driver, level) = (Driver::new(), campaign().remove(5));
    driver.start(level.clone(), 164);
    driver.click_at(driver.position_of(0));
    driver.step_to(389);
    driver.press(&[Key::J, Key::Enter]);
    assert_eq!(driver.assigned(), [0, 1]);
    while driver.session().game().status().saved < 13 {
        driver.press(&[Key::CloseBracket]);
    }
    assert_eq!(stored(&driver, &level).map(|score| (score.saved, score.skills)), Some((13, 2)));

    let mut later = Driver::on(&driver.memory);
    later.open(Opening::Level(level, None));
    later.click("Your best");
    later.click_at(later.rect_of("Level").center_top() + vec2(0.0, 40.0));
    later.press(&[Key::PageDown; 8]);
    later.click("Finish");
    later.expect("13 saved. Your best");
    later.expect("2 skills. Your best");
    assert_eq!(later.memory.disk().list("replays").unwrap().len(), 1);
}

#[test]
fn a_worse_attempt_that_begins_alike_leaves_the_best_replay_alone() {
    let mut driver = Driver::new();
    driver.start(yard(), 107);
    driver.press(&[Key::Num8, Key::K, Key::Enter]);
    driver.play_out();
    let best = driver.app.shell.records.best(yard().entry.fingerprint).unwrap().clone();
    let text = driver.memory.disk().read(&best.replay).unwrap();
    driver.press(&[Key::Home]);
    while !driver.session().game().is_won() {
        driver.press(&[Key::Period]);
    }
    driver.press(&[Key::Num2, Key::J, Key::Enter]);
    driver.play_out();
    assert_eq!(driver.assigned().len(), 2);
    assert_eq!((stored(&driver, &yard()), driver.memory.disk().read(&best.replay).unwrap()), (Some(best.score), text));
}

#[test]
fn a_jump_past_the_last_rescue_stores_that_rescues_frame() {
    let mut driver = Driver::new();
    driver.start(walk(), 10);
    driver.press(&[Key::PageDown, Key::PageDown]);
    assert_eq!(stored(&driver, &walk()), Some(Score { saved: 2, skills: 0, frames: 144 }));
}

#[test]
fn refused_assignments_are_not_counted() {
    let mut driver = Driver::new();
    let file = ReplayFile::from_bytes(&crate::lineages(), "refused.lemmus", REFUSED.as_bytes()).unwrap();
    driver.app.open(Opening::Replay(file.on_level(walk()).unwrap()));
    driver.press(&[Key::Space, Key::PageDown, Key::PageDown, Key::C]);
    assert_eq!(stored(&driver, &walk()), Some(Score { saved: 2, skills: 1, frames: 144 }));
}

#[test]
fn a_links_replay_plays_on_after_a_click_on_the_sky_or_a_classic_restart() {
    let (mut driver, _) = open_a_friends_link();
    driver.click_at(driver.rect_of("Level").center_top() + vec2(0.0, 40.0));
    driver.app.shell.settings.value.classic = true;
    driver.click("Restart, keeping the replay");
    assert_eq!(driver.assigned(), [0]);
}

#[test]
fn a_links_replay_that_is_dropped_comes_back_from_the_menu() {
    let (mut driver, _) = open_a_friends_link();
    driver.click("Replay: take over");
    assert!(driver.assigned().is_empty());
    driver.click_each(&["Menu", "Restore replay"]);
    assert_eq!(driver.assigned(), [0]);
}

#[test]
fn a_change_of_rate_does_not_make_a_friends_win_the_players() {
    let (mut driver, level) = open_a_friends_link();
    driver.step_to(120);
    driver.click("Release faster");
    driver.play_out();
    driver.expect("This replay used 1 skill.");
    assert_eq!((driver.session().replay().commands().len(), stored(&driver, &level)), (2, None));
}
