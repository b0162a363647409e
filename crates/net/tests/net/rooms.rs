//! What our clients and our server do beyond Lix's.

use lemmus_engine::TeamColour::{Blue, Red, Yellow};
use lemmus_net::packet::{FromServer, MapKind, Notice, Secret, StateCheck};
use lemmus_net::{Client, ClientNews, Destination, limits};

use crate::bench::{Bench, identity, nuke};

const ROOM: Destination = Destination::Numbered(1);

#[test]
fn a_private_room_is_not_listed_and_opens_only_to_its_secret() {
    let mut bench = Bench::new();
    let [ada, bo, cleo] = ["Ada", "Bo", "Cleo"].map(|name| bench.join(name, Red));
    let private = Destination::Private(Secret([7; 12]));
    bench.go(ada, private);
    assert_eq!(bench.client(ada).place, private);
    assert!(bench.client(bo).rooms.is_empty());

    bench.go(bo, ROOM);
    assert_eq!((bench.notices(bo), bench.client(bo).place), (vec![Notice::RoomIsPrivate], Destination::LOBBY));
    bench.go(cleo, Destination::Private(Secret([8; 12])));
    bench.go(bo, private);
    assert_eq!(Vec::from_iter(bench.client(ada).people.keys()), [&ada, &bo]);
    assert!(!bench.log.concat().contains("0707"));
}

#[test]
fn only_those_who_can_play_a_rooms_map_are_let_in() {
    let mut bench = Bench::new();
    let (ada, lix) = (bench.join("Ada", Red), bench.join_with_lix("Lix"));
    let phone = bench.join_as(Client::new(identity("Phone", Blue, false)));
    let choose = |bench: &mut Bench, kind| bench.act(ada, |client| client.choose_map(kind, b"map".as_slice().into()));
    bench.go(ada, ROOM);
    choose(&mut bench, MapKind::Whole);
    bench.take_sent(lix);
    bench.go(lix, ROOM);
    let told = b"[server] That room plays a map that only Lemmus can read.".into();
    assert_eq!(bench.take_sent(lix), [FromServer::Chat { who: lix, text: told }]);

    bench.go(phone, ROOM);
    assert_eq!(bench.client(phone).map.as_deref(), Some(&b"map"[..]));
    choose(&mut bench, MapKind::Tiled);
    assert_eq!(bench.notices(ada), [Notice::SomebodyLacksTiles]);

    bench.go(phone, Destination::LOBBY);
    choose(&mut bench, MapKind::Tiled);
    bench.go(phone, ROOM);
    assert_eq!(bench.notices(phone), [Notice::RoomNeedsTiles]);
    bench.go(lix, ROOM);
    choose(&mut bench, MapKind::Whole);
    assert_eq!(bench.notices(ada), [Notice::SomebodyLacksLemmus]);
}

#[test]
fn our_clients_list_of_rooms_does_not_go_stale() {
    let mut bench = Bench::new();
    let (ada, bo) = (bench.join("Ada", Red), bench.join("Bo", Red));
    bench.go(ada, Destination::NewRoom);
    assert_eq!(bench.client(bo).rooms.len(), 1);
    bench.drop_out(ada);
    assert!(bench.client(bo).rooms.is_empty());
}

#[test]
fn a_dropped_player_returns_under_another_number_and_commands_the_same_team() {
    let (mut bench, ada, bo) = Bench::with_duel();
    bench.act(bo, |client| client.give(nuke(10)));
    let gone = bench.drop_out(bo);
    assert_eq!(bench.join("Newcomer", Yellow), bo);
    bench.wait(20);
    bench.act(ada, |client| client.give(nuke(300)));

    let key = gone.ticket().unwrap();
    let back = bench.join_as(gone);
    bench.act(back, |client| client.return_as(key));
    bench.act(back, |client| client.give(nuke(301)));
    let all = [nuke(10).by(bo), nuke(300).by(ada), nuke(301).by(bo)];
    assert_eq!((bench.commands(ada), bench.commands(back)), (all.into(), all.into()));
    let now = bench.now;
    let running = bench.client(back).running.as_ref().unwrap();
    assert_eq!((running.me, &*running.map, running.time(now).as_secs()), (Some(bo), &b"a map"[..], 20));
}

#[test]
fn a_place_is_given_back_only_for_its_key_and_only_while_it_is_empty() {
    let (mut bench, ada, bo) = Bench::with_duel();
    let (key, cleo) = (bench.client(ada).ticket().unwrap(), bench.join("Cleo", Red));
    bench.drop_out(bo);
    for key in [key, Secret::default()] {
        bench.act(cleo, |client| client.return_as(key));
    }
    assert_eq!(bench.notices(cleo), [Notice::NoMatch; 2]);
    assert!(bench.client(cleo).running.is_none());
}

#[test]
fn a_player_who_is_back_before_the_crash_is_noticed_gets_the_place_when_it_is() {
    let (mut bench, _, bo) = Bench::with_duel();
    let (key, restarted) = (bench.client(bo).ticket().unwrap(), bench.join("Bo again", Red));
    bench.act(restarted, |client| client.return_as(key));
    bench.go(restarted, ROOM);
    bench.wait(limits::SILENCE.as_secs());
    bench.drop_out(bo);
    assert_eq!(bench.client(restarted).running.as_ref().unwrap().me, Some(bo));
}

#[test]
fn a_match_that_everybody_has_dropped_out_of_is_kept_for_a_while() {
    for (seconds, is_kept) in [(limits::TIME_TO_RETURN.as_secs() - 1, true), (limits::TIME_TO_RETURN.as_secs(), false)]
    {
        let (mut bench, ada, bo) = Bench::with_duel();
        bench.drop_out(ada);
        let key = bench.drop_out(bo).ticket().unwrap();
        bench.wait(seconds);
        let restarted = bench.join("Bo again", Red);
        bench.act(restarted, |client| client.return_as(key));
        assert_eq!(bench.client(restarted).running.is_some(), is_kept);
    }
}

#[test]
fn a_client_that_comes_again_takes_over_from_its_dead_connection() {
    let (mut bench, _, bo) = Bench::with_duel();
    let again = bench.join("Bo", Blue);
    let key = bench.client(bo).ticket().unwrap();
    bench.act(again, |client| client.return_as(key));
    assert_eq!(bench.closed, [bo]);
    assert_eq!(bench.client(again).running.as_ref().unwrap().me, Some(bo));
}

#[test]
fn games_are_out_of_step_when_the_same_commands_give_another_state() {
    let (mut bench, ada, bo) = Bench::with_duel();
    let mut compare = |frame, inputs, state| {
        bench.act(ada, |client| client.check(StateCheck { frame, inputs: 1, state: 1 }));
        bench.act(bo, |client| client.check(StateCheck { frame, inputs, state }));
        let news = [ada, bo].map(|id| bench.client(id).take_news()).concat();
        Vec::from_iter(news.into_iter().filter(|news| matches!(news, ClientNews::OutOfStep(_))))
    };
    assert_eq!(compare(0, 1, 1), []);
    assert_eq!(compare(75, 2, 2), [], "a command was on its way");
    assert_eq!(compare(150, 1, 2), ["Bo", "Ada"].map(|name| ClientNews::OutOfStep(name.into())));
    assert_eq!(compare(225, 1, 2), [], "it is said once");
}
