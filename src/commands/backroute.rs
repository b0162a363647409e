//! `lemmus backroute`

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use lemmus_engine::{Point, Replay, wins};
use lemmus_library::{Level, LevelEntry, Library, OpenedReplay, ReplayFile, ReplayOpener, replays_at};
use lemmus_solver::{Backroute, SkillCounts, threads};

use crate::commands::output::{self, counted, safe};
use crate::commands::solve::effort::{EffortArgs, SearchProgress};
use crate::commands::solve::selection::{Selection, refuse_battle};
use crate::commands::writer::{FileStems, OutputFolder, Writer};
use crate::commands::{Context, Exit, interrupt};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    levels: Selection,
    /// The solution that was meant; with --all, a folder or zip of them [default: the one that comes with the level]
    #[arg(long, value_name = "REPLAY")]
    intended: Option<PathBuf>,
    /// The folder for the backroutes' replays
    #[arg(short, long, value_name = "DIR", default_value = "backroutes")]
    output: PathBuf,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    effort: EffortArgs,
}

/// What was found on one level.
struct LevelReport {
    intended: SkillCounts,
    /// Each with its replay's file.
    backroutes: Vec<(Backroute, String)>,
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    let command = if args.levels.all { check_all } else { check_one };
    interrupt::catch();
    writer.in_folder(&args.output, |folder| command(&args, context, folder))
}

fn check_one(args: &Args, context: &Context, folder: &mut OutputFolder) -> Result<Exit> {
    let name = args.levels.only_level()?;
    let (level, intended) = match &args.intended {
        Some(path) => context.open_replay(path, Some(name)).map(|opened| (opened.level, opened.replay))?,
        None => {
            let library = context.library()?;
            let entry = library.find(name)?;
            refuse_battle(&entry)?;
            let missing = || format!("{}: no solution comes with it; name one with --intended", entry.id);
            stored_solution(&library, &entry)?.with_context(missing)?
        }
    };
    let stem = FileStems::default().take_for(&level.entry.id.replace('/', "-"));
    let report = search(args, &level, &intended, folder, &stem, safe(&level.entry.id))?;
    if args.json {
        output::json(&json_row(&level.entry, Ok(Some(&report))))?;
        return Ok(Exit::Success);
    }
    output::line(format_args!("The intended solution of {} uses {}.", safe(&level.entry.id), report.intended))?;
    match report.backroutes.len() {
        0 => output::line("No backroute was found. A longer search, or another seed, may still find one.")?,
        count => output::line(format_args!("Found {}:\n", counted(count, "backroute")))?,
    }
    print_backroutes(&report, "")?;
    Ok(Exit::Success)
}

fn check_all(args: &Args, context: &Context, folder: &mut OutputFolder) -> Result<Exit> {
    let (library, mut stems) = (context.library()?, FileStems::default());
    let tasks = args.levels.levels(&library, |id| stems.take_for(&id.replace('/', "-")))?;
    let mut named = args.intended.as_ref().map(|path| wins_at(&library, path)).transpose()?.unwrap_or_default();
    let (mut exit, mut searched, mut with_backroutes, mut unchecked) = (Exit::Success, 0, 0, 0);
    for (number, (entry, stem)) in (1..).zip(&tasks).take_while(|_| !interrupt::has_come()) {
        let (id, label) = (safe(&entry.id), format!("{number}/{} {}", tasks.len(), safe(&entry.id)));
        let intended = named.remove(&entry.id).map_or_else(|| stored_solution(&library, entry), |it| Ok(Some(it)));
        let search = |(level, replay)| search(args, &level, &replay, folder, stem, label);
        let report = intended.and_then(|intended| intended.map(search).transpose());
        let words = match &report {
            Ok(Some(report)) => {
                let (count, intended) = (report.backroutes.len(), &report.intended);
                searched += 1;
                with_backroutes += usize::from(count > 0);
                format!("{} found; the intended solution uses {intended}", counted(count, "backroute"))
            }
            Ok(None) => {
                unchecked += 1;
                "not searched, as it has no solution to compare with".to_owned()
            }
            Err(error) => {
                output::error(error);
                (exit, unchecked) = (Exit::BadInput, unchecked + 1);
                "not searched, because of that error".to_owned()
            }
        };
        if args.json {
            output::json(&json_row(entry, report.as_ref().map(Option::as_ref)))?;
            continue;
        }
        output::line(format_args!("{id}: {words}"))?;
        if let Ok(Some(report)) = &report {
            print_backroutes(report, "   ")?;
        }
    }
    if !args.json {
        output::line(format!(
            "\nSearched: {searched}. With backroutes: {with_backroutes}. Not searched: {unchecked}."
        ))?;
    }
    if interrupt::has_come() {
        output::note("Stopped. What was found is kept.");
        return Ok(exit.max(Exit::Lost));
    }
    Ok(exit)
}

