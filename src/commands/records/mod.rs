//! `lemmus records`

mod import;

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context as _, Result};
use lemmus_engine::{Category, Frame};
use lemmus_library::records::{ImportedWin, Record, Records, Winner, record_time};
use lemmus_library::stored::Report;
use lemmus_library::{Home, Library};
use serde::{Serialize, Serializer};

use crate::commands::output::{self, column_width, safe};
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each level and category
    #[arg(long)]
    json: bool,
    /// First take in the wins among these replays, or in Lix's or NeoLemmix's progress: a file, a folder or a zip; may be repeated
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
    wins: Wins<'a>,
}

#[derive(Clone, Copy)]
enum Wins<'a> {
    Played(&'a Record),
    /// It has been won only in another program.
    Imported(&'a ImportedWin),
}

#[derive(Serialize)]
struct RecordRow<'a> {
    level: Option<&'a str>,
    title: &'a str,
    category: Category,
    by: Winner,
    saved: Option<u32>,
    skills: Option<u32>,
    last_rescue: Option<Frame>,
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    time: Option<Duration>,
    replay: Option<String>,
    imported: Option<&'a str>,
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
    let is_all_read = import::import(&args.import, &library, &mut records);
    let is_all_stored = report(&mut records);

    let winner = if args.solver { Winner::Solver } else { Winner::Player };
    let levels = won_levels(&library, &records, winner, context.data.is_empty());
    let rows: Vec<_> = levels.iter().map(|level| rows_of(level, winner, &home)).collect();
    let printed = if args.json { rows.iter().flatten().try_for_each(output::json) } else { print_table(&rows) };
    output::unless_closed(printed)?;
    Ok(if is_all_read && is_all_stored { Exit::Success } else { Exit::BadInput })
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
    let mut all = BTreeMap::new();
    if winner == Winner::Player {
        all.extend(records.progress().imported().iter().map(|(level, win)| (level, (&win.title, Wins::Imported(win)))));
    }
    all.extend(records.progress().of(winner).iter().map(|(level, best)| (level, (&best.title, Wins::Played(best)))));
    let mut levels = Vec::new();
    for level in library.levels() {
        let (id, title) = (Some(&*level.id), &*level.title);
        levels.extend(all.get(&level.fingerprint.to_string()).map(|&(_, wins)| WonLevel { id, title, wins }));
    }
    let at_hand: HashSet<_> = library.levels().iter().map(|level| level.fingerprint.to_string()).collect();
    let others = all.into_iter().filter(|(level, _)| with_others && !at_hand.contains(*level));
    levels.extend(others.map(|(_, (title, wins))| WonLevel { id: None, title, wins }));
    levels
}

/// One for each of [`Category::ALL`].
fn rows_of<'a>(&WonLevel { id: level, title, wins }: &WonLevel<'a>, by: Winner, home: &Home) -> [RecordRow<'a>; 3] {
    Category::ALL.map(|category| {
        let (saved, skills, last_rescue, time, replay, imported) = Default::default();
        let mut row = RecordRow { level, title, category, by, saved, skills, last_rescue, time, replay, imported };
        match (wins, category) {
            (Wins::Played(record), _) => {
                let best = record.best(category);
                (row.saved, row.skills, row.time) = (Some(best.score.saved), Some(best.score.skills), best.time());
                row.last_rescue = best.time().map(|_| best.score.frames);
                row.replay = Some(home.folder().join(&best.replay).display().to_string());
            }
            // Its figures need not be those of one win.
            (Wins::Imported(win), Category::Saved) => row.saved = win.saved,
            (Wins::Imported(win), Category::Skills) => row.skills = win.skills,
            (Wins::Imported(win), Category::Time) => row.time = win.time(),
        }
        if let Wins::Imported(win) = wins {
            row.imported = Some(&win.program);
        }
        row
    })
}

fn as_seconds<S: Serializer>(time: &Option<Duration>, serializer: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_millis() as f64 / 1000.0).serialize(serializer)
}

fn print_table(levels: &[[RecordRow; 3]]) -> io::Result<()> {
    if levels.is_empty() {
        return output::line("There are no records yet.");
    }
    let width = column_width("LEVEL", levels.iter().filter_map(|[row, ..]| row.level));
    output::line(format_args!("{:width$}  MOST SAVED  FEWEST SKILLS  LEAST TIME   FRAME  TITLE", "LEVEL"))?;
    for [most, fewest, quickest] in levels {
        let [saved, skills, frame] =
            [most.saved, fewest.skills, quickest.last_rescue].map(|it| it.map_or("-".into(), |it| it.to_string()));
        let (id, time) = (safe(most.level.unwrap_or("-")), quickest.time.map_or("-".into(), record_time));
        let from = most.imported.map(|program| format!(" (imported from {})", safe(program))).unwrap_or_default();
        let title = safe(most.title);
        output::line(format_args!("{id:width$}  {saved:>10}  {skills:>13}  {time:>10}  {frame:>6}  {title}{from}"))?;
    }
    Ok(())
}
