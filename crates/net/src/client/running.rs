//! A match as a client knows it: all that it takes to play it from the start.

use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use lemmus_engine::{Lineup, PlayerId, TimedCommand};
use rustc_stable_hash::StableSipHasher128;

use super::audit::Audit;
use super::clock::MatchClock;
use crate::limits;
use crate::packet::Order;

pub struct Match {
    /// Tells it from this client's other matches. It stays the same after a return.
    pub number: u32,
    /// It changes with each return, when the server's commands take the place of those known before.
    pub edition: u32,
    pub map: Arc<[u8]>,
    pub lineup: Lineup,
    /// `None` for an observer.
    pub me: Option<PlayerId>,
    /// This player's too, in the order in which they became known.
    pub commands: Vec<TimedCommand>,
    /// While the connection is lost, nothing is added.
    pub is_interrupted: bool,
    /// Whether this player has seen it end. No packet tells of that.
    pub has_ended: bool,
    pub(super) clock: MatchClock,
    pub(super) audit: Audit,
    /// Of the map, the lineup and this release, since another release may hash a game in another way.
    pub(super) digest: u64,
}

impl Match {
    pub(super) fn new(number: u32, map: Arc<[u8]>, lineup: Lineup, me: Option<PlayerId>, clock: MatchClock) -> Self {
        let mut hasher = StableSipHasher128::new();
        (env!("CARGO_PKG_VERSION"), &map, &lineup).hash(&mut hasher);
        Self {
            number,
            edition: number,
            me: me.filter(|&me| lineup.player(me).is_some()),
            map,
            lineup,
            commands: Vec::new(),
            is_interrupted: false,
            has_ended: false,
            clock,
            audit: Audit::default(),
            digest: Hasher::finish(&hasher),
        }
    }

    /// How long this player's game should have run.
    pub fn time(&self, now: Duration) -> Duration {
        self.clock.time(now)
    }

    pub(super) fn add(&mut self, player: PlayerId, order: Order) {
        if self.commands.len() < limits::COMMANDS {
            self.commands.extend(order.command(player, &self.lineup));
        }
    }
}