fn stored_solution(library: &Library, entry: &LevelEntry) -> Result<Option<(Level, Replay)>> {
    let Some(place) = entry.source.solution() else { return Ok(None) };
    let opened = ReplayFile::from_place(library.lineages(), &place)?.on_level(library.load(entry)?)?;
    Ok(Some((opened.level, opened.replay)))
}

/// The first winning replay of each level, by the level's id.
fn wins_at(library: &Library, path: &Path) -> Result<HashMap<String, (Level, Replay)>> {
    let (mut opener, mut found) = (ReplayOpener::new(library), HashMap::new());
    for place in replays_at(library.lineages(), path) {
        match place.and_then(|place| opener.open(ReplayFile::from_place(library.lineages(), &place)?)) {
            Ok(OpenedReplay { level, replay, .. }) => {
                if !found.contains_key(&level.entry.id) && wins(&level.start(), &replay) {
                    found.insert(level.entry.id.clone(), (level, replay));
                }
            }
            Err(error) => output::warn(error),
        }
    }
    ensure!(!found.is_empty(), "{}: no replay there wins any of these levels", path.display());
    Ok(found)
}

fn search(
    args: &Args,
    level: &Level,
    intended: &Replay,
    folder: &mut OutputFolder,
    stem: &str,
    label: String,
) -> Result<LevelReport> {
    let name_of = |number: usize| format!("{stem}-{number}.lemmus");
    // Nobody knows yet how many will be found, so every such name that is taken must be fit to write.
    folder.check(&name_of(1))?;
    for name in folder.names_in(".") {
        let number = name.rsplit(['-', '.']).nth(1).and_then(|number| number.parse().ok());
        if number.is_some_and(|number| name_of(number) == name) {
            folder.check(&name)?;
        }
    }

    let progress = SearchProgress::new(label);
    let goes_on = |report: threads::Report| progress.show(report, format!("{} found", report.best));
    let loses = || format!("{}: the intended replay does not win, so there is nothing to compare with", level.entry.id);
    let (intended, backroutes) =
        threads::find_backroutes(&level.start(), intended, args.effort.effort(), &goes_on).with_context(loses)?;
    let replays = backroutes.iter().map(|backroute| level.replay_text(&backroute.solution.replay));
    folder.write(&Vec::from_iter((1..).map(name_of).zip(replays)))?;
    let paths = (1..).map(|number| folder.path_of(&name_of(number)).display().to_string());
    Ok(LevelReport { intended, backroutes: backroutes.into_iter().zip(paths).collect() })
}

fn print_backroutes(report: &LevelReport, indent: &str) -> io::Result<()> {
    for (number, (Backroute { uses, spares, detours, .. }, path)) in (1..).zip(&report.backroutes) {
        let gain = if spares.total() == 0 { "goes another way".to_owned() } else { format!("spares {spares}") };
        output::line(format_args!("{indent}{number}. {gain}\n{indent}   uses {uses}"))?;
        for detour in detours {
            if let [from, .., to] = detour[..] {
                output::line(format_args!("{indent}   leaves the intended paths from {from} to {to}"))?;
            }
        }
        output::line(format_args!("{indent}   {}", safe(path)))?;
    }
    Ok(())
}

fn json_row(level: &LevelEntry, report: Result<Option<&LevelReport>, &anyhow::Error>) -> serde_json::Value {
    use serde_json::json;
    let counts = |skills: &SkillCounts| BTreeMap::from_iter(skills.iter().map(|(skill, count)| (skill.name(), count)));
    let points = |path: &Vec<Point>| Vec::from_iter(path.iter().map(|at| [at.x, at.y]));
    let backroute = |(Backroute { uses, spares, detours, .. }, path): &(Backroute, String)| {
        let detours = Vec::from_iter(detours.iter().map(points));
        json!({ "replay": path, "uses": counts(uses), "spares": counts(spares), "detours": detours })
    };
    match report {
        Ok(Some(LevelReport { intended, backroutes })) => {
            let backroutes = Vec::from_iter(backroutes.iter().map(backroute));
            json!({ "level": level.id, "result": "searched", "intended": counts(intended), "backroutes": backroutes })
        }
        Ok(None) => json!({ "level": level.id, "result": "no solution" }),
        Err(error) => json!({ "level": level.id, "result": "error", "error": format!("{error:#}") }),
    }
}
