//! Our server and our client in the places of Lix's, in meetings that were recorded.

use std::collections::BTreeMap;
use std::fs;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::Duration;

use lemmus_engine::{PlayerId, Replay};
use lemmus_library::{Library, ReplayFile, open_replay};
use lemmus_net::packet::{About, Admission, FromServer, LixVersion, ToServer};
use lemmus_net::{Client, Destination, Match, Output, Server};

use crate::bench::identity;

enum Step {
    Connect,
    Disconnect,
    Up(Vec<u8>),
    Down(Vec<u8>),
}

fn corpus() -> PathBuf {
    std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the folder of test games").into()
}

fn meeting(name: &str) -> Vec<(Duration, PlayerId, Step)> {
    let text = fs::read_to_string(corpus().join(format!("lix-multiplayer/wire/{name}.txt"))).unwrap();
    let bytes =
        |hex: &str| (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
    let read = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let step = match words[2] {
            "connect" => Step::Connect,
            "disconnect" => Step::Disconnect,
            ">" => Step::Up(bytes(words[3])),
            _ => Step::Down(bytes(words[3])),
        };
        (Duration::from_millis(words[0].parse().unwrap()), PlayerId(words[1].parse().unwrap()), step)
    };
    text.lines().filter(|line| !line.starts_with('#')).map(read).collect()
}

/// Takes out what a server is free to do otherwise.
fn comparable(packet: &[u8]) -> Option<Vec<u8>> {
    let mut packet = packet.to_vec();
    match packet[0] {
        110 => {
            // The rooms of Lix 0.9, which we do not let in.
            let is_kept = |entry: &&[u8]| entry[15] != 9;
            let rooms: Vec<_> = packet[16..].chunks(96).filter(is_kept).collect();
            let dropped = (packet[16..].len() / 96 - rooms.len()) as u8;
            packet = [&packet[..16], &rooms.concat()].concat();
            packet[9] -= dropped;
        }
        112 => packet[16..].as_chunks_mut::<96>().0.sort(),
        140 => packet[2..].sort(),
        142 => return None,
        _ => {}
    }
    Some(packet)
}

#[test]
#[ignore = "needs Lix's recorded packets"]
fn our_server_sends_what_lixs_did() {
    for (name, least_compared) in [("duel", 30), ("teams", 200), ("rooms", 55)] {
        let mut server = Server::new(0, About::default());
        let (mut expected, mut sent) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        let (mut clocks, mut old_client, mut old_rooms, mut time) = ([0; 2], None, Vec::new(), Duration::ZERO);
        for (now, peer, step) in meeting(name) {
            while time < now {
                time = now.min(time + Duration::from_millis(10));
                server.tick(time);
            }
            match step {
                Step::Connect => assert_eq!(server.connect(Ipv4Addr::LOCALHOST.into(), now), Ok(peer)),
                Step::Disconnect => {
                    server.disconnect(peer, now);
                    old_rooms.retain(|_| old_client != Some(peer));
                    old_client.take_if(|old| *old == peer);
                }
                Step::Up(packet) => match ToServer::read(&packet) {
                    Some(ToServer::GoTo(room)) if old_rooms.contains(&room) => {}
                    Some(ToServer::Hello(profile, _)) if profile.version.0[1] == 9 => {
                        let refusal =
                            FromServer::Answer { you: peer, admission: Admission::TooOld, version: LixVersion::OURS };
                        expected.entry(peer).or_default().push(refusal.write());
                        old_client = Some(peer);
                        server.receive(peer, &packet, now);
                    }
                    _ => server.receive(peer, &packet, now),
                },
                Step::Down(_) if old_client == Some(peer) => {}
                Step::Down(packet) => {
                    if let Some(FromServer::Rooms { rooms, .. }) = FromServer::read(&packet) {
                        old_rooms =
                            rooms.iter().filter(|it| !it.owner.version.is_compatible()).map(|it| it.number).collect();
                    }
                    clocks[0] += usize::from(packet[0] == 142);
                    expected.entry(peer).or_default().extend(comparable(&packet));
                }
            }
            for output in server.take_output() {
                if let Output::Send(peer, packet) = output {
                    clocks[1] += usize::from(packet[0] == 142);
                    sent.entry(peer).or_default().extend(comparable(&packet));
                }
            }
        }
        for (peer, expected) in &expected {
            for (index, pair) in sent[peer].iter().zip(expected).enumerate() {
                assert_eq!(pair.0, pair.1, "{name}: packet {index} to {peer:?}");
            }
        }
        assert!(sent == expected, "{name}: there are more or fewer packets");
        assert!(sent.values().flatten().count() >= least_compared, "{name}");
        assert!(clocks[0].abs_diff(clocks[1]) <= clocks[0] / 10, "{name}: the clock was sent {clocks:?} times");
    }
}

