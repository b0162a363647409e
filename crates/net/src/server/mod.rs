//! The server. It relays, and knows nothing of physics or of what is in a map.

mod allowance;
mod outbox;
mod relay;
mod room;
mod rooms;

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use lemmus_engine::PlayerId;

use self::allowance::SendingAllowance;
use self::outbox::Outbox;
pub use self::outbox::Output;
use self::room::Person;
use self::rooms::Rooms;
use crate::limits;
use crate::packet::{About, Admission, FromServer, Greeting, LixVersion, Notice, Profile, ToServer};

/// Whatever carries its packets tells it of each connection's start and end, and does what its [`Output`] says.
pub struct Server {
    about: About,
    callers: BTreeMap<PlayerId, Caller>,
    rooms: Rooms,
    outbox: Outbox,
}

/// A connection. Its number is taken until it has ended.
struct Caller {
    address: IpAddr,
    phase: CallPhase,
    allowance: SendingAllowance,
}

#[derive(Clone, Copy, PartialEq)]
enum CallPhase {
    /// It has yet to say hello, and has until then.
    Silent(Duration),
    Greeted,
    Closing,
}

impl Server {
    /// The seed is for the shuffles of seats.
    pub fn new(seed: u64, about: About) -> Self {
        Self { about, callers: BTreeMap::new(), rooms: Rooms::new(seed), outbox: Outbox::default() }
    }

    pub fn connect(&mut self, address: IpAddr, now: Duration) -> Result<PlayerId, Notice> {
        if neighbours(address, self.callers.values().map(|it| it.address)) >= limits::CLIENTS_AT_ONE_ADDRESS {
            return Err(Notice::CrowdedAddress);
        }
        let id = (0..limits::CLIENTS as u8).map(PlayerId).find(|id| !self.callers.contains_key(id));
        let id = id.ok_or(Notice::Full)?;
        let phase = CallPhase::Silent(now + limits::TIME_TO_SPEAK);
        self.callers.insert(id, Caller { address, phase, allowance: SendingAllowance::default() });
        Ok(id)
    }

    pub fn receive(&mut self, id: PlayerId, bytes: &[u8], now: Duration) {
        let Some(caller) = self.callers.get_mut(&id).filter(|it| it.phase != CallPhase::Closing) else { return };
        let packet = ToServer::read(bytes);
        if !caller.allowance.spend(allowance::price(packet.as_ref(), bytes.len()), now) {
            return self.close(id, Some(Notice::TooFast), now);
        }
        match (packet, caller.phase) {
            (Some(ToServer::Hello(profile, greeting)), CallPhase::Silent(_)) => self.greet(id, profile, greeting, now),
            (Some(packet), CallPhase::Greeted) => {
                let sent_before = self.outbox.bytes_to(id);
                let result = self.rooms.handle(id, packet, now, &mut self.outbox);
                // Otherwise a few bytes could ask for a large map again and again.
                caller.allowance.owe(allowance::price_of_answer(self.outbox.bytes_to(id) - sent_before), now);
                match result {
                    Ok(()) => {}
                    // Its game now has a command that no other has. One of ours comes back, and is put right.
                    Err(notice @ (Notice::OutOfTime | Notice::TooManyCommands)) => self.close(id, Some(notice), now),
                    Err(notice) => self.notify(id, notice),
                }
            }
            _ => {}
        }
    }

    pub fn disconnect(&mut self, id: PlayerId, now: Duration) {
        self.callers.remove(&id);
        self.outbox.forget(id);
        self.rooms.remove(id, now, &mut self.outbox);
    }

    /// To be called several times a second.
    pub fn tick(&mut self, now: Duration) {
        let is_late = |caller: &Caller| matches!(caller.phase, CallPhase::Silent(deadline) if now >= deadline);
        while let Some((&id, _)) = self.callers.iter().find(|(_, caller)| is_late(caller)) {
            self.close(id, None, now);
        }
        self.rooms.tick(now, &mut self.outbox);
    }

    pub fn shut_down(&mut self) {
        for id in Vec::from_iter(self.callers.keys().copied()) {
            self.notify(id, Notice::Stopping);
            self.outbox.close(id);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.callers.is_empty()
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        self.outbox.take()
    }

    fn greet(&mut self, id: PlayerId, profile: Profile, greeting: Option<Greeting>, now: Duration) {
        let admission = match profile.version {
            version if version.is_compatible() => Admission::Welcome,
            version if version < LixVersion::OURS => Admission::TooOld,
            _ => Admission::TooNew,
        };
        self.outbox.send([id], &FromServer::Answer { you: id, admission, version: LixVersion::OURS });
        if admission != Admission::Welcome {
            return self.close(id, None, now);
        }
        if let Some(greeting) = greeting {
            // A client may notice before we do that its connection is dead.
            if let Some(earlier) = self.rooms.owner_of_key(greeting.key) {
                self.close(earlier, None, now);
            }
            self.outbox.send([id], &FromServer::About(self.about.clone()));
        }
        self.set_phase(id, CallPhase::Greeted);
        self.outbox.log(format!("player {} ({}) has come from {}", id.0, profile.name(), self.callers[&id].address));
        self.rooms.admit(id, Person { profile, greeting }, &mut self.outbox);
    }

    fn notify(&mut self, id: PlayerId, notice: Notice) {
        match self.rooms.person(id) {
            Some(Person { greeting: None, .. }) => {
                self.outbox.send([id], &FromServer::Chat { who: id, text: format!("[server] {notice}").into() });
            }
            _ => self.outbox.send([id], &FromServer::Notice(notice)),
        }
    }

    fn close(&mut self, id: PlayerId, reason: Option<Notice>, now: Duration) {
        if let Some(reason) = reason {
            self.outbox.log(format!("player {} is told: {reason}", id.0));
            self.notify(id, reason);
        }
        self.set_phase(id, CallPhase::Closing);
        self.rooms.remove(id, now, &mut self.outbox);
        self.outbox.close(id);
    }

    fn set_phase(&mut self, id: PlayerId, phase: CallPhase) {
        if let Some(caller) = self.callers.get_mut(&id) {
            caller.phase = phase;
        }
    }
}

/// How many of the others are in the [`household`] of an address.
pub fn neighbours(address: IpAddr, others: impl Iterator<Item = IpAddr>) -> usize {
    household(address).map_or(0, |home| others.filter(|&other| household(other) == Some(home)).count())
}

/// What counts as one address, since with IPv6 a home has a whole range. `None` for this computer.
pub fn household(address: IpAddr) -> Option<IpAddr> {
    match address.to_canonical() {
        address if address.is_loopback() => None,
        IpAddr::V6(address) => Some(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
        address => Some(address),
    }
}
