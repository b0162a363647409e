//! The play screen in a battle, against bots and against people.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{Event, Key};
use lemmus_app::screen::{Go, Route};
use lemmus_app::{Opening, Stage};
use lemmus_engine::{Command, Lineup, Player, PlayerId, TeamColour, TimedCommand};
use lemmus_library::store::Store;
use lemmus_library::{Level, Library};
use lemmus_play::{Heard, MatchLink, Said, Session};

use crate::driver::{Driver, PHONES};

fn map_for_two() -> Level {
    let library = Library::built_in(crate::lineages());
    library.load(library.levels().iter().find(|level| level.rules.team_count() == 2).unwrap()).unwrap()
}

/// What has been said, and what is still to be heard.
#[derive(Clone, Default)]
struct Wire(Rc<RefCell<(Vec<Said>, Vec<Heard>)>>);

impl MatchLink for Wire {
    fn send(&mut self, said: Said) {
        self.0.borrow_mut().0.push(said);
    }

    fn poll(&mut self, _: &Session) -> Vec<Heard> {
        std::mem::take(&mut self.0.borrow_mut().1)
    }
}

impl Wire {
    fn tell(&self, driver: &mut Driver, heard: Heard) {
        self.0.borrow_mut().1.push(heard);
        driver.settle();
    }
}

fn join(teams: usize, me: Option<PlayerId>) -> (Driver, Wire) {
    let (mut driver, wire) = (Driver::new(), Wire::default());
    let player = |(id, &colour)| Player::new(PlayerId(id), format!("Guest {id}"), colour);
    let lineup = Lineup::new((0..).zip(&TeamColour::AS_DEALT[..teams]).map(player).collect(), Vec::new());
    let stage = Stage::new(map_for_two().for_lineup(lineup).unwrap()).unwrap();
    driver.app.go(Go::into(Route::Match(stage.into(), me, Box::new(wire.clone()))));
    driver.settle();
    (driver, wire)
}

fn vote(player: u8) -> Heard {
    Heard::Command(TimedCommand::new(2, Command::Nuke).by(PlayerId(player)))
}

#[test]
fn a_match_waits_for_no_key_menu_or_other_screen() {
    let (mut driver, _) = join(2, Some(PlayerId(1)));
    assert!(!driver.shows("Pause") && !driver.shows("Timeline"));
    driver.press(&[Key::Space, Key::Escape]);
    driver.wait(2.0);
    driver.click("Settings");
    driver.wait(2.0);
    driver.press(&[Key::Escape]);
    assert!((60..75).contains(&driver.session().frame()), "{}", driver.session().frame());
}

#[test]
fn typing_in_the_chat_presses_no_key_of_the_game() {
    let (mut driver, wire) = join(2, Some(PlayerId(0)));
    driver.press(&[Key::Enter]);
    driver.settle();
    driver.frame(vec![Event::Text("nn".into())]);
    driver.press(&[Key::N, Key::N, Key::Enter]);
    driver.click("Chat, in a match");
    driver.frame(vec![Event::Text("never mind".into())]);
    driver.press(&[Key::Escape]);
    assert_eq!(wire.0.borrow().0, [Said::Chat("nn".into())]);
    assert!(!driver.shows("Leave the match") && !driver.shows("Send"));

    wire.tell(&mut driver, Heard::Chat { name: Some("Bo".into()), text: "good\nluck".into() });
    assert!(driver.paints("Bo: good luck"));
    driver.wait(13.0);
    assert!(!driver.paints("good luck"));
}

#[test]
fn a_match_ends_in_its_scores_and_one_replay_that_has_even_the_latest_command() {
    let (mut driver, wire) = join(2, Some(PlayerId(0)));
    driver.wait(1.0);
    driver.press(&[Key::N, Key::N]);
    wire.tell(&mut driver, vote(1));
    driver.expect("Place 1: Guest 1, score 0");
    wire.tell(&mut driver, vote(1));
    driver.click("Back to the room");
    assert_eq!(Rc::strong_count(&wire.0), 1);

    let disk = driver.memory.disk();
    let [name] = &disk.list("matches").unwrap()[..] else { panic!("there is not one replay") };
    driver.drop_file("match.lemmus", &disk.read(name).unwrap().unwrap());
    assert_eq!((driver.session().replay().commands().len(), driver.session().game().team_count()), (3, 2));
}

#[test]
fn a_lost_connection_ends_the_match_and_says_why() {
    let (mut driver, wire) = join(2, None);
    wire.tell(&mut driver, Heard::Lost("the server has gone".into()));
    driver.expect("The server has gone.");
    driver.wait(1.0);
    assert!(driver.session().frame() < 5);
}

#[test]
fn eight_teams_fit_on_any_phone() {
    let (mut driver, wire) = join(8, Some(PlayerId(3)));
    for label in ["Guest 7: score 0", "Back to the room"] {
        for size in PHONES {
            driver.size = size;
            driver.wait(0.5);
            driver.expect(label);
            let outside = driver.widgets.iter().find(|(_, rect)| !driver.window().expand(1.0).contains_rect(*rect));
            assert_eq!(outside, None, "{size:?}");
        }
        (0..8).for_each(|player| wire.tell(&mut driver, vote(player)));
    }
}

#[test]
fn a_map_for_teams_offers_a_bot_who_waits_for_the_menu_and_leaves_no_record() {
    let mut driver = Driver::new();
    driver.open(Opening::Level(map_for_two(), None));
    assert!(driver.shows("2 teams of") && !driver.shows("Solution"));
    driver.press(&[Key::Enter]);
    driver.expect("Bot: score 0");
    driver.press(&[Key::N, Key::N, Key::Escape]);
    let frame = driver.session().frame();
    driver.wait(1.0);
    assert_eq!(driver.session().frame(), frame);
    driver.click_each(&["Leave the match", "Last match"]);
    assert!(driver.session().is_watching() && driver.app.shell.records.progress().is_empty());
}
