//! A server and its clients on a bench, where every packet arrives at once.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use lemmus_engine::{Command, Frame, PlayerId, TeamColour, TimedCommand};
use lemmus_net::packet::{About, FromServer, Greeting, MapKind, MapKinds, Notice, Order, Readiness, Secret, ToServer};
use lemmus_net::{Client, ClientNews, Destination, Identity, Output, Server};

pub struct Bench {
    pub server: Server,
    pub now: Duration,
    pub log: Vec<String>,
    pub closed: Vec<PlayerId>,
    clients: BTreeMap<PlayerId, Client>,
    sent: BTreeMap<PlayerId, Vec<FromServer>>,
    lix_clients: Vec<PlayerId>,
}

/// Each name has a key of its own.
pub fn identity(name: &str, colour: TeamColour, has_tiles: bool) -> Identity {
    let mut key = Secret::default();
    key.0.iter_mut().zip(name.bytes()).for_each(|(byte, letter)| *byte = letter);
    Identity { name: name.into(), colour, greeting: Greeting { maps: MapKinds::ours(has_tiles), key } }
}

pub fn nuke(frame: Frame) -> TimedCommand {
    TimedCommand::new(frame, Command::Nuke)
}

pub fn order(from: PlayerId, frame: Frame) -> ToServer {
    ToServer::Order { from, order: Order::of(nuke(frame)).unwrap() }
}

impl Bench {
    pub fn new() -> Self {
        let (log, closed, clients, sent, lix_clients) = Default::default();
        Self { server: Server::new(1, About::default()), now: Duration::ZERO, log, closed, clients, sent, lix_clients }
    }

    /// Ada in red and Bo in blue, in room 1, whose match has just started.
    pub fn with_duel() -> (Self, PlayerId, PlayerId) {
        let mut bench = Self::new();
        let (ada, bo) = (bench.join("Ada", TeamColour::Red), bench.join("Bo", TeamColour::Blue));
        for id in [ada, bo] {
            bench.go(id, Destination::Numbered(1));
        }
        bench.act(ada, |client| client.choose_map(MapKind::Tiled, b"a map".as_slice().into()));
        for id in [ada, bo] {
            bench.act(id, |client| client.set_readiness(Readiness::Ready));
        }
        assert!(bench.client(ada).running.is_some());
        bench.sent.clear();
        (bench, ada, bo)
    }

    pub fn connect(&mut self) -> PlayerId {
        self.server.connect(Ipv4Addr::LOCALHOST.into(), self.now).unwrap()
    }

    pub fn join(&mut self, name: &str, colour: TeamColour) -> PlayerId {
        self.join_as(Client::new(identity(name, colour, true)))
    }

    pub fn join_as(&mut self, client: Client) -> PlayerId {
        let (id, now) = (self.connect(), self.now);
        self.clients.insert(id, client);
        self.act(id, |client| client.say_hello(now));
        id
    }

    /// It is our client, but for the end of its hello.
    pub fn join_with_lix(&mut self, name: &str) -> PlayerId {
        let id = self.connect();
        let mut client = Client::new(identity(name, TeamColour::Green, true));
        client.say_hello(self.now);
        self.server.receive(id, &client.take_packets()[0][..48], self.now);
        self.clients.insert(id, client);
        self.lix_clients.push(id);
        self.deliver();
        id
    }

    pub fn drop_out(&mut self, id: PlayerId) -> Client {
        self.server.disconnect(id, self.now);
        self.deliver();
        let mut client = self.clients.remove(&id).unwrap();
        client.hang_up();
        client
    }

    pub fn client(&mut self, id: PlayerId) -> &mut Client {
        self.clients.get_mut(&id).unwrap()
    }

    pub fn act(&mut self, id: PlayerId, action: impl FnOnce(&mut Client)) {
        action(self.client(id));
        for packet in self.client(id).take_packets() {
            self.server.receive(id, &packet, self.now);
        }
        self.deliver();
    }

    pub fn go(&mut self, id: PlayerId, to: Destination) {
        self.act(id, |client| client.go(to));
    }

    /// A packet that no client of ours would send.
    pub fn inject(&mut self, id: PlayerId, packet: &ToServer) {
        self.server.receive(id, &packet.write(), self.now);
        self.deliver();
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.server.tick(self.now);
        self.deliver();
    }

    /// What somebody has been sent since the last call.
    pub fn take_sent(&mut self, id: PlayerId) -> Vec<FromServer> {
        self.sent.remove(&id).unwrap_or_default()
    }

    pub fn notices(&mut self, id: PlayerId) -> Vec<Notice> {
        let news = self.client(id).take_news().into_iter();
        news.filter_map(|news| if let ClientNews::Notice(notice) = news { Some(notice) } else { None }).collect()
    }

    pub fn commands(&mut self, id: PlayerId) -> Vec<TimedCommand> {
        self.client(id).running.as_ref().unwrap().commands.clone()
    }

    fn deliver(&mut self) {
        for output in self.server.take_output() {
            match output {
                Output::Send(id, bytes) => {
                    assert!(bytes[0] < 200 || !self.lix_clients.contains(&id), "Lix is sent a packet of ours");
                    self.sent.entry(id).or_default().push(FromServer::read(&bytes).unwrap());
                    self.clients.entry(id).and_modify(|client| client.receive(&bytes, self.now));
                }
                Output::Close(id) => self.closed.push(id),
                Output::Log(line) => self.log.push(line),
            }
        }
    }
}
