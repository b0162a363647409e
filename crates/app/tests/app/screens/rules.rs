//! Which rules a replay runs under.

use eframe::egui::Key;
use lemmus_app::Opening;
use lemmus_engine::{Command, Game, TimedCommand};
use lemmus_library::{Level, Library, ReplayFile};

use crate::driver::Driver;
use crate::{YARD, corpus, level_of, lineages, yard};

/// Opens a replay that was made on `recorded`, which is `level` under some rules.
fn watch_a_nuke(driver: &mut Driver, level: &Level, recorded: &Level) {
    let text = recorded.replay_text(&[TimedCommand::new(60, Command::Nuke)].into_iter().collect());
    let file = ReplayFile::from_bytes(&lineages(), "nuke.lemmus", text.as_bytes()).unwrap();
    driver.open(Opening::Replay(file.on_level(level.clone()).unwrap()));
}

#[test]
fn a_replays_own_rules_go_with_its_last_command_and_come_back_with_it() {
    let shifted = level_of(&format!("quirks = {{ hatch-25 = true }}\n{YARD}"));
    let first_column = |start: &Game| {
        let mut game = start.clone();
        while game.status().released == 0 {
            game.advance(&mut Vec::new());
        }
        game.lemmings().next().unwrap().position.x
    };
    let shift = |driver: &Driver| first_column(driver.session().timeline().start()) - first_column(&yard().start());
    let mut driver = Driver::new();
    watch_a_nuke(&mut driver, &yard(), &yard());
    assert_eq!((shift(&driver), driver.paints("Rules of")), (0, false));
    watch_a_nuke(&mut driver, &yard(), &yard().with_rules(shifted.rules().clone()).unwrap());
    for (label, expected) in [("Play on", (1, true)), ("Start afresh", (0, false)), ("Restore replay", (1, true))] {
        driver.press(&[Key::Escape]);
        driver.click(label);
        assert_eq!((shift(&driver), driver.paints("Rules of this replay")), expected, "{label}");
    }
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn a_dos_replay_names_its_rules_while_it_plays_and_at_its_end() {
    let (mut driver, mut library) = (Driver::new(), Library::new(lineages()));
    library.add_path(&corpus::folder("dos/games/original")).unwrap();
    let level = library.load(&library.levels()[0]).unwrap();
    for (program, title) in [("lemmix", "Lemmix 3"), ("dos-program", "the DOS program")] {
        watch_a_nuke(&mut driver, &level, &level.as_in(program).unwrap());
        assert!(driver.paints(&format!("Rules of {title}")));
        driver.play_out();
        driver.expect(&format!("by the rules of {title}"));
    }
}
