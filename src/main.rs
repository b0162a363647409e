//! The `lemmus` program.

mod commands;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Command, Context, Exit, output};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    context: Context,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let exit = cli.command.unwrap_or_default().run(&cli.context).unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Exit::Success;
        }
        output::error(format_args!("{error:#}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
