//! The client. As in Lix, nothing that it asks for takes effect until the server says so.

mod audit;
mod clock;
mod running;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use lemmus_engine::{Handicap, Lineup, PlayerId, TeamColour, TimedCommand};
use lemmus_files::text::one_line;

use self::clock::MatchClock;
pub use self::running::Match;
use crate::invitation::Destination;
use crate::limits;
use crate::packet::{
    About, Admission, FromServer, Greeting, LOBBY, ListedRoom, MapKind, Notice, Order, Profile, Readiness, Secret,
    StateCheck, ToServer,
};

#[derive(Clone, Debug)]
pub struct Identity {
    pub name: String,
    pub colour: TeamColour,
    pub greeting: Greeting,
}

/// Names and text are fit to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientNews {
    /// It is in another room, or the lobby.
    Entered,
    Came(String),
    Went(String),
    Dropped(String),
    Chat {
        name: String,
        text: String,
    },
    MapChosen {
        by: String,
    },
    /// The game of the player with this name is not the same as ours.
    OutOfStep(String),
    Resumed,
    Notice(Notice),
    Refused(Admission),
}

pub struct Client {
    /// `None` until it is welcomed.
    pub me: Option<PlayerId>,
    /// `None` if the server is Lix's.
    pub about: Option<About>,
    /// The room that it is in.
    pub place: Destination,
    pub people: BTreeMap<PlayerId, Profile>,
    pub rooms: Vec<ListedRoom>,
    pub map: Option<Arc<[u8]>>,
    /// The latest that it has seen start in this room.
    pub running: Option<Match>,
    room_number: u8,
    /// What it last asked for, so that a change need not wait for the answer to the one before.
    wanted: Profile,
    greeting: Greeting,
    hello_time: Duration,
    round_trip: Duration,
    matches_seen: u32,
    outgoing: Vec<Vec<u8>>,
    news: Vec<ClientNews>,
}

impl Client {
    pub fn new(Identity { name, colour, greeting }: Identity) -> Self {
        Self {
            me: None,
            about: None,
            place: Destination::LOBBY,
            people: BTreeMap::new(),
            rooms: Vec::new(),
            map: None,
            running: None,
            room_number: LOBBY,
            wanted: Profile::new(cut(name.trim(), limits::NAME_BYTES), colour),
            greeting,
            hello_time: Duration::ZERO,
            round_trip: Duration::ZERO,
            matches_seen: 0,
            outgoing: Vec::new(),
            news: Vec::new(),
        }
    }

    /// What would give it its place back, if it dropped out of a match now.
    pub fn ticket(&self) -> Option<Secret> {
        self.running.as_ref().filter(|running| !running.has_ended).map(|_| self.greeting.key)
    }

    pub fn profile(&self) -> Option<&Profile> {
        self.people.get(&self.me?)
    }

    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn take_news(&mut self) -> Vec<ClientNews> {
        std::mem::take(&mut self.news)
    }

    /// The first thing on each connection.
    pub fn say_hello(&mut self, now: Duration) {
        self.hello_time = now;
        self.wanted.readiness = Readiness::Thinking;
        self.outgoing = vec![ToServer::Hello(self.wanted.clone(), Some(self.greeting)).write()];
    }

    /// The connection has ended. The match is kept, in the hope of a return.
    pub fn hang_up(&mut self) {
        self.me = None;
        if let Some(running) = &mut self.running {
            running.is_interrupted = true;
        }
    }

    pub fn go(&mut self, to: Destination) {
        self.running.take_if(|running| running.is_interrupted);
        match to {
            Destination::Numbered(number) => self.send(ToServer::GoTo(number)),
            Destination::NewRoom => self.send(ToServer::NewRoom),
            Destination::Private(secret) => self.send(ToServer::GoToPrivate(secret)),
        }
    }

    /// Asks for the place in a match that the client with this key has dropped out of.
    pub fn return_as(&mut self, key: Secret) {
        self.send(ToServer::Return(key));
    }

    pub fn set_colour(&mut self, colour: TeamColour) {
        self.wanted.colour = colour;
        self.wanted.unready();
        self.send_profile();
    }

    pub fn set_handicap(&mut self, handicap: Handicap) {
        self.wanted.handicap = handicap;
        self.wanted.unready();
        self.send_profile();
    }

    pub fn set_readiness(&mut self, readiness: Readiness) {
        self.wanted.readiness = readiness;
        self.send_profile();
    }

    pub fn chat(&mut self, text: &str) {
        self.send(ToServer::Chat(cut(text, limits::CHAT_BYTES)));
    }

    pub fn choose_map(&mut self, kind: MapKind, map: Arc<[u8]>) {
        if map.len() > limits::MAP_BYTES {
            self.news.push(ClientNews::Notice(Notice::MapTooLarge));
        } else {
            self.send(ToServer::Map(kind, map));
        }
    }

    /// Sends one of this player's own commands.
    pub fn give(&mut self, timed: TimedCommand) {
        let Some(running) = self.running.as_mut().filter(|running| !running.is_interrupted) else { return };
        if let (Some(from), Some(player), Some(order)) = (self.me, running.me, Order::of(timed)) {
            running.add(player, order);
            self.send(ToServer::Order { from, order });
        }
    }

