//! A real server on this computer.

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::thread::sleep;
use std::time::{Duration, Instant};

use lemmus_engine::TeamColour;
use lemmus_net::packet::{FromServer, MapKind, Profile, ToServer};
use lemmus_net::sockets::{Hosting, Listening, Service, Site, dial};
use lemmus_net::{Connection, Destination, Dial, Guest, Presence, ServerAddress, limits};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::bench::identity;

const PATIENCE: Duration = Duration::from_secs(60);

struct Enet(ServerAddress, Instant);

impl Dial for Enet {
    fn connect(&self) -> Box<dyn Connection> {
        dial(&self.0, || {})
    }

    fn now(&self) -> Duration {
        self.1.elapsed()
    }
}

fn serve(site: Option<Site>) -> Hosting {
    Service::bind(Listening { site, ..Listening::default().on_ports(0, 0) }).unwrap().spawn().unwrap()
}

/// In room 1.
fn desktop(hosting: &Hosting, name: &str) -> Guest {
    let dial = Box::new(Enet(hosting.address.into(), Instant::now()));
    let mut guest = Guest::new(identity(name, TeamColour::Red, true), dial, Destination::Numbered(1), None);
    until(&mut guest, |guest| guest.client.place != Destination::LOBBY);
    guest
}

#[track_caller]
fn until(guest: &mut Guest, holds: impl Fn(&Guest) -> bool) {
    let start = Instant::now();
    while !holds(guest) {
        assert!(start.elapsed() < PATIENCE, "{:?}", guest.presence);
        guest.update();
        sleep(Duration::from_millis(2));
    }
}

