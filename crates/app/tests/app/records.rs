//! Records in three categories, importing them, and the solver's improvements.

use eframe::egui::Key;
use lemmus_app::Opening;
use lemmus_engine::{Category, Playback, Score, Stop};
use lemmus_library::backup::zip_of;
use lemmus_library::records::{Winner, record_time};
use lemmus_library::store::Store;
use lemmus_library::{Level, ReplayFile};

use crate::driver::{Driver, PHONES};
use crate::memory::Memory;
use crate::{campaign, level_of, solution_of};

/// Four lemmings walk to the exit.
const WALK: &str = "version = 1\ntitle = \"Walk\"\nlemmings = 4\nrequired = 1\nskills = { bomber = 4, climber = 4 }\n\
    terrain = [{ rect = [0, 100, 300, 10] }]\nobjects = [{ hatch = [60, 60] }, { exit = [220, 100] }]\n";

/// What the next visit would find.
fn stored(driver: &Driver, winner: Winner, level: &Level) -> Option<[Score; 3]> {
    let later = Driver::on(&driver.memory);
    let (records, lineages) = (&later.app.shell.records, crate::lineages());
    let record = records.best_of(winner, level.entry.fingerprint)?;
    Some(Category::ALL.map(|category| {
        let best = record.best(category);
        let replay = records.replay(&best.replay, level, &lineages).unwrap().replay;
        let outcome = Playback::new(level.start()).run(&replay, Stop::AtEnd);
        assert_eq!((outcome.saved, outcome.last_rescue), (best.score.saved, Some(best.score.frames)), "{category}");
        best.score
    }))
}

fn step_until_saved(driver: &mut Driver, saved: u32) {
    while driver.session().game().status().saved < saved {
        driver.step_to(driver.session().frame() + 1);
    }
}

fn win_with_a_needless_climber() -> (Driver, Level) {
    let (mut driver, level) = (Driver::new(), level_of(WALK));
    driver.start(level.clone(), 70);
    driver.click("Climber");
    driver.click_at(driver.position_of(0));
    driver.play_out();
    (driver, level)
}

#[test]
fn the_result_shows_the_time_of_the_last_rescue_and_each_category_keeps_its_own_replay() {
    let (mut driver, level) = win_with_a_needless_climber();
    let [first, ..] = stored(&driver, Winner::Player, &level).unwrap();
    driver.expect(&format!("{}. Your best", record_time(driver.session().time_at(first.frames))));

    // Without the last lemming, the last rescue comes sooner.
    driver.click("Play again");
    driver.press(&[Key::Space]);
    driver.step_to(175);
    driver.click("Bomber");
    driver.click_at(driver.position_of(3));
    driver.play_out();
    driver.expect("3 saved. Best: 4");
    let [most, fewest, quickest] = stored(&driver, Winner::Player, &level).unwrap();
    assert_eq!((most, fewest, quickest.saved), (first, first, 3));
    assert!(quickest.frames < first.frames);
}

#[test]
fn leaving_at_the_moment_of_the_win_gives_no_better_time_than_the_replay_has() {
    let (mut driver, level) = (Driver::new(), level_of(WALK));
    driver.start(level.clone(), 1);
    step_until_saved(&mut driver, 1);
    let crashed = Memory::default();
    for name in driver.memory.disk().list("").unwrap() {
        crashed.disk().write(&name, &driver.memory.disk().read(&name).unwrap().unwrap()).unwrap();
    }
    driver.app.close();
    let scores = stored(&driver, Winner::Player, &level).unwrap();
    assert_eq!(scores.map(|score| score.saved), [4; 3]);

    let mut after_crash = Driver::on(&crashed);
    after_crash.app.open(Opening::Level(level.clone(), None));
    assert_eq!(stored(&after_crash, Winner::Player, &level), Some(scores));
}

#[test]
fn what_the_solver_improves_is_its_own_even_if_it_is_taken_over_saved_and_imported() {
    let (mut driver, level) = win_with_a_needless_climber();
    let own = stored(&driver, Winner::Player, &level);
    driver.click("Improve this");
    driver.expect("This win: 4 saved with 1 skill in ");
    driver.click("Be quicker");
    while !driver.shows("Watch the solver's: Least time") {
        assert!(driver.shows("Stop"), "the search has ended with nothing");
        driver.settle();
    }
    driver.click("Watch the solver's: Least time");
    assert!(stored(&driver, Winner::Solver, &level).unwrap()[2].frames < own.unwrap()[2].frames);
    driver.press(&[Key::Space]);
    driver.step_to(driver.session().replay().last_frame().unwrap() + 1);
    driver.press(&[Key::C]);
    driver.play_out();
    driver.expect("This is the solver's game");
    driver.click("Save replay");
    assert_eq!(stored(&driver, Winner::Player, &level), own);

    let file = driver.offered("walk.lemmus");
    let opened = ReplayFile::from_bytes(&crate::lineages(), "walk.lemmus", &file).unwrap();
    assert!(opened.parsed.replay.is_solvers);
    driver.click("Play again");
    driver.play_out();
    assert_eq!(stored(&driver, Winner::Player, &level).unwrap()[1].skills, 0);
}

#[test]
fn a_folder_of_replays_fills_the_table_whose_rows_lead_to_each_record() {
    let levels = campaign();

    let mut files: Vec<_> =
        levels[..6].iter().map(|level| (format!("a/{}.lemmus", level.entry.number), solution_of(level))).collect();
    files.push(("lost.lemmus".into(), b"lemmus replay 1\nlevel Down to Earth\n".into()));
    files.push(("odd.lemmus".into(), b"lemmus replay 1\nlevel Nowhere\n".into()));
    let zip = zip_of(&files.into_iter().collect()).unwrap();

    for size in PHONES {
        let mut driver = Driver::of_size(size);
        driver.click_each(&["Levels", "Records"]);
        for news in ["6 of 8 replays won. You have new records on 6 levels.", "You have no new record."] {
            driver.drop_file("mine.zip", &zip);
            driver.settle();
            driver.expect(news);
        }
        driver.expect("odd.lemmus: its level \"Nowhere\" was not found");
        assert!(driver.paints(&format!("6 of {} won", levels.len())) && driver.paints("10/10"));
        driver.click_each(&["Down to Earth", "Watch yours: Most saved"]);
        assert_eq!(Some(driver.session().replay()), levels[0].solution.as_ref());
    }
}

#[test]
fn kept_progress_of_version_2_has_each_category_and_the_solvers_apart() {
    let kept = include_str!("../../../../tests/kept/version-2/game/progress.toml");
    let driver = Driver::on(&Memory::holding("progress.toml", kept));
    let record = |winner| &driver.app.shell.records.progress().of(winner)["0123456789abcdef"];
    let figures = |winner| Category::ALL.map(|it| record(winner).best(it)).map(|it| (it.score.skills, it.milliseconds));
    assert_eq!(figures(Winner::Player), [(2, Some(37294)), (1, Some(40600)), (5, Some(29000))]);
    assert_eq!(figures(Winner::Solver), [(0, Some(34800)); 3]);
}
