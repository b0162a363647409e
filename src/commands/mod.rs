//! The commands, one file each.

mod agon;
mod backroute;
mod context;
mod convert;
#[cfg(feature = "gui")]
mod desktop;
mod edit;
mod exit;
mod interrupt;
mod levels;
pub mod output;
mod pack;
mod parade;
mod play;
mod records;
mod render;
mod rules;
mod serve;
mod shell;
mod solve;
mod sound;
mod sprites;
mod trace;
mod verify;
#[cfg_attr(not(feature = "gui"), path = "no_window.rs")]
mod window;
mod writer;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
pub use context::Context;
pub use exit::Exit;
use writer::Writer;

const AFTER_HELP: &str = "\
Examples:
  lemmus                                 Play the built-in campaign
  lemmus play path/to/LEMMINGS           Play a DOS game, Lix, NeoLemmix or a pack
  lemmus verify replays --data lix       Check every replay under a folder
  lemmus solve stroll/1 -o win.lemmus    Find a solution
  lemmus render win.lemmus -o win.gif    Film it

A LEVEL is a file, a title, an id as `lemmus levels` prints it, or the end of an id.
The exit status is 0 for success, 1 if a replay loses or a level stays unsolved, and 2 for bad input.";

#[derive(Parser)]
#[command(version, about, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    context: Context,
}

#[derive(clap::Subcommand)]
enum CliCommand {
    /// Open the game; this is what `lemmus` alone does
    Play(play::Args),
    /// List levels
    Levels(levels::Args),
    /// Play replays and report whether each wins
    Verify(verify::Args),
    /// Print your best result on each level, and import replays
    Records(records::Args),
    /// Print what happens in a replay, one fact a line
    Trace(trace::Args),
    /// Draw a level or a frame as a PNG, or a replay as a GIF or a video
    Render(render::Args),
    /// Write a tune or an effect of a DOS game as a WAV file
    Sound(sound::Args),
    /// Convert a replay, a level or a folder of levels to another format
    Convert(convert::Args),
    /// Search for winning replays
    Solve(solve::Args),
    /// Look for solutions that are cheaper than the intended one, or go another way
    Backroute(backroute::Args),
    /// Open the level editor
    Edit(edit::Args),
    /// Check a folder of levels, and publish it as a zip or a DOS .DAT
    Pack(pack::Args),
    /// Run a server for matches, for Lemmus, Lix and browsers
    Serve(serve::Args),
    /// Turn sprite strips and sheets into run-length sprites
    Sprites(sprites::Args),
    /// Write a page, or a GIF, that shows the parade
    Parade(parade::Args),
    /// Tools for the Agon Light and its BBC BASIC
    Agon(agon::Args),
    /// Put Lemmus in Linux's menu of applications, and let it open replays on a double click
    #[cfg(feature = "gui")]
    Desktop(desktop::Args),
    /// Print a script that completes these commands in a shell
    Completions(shell::CompletionsArgs),
    /// Print the manual page, for `man`
    Manual,
}

impl Cli {
    /// Files that are dropped on the program, or opened with it, arrive with no command. That means `play`.
    pub fn read(arguments: &[OsString]) -> Result<Self, clap::Error> {
        let files = Vec::from_iter(arguments.iter().skip(1).map(PathBuf::from));
        match Self::try_parse_from(arguments) {
            Err(error) if error.kind() == ErrorKind::InvalidSubcommand && files.iter().all(|file| file.exists()) => {
                let command = Some(CliCommand::Play(play::Args::of_files(files)));
                Ok(Self { command, ..Self::try_parse_from(&arguments[..1])? })
            }
            parsed => parsed,
        }
    }

    pub fn run(self) -> anyhow::Result<Exit> {
        let (context, writer) = (&self.context, &Writer::new(self.context.lineages()));
        match self.command.unwrap_or_else(|| CliCommand::Play(play::Args::default())) {
            CliCommand::Play(args) => play::run(args, context),
            CliCommand::Levels(args) => levels::run(args, context),
            CliCommand::Verify(args) => verify::run(args, context),
            CliCommand::Records(args) => records::run(args, context),
            CliCommand::Trace(args) => trace::run(args, context),
            CliCommand::Render(args) => render::run(args, context, writer),
            CliCommand::Sound(args) => sound::run(args, context, writer),
            CliCommand::Convert(args) => convert::run(args, context, writer),
            CliCommand::Solve(args) => solve::run(args, context, writer),
            CliCommand::Backroute(args) => backroute::run(args, context, writer),
            CliCommand::Edit(args) => edit::run(args, context),
            CliCommand::Pack(args) => pack::run(args, context, writer),
            CliCommand::Serve(args) => serve::run(args),
            CliCommand::Sprites(args) => sprites::run(args, writer),
            CliCommand::Parade(args) => parade::run(args, writer),
            CliCommand::Agon(args) => agon::run(args, context, writer),
            #[cfg(feature = "gui")]
            CliCommand::Desktop(args) => desktop::run(args, writer),
            CliCommand::Completions(args) => shell::completions(args, Self::command()),
            CliCommand::Manual => shell::manual(Self::command()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definition_is_sound() {
        Cli::command().debug_assert();
    }

    #[test]
    fn paths_alone_are_played_but_a_mistyped_command_is_not() {
        let read = |words: [&str; 2]| Cli::read(&["lemmus", words[0], words[1]].map(OsString::from));
        let (file, folder) = (env!("CARGO_MANIFEST_PATH"), env!("CARGO_MANIFEST_DIR"));
        assert!(matches!(read([file, folder]), Ok(Cli { command: Some(CliCommand::Play(_)), .. })));
        assert!(read(["verfy", file]).is_err_and(|error| error.to_string().contains("'verify'")));
    }

    #[test]
    fn the_manual_page_has_nested_commands_and_rarely_used_options() {
        let page = String::from_utf8(shell::manual_page(Cli::command()).unwrap()).unwrap();
        for part in [".SS \"lemmus sprites build\"", "Find the frames by the empty columns", "Play custom DOS levels"] {
            assert!(page.contains(part), "{part}");
        }
    }

    #[test]
    fn the_manual_lists_every_command() {
        let manual = include_str!("../../docs/commands.md");
        for command in Cli::command().get_subcommands() {
            assert!(manual.contains(&format!("\n## {command}\n")), "docs/commands.md has no section for {command}");
        }
    }
}
