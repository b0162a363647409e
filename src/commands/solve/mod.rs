//! `lemmus solve`

pub mod effort;
mod goal;
mod report;
pub mod selection;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use lemmus_engine::{Outcome, Playback, Replay, Stop};
use lemmus_files::read_file;
use lemmus_library::{Level, Library, Lineages, OpenedReplay, ReplayFile, replay_extension};
use lemmus_solver::{Solution, threads};

use self::effort::{EffortArgs, SearchProgress};
use self::goal::GoalArgs;
use self::report::{Printer, SolveResult};
use self::selection::{Selection, refuse_battle};
use crate::commands::rules::RulesArgs;
use crate::commands::writer::{FileStems, OutputFolder, Writer};
use crate::commands::{Context, Exit, interrupt, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    levels: Selection,
    /// The replay to write: .lemmus, .lrb (for Lemmix), .nxrp (for NeoLemmix) or .txt (for Lix). With --all, a folder
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// With --all, the replays' extension
    #[arg(long, default_value = "lemmus", value_parser = ["lemmus", "lrb", "nxrp", "txt"], ignore_case = true, requires = "all")]
    format: String,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    let library = context.library()?;
    writer.ignore_replays();
    interrupt::catch();
    if !args.levels.all {
        return solve_one(&args, &library, writer);
    }
    writer.protect(library.levels().iter().filter_map(|level| level.source.file()));
    writer.in_folder(&args.output, |folder| solve_all(&args, &library, folder))
}

fn solve_one(args: &Args, library: &Library, writer: &Writer) -> Result<Exit> {
    let (lineages, mut level) = (library.lineages(), library.level(args.levels.only_level()?)?);
    refuse_battle(&level.entry)?;
    writer.protect(level.entry.source.file().iter().chain(&args.goal.from));
    writer.check(&args.output)?;
    let mut from = None;
    if let Some(path) = &args.goal.from {
        let opened = ReplayFile::from_path(lineages, path)?.on_level(level)?;
        for warning in &opened.warnings {
            output::warn_of(path.display(), warning);
        }
        (level, from) = (opened.level, Some(opened.replay));
    }
    let level = args.rules.for_level(level);
    for skill in args.goal.needless_caps(&level.start()) {
        output::warn(format_args!("{}: it has no {skill}, so --max {skill} does nothing", level.entry.id));
    }
    // A second hunt must not replace the first one's record with something worse.
    let carries_on = args.goal.best.is_some() && from.is_none() && args.output.is_file();
    let earlier = if carries_on { read_file(&args.output).ok() } else { None };
    let task = LevelTask { args, lineages, path: &args.output, label: output::safe(&level.entry.id) };
    let result = match task.solve(&level, from, earlier, |bytes| writer.write(&args.output, bytes))? {
        SolveResult::Unsolved if interrupt::has_come() => {
            output::note("Stopped before a solution was found.");
            return Ok(Exit::Lost);
        }
        result => result,
    };
    let mut printer = Printer::new(args.json, [&level.entry].into_iter());
    output::unless_closed(printer.print(&level.entry, &args.output, &result))?;
    Ok(printer.exit())
}

fn solve_all(args: &Args, library: &Library, folder: &mut OutputFolder) -> Result<Exit> {
    let mut stems = FileStems::default();
    let tasks = args.levels.levels(library, |id| format!("{}.{}", stems.take_for(id), args.format.to_lowercase()))?;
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
        if interrupt::has_come() {
            break;
        }
    }
    output::unless_closed(printer.print_summary())?;
    if interrupt::has_come() {
        output::note("Stopped. What was found is kept, and the same command carries on from there.");
        return Ok(printer.exit().max(Exit::Lost));
    }
    Ok(printer.exit())
}

