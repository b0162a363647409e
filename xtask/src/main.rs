//! Jobs for developers: `cargo xtask --help`.

mod cargo;
mod dist;
mod files;
mod notices;
mod parade;
mod site;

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
    /// Pack the program, the site and the manual as an archive in target/dist
    Dist(dist::Options),
    /// Check the licences of what the program and the site hold, and write their notices to target/notices
    Notices,
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Web(options) => site::run(&options),
        Job::Parade(options) => parade::run(&options),
        Job::Dist(options) => dist::run(&options),
        Job::Notices => notices::run(),
    }
}