/// Makes the choice that a recorded packet shows.
fn choose(client: &mut Client, packet: ToServer) {
    match packet {
        ToServer::GoTo(room) => client.go(Destination::Numbered(room)),
        ToServer::NewRoom => client.go(Destination::NewRoom),
        ToServer::Profile { profile, .. } => match client.profile().unwrap() {
            own if own.colour != profile.colour => client.set_colour(profile.colour),
            own if own.handicap != profile.handicap => client.set_handicap(profile.handicap),
            _ => client.set_readiness(profile.readiness),
        },
        ToServer::Chat(text) => client.chat(str::from_utf8(&text).unwrap()),
        ToServer::Map(kind, map) => client.choose_map(kind, map),
        ToServer::Order { from, order } => {
            let timed = order.command(from, &client.running.as_ref().unwrap().lineup).unwrap();
            client.give(timed);
        }
        other => panic!("Lix sent {other:?}"),
    }
}

fn assert_is_recorded(library: &Library, played: &Match, name: &str) {
    let path = corpus().join(format!("lix-multiplayer/cases/wire/{name}.txt"));
    let recorded = open_replay(library, ReplayFile::from_path(library.lineages(), &path).unwrap()).unwrap();
    let level = library.level_of_copy(&played.map).unwrap().for_lineup(played.lineup.clone()).unwrap();
    let replay = Replay::from_iter(played.commands.iter().copied());
    assert_eq!((&replay, level.rules()), (&recorded.replay, recorded.level.rules()), "{name}");
    let [mut ours, mut theirs] = [Vec::new(), Vec::new()];
    lemmus_engine::write_trace(level.start(), &replay, &mut ours).unwrap();
    lemmus_engine::write_trace(recorded.level.start(), &recorded.replay, &mut theirs).unwrap();
    assert!(ours == theirs, "{name} plays otherwise");
}

#[test]
#[ignore = "needs Lix's tiles and recorded packets"]
fn our_client_sends_what_lixs_did_and_reaches_its_replays() {
    let mut library = Library::new(crate::lineages());
    library.add_path(&corpus().join("lix/game")).unwrap();
    let mut checked = Vec::new();
    for (name, games) in [("duel", &["duel"][..]), ("teams", &["teams-1", "teams-2"])] {
        let (mut clients, mut started) = (BTreeMap::new(), 0);
        let mut finish = |client: &mut Client, game: usize| {
            if let Some(played) = client.running.take() {
                assert_is_recorded(&library, &played, games[game - 1]);
                checked.push(games[game - 1]);
            }
        };
        let steps = meeting(name);
        let last_order = steps.iter().rposition(|(_, _, step)| matches!(step, Step::Down(it) if it[0] == 141)).unwrap();
        for (index, (now, peer, step)) in steps.into_iter().enumerate() {
            match step {
                Step::Connect | Step::Disconnect => drop(clients.remove(&peer)),
                Step::Up(mut packet) => {
                    match ToServer::read(&packet).unwrap() {
                        ToServer::Hello(profile, _) => {
                            let mut client = Client::new(identity(&profile.name(), profile.colour, true));
                            client.say_hello(now);
                            clients.insert(peer, client);
                        }
                        other => choose(clients.get_mut(&peer).unwrap(), other),
                    }
                    let mut sent = clients.get_mut(&peer).unwrap().take_packets();
                    match packet[0] {
                        2 => sent[0].truncate(48),
                        31 => packet[1] = 0,
                        _ => {}
                    }
                    assert_eq!(sent, [packet], "{name}: at {now:?}");
                }
                Step::Down(packet) => {
                    if packet[0] == 140
                        && clients.values().all(|it| it.running.as_ref().is_none_or(|it| !it.commands.is_empty()))
                    {
                        clients.values_mut().for_each(|client| finish(client, started));
                        started += 1;
                    }
                    clients.get_mut(&peer).unwrap().receive(&packet, now);
                }
            }
            if index == last_order {
                clients.values_mut().for_each(|client| finish(client, started));
            }
        }
    }
    assert_eq!(checked, [&["duel"; 2][..], &["teams-1"; 4], &["teams-2"; 5]].concat());
}
