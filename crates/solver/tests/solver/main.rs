//! Searches on small levels, with budgets in steps so that every run is the same.

mod backroutes;
mod hints;
mod levels;
mod neolemmix;
mod records;
mod solutions;

use lemmus_engine::{Game, Playback, Replay, Stop};

/// Many times what any of these levels needs.
const PLENTY: u64 = 200_000_000;
/// Enough to be sure that nothing easy has been missed.
const A_GOOD_LOOK: u64 = 20_000_000;
const MEMORY: usize = 256 << 20;

fn wins(start: &Game, replay: &Replay) -> bool {
    Playback::new(start.clone()).run(replay, Stop::WhenDecided).won
}
