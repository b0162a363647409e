//! One room, and what those in it can do.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use lemmus_engine::PlayerId;

use super::outbox::Outbox;
use super::relay::RelayedMatch;
use crate::limits;
use crate::packet::{
    FromServer, Greeting, LOBBY, ListedRoom, MapKind, MapKinds, Notice, Order, Profile, Readiness, RoomMember, Secret,
    StateCheck,
};

pub struct Person {
    pub profile: Profile,
    /// Lix's clients give none.
    pub greeting: Option<Greeting>,
}

impl Person {
    fn can_play(&self, kind: MapKind) -> bool {
        self.greeting.map_or(MapKinds::OF_LIX, |greeting| greeting.maps).contains(kind)
    }
}

pub struct ServerRoom {
    pub number: u8,
    pub people: BTreeMap<PlayerId, Person>,
    pub secret: Option<Secret>,
    pub relay: Option<RelayedMatch>,
    /// When somebody last left.
    pub left_at: Duration,
    owner: Option<PlayerId>,
    map: Option<ChosenMap>,
}

struct ChosenMap {
    by: PlayerId,
    kind: MapKind,
    bytes: Arc<[u8]>,
}

impl ServerRoom {
    pub fn new(number: u8, secret: Option<Secret>) -> Self {
        Self { number, people: BTreeMap::new(), secret, relay: None, left_at: Duration::ZERO, owner: None, map: None }
    }

    pub fn everybody(&self) -> impl Iterator<Item = PlayerId> {
        self.people.keys().copied()
    }

    /// Only those who can play its map are let in.
    pub fn admits(&self, person: &Person) -> Result<(), Notice> {
        match self.map.as_ref().map(|map| map.kind).filter(|&kind| !person.can_play(kind)) {
            Some(MapKind::Tiled) => Err(Notice::RoomNeedsTiles),
            Some(MapKind::Whole) => Err(Notice::RoomNeedsLemmus),
            None => Ok(()),
        }
    }

    /// `None` if it is private, empty, or the lobby.
    pub fn listing(&self) -> Option<ListedRoom> {
        let owner = self.people.get(&self.owner.filter(|_| self.secret.is_none())?)?.profile.clone();
        Some(ListedRoom { number: self.number, people: self.people.len() as u8, owner })
    }

    pub fn enter(&mut self, id: PlayerId, person: Person, outbox: &mut Outbox) {
        let room = self.number;
        outbox.send(self.everybody(), &FromServer::Came { room, who: id, profile: person.profile.clone() });
        self.people.insert(id, person);
        self.owner = self.owner.or(Some(id)).filter(|_| room != LOBBY);
        self.unready();
        let occupant =
            |(&id, it): (_, &Person)| RoomMember { id, is_owner: self.owner == Some(id), profile: it.profile.clone() };
        outbox.send([id], &FromServer::InRoom { room, you: id, people: self.people.iter().map(occupant).collect() });
        if let Some(secret) = self.secret {
            outbox.send([id], &FromServer::RoomSecret(secret));
        }
        if let Some(map) = &self.map {
            outbox.send([id], &FromServer::Map { who: map.by, map: map.bytes.clone() });
        }
    }

    /// Somebody goes to another room, or with `None` has dropped out.
    pub fn leave(&mut self, id: PlayerId, to: Option<u8>, now: Duration, outbox: &mut Outbox) -> Option<Person> {
        let person = self.people.remove(&id)?;
        if self.owner == Some(id) {
            self.owner = self.people.keys().next().copied();
        }
        if let Some(relay) = &mut self.relay {
            relay.vacate(id, to.is_none());
        }
        self.left_at = now;
        self.unready();
        outbox.send(
            self.everybody(),
            &to.map_or(FromServer::Disconnected(id), |room| FromServer::Moved { who: id, room }),
        );
        Some(person)
    }

    pub fn change_profile(&mut self, id: PlayerId, new: Profile, outbox: &mut Outbox) {
        let old = &self.people[&id].profile;
        let profile = Profile { version: old.version, ..new };
        if old.differs_in_play(&profile) {
            self.unready();
        }
        self.people.entry(id).and_modify(|person| person.profile = profile.clone());
        outbox.send(self.everybody(), &FromServer::Profile { room: self.number, who: id, profile });
    }

    pub fn choose_map(
        &mut self,
        by: PlayerId,
        kind: MapKind,
        bytes: Arc<[u8]>,
        outbox: &mut Outbox,
    ) -> Result<(), Notice> {
        if bytes.len() > limits::MAP_BYTES {
            return Err(Notice::MapTooLarge);
        }
        if !self.people.values().all(|person| person.can_play(kind)) {
            return Err(if kind == MapKind::Tiled { Notice::SomebodyLacksTiles } else { Notice::SomebodyLacksLemmus });
        }
        self.unready();
        outbox.send(self.everybody(), &FromServer::Map { who: by, map: bytes.clone() });
        self.map = Some(ChosenMap { by, kind, bytes }).filter(|map| !map.bytes.is_empty());
        Ok(())
    }

    pub fn start_if_ready(&mut self, shuffler: &mut fastrand::Rng, now: Duration, outbox: &mut Outbox) {
        let players = self.people.values().map(|person| &person.profile).filter(|profile| !profile.is_observing());
        let colours: BTreeSet<_> = players.clone().map(|profile| profile.colour.number()).collect();
        let all_are_ready = !colours.is_empty() && players.clone().all(|it| it.readiness == Readiness::Ready);
        let Some(owner) = self.owner.filter(|_| all_are_ready) else { return };
        let mut seats = Vec::from_iter(0..colours.len() as u8);
        shuffler.shuffle(&mut seats);
        self.unready();
        outbox.send(self.everybody(), &FromServer::Start { owner, seats: seats.clone() });
        outbox.log(format!("room {} starts a match; teams: {}", self.number, seats.len()));
        let people = self.people.iter().map(|(&id, it)| (id, it.profile.clone(), it.greeting.map(|it| it.key)));
        let map = self.map.as_ref().map(|map| map.bytes.clone()).unwrap_or_default();
        self.relay = Some(RelayedMatch::new(people, seats, map, now));
    }

    pub fn pass_order(&mut self, id: PlayerId, order: Order, now: Duration, outbox: &mut Outbox) -> Result<(), Notice> {
        if let Some(relay) = &mut self.relay
            && let Some(who) = relay.accept(id, order, now)?
        {
            outbox.send(self.everybody().filter(|&other| other != id), &FromServer::Order { who, order });
        }
        Ok(())
    }

    pub fn pass_check(&self, id: PlayerId, check: StateCheck, outbox: &mut Outbox) {
        if self.relay.as_ref().is_some_and(|relay| relay.has(id)) {
            let ours = self.everybody().filter(|&other| other != id && self.people[&other].greeting.is_some());
            outbox.send(ours, &FromServer::Check { who: id, check });
        }
    }

    pub fn tick(&mut self, now: Duration, outbox: &mut Outbox) {
        let Some(milliseconds) = self.relay.as_mut().and_then(|relay| relay.clock_if_due(now)) else { return };
        for you in self.everybody() {
            outbox.send([you], &FromServer::Clock { you, milliseconds });
        }
    }

    /// No packet tells of this. Each client does the same.
    fn unready(&mut self) {
        for person in self.people.values_mut().filter(|_| self.number != LOBBY) {
            person.profile.unready();
        }
    }
}
