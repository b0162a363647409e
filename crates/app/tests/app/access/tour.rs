//! A walk through the screens.

use eframe::egui::Key;
use eframe::egui::accesskit::Action;
use lemmus_app::Opening;
use lemmus_app::screen::Go;
use lemmus_app::screens::Title;
use lemmus_library::backup::zip_of;

use crate::driver::Driver;
use crate::memory::{LocalServer, Memory};
use crate::{YARD, yard};

/// From the title, by the buttons to press. Each stop on the way is looked at once.
const WAYS: [&[&str]; 9] = [
    &["Levels", "Records", "Import"],
    &["Play", "Start", "Menu"],
    &["Matches", "Join", "New room", "Handicap"],
    &["Matches", "Play a bot", "Menu"],
    &["Lessons"],
    &["Add games"],
    &["Settings", "Language"],
    &["Help", "Gamepad"],
    &["Editor", "Menu"],
];

/// With a server to join. Nothing moves behind the title, which saves time.
pub fn visitor(memory: &Memory) -> Driver {
    memory.0.borrow_mut().prefers_reduced_motion = true;
    Driver::on(&memory.clone().with_server(&LocalServer::new(1)))
}

/// Returns the faults that `look` finds, each with its screen.
pub fn tour(driver: &mut Driver, mut look: impl FnMut(&mut Driver) -> Vec<String>) -> Vec<String> {
    let (mut faults, mut seen) = (Vec::new(), Vec::new());
    let mut stop = |driver: &mut Driver, place: String| {
        if !seen.contains(&place) {
            driver.settle();
            faults.extend(look(driver).into_iter().map(|fault| format!("{place}: {fault}")));
            seen.push(place);
        }
    };
    stop(driver, "title".into());
    for way in WAYS {
        for (index, name) in way.iter().enumerate() {
            driver.ask(name, Action::Click);
            stop(driver, way[..=index].join(" > "));
        }
        while driver.app.screen::<Title>().is_none() {
            driver.app.go(Go::Back);
        }
        driver.settle();
    }
    for (place, keys) in [("a loss", &[Key::N, Key::N][..]), ("a win", &[Key::Num8, Key::K, Key::Enter])] {
        driver.start(yard(), 107);
        driver.press(keys);
        driver.play_out();
        stop(driver, place.into());
    }
    driver.open(Opening::Level(yard(), None));
    driver.ask("Records", Action::Click);
    stop(driver, "a level's records".into());
    let files = [("one.toml".into(), YARD.replace("Yard", "Court").replace("lemmings = 4", "lemmings = 5").into())];
    driver.drop_file("mine.zip", &zip_of(&files.into()).unwrap());
    // Its notice would lie over the screen.
    driver.wait(5.0);
    driver.ask("Pack", Action::Click);
    stop(driver, "a pack".into());
    faults
}
