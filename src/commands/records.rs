//! `lemmus records`

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context as _, Result};
use lemmus_engine::{Category, Frame};
use lemmus_library::records::{BestWin, ImportTally, MeasuredWin, Record, Records, Winner, record_time};
use lemmus_library::stored::Report;
use lemmus_library::{Home, Library, ReplayFile, ReplayOpener, replays_at};
use rayon::prelude::*;

use crate::commands::output::{self, column_width, counted, safe};
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each level and category
    #[arg(long)]
    json: bool,
    /// First take in the wins among these replays: a file, a folder or a zip; may be repeated
    #[arg(long, value_name = "PATH")]
    import: Vec<PathBuf>,
    /// Print the solver's results, which "Improve this" has found, in place of yours
    #[arg(long)]
    solver: bool,
}

/// A level that has been won.
struct WonLevel<'a> {
    /// `None` if it is not at hand.
    id: Option<&'a str>,
    title: &'a str,
    record: &'a Record,
}

#[derive(serde::Serialize)]
struct RecordRow<'a> {
    level: Option<&'a str>,
    title: &'a str,
    category: Category,
    by: Winner,
    saved: u32,
    skills: u32,
    last_rescue: Option<Frame>,
    seconds: Option<f64>,
    replay: String,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let home = Home::of_user().context("this user has no home folder to keep records in; set LEMMUS_HOME")?;
    let (library, mut records) = (context.library()?, Records::load(Rc::new(home.clone())));
    for entry in library.levels() {
        if records.needs_measuring(entry.fingerprint)
            && let Ok(level) = library.load(entry)
        {
            records.remeasure(&level, library.lineages());
        }
    }
    records.save();
    let is_all_read = args.import.is_empty() || import(&args.import, &library, &mut records);
    let is_all_stored = report(&mut records);

    let winner = if args.solver { Winner::Solver } else { Winner::Player };
    let levels = won_levels(&library, &records, winner, context.data.is_empty());
    output::unless_closed(if args.json { print_json(&levels, winner, &home) } else { print_table(&levels) })?;
    Ok(if is_all_read && is_all_stored { Exit::Success } else { Exit::BadInput })
}

/// Returns whether every replay could be played.
fn import(paths: &[PathBuf], library: &Library, records: &mut Records) -> bool {
    let places: Vec<_> = paths.iter().flat_map(|path| replays_at(library.lineages(), path)).collect();
    let progress = output::progress(places.len(), "Importing");
    let wins = places.into_par_iter().map_with(ReplayOpener::new(library), |opener, place| {
        progress.inc(1);
        MeasuredWin::of_file(opener, place.and_then(|place| ReplayFile::from_place(library.lineages(), &place)))
    });
    let mut tally = ImportTally::default();
    records.import_wins(wins.collect(), &mut tally);
    drop(progress);

    let ImportTally { improved, wins, solvers, losses, problems } = tally;
    problems.iter().for_each(output::error);
    let (all, errors) = (counted(wins + solvers + losses + problems.len(), "replay"), counted(problems.len(), "error"));
    let solvers = if solvers > 0 { format!(", {solvers} of the solver's") } else { String::new() };
    let improved = counted(improved.len(), "level");
    output::note(format_args!("{all}: {wins} won{solvers}, {losses} lost, {errors}. New records on {improved}."));
    problems.is_empty()
}

/// Returns whether the store could be read and written.
fn report(records: &mut Records) -> bool {
    let mut failures = Vec::new();
    for report in records.take_reports() {
        match report {
            Report::SetAside { message } => output::warn(message),
            Report::NotSaved { message, .. } if !failures.contains(&message) => failures.push(message),
            _ => {}
        }
    }
    failures.iter().for_each(output::error);
    failures.is_empty()
}

/// In the order of the library, and then, if `with_others`, those that are not at hand.
fn won_levels<'a>(library: &'a Library, records: &'a Records, winner: Winner, with_others: bool) -> Vec<WonLevel<'a>> {
    let mut levels = Vec::new();
    for level in library.levels() {
        let (id, title) = (Some(&*level.id), &*level.title);
        levels.extend(records.best_of(winner, level.fingerprint).map(|record| WonLevel { id, title, record }));
    }
    let at_hand: HashSet<_> = library.levels().iter().map(|level| level.fingerprint.to_string()).collect();
    let others = records.progress().of(winner).iter().filter(|(level, _)| with_others && !at_hand.contains(*level));
    levels.extend(others.map(|(_, record)| WonLevel { id: None, title: &record.title, record }));
    levels
}

fn print_json(levels: &[WonLevel], by: Winner, home: &Home) -> io::Result<()> {
    for &WonLevel { id, title, record } in levels {
        for category in Category::ALL {
            let best = record.best(category);
            output::json(&RecordRow {
                level: id,
                title,
                category,
                by,
                saved: best.score.saved,
                skills: best.score.skills,
                last_rescue: best.time().map(|_| best.score.frames),
                seconds: best.milliseconds.map(|milliseconds| milliseconds as f64 / 1000.0),
                replay: home.folder().join(&best.replay).display().to_string(),
            })?;
        }
    }
    Ok(())
}

fn print_table(levels: &[WonLevel]) -> io::Result<()> {
    if levels.is_empty() {
        return output::line("There are no records yet.");
    }
    let width = column_width("LEVEL", levels.iter().filter_map(|level| level.id));
    output::line(format_args!("{:width$}  MOST SAVED  FEWEST SKILLS  LEAST TIME   FRAME  TITLE", "LEVEL"))?;
    for level in levels {
        let [saved, skills, quickest] = Category::ALL.map(|category| level.record.best(category));
        let (saved, skills, (time, frame)) = (saved.score.saved, skills.score.skills, time_and_frame(&quickest));
        let (id, title) = (safe(level.id.unwrap_or("-")), safe(level.title));
        output::line(format_args!("{id:width$}  {saved:>10}  {skills:>13}  {time:>10}  {frame:>6}  {title}"))?;
    }
    Ok(())
}

fn time_and_frame(win: &BestWin) -> (String, String) {
    win.time().map_or(("-".into(), "-".into()), |time| (record_time(time), win.score.frames.to_string()))
}
