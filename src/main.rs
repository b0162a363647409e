//! The `lemmus` program.

mod commands;
mod games;

use std::process::ExitCode;

use crate::commands::{Cli, Exit, output};

fn main() -> ExitCode {
    // Windows's shells leave it to the program to expand `*.lrb`.
    let cli = Cli::read(&Vec::from_iter(wild::args_os())).unwrap_or_else(|error| error.exit());
    let exit = cli.run().unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Exit::Success;
        }
        output::error(error);
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
