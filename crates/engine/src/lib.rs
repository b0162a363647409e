//! What every rule set shares: terrain, commands, events, the rules' interface, the timeline and traces.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod command;
mod event;
mod frame;
mod gadget;
mod game;
mod geometry;
mod lemming;
pub mod limits;
mod mask;
mod observer;
mod outcome;
mod panel;
mod plane;
mod playback;
mod pointer;
mod profile;
mod repeats;
mod replay;
mod rule_set;
mod rules;
mod skill;
mod status;
mod talisman;
mod team;
mod terrain;
mod timeline;
mod trace;
mod zone;

pub use command::{Command, RateButton, Refusal};
pub use event::Event;
pub use frame::Frame;
pub use gadget::GadgetState;
pub use game::Game;
pub use geometry::{Direction, Point, Rect, Topology};
pub use lemming::{Abilities, Action, ActionKind, Beam, Departure, Extras, Fate, Lemming, LemmingId, Nature, Transit};
pub use mask::{Mask, TwoWay};
pub use observer::{Change, Material, Observer, Unobserved};
pub use outcome::{GaveUp, Limit, Misfit, MisfitCause, Outcome};
pub use panel::{Panel, Stock};
pub use plane::{Blend, Plane, PlaneReader};
pub use playback::Playback;
pub use pointer::{Choice, Pointer};
pub use profile::Profile;
pub use replay::{Check, Replay, TimedCommand};
pub use rule_set::RuleSet;
pub use rules::{Checkable, Playable, Rules, RunLimit, Searchable, Stop};
pub use skill::{Skill, SkillEffect};
pub use status::{ReleaseRate, Status};
pub use talisman::{Grade, Talisman, TalismanSet};
pub use team::{PlayerId, TeamId};
pub use terrain::{Arrow, Terrain};
pub use timeline::{Recording, Timeline};
pub use trace::write_trace;
pub use zone::{Zone, ZoneKind};
