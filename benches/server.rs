//! The memory that `lemmus serve` needs for 100 clients, as Linux counts it for the whole process.
//!
//! `cargo bench --bench server`. Half come by ENet and half by WebSocket. They fill 13 rooms, each with a map of the
//! size of Lix's largest, and every one of them gives five commands a second. The site is served if it has been built.

use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use lemmus_engine::{TeamColour, TimedCommand};
use lemmus_net::packet::{Greeting, MapKind, MapKinds, Readiness};
use lemmus_net::{Connection, Destination, Dial, Guest, Identity, Signal, sockets};
use tungstenite::{Message, WebSocket};

const CLIENTS: usize = 100;
const ROOM_SIZE: usize = 8;
const MAP_BYTES: usize = 86_240;
const ROUNDS: u32 = 100;
const ROUND: Duration = Duration::from_millis(200);

struct Way {
    address: SocketAddr,
    is_web: bool,
    start: Instant,
}

impl Dial for Way {
    fn connect(&self) -> Box<dyn Connection> {
        if !self.is_web {
            return sockets::dial(&self.address.into(), || {});
        }
        let stream = TcpStream::connect(self.address).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{}/socket", self.address), stream).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        Box::new(Browser { socket, opening: Some(Signal::Opened) })
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}

struct Browser {
    socket: WebSocket<TcpStream>,
    opening: Option<Signal>,
}

impl Connection for Browser {
    fn send(&mut self, packet: Vec<u8>) {
        self.socket.send(Message::binary(packet)).ok();
    }

    fn receive(&mut self, _now: Duration) -> Option<Signal> {
        self.socket.flush().ok();
        let packet =
            || Some(Signal::Packet { bytes: self.socket.read().ok()?.into_data().into(), waited: Duration::ZERO });
        self.opening.take().or_else(packet)
    }
}

fn until(guests: &mut [Guest], holds: impl Fn(&Guest) -> bool) {
    let start = Instant::now();
    while !guests.iter().all(&holds) {
        assert!(start.elapsed() < Duration::from_secs(60), "the clients are stuck");
        guests.iter_mut().for_each(Guest::update);
        thread::sleep(Duration::from_millis(5));
    }
}

fn main() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lemmus"));
    command.args(["serve", "--port", "0", "--web-port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = command.spawn().unwrap();
    let lines = BufReader::new(server.stdout.take().unwrap()).lines().take(2).map(Result::unwrap);
    let address = |line: String| line.trim_end_matches('/').rsplit([' ', '/']).next().unwrap().parse().unwrap();
    let (addresses, start): (Vec<SocketAddr>, _) = (lines.map(address).collect(), Instant::now());

    let guest = |number: usize| {
        let greeting = Greeting { maps: MapKinds::ours(true), key: sockets::new_secret() };
        let identity =
            Identity { name: number.to_string(), colour: TeamColour::AS_DEALT[number % ROOM_SIZE], greeting };
        let way = Way { address: addresses[number % 2], is_web: number % 2 == 1, start };
        Guest::new(identity, Box::new(way), Destination::Numbered((1 + number / ROOM_SIZE) as u8), None)
    };
    let mut guests: Vec<_> = (0..CLIENTS).map(guest).collect();
    until(&mut guests, |guest| guest.client.place != Destination::LOBBY);
    guests
        .iter_mut()
        .step_by(ROOM_SIZE)
        .for_each(|it| it.client.choose_map(MapKind::Tiled, vec![b'#'; MAP_BYTES].into()));
    until(&mut guests, |guest| guest.client.map.is_some());
    guests.iter_mut().for_each(|guest| guest.client.set_readiness(Readiness::Ready));
    until(&mut guests, |guest| guest.client.running.is_some());
    for round in 0..ROUNDS {
        for guest in &mut guests {
            guest.client.give(TimedCommand::new(3 * round, lemmus_engine::Command::Nuke));
            guest.update();
        }
        thread::sleep(ROUND);
    }
    let has_all = |guest: &Guest| {
        guest.client.running.as_ref().unwrap().commands.len() == guest.client.people.len() * ROUNDS as usize
    };
    until(&mut guests, has_all);

    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("unknown on this system", str::trim);
    println!("{CLIENTS} clients, each sent every command of its room; the server's peak resident memory: {peak}");
    server.kill().and_then(|()| server.wait()).unwrap();
}
