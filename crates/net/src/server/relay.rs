//! A match as the server sees it: who may command, the clock, and all that a returning player needs.

use std::sync::Arc;
use std::time::Duration;

use lemmus_engine::PlayerId;

use crate::limits;
use crate::packet::{Notice, Order, Profile, Resumption, Secret};

const FRAMES_A_SECOND: u128 = 15;

/// No packet tells of a match's end, so it lasts until the next one starts.
pub struct RelayedMatch {
    started: Duration,
    next_clock: Duration,
    map: Arc<[u8]>,
    seats: Vec<u8>,
    places: Vec<MatchPlace>,
    orders: Vec<(PlayerId, Order)>,
}

/// That of somebody who was in the room at the start.
struct MatchPlace {
    /// Their number then. Their commands go out with it, whatever number they have now.
    number: PlayerId,
    profile: Profile,
    key: Option<Secret>,
    holder: Option<PlayerId>,
    orders_given: usize,
}

impl RelayedMatch {
    pub fn new(
        people: impl Iterator<Item = (PlayerId, Profile, Option<Secret>)>,
        seats: Vec<u8>,
        map: Arc<[u8]>,
        now: Duration,
    ) -> Self {
        let places = people.map(|(number, profile, key)| MatchPlace {
            number,
            profile,
            key,
            holder: Some(number),
            orders_given: 0,
        });
        let mut relay =
            Self { started: now, next_clock: now, map, seats, places: places.collect(), orders: Vec::new() };
        relay.clock_if_due(now);
        relay
    }

    /// The milliseconds since the start, if it is time to tell everybody.
    pub fn clock_if_due(&mut self, now: Duration) -> Option<i32> {
        let interval = if now < self.started + Duration::from_secs(5) { 500 } else { 5000 };
        (now >= self.next_clock).then(|| {
            self.next_clock = now + Duration::from_millis(interval);
            self.milliseconds(now)
        })
    }

    pub fn has(&self, id: PlayerId) -> bool {
        self.places.iter().any(|place| place.holder == Some(id))
    }

    /// Keeps a command, and returns the player whose it is. That is `None` if its sender does not play.
    pub fn accept(&mut self, id: PlayerId, order: Order, now: Duration) -> Result<Option<PlayerId>, Notice> {
        let share = limits::COMMANDS / self.places.iter().filter(|it| !it.profile.is_observing()).count();
        let is_theirs = |place: &&mut MatchPlace| place.holder == Some(id) && !place.profile.is_observing();
        let Some(place) = self.places.iter_mut().find(is_theirs) else { return Ok(None) };
        let frames = |time: Duration| time.as_millis() * FRAMES_A_SECOND / 1000;
        let skew = u128::try_from(order.frame).map(|frame| frame.abs_diff(frames(now - self.started)));
        if order.frame < 1 || skew.is_ok_and(|skew| skew > frames(limits::COMMAND_SKEW)) {
            return Err(Notice::OutOfTime);
        }
        if place.orders_given >= share {
            return Err(Notice::TooManyCommands);
        }
        place.orders_given += 1;
        self.orders.push((place.number, order));
        Ok(Some(place.number))
    }

    pub fn vacate(&mut self, id: PlayerId, may_return: bool) {
        for place in self.places.iter_mut().filter(|place| place.holder == Some(id)) {
            (place.holder, place.key) = (None, place.key.filter(|_| may_return));
        }
    }

    pub fn awaits_anybody(&self) -> bool {
        self.places.iter().any(|place| place.holder.is_none() && place.key.is_some())
    }

    /// The profile of whoever dropped out with this key.
    pub fn awaited(&self, key: Secret) -> Option<&Profile> {
        self.places.iter().find(|place| place.holder.is_none() && place.key == Some(key)).map(|place| &place.profile)
    }

    /// Gives the place that was left with one key to a client that has another, or the same.
    pub fn give_back(&mut self, old_key: Secret, id: PlayerId, key: Secret, now: Duration) -> Option<Resumption> {
        let place = self.places.iter_mut().find(|place| place.holder.is_none() && place.key == Some(old_key))?;
        (place.holder, place.key) = (Some(id), Some(key));
        let you = place.number;
        let players = self.places.iter().filter(|place| !place.profile.is_observing());
        Some(Resumption {
            you,
            milliseconds: self.milliseconds(now),
            seats: self.seats.clone(),
            players: players.map(|place| (place.number, place.profile.clone())).collect(),
            map: self.map.clone(),
            orders: self.orders.clone(),
        })
    }

    fn milliseconds(&self, now: Duration) -> i32 {
        (now - self.started).as_millis().try_into().unwrap_or(i32::MAX)
    }
}
