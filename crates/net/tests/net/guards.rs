//! What the server refuses, and that the room goes on.

use std::net::IpAddr;

use lemmus_engine::TeamColour::{Red, Yellow};
use lemmus_net::packet::{FromServer, MapKind, Notice, Profile, Readiness, ToServer};
use lemmus_net::{ClientNews, Destination, limits};

use crate::bench::{Bench, nuke, order};

#[test]
fn the_three_inputs_that_lix_leaves_unguarded_are_dropped() {
    let (mut bench, ada, bo) = Bench::with_duel();
    let early = bench.connect();
    for packet in [ToServer::GoTo(1), ToServer::NewRoom, ToServer::Chat(b"hi".into()), order(early, 1)] {
        bench.inject(early, &packet);
    }
    bench.inject(ada, &ToServer::Hello(Profile::new(b"Again".into(), Yellow), None));
    bench.inject(ada, &ToServer::GoTo(255));
    assert_eq!([early, ada, bo].map(|id| bench.take_sent(id)), [[], [], []]);
    bench.act(ada, |client| client.give(nuke(5)));
    assert_eq!(bench.commands(bo), [nuke(5).by(ada)]);
}

#[test]
fn nobody_commands_another_team() {
    let (mut bench, ada, bo) = Bench::with_duel();
    let cleo = bench.join("Cleo", Yellow);
    bench.go(cleo, Destination::Numbered(1));
    bench.act(cleo, |client| client.set_readiness(Readiness::Observing));
    for id in [ada, bo] {
        bench.act(id, |client| client.set_readiness(Readiness::Ready));
    }
    bench.inject(bo, &order(ada, 1));
    bench.inject(cleo, &order(ada, 2));
    bench.drop_out(bo);
    // Lix's server would count this for blue.
    let heir = bench.join_with_lix("Heir");
    assert_eq!(heir, bo);
    bench.go(heir, Destination::Numbered(1));
    bench.inject(heir, &order(heir, 3));
    let relayed = bench.take_sent(ada).into_iter().filter(|it| matches!(it, FromServer::Order { .. }));
    assert_eq!((relayed.count(), bench.commands(ada)), (1, vec![nuke(1).by(bo)]));
}

#[test]
fn a_command_far_from_the_clock_makes_nobody_rewind() {
    for frame in [10, 100_000] {
        let (mut bench, ada, bo) = Bench::with_duel();
        bench.wait(600);
        bench.act(ada, |client| client.give(nuke(8_600)));
        bench.act(bo, |client| client.give(nuke(frame)));
        assert_eq!(bench.commands(ada), [nuke(8_600).by(ada)]);
        assert_eq!((bench.notices(bo), bench.closed), (vec![Notice::OutOfTime], vec![bo]));
    }
}

#[test]
fn a_player_has_a_share_of_a_matchs_commands() {
    let (mut bench, ada, bo) = Bench::with_duel();
    for count in 0..=limits::COMMANDS / 2 {
        bench.wait(u64::from(count % 30 == 0));
        bench.inject(bo, &order(bo, 15 * bench.now.as_secs() as u32));
    }
    assert_eq!((bench.commands(ada).len(), bench.notices(bo)), (limits::COMMANDS / 2, vec![Notice::TooManyCommands]));
}

#[test]
fn a_flood_ends_its_senders_connection_and_brisk_play_does_not() {
    let (mut bench, ada, bo) = Bench::with_duel();
    for second in 1..60 {
        bench.wait(1);
        bench.act(ada, |client| client.chat("quick"));
        (0..15).for_each(|frame| bench.act(ada, |client| client.give(nuke(15 * second + frame))));
    }
    bench.take_sent(ada);
    (0..1000).for_each(|_| bench.act(bo, |client| client.chat("spam")));
    assert_eq!((bench.notices(bo), &bench.closed), (vec![Notice::TooFast], &vec![bo]));
    let sent = bench.take_sent(ada);
    assert_eq!((sent.len(), sent.last()), (limits::POINTS as usize / 10 + 1, Some(&FromServer::Disconnected(bo))));
}

#[test]
fn asking_for_a_large_map_again_and_again_is_a_flood() {
    let (mut bench, ada, bo) = Bench::with_duel();
    bench.act(ada, |client| client.choose_map(MapKind::Tiled, vec![b'#'; limits::MAP_BYTES].into()));
    for room in [0, 1].repeat(8) {
        bench.go(bo, Destination::Numbered(room));
    }
    assert_eq!(bench.closed, [bo]);
}

#[test]
fn a_map_that_is_too_large_gets_a_message_and_the_room_keeps_its_own() {
    let (mut bench, ada, bo) = Bench::with_duel();
    let large = || vec![b'#'; limits::MAP_BYTES + 1].into();
    bench.inject(bo, &ToServer::Map(MapKind::Tiled, large()));
    bench.act(bo, |client| client.choose_map(MapKind::Tiled, large()));
    assert_eq!(bench.notices(bo), [Notice::MapTooLarge; 2]);
    assert!(bench.take_sent(ada).is_empty() && bench.closed.is_empty());
    assert_eq!(bench.client(ada).map.as_deref(), Some(&b"a map"[..]));
}

#[test]
fn connections_are_limited_in_all_and_for_each_address() {
    let mut bench = Bench::new();
    let mut admitted = |address: fn(usize) -> String| {
        let answers = (0..200).map(|count| bench.server.connect(address(count).parse::<IpAddr>().unwrap(), bench.now));
        let answers: Vec<_> = answers.collect();
        (answers.iter().flatten().count(), answers[199].unwrap_err())
    };
    let crowded = (limits::CLIENTS_AT_ONE_ADDRESS, Notice::CrowdedAddress);
    assert_eq!(admitted(|_| "192.0.2.1".into()), crowded);
    assert_eq!(admitted(|count| format!("2001:db8::{count}")), crowded);
    assert_eq!(admitted(|_| "127.0.0.1".into()), (limits::CLIENTS - 2 * limits::CLIENTS_AT_ONE_ADDRESS, Notice::Full));
}

#[test]
fn a_connection_that_says_no_hello_is_closed() {
    let mut bench = Bench::new();
    let (silent, _) = (bench.connect(), bench.join("Ada", Red));
    bench.wait(limits::TIME_TO_SPEAK.as_secs());
    assert_eq!(bench.closed, [silent]);
}

#[test]
fn names_and_chat_stay_one_line_of_text() {
    let mut bench = Bench::new();
    let (ada, odd) = (bench.join("Ada", Red), bench.connect());
    bench.inject(odd, &ToServer::Hello(Profile::new(b"X\n! 1 0 NUKE 0\x1b[2J\xFF".into(), Yellow), None));
    bench.inject(odd, &ToServer::Chat("a\r\nb\u{202E}c".into()));
    let name = "X ! 1 0 NUKE 0 [2J\u{FFFD}";
    assert_eq!(
        bench.client(ada).take_news().pop(),
        Some(ClientNews::Chat { name: name.into(), text: "a  b c".into() })
    );
    assert_eq!(bench.client(ada).people[&odd].as_player(odd).name, name);
    assert_eq!(bench.log[1], format!("player 1 ({name}) has come from 127.0.0.1"));
}
