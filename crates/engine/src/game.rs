//! A game in progress, whatever its rules.

use std::fmt;
use std::hash::Hasher;
use std::ops::{Deref, DerefMut};

use rustc_stable_hash::StableSipHasher128;

use crate::{Command, Event, Lemming, LemmingId, Panel, PlayerId, Refusal, Rules, Skill, Status, Stock, TeamId};

/// A game under any rule set, as a value. Methods that name no team or player mean the first, as in single play.
pub struct Game(Box<dyn Rules>);

impl Game {
    pub fn new(rules: impl Rules + 'static) -> Self {
        Self(Box::new(rules))
    }

    pub fn give(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.give_as(PlayerId::FIRST, command, events)
    }

    pub fn status(&self) -> Status {
        self.status_of(TeamId::FIRST)
    }

    pub fn panel(&self) -> &Panel {
        self.panel_of(TeamId::FIRST)
    }

    pub fn stock(&self, skill: Skill) -> Stock {
        self.panel().stock(skill)
    }

    /// A player whose commands count for a team.
    pub fn player_for(&self, team: TeamId) -> PlayerId {
        self.lineup().and_then(|lineup| lineup.players_of(team).next()).map_or(PlayerId::FIRST, |player| player.id)
    }

    /// Every lemming released so far, in play or not, by team and then in order of release.
    pub fn lemmings(&self) -> impl Iterator<Item = Lemming> {
        (0..self.team_count()).flat_map(|team| self.lemmings_of(TeamId(team)))
    }

    pub fn lemmings_of(&self, team: TeamId) -> impl Iterator<Item = Lemming> {
        (LemmingId::of(team, 0).0..=u16::MAX).map_while(|id| self.lemming(LemmingId(id)))
    }

    pub fn lemmings_in_play(&self) -> impl Iterator<Item = Lemming> {
        self.lemmings().filter(Lemming::is_in_play)
    }

    /// Equal for games that will play on alike from the same frame. It is the same on every machine, but may change
    /// between releases.
    pub fn state_hash(&self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        self.hash_world(&mut hasher);
        for lemming in self.lemmings_in_play() {
            self.hash_lemming(lemming.id, &mut hasher);
        }
        Hasher::finish(&hasher)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self(self.boxed_clone())
    }
}

impl Deref for Game {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game").field("frame", &self.frame()).field("status", &self.status()).finish_non_exhaustive()
    }
}