    /// Offers a hash of its game to the others, and compares it with theirs.
    pub fn check(&mut self, check: StateCheck) {
        let Some(running) = self.running.as_mut().filter(|it| !it.is_interrupted && self.about.is_some()) else {
            return;
        };
        let check = StateCheck { inputs: check.inputs ^ running.digest, ..check };
        self.news.extend(running.audit.add_own(check).into_iter().map(ClientNews::OutOfStep));
        self.send(ToServer::Check(check));
    }

    /// `arrived` is when the packet came.
    pub fn receive(&mut self, packet: &[u8], arrived: Duration) {
        match FromServer::read(packet) {
            Some(FromServer::Answer { you, admission: Admission::Welcome, .. }) => {
                (self.me, self.about) = (Some(you), None);
                self.round_trip = arrived.saturating_sub(self.hello_time);
            }
            Some(FromServer::Answer { admission, .. }) => self.news.push(ClientNews::Refused(admission)),
            Some(FromServer::Notice(notice)) => self.news.push(ClientNews::Notice(notice)),
            Some(FromServer::About(about)) => self.about = Some(about),
            Some(packet) if self.me.is_some() => self.follow(packet, arrived),
            _ => {}
        }
    }

    fn follow(&mut self, packet: FromServer, arrived: Duration) {
        match packet {
            FromServer::Rooms { rooms, .. } => self.rooms = rooms,
            FromServer::InRoom { room, people, .. } => {
                (self.room_number, self.place, self.map) = (room, Destination::Numbered(room), None);
                self.people = people.into_iter().map(|person| (person.id, person.profile)).collect();
                self.wanted = self.profile().unwrap_or(&self.wanted).clone();
                self.running.take_if(|running| !running.is_interrupted);
                self.news.push(ClientNews::Entered);
            }
            FromServer::RoomSecret(secret) => self.place = Destination::Private(secret),
            FromServer::Came { who, profile, .. } => {
                self.news.push(ClientNews::Came(profile.name()));
                self.people.insert(who, profile);
                self.unready();
            }
            FromServer::Moved { who, .. } => self.remove(who, ClientNews::Went),
            FromServer::Disconnected(who) => self.remove(who, ClientNews::Dropped),
            FromServer::Profile { who, profile, .. } => {
                if self.people.get(&who).is_some_and(|old| old.differs_in_play(&profile)) {
                    self.unready();
                }
                self.people.insert(who, profile);
            }
            FromServer::Chat { who, text } => {
                let text = one_line(&String::from_utf8_lossy(&text));
                self.news.push(ClientNews::Chat { name: self.name_of(who), text });
            }
            FromServer::Map { who, map } => {
                self.map = Some(map).filter(|map| !map.is_empty());
                self.unready();
                self.news.push(ClientNews::MapChosen { by: self.name_of(who) });
            }
            FromServer::Start { seats, .. } => {
                self.unready();
                let players = self.people.iter().filter(|(_, profile)| !profile.is_observing());
                let lineup = Lineup::new(players.map(|(&id, profile)| profile.as_player(id)).collect(), seats);
                let (map, clock) = (self.map.clone().unwrap_or_default(), MatchClock::new(self.round_trip, 0, arrived));
                self.matches_seen += 1;
                self.running = Some(Match::new(self.matches_seen, map, lineup, self.me, clock));
            }
            FromServer::Resume(past) => {
                let players = past.players.iter().map(|(id, profile)| profile.as_player(*id));
                let lineup = Lineup::new(players.collect(), past.seats);
                let clock = MatchClock::new(self.round_trip, past.milliseconds, arrived);
                self.matches_seen += 1;
                let mut resumed = Match::new(self.matches_seen, past.map, lineup, Some(past.you), clock);
                for (player, order) in past.orders {
                    resumed.add(player, order);
                }
                resumed.number = self.running.as_ref().map_or(resumed.number, |interrupted| interrupted.number);
                self.wanted = self.profile().unwrap_or(&self.wanted).clone();
                self.running = Some(resumed);
                self.news.push(ClientNews::Resumed);
            }
            packet => self.follow_match(packet, arrived),
        }
    }

    fn follow_match(&mut self, packet: FromServer, arrived: Duration) {
        let Some(running) = self.running.as_mut().filter(|running| !running.is_interrupted) else { return };
        match packet {
            FromServer::Order { who, order } => running.add(who, order),
            FromServer::Clock { milliseconds, .. } => running.clock.set(milliseconds, arrived),
            FromServer::Check { who, check } => {
                let name = self.people.get(&who).map(Profile::name);
                self.news.extend(name.and_then(|name| running.audit.add(who, name, check)).map(ClientNews::OutOfStep));
            }
            _ => {}
        }
    }

    fn remove(&mut self, who: PlayerId, news: fn(String) -> ClientNews) {
        self.news.extend(self.people.remove(&who).map(|profile| news(profile.name())));
        self.unready();
    }

    fn unready(&mut self) {
        self.people.values_mut().for_each(Profile::unready);
    }

    fn name_of(&self, id: PlayerId) -> String {
        self.people.get(&id).map_or_else(|| "?".into(), Profile::name)
    }

    fn send_profile(&mut self) {
        if let Some(from) = self.me {
            self.send(ToServer::Profile { room: self.room_number, from, profile: self.wanted.clone() });
        }
    }

    /// Lix's server has no defined result for a packet before the hello.
    fn send(&mut self, packet: ToServer) {
        if self.me.is_some() {
            self.outgoing.push(packet.write());
        }
    }
}

fn cut(text: &str, most_bytes: usize) -> Vec<u8> {
    let text = one_line(text);
    text[..text.floor_char_boundary(most_bytes)].into()
}
