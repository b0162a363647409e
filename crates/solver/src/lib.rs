//! Searching for solutions, under any rule set. `docs/solver.md` describes the method.
//!
//! A search makes one *attempt* after another, each with its own *strategy*. An attempt goes through *stages*, each of
//! which improves a *plan* for a *group* of lemmings: a few *scouts* who look for a route, or the whole crowd, or a
//! sample of it. A *rollout* plays one plan on the real rules. Many attempts start from a route that a *relay* has
//! found, with one lemming out at a time. Beside the attempts, an *explorer* tries whatever leads to something new.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod additions;
mod agenda;
mod allowance;
mod atlas;
mod attempt;
mod backroute;
mod census;
mod chance;
mod clones;
mod compass;
mod config;
mod context;
mod distance;
mod edits;
mod errands;
mod expedition;
mod explorer;
mod frontier;
mod graph;
mod grid;
mod group;
mod halt;
mod hint;
mod history;
mod itinerary;
mod model;
mod moves;
mod novelty;
mod passages;
mod picker;
mod plan;
mod polish;
mod population;
mod prices;
mod problem;
mod progress;
mod proposals;
mod proposer;
mod rating;
mod records;
mod relay;
mod relay_judge;
mod relay_stage;
mod relay_survey;
mod relay_task;
mod releases;
mod replays;
mod rollout;
mod route;
mod runner;
mod schedule;
mod script;
mod search;
mod shortfall;
mod skills;
mod solution;
mod stage;
mod strategy;
mod survey;
#[cfg(not(target_arch = "wasm32"))]
pub mod threads;
mod track;
mod trail;

pub use allowance::SkillCounts;
pub use backroute::{Backroute, BackrouteSearch};
pub use hint::{Hint, HintSearch};
pub use problem::Terms;
pub use records::RecordSearch;
pub use search::Search;
pub use solution::Solution;

/// A number of steps that takes about a hundredth of a second: a good amount to do between looks at a clock.
pub const SLICE: u64 = 1_000_000;
