//! Jobs for developers: `cargo xtask --help`.

fn main() {}
