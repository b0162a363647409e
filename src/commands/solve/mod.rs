//! `lemmus solve`

pub mod effort;
pub mod names;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use lemmus_engine::{Outcome, Playback, Replay, Stop};
use lemmus_library::{Level, LevelEntry, Library, Lineages, OpenedReplay, ReplayFile, replay_extension};
use lemmus_solver::threads;

use self::effort::EffortArgs;
use self::names::ReplayNames;
use self::report::{Printer, SolveResult};
use crate::commands::rules::RulesArgs;
use crate::commands::writer::{OutputFolder, Writer};
use crate::commands::{Context, Exit, interrupt, output};

#[derive(clap::Args)]
pub struct Args {
    /// A level's file, title or id. With --all, only levels whose ids hold this text; may be repeated
    #[arg(required_unless_present = "all")]
    level: Vec<String>,
    /// Solve every level, passing over those that already have a winning replay in the folder
    #[arg(long)]
    all: bool,
    /// The replay to write: .lemmus, .lrb (for Lemmix), .nxrp (for NeoLemmix) or .txt (for Lix). With --all, a folder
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
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    let library = context.library()?;
    writer.ignore_replays();
    interrupt::catch();
    if !args.all {
        return solve_one(&args, &library, writer);
    }
    writer.protect(library.levels().iter().filter_map(|level| level.source.file()));
    writer.in_folder(&args.output, |folder| solve_all(&args, &library, folder))
}

fn solve_one(args: &Args, library: &Library, writer: &Writer) -> Result<Exit> {
    let [level] = &args.level[..] else { bail!("name one level, or use --all to solve several") };
    let level = args.rules.for_level(library.level(level)?);
    writer.protect(level.entry.source.file());
    writer.check(&args.output)?;
    let result = match search(args, library.lineages(), &level, &args.output, output::safe(&level.entry.id))? {
        Some((bytes, outcome)) => {
            writer.write(&args.output, &bytes)?;
            SolveResult::Won(outcome)
        }
        None if interrupt::has_come() => {
            output::note("Stopped before a solution was found.");
            return Ok(Exit::Lost);
        }
        None => SolveResult::Unsolved,
    };
    let mut printer = Printer::new(args.json, [&level.entry].into_iter());
    output::unless_closed(printer.print(&level.entry, &args.output, &result))?;
    Ok(printer.exit())
}

fn solve_all(args: &Args, library: &Library, folder: &mut OutputFolder) -> Result<Exit> {
    let tasks = chosen_levels(args, library)?;
    let mut printer = Printer::new(args.json, tasks.iter().map(|(entry, _)| entry));
    for (number, (entry, name)) in (1..).zip(&tasks) {
        let label = format!("{number}/{} {}", tasks.len(), output::safe(&entry.id));
        let level = library.load(entry).map(|level| args.rules.for_level(level)).map_err(anyhow::Error::from);
        let result = match level.and_then(|level| solve_into(args, library.lineages(), &level, folder, name, label)) {
            Ok(SolveResult::Unsolved) if interrupt::has_come() => break,
            result => result.unwrap_or_else(SolveResult::Failed),
        };
        let is_read = output::unless_closed(printer.print(entry, &folder.path_of(name), &result))?;
        if !is_read && number < tasks.len() {
            return Ok(printer.exit().max(Exit::Lost));
        }
    }
    output::unless_closed(printer.print_summary())?;
    if interrupt::has_come() {
        output::note("Stopped. What was found is kept, and the same command carries on from there.");
        return Ok(printer.exit().max(Exit::Lost));
    }
    Ok(printer.exit())
}

/// Each level that was asked for, and the name of its replay.
fn chosen_levels(args: &Args, library: &Library) -> Result<Vec<(LevelEntry, String)>> {
    for problem in library.problems() {
        output::warn(problem);
    }
    let is_wanted = |entry: &LevelEntry| {
        args.level.is_empty() || args.level.iter().any(|text| entry.id.to_lowercase().contains(&text.to_lowercase()))
    };
    ensure!(!library.levels().is_empty(), "there is no level to solve");
    // A level has the same file whichever others are asked for.
    let mut names = ReplayNames::new(&args.format);
    let all = library.levels().iter().map(|entry| (entry.clone(), names.take(&entry.id)));
    let tasks: Vec<_> = all.filter(|(entry, _)| is_wanted(entry)).collect();
    ensure!(!tasks.is_empty(), "no level's id holds {}; `lemmus levels` lists them", args.level.join(" or "));
    Ok(tasks)
}

fn solve_into(
    args: &Args,
    lineages: &Lineages,
    level: &Level,
    folder: &mut OutputFolder,
    name: &str,
    label: String,
) -> Result<SolveResult> {
    let path = folder.path_of(name);
    // An earlier result is no input, even if it has been damaged.
    let earlier = folder.read(name).and_then(|bytes| ReplayFile::from_bytes(lineages, name, &bytes).ok());
    let earlier = earlier.and_then(|file| file.on_level(level.clone()).ok());
    if let Some(outcome) = earlier.and_then(|opened| win_of(&args.rules.for_replay(opened))) {
        return Ok(SolveResult::Won(outcome));
    }
    folder.check(name)?;
    let Some((bytes, outcome)) = search(args, lineages, level, &path, label)? else { return Ok(SolveResult::Unsolved) };
    folder.write(&[(name, bytes)])?;
    Ok(SolveResult::Won(outcome))
}

/// A winning replay in the format of `path`, and how it ends.
fn search(
    args: &Args,
    lineages: &Lineages,
    level: &Level,
    path: &Path,
    label: String,
) -> Result<Option<(Vec<u8>, Outcome)>> {
    let (name, format) = (path.display().to_string(), replay_extension(lineages, path)?);
    // An empty replay, written and read back, has the rules that this format will be played by.
    let empty = ReplayFile::from_bytes(lineages, &name, &level.write_replay(&Replay::default(), format)?)?;
    let level = if args.rules.are_chosen() { level.clone() } else { empty.on_level(level.clone())?.level };
    let required = level.entry.required;
    let progress = effort::show_progress(label, |saved| format!("best so far saves {saved} of {required}"));
    let Some(solution) = threads::solve(&level.start(), args.effort.effort(), &progress) else { return Ok(None) };
    let bytes = level.write_replay(&solution.replay, format)?;
    let outcome = win_of(&ReplayFile::from_bytes(lineages, &name, &bytes)?.on_level(level)?).with_context(|| {
        format!("{name}: the solution would not win in that format's own program; write it as .lemmus")
    })?;
    Ok(Some((bytes, outcome)))
}

fn win_of(opened: &OpenedReplay) -> Option<Outcome> {
    Some(Playback::new(opened.level.start()).run(&opened.replay, Stop::WhenDecided)).filter(|outcome| outcome.won)
}
