//! Getting into a match: practice, invitations, rooms and hosting.

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Pos2, Rect};
use lemmus_app::desktop::Desktop;
use lemmus_app::platform::Arrival;
use lemmus_app::screens::Play;
use lemmus_engine::TeamColour;
use lemmus_library::store::Store;
use lemmus_net::packet::{Greeting, MapKind, MapKinds, Profile, Secret, ToServer};

use crate::driver::{Driver, MONITOR, PHONES};
use crate::memory::{LocalServer, Memory};

fn visitor(server: &LocalServer) -> Driver {
    let memory = Memory::default();
    memory.0.borrow_mut().server = Some(server.clone());
    Driver::on(&memory)
}

fn type_into(driver: &mut Driver, field: &str, text: &str) {
    driver.click(field);
    driver.frame(vec![Event::Text(text.into())]);
    driver.settle();
}

fn click_all(driver: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| driver.click(label));
}

fn choose_a_map(driver: &mut Driver) {
    let title = driver.app.shell.catalogue.levels().find(|it| it.rules.team_count() == 2).unwrap().title.clone();
    click_all(driver, &["Choose a map", &title]);
}

/// Ada has made a private room with a map, and Bo has followed her invitation.
fn two_in_a_room(server: &LocalServer) -> (Driver, Driver) {
    let (mut ada, mut bo) = (visitor(server), visitor(server));
    ada.click("Matches");
    type_into(&mut ada, "Name", "Ada");
    click_all(&mut ada, &["Join", "New private room"]);
    choose_a_map(&mut ada);
    ada.click("Invite");
    bo.receive(Arrival::Link(format!("#{}", ada.clipboard.split_once('#').unwrap().1)));
    type_into(&mut bo, "Name", "Bo");
    bo.click("Join");
    ada.settle();
    (ada, bo)
}

#[test]
fn a_lone_newcomer_is_in_a_match_with_a_bot_after_two_presses() {
    let mut driver = Driver::new();
    click_all(&mut driver, &["Matches", "Play a bot"]);
    assert_eq!(driver.session().game().team_count(), 2);
}

#[test]
fn a_bot_joins_a_room_and_plays_its_own_team() {
    let mut driver = visitor(&LocalServer::new(0));
    click_all(&mut driver, &["Matches", "Join", "New private room"]);
    choose_a_map(&mut driver);
    click_all(&mut driver, &["Add a bot", "Add a bot", "Remove Bot 2"]);
    assert!(!driver.shows("Bot 2, "));
    driver.expect("Bot, Blue, not ready");
    driver.click("Ready");
    while driver.session().replay().is_empty() && driver.session().frame() < 600 {
        driver.wait(1.0);
    }
    let lineup = driver.session().game().lineup().unwrap();
    let bot = lineup.players().iter().find(|player| player.name == "Bot").unwrap().id;
    assert!(driver.session().replay().commands().iter().any(|timed| timed.player == bot));
}

#[test]
fn an_invitation_contacts_nobody_until_the_player_joins() {
    let mut driver = Driver::new();
    driver.frame(vec![Event::Paste("Come and play: somewhere.example:4000#room=7".into())]);
    driver.wait(1.0);
    driver.expect("You are invited");
    driver.receive(Arrival::Link("#room=12ab".into()));
    driver.expect("The invitation is damaged");
}

#[test]
fn two_friends_meet_by_a_link_chat_and_start_with_a_handicap() {
    let (mut ada, mut bo) = two_in_a_room(&LocalServer::new(0));
    ada.expect("Bo, Blue, not ready");
    type_into(&mut bo, "Message", "Go easy on me");
    bo.press(&[Key::Enter, Key::Escape]);
    bo.click("Ready");
    ada.settle();
    ada.expect("Bo: Go easy on me");
    ada.expect("Bo, Blue, ready");
    click_all(&mut ada, &["Green", "Handicap", "Lemmings less", "Lemmings less", "Done", "Ready"]);
    ada.expect("Bo, Blue, not ready");
    bo.click("Ready");
    ada.settle();
    let lineup = bo.session().game().lineup().unwrap();
    assert_eq!(ada.session().game().lineup(), Some(lineup));
    let first = &lineup.players()[0];
    assert_eq!((&*first.name, first.colour, &*first.handicap.lemmings.to_string()), ("Ada", TeamColour::Green, "5/6"));
}

