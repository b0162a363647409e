//! Getting into a match: practice, invitations, rooms and hosting.

use std::time::Duration;

use eframe::egui::{Event, Key};
use lemmus_app::platform::Arrival;
use lemmus_app::screens::Play;
use lemmus_engine::TeamColour;
use lemmus_net::packet::{Greeting, MapKind, MapKinds, Profile, Secret, ToServer};

use crate::driver::{Driver, EVERY_SIZE};
use crate::memory::{LocalServer, Memory};

fn visitor(server: &LocalServer) -> Driver {
    Driver::on(&Memory::default().with_server(server))
}

fn choose_a_map(driver: &mut Driver) {
    let title = driver.app.shell.catalogue.levels().find(|it| it.rules.team_count() == 2).unwrap().title.clone();
    driver.click_each(&["Choose a map", &title]);
}

/// Ada has made a private room with a map, and Bo has followed her invitation.
fn two_in_a_room(server: &LocalServer) -> (Driver, Driver) {
    let (mut ada, mut bo) = (visitor(server), visitor(server));
    ada.click("Matches");
    ada.type_into("Name", "Ada");
    ada.click_each(&["Join", "New private room"]);
    choose_a_map(&mut ada);
    ada.click("Invite");
    bo.receive(Arrival::Link(format!("#{}", ada.clipboard.split_once('#').unwrap().1)));
    bo.type_into("Name", "Bo");
    bo.click("Join");
    ada.settle();
    (ada, bo)
}

#[test]
fn a_lone_newcomer_is_in_a_match_with_a_bot_after_two_presses() {
    let mut driver = Driver::new();
    driver.click_each(&["Matches", "Play a bot"]);
    assert_eq!(driver.session().game().team_count(), 2);
}

#[test]
fn a_bot_joins_a_room_and_plays_its_own_team() {
    let mut driver = visitor(&LocalServer::new(0));
    driver.click_each(&["Matches", "Join", "New private room"]);
    choose_a_map(&mut driver);
    driver.click_each(&["Add a bot", "Add a bot", "Remove Bot 2"]);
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
    bo.type_into("Message", "Go easy on me");
    bo.press(&[Key::Enter, Key::Escape]);
    bo.click("Ready");
    ada.settle();
    ada.expect("Bo: Go easy on me");
    ada.expect("Bo, Blue, ready");
    ada.click_each(&["Green", "Handicap", "Lemmings less", "Lemmings less", "Done", "Ready"]);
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
    bo.click_each(&["Matches", "Join"]);
    assert!(bo.session().frame() > 100 && bo.session().own_team().is_some_and(|team| team.0 == 1));
}

#[test]
fn a_damaged_map_gets_a_message_and_the_room_goes_on() {
    let server = LocalServer::new(0);
    let mut ada = visitor(&server);
    ada.click_each(&["Matches", "Join", "New room"]);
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
    ada.click_each(&["Add a bot", "Ready"]);
    assert!(ada.app.screen::<Play>().is_some());
}

#[test]
fn a_room_fits_every_screen() {
    let (mut ada, _bo) = two_in_a_room(&LocalServer::new(0));
    for size in EVERY_SIZE {
        ada.size = size;
        ada.wait(0.5);
        assert_eq!(ada.cut_short, [""; 0], "{size}");
        let (screen, foot) = (ada.window(), ada.rect_of("Ready"));
        assert!(screen.contains_rect(foot) && screen.contains_rect(ada.rect_of("Invite")) && foot.height() >= 44.0);
    }
}

#[test]
fn what_the_first_version_remembered_is_read() {
    let memory = Memory::holding("matches.toml", include_str!("../../../../tests/kept/version-1/game/matches.toml"));
    let mut driver = Driver::on(&memory.with_server(&LocalServer::new(0)));
    driver.click_each(&["Matches", "Join", "New room"]);
    driver.expect("Ada, Purple, not ready");
}

#[test]
fn host_says_who_can_connect_and_asks_before_it_stops() {
    let homes = tempfile::tempdir().unwrap();
    let mut host = Driver::on_disk(&homes.path().join("host"));
    host.click_each(&["Matches", "Host"]);
    host.expect("Only programs on this computer can connect.");
    host.click("This computer only");

    host.wait_for("Guest, Red");
    host.expect("You are hosting at 127.0.0.1:");
    host.click("Invite");

    let mut guest = Driver::on_disk(&homes.path().join("guest"));
    guest.receive(Arrival::Link(host.clipboard.clone()));
    guest.click("Join");
    guest.wait_for("Guest, Blue");
    host.click("Back");
    host.wait_for("Open rooms");
    host.click_each(&["Back", "Stop"]);
    guest.wait_for("The server has stopped.");
}
