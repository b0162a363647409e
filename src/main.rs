//! The `lemmus` program.

mod commands;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Cli, Exit, output};

fn main() -> ExitCode {
    let exit = Cli::parse().run().unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Exit::Success;
        }
        output::error(format_args!("{error:#}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
