//! The one interface between a rule set and everything above it.

use std::fmt;
use std::hash::Hasher;
use std::ops::{Deref, DerefMut};

use crate::{
    Command, Direction, Event, Frame, Lemming, LemmingId, Observer, Point, Profile, Refusal, Skill, Stock, Stop,
    Terrain, Zone,
};

/// A game in progress under some rule set: plain data that steps and clones cheaply.
pub trait Rules: Send + Sync {
    /// Runs the next frame, and appends what happened to `events`.
    fn advance(&mut self, events: &mut Vec<Event>);

    /// As [`Rules::advance`], telling the observer of each lemming's turn.
    fn advance_observed(&mut self, events: &mut Vec<Event>, observer: &mut dyn Observer);

    /// Carries out a command between the present frame and the next.
    fn give(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal>;

    /// Whether [`Rules::give`] would accept this assignment now.
    fn can_assign(&self, lemming: LemmingId, skill: Skill) -> Result<(), Refusal>;

    /// The lemming that a click would mean, if any is under the pointer.
    fn choose(&self, pointer: Pointer, skill: Option<Skill>) -> Option<Choice>;

    fn frame(&self) -> Frame;

    fn status(&self) -> Status;

    fn stock(&self, skill: Skill) -> Stock;

    /// Any lemming that has been released, in play or not.
    fn lemming(&self, id: LemmingId) -> Option<Lemming>;

    fn terrain(&self) -> &Terrain;

    /// Hatches, trigger areas and blockers' fields, as they are now.
    fn zones(&self) -> Vec<Zone>;

    /// When a trap or catapult last went off. Objects are numbered as the level's setup lists them.
    fn object_fired_at(&self, object: usize) -> Option<Frame>;

    fn profile(&self) -> Profile;

    /// Whether enough lemmings have been saved so far.
    fn is_won(&self) -> bool;

    /// Whether play has ended.
    fn is_over(&self) -> bool;

    /// Whether this rule set's own checker would stop here, which may be before play has ended.
    fn is_decided(&self) -> bool;

    /// The frame at which a trace ends, if the game goes on so long after its replay's last command. From there a check
    /// goes on only while something can still change.
    fn deadline(&self, last_command: Option<Frame>) -> Frame;

    /// Feeds in all that the future depends on, apart from the frame's number, so that a search can merge equal states.
    fn hash_state(&self, hasher: &mut dyn Hasher);

    /// The part of [`Rules::hash_state`] that belongs to no one lemming.
    fn hash_world(&self, hasher: &mut dyn Hasher);

    /// A lemming's own part, which must change when it leaves play.
    fn hash_lemming(&self, lemming: LemmingId, hasher: &mut dyn Hasher);

    /// Takes a lemming out of play without a trace, so that a search can try its ideas on a thinner crowd.
    fn dismiss(&mut self, lemming: LemmingId);

    /// Puts off all releases still to come by so many frames, for the same purpose.
    fn delay_hatches(&mut self, frames: Frame);

    fn boxed_clone(&self) -> Box<dyn Rules>;

    /// The work that all frames so far have cost, of which a walker's step is about three. Rules need not count it if
    /// the limits on lemmings and frames bound it.
    fn effort(&self) -> u64 {
        0
    }

    fn has_reached(&self, stop: Stop) -> bool {
        match stop {
            Stop::WhenDecided | Stop::ByDeadline => self.is_decided(),
            Stop::AtEnd => self.is_over(),
        }
    }

    /// Runs at least one frame, and on until the limit or the stop is reached. It is here so that each rule set gets a
    /// loop of its own, with no dynamic call in it.
    fn advance_until(&mut self, limit: RunLimit, stop: Stop, scratch: &mut Vec<Event>) {
        loop {
            scratch.clear();
            self.advance(scratch);
            if self.frame() >= limit.frame || self.effort() >= limit.effort || self.has_reached(stop) {
                return;
            }
        }
    }
}

/// How far [`Rules::advance_until`] may go.
#[derive(Clone, Copy, Debug)]
pub struct RunLimit {
    pub frame: Frame,
    pub effort: u64,
}

/// A game under any rule set, as a value.
pub struct Game(Box<dyn Rules>);

impl Game {
    pub fn new(rules: impl Rules + 'static) -> Self {
        Self(Box::new(rules))
    }

    /// Every lemming released so far, in play or not, in order of release.
    pub fn lemmings(&self) -> impl Iterator<Item = Lemming> {
        (0..=u16::MAX).map_while(|id| self.lemming(LemmingId(id)))
    }

    pub fn lemmings_in_play(&self) -> impl Iterator<Item = Lemming> {
        self.lemmings().filter(Lemming::is_in_play)
    }

    /// Equal for games that will play on alike from the same frame. Not stable between releases.
    pub fn state_hash(&self) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        self.hash_state(&mut hasher);
        hasher.finish()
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

/// The numbers on the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub total: u32,
    pub required: u32,
    pub released: u32,
    pub in_play: u32,
    pub saved: u32,
    /// The frame in which `saved` last rose.
    pub last_rescue: Option<Frame>,
    /// How many assignments have been accepted.
    pub skills_used: u32,
    pub nuked: bool,
    /// `None` where the player cannot change it.
    pub release_rate: Option<ReleaseRate>,
    /// `None` where there is no time limit.
    pub seconds_left: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReleaseRate {
    pub now: u8,
    pub least: u8,
    pub most: u8,
}

/// Where the player points, and how they narrow the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// The map pixel under the centre of the cursor.
    pub at: Point,
    /// Screen pixels to a map pixel, at least 1.
    pub zoom: i32,
    /// Only lemmings that face this way.
    pub facing: Option<Direction>,
    /// Passes over busy lemmings, as the right mouse button does in the original games.
    pub prefer_walkers: bool,
    /// The last idle lemming that was pointed at, which the right-click glitch of DOS picks from afar.
    pub last_walker: Option<LemmingId>,
}

impl Pointer {
    pub const fn at(at: Point) -> Self {
        Self { at, zoom: 1, facing: None, prefer_walkers: false, last_walker: None }
    }
}

/// The lemming that a click means. It may still refuse the skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub lemming: LemmingId,
    /// The facing to record with the assignment.
    pub facing: Option<Direction>,
    /// How many lemmings are under the pointer.
    pub crowd: u32,
}
