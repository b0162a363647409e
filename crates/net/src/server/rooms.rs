//! The lobby and the rooms, and people's moves among them.

use std::collections::BTreeMap;
use std::time::Duration;

use lemmus_engine::PlayerId;

use super::outbox::Outbox;
use super::relay::RelayedMatch;
use super::room::{Person, ServerRoom};
use crate::limits;
use crate::packet::{FromServer, LOBBY, NO_ROOM, Notice, Secret, ToServer};

pub struct Rooms {
    /// The lobby, those with people, and those whose match awaits somebody's return.
    rooms: BTreeMap<u8, ServerRoom>,
    shuffler: fastrand::Rng,
    /// Keys that were shown in vain, and until when they count. After a crash, the old connection takes a while to die.
    claims: BTreeMap<PlayerId, (Secret, Duration)>,
}

impl Rooms {
    pub fn new(seed: u64) -> Self {
        Self {
            rooms: [(LOBBY, ServerRoom::new(LOBBY, None))].into(),
            shuffler: fastrand::Rng::with_seed(seed),
            claims: BTreeMap::new(),
        }
    }

    pub fn person(&self, id: PlayerId) -> Option<&Person> {
        self.rooms.values().find_map(|room| room.people.get(&id))
    }

    pub fn owner_of_key(&self, key: Secret) -> Option<PlayerId> {
        let mut people = self.rooms.values().flat_map(|room| &room.people);
        people.find(|(_, person)| person.greeting.is_some_and(|it| it.key == key)).map(|(&id, _)| id)
    }

    pub fn admit(&mut self, id: PlayerId, person: Person, outbox: &mut Outbox) {
        self.room(LOBBY).enter(id, person, outbox);
        self.list(|_| true, outbox);
    }

    pub fn remove(&mut self, id: PlayerId, now: Duration, outbox: &mut Outbox) {
        let Some(number) = self.number_of(id) else { return };
        self.room(number).leave(id, None, now, outbox);
        outbox.log(format!("player {} has gone", id.0));
        self.claims.retain(|&claimant, &mut (_, until)| claimant != id && now < until);
        for (claimant, (key, _)) in self.claims.clone() {
            self.bring_back(claimant, key, now, outbox);
        }
        self.clear_away(now);
        if number != LOBBY {
            // Lix's server sends no list here, and so lets it go stale. Its clients get just what they expect.
            self.list(|person| person.greeting.is_some(), outbox);
        }
    }

    pub fn handle(&mut self, id: PlayerId, packet: ToServer, now: Duration, outbox: &mut Outbox) -> Result<(), Notice> {
        let Some(here) = self.number_of(id) else { return Ok(()) };
        let room = self.rooms.get_mut(&here).expect("it has just been found");
        let greeting = room.people[&id].greeting;
        match packet {
            ToServer::GoTo(number) if number != NO_ROOM && number != here => {
                if self.rooms.get(&number).is_some_and(|room| room.secret.is_some()) {
                    return Err(Notice::RoomIsPrivate);
                }
                self.go(id, number, None, now, outbox)?;
            }
            ToServer::NewRoom => self.go(id, self.free_number(), None, now, outbox)?,
            ToServer::GoToPrivate(secret) if greeting.is_some() => {
                let known = self.rooms.values().find(|room| room.secret == Some(secret));
                self.go(id, known.map_or(self.free_number(), |room| room.number), Some(secret), now, outbox)?;
            }
            ToServer::Return(old_key) => {
                let is_back = self.bring_back(id, old_key, now, outbox).is_some();
                if !is_back {
                    self.claims.insert(id, (old_key, now + 2 * limits::SILENCE));
                    return Err(Notice::NoMatch);
                }
            }
            ToServer::Profile { profile, .. } => {
                room.change_profile(id, profile, outbox);
                room.start_if_ready(&mut self.shuffler, now, outbox);
            }
            ToServer::Chat(text) => outbox.send(room.everybody(), &FromServer::Chat { who: id, text }),
            ToServer::Map(kind, map) if here != LOBBY => room.choose_map(id, kind, map, outbox)?,
            ToServer::Order { order, .. } => room.pass_order(id, order, now, outbox)?,
            ToServer::Check(check) => room.pass_check(id, check, outbox),
            _ => {}
        }
        Ok(())
    }

    pub fn tick(&mut self, now: Duration, outbox: &mut Outbox) {
        self.clear_away(now);
        for room in self.rooms.values_mut() {
            room.tick(now, outbox);
        }
    }

    /// `secret` is for a room that is not there yet.
    fn go(
        &mut self,
        id: PlayerId,
        to: u8,
        secret: Option<Secret>,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<(), Notice> {
        let Some(from) = self.number_of(id).filter(|&from| from != to) else { return Ok(()) };
        if let Some(room) = self.rooms.get(&to) {
            room.admits(&self.rooms[&from].people[&id])?;
        }
        let person = self.room(from).leave(id, Some(to), now, outbox).expect("they have just been found there");
        self.rooms.entry(to).or_insert_with(|| ServerRoom::new(to, secret)).enter(id, person, outbox);
        self.clear_away(now);
        self.list(|_| true, outbox);
        Ok(())
    }

    /// Gives somebody the place that was left with this key.
    fn bring_back(&mut self, id: PlayerId, old_key: Secret, now: Duration, outbox: &mut Outbox) -> Option<()> {
        let (key, here) = (self.person(id)?.greeting?.key, self.number_of(id)?);
        let awaited = |room: &ServerRoom| {
            let relay = room.relay.as_ref().filter(|relay| [LOBBY, room.number].contains(&here) && !relay.has(id))?;
            Some((room.number, relay.awaited(old_key)?.clone()))
        };
        let (number, profile) = self.rooms.values().find_map(awaited)?;
        self.go(id, number, None, now, outbox).ok()?;
        let room = self.room(number);
        room.change_profile(id, profile, outbox);
        outbox.send([id], &FromServer::Resume(room.relay.as_mut()?.give_back(old_key, id, key, now)?));
        outbox.log(format!("player {} is back in the match in room {number}", id.0));
        Some(())
    }

    /// Sends the list of rooms to some of those in the lobby.
    fn list(&self, wants_it: impl Fn(&Person) -> bool, outbox: &mut Outbox) {
        let rooms: Vec<_> = self.rooms.values().filter_map(ServerRoom::listing).collect();
        for (&you, _) in self.rooms[&LOBBY].people.iter().filter(|(_, person)| wants_it(person)) {
            outbox.send([you], &FromServer::Rooms { you, rooms: rooms.clone() });
        }
    }

    fn clear_away(&mut self, now: Duration) {
        let mut places_left = limits::DESERTED_ROOMS;
        self.rooms.retain(|&number, room| {
            if number == LOBBY || !room.people.is_empty() {
                return true;
            }
            let waits = room.relay.as_ref().is_some_and(RelayedMatch::awaits_anybody);
            let is_kept = waits && now < room.left_at + limits::TIME_TO_RETURN && places_left > 0;
            places_left -= usize::from(is_kept);
            is_kept
        });
    }

    fn free_number(&self) -> u8 {
        (1..NO_ROOM).find(|number| !self.rooms.contains_key(number)).expect("there are more numbers than people")
    }

    fn number_of(&self, id: PlayerId) -> Option<u8> {
        self.rooms.values().find(|room| room.people.contains_key(&id)).map(|room| room.number)
    }

    fn room(&mut self, number: u8) -> &mut ServerRoom {
        self.rooms.get_mut(&number).expect("the lobby and occupied rooms are kept")
    }
}
