//! What every rule set shares: terrain, commands, events, the rules' interface, the timeline and traces.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod command;
mod event;
mod geometry;
mod lemming;
pub mod limits;
mod mask;
mod observer;
mod outcome;
mod plane;
mod playback;
mod profile;
mod repeats;
mod replay;
mod rule_set;
mod rules;
mod skill;
mod terrain;
mod timeline;
mod trace;
mod zone;

pub use command::{Command, RateButton, Refusal};
pub use event::Event;
pub use geometry::{Direction, Point, Rect, Topology};
pub use lemming::{Abilities, Action, ActionKind, Departure, Fate, Lemming, LemmingId};
pub use mask::{Mask, TwoWay};
pub use observer::{Change, Material, Observer, Unobserved};
pub use outcome::{GaveUp, Limit, Misfit, MisfitCause, Outcome};
pub use plane::{Blend, Plane, PlaneReader};
pub use playback::{Playback, Stop};
pub use profile::Profile;
pub use replay::{Check, Replay, TimedCommand};
pub use rule_set::RuleSet;
pub use rules::{Choice, Game, Pointer, ReleaseRate, Rules, RunLimit, Status};
pub use skill::{Skill, Stock};
pub use terrain::Terrain;
pub use timeline::{Recording, Timeline};
pub use trace::write_trace;
pub use zone::{Zone, ZoneKind};

/// A frame's number, as its rule set counts. The state "at frame n" is the one after update n.
pub type Frame = u32;
