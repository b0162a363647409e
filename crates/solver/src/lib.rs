//! Searching for solutions, under any rule set. `docs/solver.md` describes the method.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod allowance;
mod attempt;
mod backroute;
mod cast;
mod chance;
mod changes;
mod crowd;
mod distance;
mod experience;
mod frontier;
mod grid;
mod hint;
mod ideas;
mod mover;
mod plan;
mod prices;
mod progress;
mod rollout;
mod score;
mod search;
mod setting;
mod solution;
mod stage;
mod style;
mod survey;
#[cfg(not(target_arch = "wasm32"))]
pub mod threads;
mod ways;
mod works;
mod workshop;

use allowance::Allowance;
pub use allowance::SkillCounts;
pub use backroute::{Backroute, BackrouteSearch};
pub use hint::{Hint, HintSearch};
pub use search::Search;
pub use solution::Solution;

/// A number of steps that takes about a hundredth of a second: a good amount to do between looks at a clock.
pub const SLICE: u64 = 1_000_000;
