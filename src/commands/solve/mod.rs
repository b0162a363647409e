//! `lemmus solve`

pub mod effort;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use lemmus_engine::{Outcome, Playback, Replay, Stop};
use lemmus_library::{Level, LevelEntry, Library, ReplayFile, ReplayFormat, write_atomically};
use lemmus_solver::threads;

use self::effort::EffortArgs;
use self::report::{Attempt, Printer};
use crate::commands::destination::{self, ReplayPaths};
use crate::commands::{Context, Exit, output};

#[derive(clap::Args)]
pub struct Args {
    /// A level's file, title or id. With --all, only levels whose ids hold this text; may be repeated
    #[arg(required_unless_present = "all")]
    level: Vec<String>,
    /// Solve every level, passing over those that already have a winning replay in the folder
    #[arg(long)]
    all: bool,
    /// The replay to write: .lemmus, .lrb (for Lemmix) or .txt (for Lix). With --all, a folder
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// With --all, the replays' extension
    #[arg(long, default_value = "lemmus", value_parser = ["lemmus", "lrb", "txt"], ignore_case = true, requires = "all")]
    format: String,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    effort: EffortArgs,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let library = context.library()?;
    let tasks = if args.all { every_level(&args, &library)? } else { vec![one_level(&args, &library)?] };
    let mut printer = Printer::new(args.json, tasks.iter().map(|(entry, _)| entry));
    effort::catch_interrupts();
    for (number, (entry, path)) in (1..).zip(&tasks) {
        let label = format!("{number}/{} {}", tasks.len(), output::safe(&entry.id));
        let attempt = match solve(&args, &library, entry, path, label) {
            Ok(Attempt::Unsolved) if effort::is_interrupted() => break,
            Err(error) if !args.all => return Err(error),
            attempt => attempt.unwrap_or_else(Attempt::Failed),
        };
        printer.print(entry, path, &attempt)?;
    }
    if args.all {
        printer.print_summary()?;
    }
    if effort::is_interrupted() {
        output::note("Stopped. What was found is kept, and the same command carries on from there.");
        return Ok(printer.exit().max(Exit::Lost));
    }
    Ok(printer.exit())
}

fn one_level(args: &Args, library: &Library) -> Result<(LevelEntry, PathBuf)> {
    let [level] = &args.level[..] else { bail!("name one level, or use --all to solve several") };
    Ok((library.find(level)?, args.output.clone()))
}

fn every_level(args: &Args, library: &Library) -> Result<Vec<(LevelEntry, PathBuf)>> {
    library.problems().iter().for_each(output::warn);
    let is_wanted = |entry: &LevelEntry| {
        args.level.is_empty() || args.level.iter().any(|text| entry.id.to_lowercase().contains(&text.to_lowercase()))
    };
    ensure!(!library.levels().is_empty(), "there is no level to solve");
    // A level has the same file whichever others are asked for.
    let mut paths = ReplayPaths::new(&args.output, &args.format);
    let all = library.levels().iter().map(|entry| (entry.clone(), paths.take(&entry.id)));
    let tasks: Vec<_> = all.filter(|(entry, _)| is_wanted(entry)).collect();
    ensure!(!tasks.is_empty(), "no level's id holds {}; `lemmus levels` lists them", args.level.join(" or "));
    Ok(tasks)
}

fn solve(args: &Args, library: &Library, entry: &LevelEntry, path: &Path, label: String) -> Result<Attempt> {
    let name = path.display().to_string();
    let format = ReplayFormat::for_output(path)?;
    let level = library.load(entry)?;
    if args.all
        && let Some(outcome) = ReplayFile::from_path(path).ok().and_then(|file| win_of(file, &level))
    {
        return Ok(Attempt::Won(outcome));
    }
    destination::check(path, &level.files())?;

    // An empty replay, written and read back, has the rules that this format will be played by.
    let level = ReplayFile::from_bytes(&name, &level.write_replay(&Replay::default(), format)?)?.on_level(level)?.level;
    let progress = effort::show_progress(label, |saved| format!("best so far saves {saved} of {}", entry.required));
    let Some(solution) = threads::solve(&level.start(), args.effort.effort(), &progress) else {
        return Ok(Attempt::Unsolved);
    };
    let bytes = level.write_replay(&solution.replay, format)?;
    let outcome = win_of(ReplayFile::from_bytes(&name, &bytes)?, &level)
        .with_context(|| format!("{name}: the solution would not win in this format; try .lemmus"))?;
    write_atomically(path, &bytes)?;
    Ok(Attempt::Won(outcome))
}

fn win_of(file: ReplayFile, level: &Level) -> Option<Outcome> {
    let opened = file.on_level(level.clone()).ok()?;
    Some(Playback::new(opened.level.start()).run(&opened.replay, Stop::WhenDecided)).filter(|outcome| outcome.won)
}