#[test]
fn a_player_who_starts_the_program_again_is_back_in_the_match() {
    let (mut ada, mut bo) = two_in_a_room(&LocalServer::new(0));
    bo.click("Ready");
    ada.click("Ready");
    bo.wait(8.0);
    let memory = bo.memory.clone();
    drop(bo);
    let mut bo = Driver::on(&memory);
    bo.wait(8.0);
    click_all(&mut bo, &["Matches", "Join"]);
    assert!(bo.session().frame() > 100 && bo.session().own_team().is_some_and(|team| team.0 == 1));
}

#[test]
fn a_damaged_map_gets_a_message_and_the_room_goes_on() {
    let server = LocalServer::new(0);
    let mut ada = visitor(&server);
    click_all(&mut ada, &["Matches", "Join", "New room"]);
    let mut other = server.connect(Duration::ZERO);
    let greeting = Greeting { maps: MapKinds::ours(false), key: Secret::default() };
    let hello = ToServer::Hello(Profile::new(b"Other".into(), TeamColour::Blue), Some(greeting));
    for packet in [hello, ToServer::GoTo(1), ToServer::Map(MapKind::Whole, b"version = 1\nwidth = -".as_slice().into())]
    {
        other.send(packet.write());
    }
    ada.settle();
    ada.expect("The map that was chosen cannot be played here");
    ada.click("Ready");
    ada.expect("Guest, Red, not ready");
    drop(other);
    choose_a_map(&mut ada);
    click_all(&mut ada, &["Add a bot", "Ready"]);
    assert!(ada.app.screen::<Play>().is_some());
}

#[test]
fn a_room_fits_every_screen() {
    let (mut ada, _bo) = two_in_a_room(&LocalServer::new(0));
    for size in PHONES.into_iter().chain([MONITOR]) {
        ada.size = size;
        ada.wait(0.5);
        assert_eq!(ada.cut_short, [""; 0], "{size}");
        let (screen, foot) = (Rect::from_min_size(Pos2::ZERO, size), ada.rect_of("Ready"));
        assert!(screen.contains_rect(foot) && screen.contains_rect(ada.rect_of("Invite")) && foot.height() >= 44.0);
    }
}

#[test]
fn what_the_first_version_remembered_is_read() {
    let mut driver = visitor(&LocalServer::new(0));
    driver
        .memory
        .disk()
        .write("matches.toml", include_bytes!("../../../../tests/kept/version-1/game/matches.toml"))
        .unwrap();
    click_all(&mut driver, &["Matches", "Join", "New room"]);
    driver.expect("Ada, Purple, not ready");
}

#[test]
fn host_says_who_can_connect_and_asks_before_it_stops() {
    let desktop = |context: &_| Box::new(Desktop::new(None, Clone::clone(context)).with_speaker(Memory::default()));
    let mut host = Driver::with_platform(desktop);
    click_all(&mut host, &["Matches", "Host"]);
    host.expect("Only programs on this computer can connect.");
    host.click("This computer only");
    let until = |driver: &mut Driver, words| {
        let start = Instant::now();
        while !driver.shows(words) && start.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(20));
            driver.frame(Vec::new());
        }
        driver.expect(words);
    };
    until(&mut host, "Guest, Red");
    host.expect("You are hosting at 127.0.0.1:");
    host.click("Invite");

    let mut guest = Driver::with_platform(desktop);
    guest.receive(Arrival::Link(host.clipboard.clone()));
    guest.click("Join");
    until(&mut guest, "Guest, Blue");
    host.click("Back");
    until(&mut host, "Open rooms");
    click_all(&mut host, &["Back", "Stop"]);
    until(&mut guest, "The server has stopped.");
}
