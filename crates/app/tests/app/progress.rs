//! Progress from other programs, and how the level browser shows progress.

use lemmus_app::Opening;
use lemmus_library::backup::zip_of;
use lemmus_library::records::{ImportedWin, MeasuredWin};

use crate::driver::{Driver, MONITOR, PHONES};
use crate::finding::{TROPHIES, lix, neo};
use crate::games::fixtures::Tree;
use crate::memory::Memory;

const USER_DATA: &str = "$LEVELS\n$LEVELS\\PACK\\LEVEL.NXLV\nSTATUS completed\n$END\n$END\n";

fn zip(game: Tree, more: &[(&str, &str)]) -> Vec<u8> {
    zip_of(&game.into_iter().chain(more.iter().map(|&(path, text)| (path.into(), text.into()))).collect()).unwrap()
}

/// As the next visit finds them.
fn imported(driver: &Driver) -> Vec<ImportedWin> {
    Driver::on(&driver.memory).app.shell.records.progress().imported().values().cloned().collect()
}

#[test]
fn a_dropped_games_progress_is_offered_and_its_wins_show_as_imported() {
    let (mut driver, game) = (Driver::new(), zip(lix(), &[("user/trophies.sdl", TROPHIES)]));
    driver.drop_file("lix.zip", &game);
    driver.expect("Lix has progress of yours on 1 level.");
    driver.click("Not now");
    assert!(imported(&driver).is_empty() && driver.paints("0/2") && !driver.shows("has progress"));

    driver.drop_file("lix.zip", &game);
    driver.click("Import progress");
    assert!(imported(&driver).len() == 1 && driver.paints("1/2") && driver.paints("Won in Lix"));
    driver.drop_file("lix.zip", &game);
    assert!(!driver.shows("has progress"));

    driver.wait(9.0);
    driver.click("Records");
    driver.expect("1 win is imported, with no replay.");
    assert!(driver.paints("1 of 2 won") && driver.paints("(3)"));
    driver.click("An amble");
    driver.expect("That win is imported, and has no replay.");
    assert!(driver.paints("In Lix: 3") && !driver.shows("Watch yours"));
    driver.click_each(&["Back", "Back", "An amble"]);
    driver.expect("You won this in Lix.");
}

#[test]
fn a_chosen_file_is_imported_at_once_or_offered_when_its_game_comes() {
    let mut driver = Driver::new();
    driver.drop_file("userdata.nxsv", USER_DATA.as_bytes());
    driver.expect("This is progress from NeoLemmix. Add that game now");
    driver.drop_file("neo.zip", &zip(neo(), &[]));
    driver.click("Import progress");
    assert_eq!(imported(&driver)[0].title, "Across");

    driver.drop_file("lix.zip", &zip(lix(), &[]));
    driver.click("Records");
    for news in ["Imported your progress on 1 level from Lix.", "That progress has no new wins."] {
        driver.wait(5.0);
        driver.drop_file("trophies (1).sdl", TROPHIES.as_bytes());
        driver.expect(news);
    }
    driver.drop_file("trophies.sdl", b"trophy file=\"a");
    driver.expect("trophies.sdl: line 1: a text has no closing quote");
    assert_eq!(imported(&driver).len(), 2);
}

#[test]
fn a_better_imported_win_leaves_the_players_own_record_and_replay() {
    let mut driver = Driver::new();
    driver.drop_file("lix.zip", &zip(lix(), &[]));
    let level = driver.app.shell.catalogue.library().level("An amble").unwrap();
    driver.app.shell.records.add_measured(&MeasuredWin::of(&level, &Default::default()).unwrap());
    let own = driver.app.shell.records.best(level.entry.fingerprint).cloned();
    driver.drop_file("trophies.sdl", TROPHIES.as_bytes());
    assert_eq!(imported(&driver).len(), 1);
    assert_eq!(driver.app.shell.records.best(level.entry.fingerprint).cloned(), own);
    assert!(driver.paints("2 of 2 saved") && !driver.paints("Won in Lix"));
}

#[test]
fn kept_imported_wins_open() {
    let kept = include_str!("../../../../tests/kept/version-2/game/progress-imported.toml");
    let driver = Driver::on(&Memory::holding("progress.toml", kept));
    let [bare, full] = &imported(&driver)[..] else { panic!("there are two") };
    assert_eq!((&*bare.program, bare.saved), ("Lix", None));
    assert_eq!((full.saved, full.skills, full.milliseconds), (Some(8), Some(2), Some(37294)));
    assert!(full.talismans.iter().eq(&[-1, 7]));
}

#[test]
fn the_browser_opens_where_the_player_has_got_to_and_each_rank_is_a_click_away() {
    let levels = crate::campaign();
    let ranks: Vec<_> = levels.chunk_by(|one, next| one.entry.rank == next.entry.rank).collect();
    for size in [MONITOR, PHONES[0], PHONES[2]] {
        let mut driver = Driver::new();
        for level in ranks[0] {
            driver.app.shell.records.add_measured(&MeasuredWin::of(level, level.solution.as_ref().unwrap()).unwrap());
        }
        driver.size = size;
        driver.app.open(Opening::Game(String::new()));
        let sees = |driver: &Driver, label: &str| driver.window().contains(driver.rect_of(label).center());
        for rank in &ranks[1..] {
            if rank[0].entry.rank != ranks[1][0].entry.rank {
                assert!(sees(&driver, &rank[0].entry.rank), "{} at {size}", rank[0].entry.rank);
                driver.click(&rank[0].entry.rank);
            }
            driver.wait(0.6);
            assert!(sees(&driver, &rank[0].entry.title), "{} at {size}", rank[0].entry.title);
        }
        driver.size = size.yx();
        driver.wait(0.2);
        assert!(driver.shows(&ranks[ranks.len() - 1][0].entry.title), "after turning from {size}");
    }
}
