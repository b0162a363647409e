//! Jobs for developers: `cargo xtask --help`.

mod dist;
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
    /// Pack the program, the site, shell completions and the manual as an archive in target/dist
    Dist,
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Web(options) => site::run(&options),
        Job::Parade(options) => parade::run(&options),
        Job::Dist => dist::run(),
    }
}

/// The top folder of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}
