//! The `lemmus` program, as a user or a script meets it, and the parsers behind it on damaged files.
#![cfg(feature = "cli")]

mod agon;
mod convert;
mod desk;
#[path = "../../crates/library/tests/library/fixtures.rs"]
mod fixtures;
mod kept;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod manual;
mod mutations;
#[path = "../../crates/games/neo/tests/neo/fixtures.rs"]
mod neo_fixtures;
mod neolemmix;
mod packs;
mod parade;
mod parsers;
mod records;
mod render;
mod replays;
mod rules;
mod samples;
mod serve;
mod solve;
mod sound;
mod sprites;
mod video;
mod writing;
