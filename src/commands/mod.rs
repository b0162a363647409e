//! The commands, one file each.

mod agon;
mod backroute;
mod context;
mod convert;
mod edit;
mod levels;
pub mod output;
mod parade;
mod play;
mod render;
mod solve;
mod sprites;
mod trace;
mod verify;

pub use context::Context;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// A replay lost, or a level stayed unsolved.
    Lost = 1,
    BadInput = 2,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open the game
    Play(play::Args),
    /// List levels
    Levels(levels::Args),
    /// Play replays and report whether each wins
    Verify(verify::Args),
    /// Print what happens in a replay, one fact a line
    Trace(trace::Args),
    /// Draw a level or a frame as a PNG, or a replay as a GIF
    Render(render::Args),
    /// Convert between our replays, .lrb and Lix's .txt
    Convert(convert::Args),
    /// Search for winning replays
    Solve(solve::Args),
    /// Look for solutions that are cheaper than the intended one
    Backroute(backroute::Args),
    /// Open the level editor
    Edit(edit::Args),
    /// Turn sprite strips and sheets into run-length sprites
    Sprites(sprites::Args),
    /// Write a page, or a GIF, that shows the parade
    Parade(parade::Args),
    /// Tools for the Agon Light and its BBC BASIC
    Agon(agon::Args),
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(play::Args::default())
    }
}

impl Command {
    pub fn run(self, context: &Context) -> anyhow::Result<Exit> {
        match self {
            Self::Play(args) => play::run(args, context),
            Self::Levels(args) => levels::run(args, context),
            Self::Verify(args) => verify::run(args, context),
            Self::Trace(args) => trace::run(args, context),
            Self::Render(args) => render::run(args, context),
            Self::Convert(args) => convert::run(args, context),
            Self::Solve(args) => solve::run(args, context),
            Self::Backroute(args) => backroute::run(args, context),
            Self::Edit(args) => edit::run(args, context),
            Self::Sprites(args) => sprites::run(args, context),
            Self::Parade(args) => parade::run(args, context),
            Self::Agon(args) => agon::run(args, context),
        }
    }
}