fn stream(hosting: &Hosting) -> TcpStream {
    let stream = TcpStream::connect(hosting.web_address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn web_socket(hosting: &Hosting, origin: &str) -> Option<WebSocket<TcpStream>> {
    let mut request = format!("ws://{}/socket", hosting.web_address).into_client_request().unwrap();
    request.headers_mut().insert("Origin", origin.parse().unwrap());
    tungstenite::client(request, stream(hosting)).ok().map(|(socket, _)| socket)
}

/// In room 1.
fn browser(hosting: &Hosting, name: &str) -> WebSocket<TcpStream> {
    let mut socket = web_socket(hosting, "http://localhost:8000").unwrap();
    for packet in [ToServer::Hello(Profile::new(name.into(), TeamColour::Blue), None), ToServer::GoTo(1)] {
        socket.send(Message::binary(packet.write())).unwrap();
    }
    socket
}

fn packets_to(socket: &mut WebSocket<TcpStream>) -> impl Iterator<Item = FromServer> {
    std::iter::repeat_with(|| socket.read().unwrap()).filter_map(|message| FromServer::read(&message.into_data()))
}

fn fetch(hosting: &Hosting, request: &str) -> String {
    let (mut stream, mut answer) = (stream(hosting), String::new());
    stream.write_all(format!("{request} HTTP/1.1\r\nHost: localhost\r\n\r\n").as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn has_heard(words: &str) -> impl Fn(&Guest) -> bool {
    move |guest| guest.remarks_after(0).any(|remark| remark.text.contains(words))
}

#[test]
fn it_listens_on_this_computer_unless_told_otherwise() {
    let Listening { address, web_address, .. } = Listening::default();
    assert_eq!([address, web_address], [(Ipv4Addr::LOCALHOST, 22934).into(), (Ipv4Addr::LOCALHOST, 22935).into()]);
}

#[test]
fn a_browser_and_a_desktop_share_a_room_and_hear_when_the_server_stops() {
    let hosting = serve(None);
    let (mut ada, mut bo) = (desktop(&hosting, "Ada"), browser(&hosting, "Bo"));
    let map: Vec<u8> = (0..limits::MAP_BYTES).map(|at| at as u8).collect();
    ada.client.choose_map(MapKind::Tiled, map.clone().into());
    until(&mut ada, |ada| ada.client.map.is_some());
    assert!(packets_to(&mut bo).any(|packet| matches!(packet, FromServer::Map { map: sent, .. } if *sent == map)));
    bo.send(Message::binary(ToServer::Chat(b"hello from afar".into()).write())).unwrap();
    until(&mut ada, has_heard("hello from afar"));
    drop(hosting);
    until(&mut ada, |ada| ada.presence == Presence::Ended("The server has stopped.".into()));
}

#[test]
fn only_the_sites_own_files_can_be_fetched() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("game-1")).unwrap();
    let files =
        [("index.html", "page"), ("game-1/a.wasm", "module"), (".hidden", "private"), ("../outside", "private")];
    files.iter().for_each(|(name, text)| fs::write(site.join(name), text).unwrap());
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("outside"), site.join("link")).unwrap();
    assert!(Site::read(&site).is_err(), "any folder could be published by a slip");
    fs::write(site.join("manifest.webmanifest"), r#"{ "name": "Lemmus" }"#).unwrap();

    let hosting = serve(Site::read(&site).ok());
    assert!(fetch(&hosting, "GET /?from=mail").ends_with("\r\n\r\npage"));
    assert!(fetch(&hosting, "HEAD /").ends_with("\r\n\r\n"));
    assert!(fetch(&hosting, "GET /game-1/a.wasm").contains("Content-Type: application/wasm\r\n"));
    let outside = folder.path().join("outside").display().to_string();
    for path in
        ["/../outside", "/%2e%2e/outside", "/game-1/../../outside", "/..\\outside", "/link", "/.hidden", &outside]
    {
        let answer = fetch(&hosting, &format!("GET {path}"));
        assert!(answer.starts_with("HTTP/1.1 40") && !answer.contains("private"), "{path}: {answer}");
    }
    assert!(fetch(&hosting, "PUT /index.html").starts_with("HTTP/1.1 501"));
}

#[test]
fn a_server_for_this_computer_takes_no_page_from_elsewhere() {
    let hosting = serve(None);
    for (origin, is_taken) in [("http://127.0.0.1:8000", true), ("https://example.org", false), ("null", false)] {
        assert_eq!(web_socket(&hosting, origin).is_some(), is_taken, "{origin}");
    }
    let proxied =
        Listening { site_address: Some("https://example.org/".into()), ..Listening::default().on_ports(0, 0) };
    assert!(web_socket(&Service::bind(proxied).unwrap().spawn().unwrap(), "https://example.org").is_some());
}

#[test]
fn slow_and_rude_clients_are_dropped_and_stall_nobody() {
    let hosting = serve(None);
    let mut ada = desktop(&hosting, "Ada");
    let mut unfinished = stream(&hosting);
    unfinished.write_all(b"GET / HT").unwrap();
    let mut endless = stream(&hosting);
    endless.write_all(format!("GET /{}", "a".repeat(limits::REQUEST_BYTES)).as_bytes()).ok();
    assert!(!endless.read(&mut [0; 12]).is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock));

    let mut large = browser(&hosting, "Large");
    until(&mut ada, has_heard("Large has come in"));
    large.send(Message::binary(vec![31; limits::PACKET_BYTES + 1])).ok();
    until(&mut ada, has_heard("Large has left"));

    let mut pinger = browser(&hosting, "Pinger");
    until(&mut ada, has_heard("Pinger has come in"));
    (0..2 * limits::POINTS).for_each(|_| drop(pinger.send(Message::Ping(Default::default()))));
    until(&mut ada, has_heard("Pinger has left"));

    ada.client.chat("still here");
    until(&mut ada, has_heard("still here"));
}

#[test]
fn a_client_that_reads_nothing_is_dropped_while_the_rest_go_on() {
    let hosting = serve(None);
    let (_deaf, map) = (browser(&hosting, "Deaf"), ToServer::Map(MapKind::Tiled, vec![0; limits::MAP_BYTES].into()));
    let is_dropped = (0..40).any(|_| {
        let mut talker = browser(&hosting, "Talker");
        talker.send(Message::binary(map.write())).unwrap();
        talker.send(Message::binary(ToServer::Chat(b"sent".into()).write())).unwrap();
        let packets = packets_to(&mut talker);
        let mut names = packets.take_while(|packet| !matches!(packet, FromServer::Chat { .. })).filter_map(|packet| {
            let FromServer::InRoom { room: 1, people, .. } = packet else { return None };
            Some(Vec::from_iter(people.iter().map(|it| it.profile.name())))
        });
        let is_gone = !names.next().unwrap().contains(&"Deaf".into());
        names.for_each(drop);
        is_gone
    });
    assert!(is_dropped);
}

#[test]
fn a_port_that_is_taken_is_named() {
    let hosting = serve(None);
    let error = Service::bind(Listening::default().on_ports(0, hosting.web_address.port())).err().unwrap();
    assert!(error.to_string().starts_with(&format!("TCP port {} is taken", hosting.web_address.port())));
}
