//! Damaged, oversized and awkward files.
#![cfg(feature = "cli")]

#[path = "../../crates/library/tests/library/fixtures.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod fixtures;
#[cfg(target_os = "linux")]
mod limits;
mod mutations;
mod parsers;
mod samples;
