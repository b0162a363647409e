//! `lemmus convert`

mod folder;
mod level;
mod replay;

use std::path::PathBuf;

use anyhow::ensure;
use lemmus_library::{Library, ReplayFile, has_extension, replay_text};

use crate::commands::rules::RulesArgs;
use crate::commands::writer::Writer;
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// A replay; a level (a file, a title or an id); or with --format a folder, a zip or a DOS .DAT of levels
    input: PathBuf,
    /// The file to write: a replay as .lemmus, .lrb, .nxrp or Lix's .txt; a level as .toml, .lvl, .nxlv or Lix's .txt
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Convert every level to toml, lvl, txt or nxlv, and write them into the folder that -o names
    #[arg(long, conflicts_with = "level")]
    format: Option<String>,
    /// Make it a replay of this level (a file, a title or an id), and not of the one that it names
    #[arg(long)]
    level: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> anyhow::Result<Exit> {
    let Args { input, output, .. } = &args;
    let is_replay = args.format.is_none() && is_for_replay(&args, context);
    ensure!(
        is_replay || !args.rules.are_chosen(),
        "--rules is for replays; choose a DOS level's rules with --pack-rules"
    );
    if let Some(format) = &args.format {
        return folder::run(input, output, format, &context.library()?, writer);
    }
    ensure!(!input.is_dir(), "{} is a folder; add --format to convert its levels", input.display());
    if is_replay {
        replay::run(input, output, args.level.as_deref(), &args.rules, context, writer)
    } else {
        level::run(&input.to_string_lossy(), output, &context.library()?, writer)
    }
}

/// Lix's levels and replays share an extension, and then the input decides.
fn is_for_replay(args: &Args, context: &Context) -> bool {
    let lineages = context.lineages();
    let [input, output] = [&args.input, &args.output].map(|path| path.to_string_lossy());
    let is_replays_name = |name: &str| {
        let own =
            lineages.replay_formats().filter(|format| !format.shares_extension()).map(|format| format.extension());
        own.chain([replay_text::EXTENSION]).any(|extension| has_extension(name, extension))
    };
    let may_be_replay = lineages.replay_formats().any(|format| has_extension(&output, format.extension()))
        || Library::new(lineages.clone()).format_of(None, &output).is_none();
    args.level.is_some()
        || is_replays_name(&input)
        || is_replays_name(&output)
        || may_be_replay && ReplayFile::from_path(&lineages, &args.input).is_ok()
}