fn solve_into(
    args: &Args,
    lineages: &Lineages,
    level: &Level,
    folder: &mut OutputFolder,
    name: &str,
    label: String,
) -> Result<SolveResult> {
    // An earlier result is no input, even if it has been damaged.
    let (path, earlier) = (folder.path_of(name), folder.read(name));
    let task = LevelTask { args, lineages, path: &path, label };
    if args.goal.best.is_none()
        && let Some(bytes) = &earlier
        && let Some((_, outcome)) = task.win_in(bytes, level)
    {
        return Ok(SolveResult::Won(outcome));
    }
    folder.check(name)?;
    task.solve(level, None, earlier, |bytes| folder.write(&[(name, bytes)]))
}

/// The search of one level.
struct LevelTask<'a> {
    args: &'a Args,
    lineages: &'a Lineages,
    /// Where its replay goes.
    path: &'a Path,
    label: String,
}

impl LevelTask<'_> {
    /// Has each better win written as it comes. `earlier` is what the file holds, and stays unless it is beaten.
    fn solve(
        &self,
        level: &Level,
        from: Option<Replay>,
        earlier: Option<Vec<u8>>,
        mut write: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<SolveResult> {
        let (args, format) = (self.args, replay_extension(self.lineages, self.path)?);
        // An empty replay, written and read back, has the rules that this format will be played by.
        let empty = self.open(&level.write_replay(&Replay::default(), format)?, level)?;
        let level = if args.rules.are_chosen() { level.clone() } else { empty.level };
        let (mut on_disk, mut result) = earlier.and_then(|bytes| self.win_in(&bytes, &level)).unzip();
        let search = args.goal.search_start(level.start(), from.or(on_disk.as_ref().map(|win| win.replay.clone())))?;
        let (progress, mut failure) = (SearchProgress::new(self.label.clone()), None);

        let mut keep = |win: &Solution| -> Result<()> {
            let is_news = match (args.goal.best, &on_disk) {
                (Some(category), Some(old)) if !win.outdoes(old, category) => return Ok(()),
                (Some(category), Some(old)) => win.score.beats_in(old.score, category),
                (best, _) => best.is_some(),
            };
            let bytes = level.write_replay(&search.whole_replay(win), format)?;
            let outcome = self.outcome_of(&self.open(&bytes, &level)?);
            let name = self.path.display();
            ensure!(
                outcome.won,
                "{name}: the solution would not win in that format's own program; write it as .lemmus"
            );
            write(&bytes)?;
            (on_disk, result) = (Some(win.clone()), Some(outcome));
            if is_news {
                progress.hiding(|| report::print_improvement(args.json, &level.entry, win.score))?;
            }
            Ok(())
        };
        let target = level.entry.required.max(search.hunt.terms.save.unwrap_or(0));
        threads::hunt(&search.start, &search.hunt, args.effort.effort(), |report, win| {
            if failure.is_none()
                && let Some(win) = win
            {
                failure = keep(win).err();
            }
            progress.show(report, format!("best so far saves {}, needs {target}", report.best)) && failure.is_none()
        });
        match failure {
            Some(error) => Err(error),
            None => Ok(result.map_or(SolveResult::Unsolved, SolveResult::Won)),
        }
    }

    fn open(&self, bytes: &[u8], level: &Level) -> Result<OpenedReplay> {
        let name = self.path.display().to_string();
        Ok(ReplayFile::from_bytes(self.lineages, &name, bytes)?.on_level(level.clone())?)
    }

    /// The win that a file holds, if it meets the terms.
    fn win_in(&self, bytes: &[u8], level: &Level) -> Option<(Solution, Outcome)> {
        let opened = self.args.rules.for_replay(self.open(bytes, level).ok()?);
        let win = self.args.goal.terms().judge(&opened.level.start(), opened.replay.clone())?;
        Some((win, self.outcome_of(&opened)))
    }

    fn outcome_of(&self, opened: &OpenedReplay) -> Outcome {
        let stop = if self.args.goal.counts_to_the_end() { Stop::AtEnd } else { Stop::WhenDecided };
        Playback::new(opened.level.start()).run(&opened.replay, stop)
    }
}
