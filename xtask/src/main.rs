//! Jobs for developers: `cargo xtask --help`.

mod parade;
mod serve;
mod site;
mod wasm;

use std::path::Path;

use anyhow::Result;
use clap::Parser;

/// Jobs for developers.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Job {
    /// Build the game for the browser, as a static site in target/web
    Web(site::Options),
    /// Rebuild the parade's WebAssembly module
    Parade(parade::Options),
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Web(options) => site::run(&options),
        Job::Parade(options) => parade::run(&options),
    }
}

/// The top folder of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}
