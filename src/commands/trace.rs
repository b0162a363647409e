//! `lemmus trace`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context as _;
use lemmus_engine::{Playback, Stop, write_trace};

use crate::commands::rules::RulesArgs;
use crate::commands::{Context, Exit, output};

#[derive(clap::Args)]
pub struct Args {
    /// A .lemmus, .lrb, .nxrp or Lix .txt replay
    replay: PathBuf,
    /// Play it on this level (a file, a title or an id), and not on the one that it names
    #[arg(long)]
    level: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let mut opened = context.open_replay(&args.replay, args.level.as_deref())?;
    opened.level = args.rules.for_level(opened.level);
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = write_trace(opened.level.start(), &opened.replay, &mut out)?;
    out.flush()?;
    outcome.whole().with_context(|| args.replay.display().to_string())?;
    if let Some(misfit) = outcome.telling_misfit() {
        output::warn_of(args.replay.display(), misfit);
    }
    let checked = Playback::new(opened.level.start()).run(&opened.replay, Stop::WhenDecided);
    if checked.saved > outcome.saved {
        let (name, saved, frame) = (args.replay.display(), checked.saved, checked.frames);
        output::warn(format_args!("{name}: the trace ends before play does: {saved} are saved by frame {frame}"));
    }
    Ok(Exit::Success)
}
