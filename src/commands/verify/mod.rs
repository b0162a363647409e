//! `lemmus verify`

mod report;

use std::collections::HashSet;
use std::io::ErrorKind::BrokenPipe;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::ensure;
use indicatif::ProgressBar;
use lemmus_engine::{Playback, Stop};
use lemmus_library::{
    Error, Level, LevelEntry, Library, OpenedReplay, ReplayFile, ReplayOpener, ReplayPlace, Result, replays_at,
};
use rayon::prelude::*;
use report::{Played, Report};

use crate::commands::context::parse_count;
use crate::commands::output::TeamRow;
use crate::commands::rules::RulesArgs;
use crate::commands::{Context, Exit, output};

#[derive(clap::Args, Default)]
pub struct Args {
    /// Replays, or folders or zips of them [default: the built-in solutions]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// How many replays to play at once [default: one a core]
    #[arg(long, short, value_name = "N", value_parser = parse_count::<NonZeroUsize>)]
    jobs: Option<NonZeroUsize>,
    /// Also list the levels that no replay wins
    #[arg(long)]
    coverage: bool,
    /// Play on to the end, even where the game's own checker stops at the win
    #[arg(long)]
    to_end: bool,
    /// Play every replay on this level (a file, a title or an id), and not on the one that it names
    #[arg(long, requires = "paths")]
    level: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

/// How each replay is played.
#[derive(Clone, Copy)]
struct CheckOptions<'a> {
    stop: Stop,
    rules: &'a RulesArgs,
}

const MOST_JOBS: usize = 256;
/// Each replay has an equal share of this. One that is larger is read again when its turn comes.
const BYTES_KEPT: usize = 16 << 20;

pub fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let is_built_in = args.paths.is_empty() && context.data.is_empty();
    let library = if is_built_in { Library::built_in(context.lineages()) } else { context.library()? };
    let stop = if args.to_end { Stop::AtEnd } else { Stop::WhenDecided };
    let check = CheckOptions { stop, rules: &args.rules };
    let threads = args.jobs.map_or(0, |jobs| jobs.get().min(MOST_JOBS));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;

    let reports = if args.paths.is_empty() {
        pool.install(|| play_stored_solutions(&library, check))
    } else {
        let level = args.level.as_ref().map(|level| library.level(level)).transpose()?;
        let places: Vec<_> = args.paths.iter().flat_map(|path| replays_at(library.lineages(), path)).collect();
        pool.install(|| play_all(&places, &library, level.as_ref(), check))
    };
    // A level that cannot be listed would otherwise go unchecked in silence.
    let problems = if args.paths.is_empty() || args.coverage { library.problems() } else { &[] };
    problems.iter().for_each(output::error);
    ensure!(!reports.is_empty(), "no solutions are stored beside these levels; name the replays to verify");

    let unwon = args.coverage.then(|| unwon_levels(&library, &reports));
    let print = if args.json { report::print_json } else { report::print_table };
    // A reader that stops early must not turn a loss into a success.
    print(&reports, unwon.as_deref()).or_else(|error| if error.kind() == BrokenPipe { Ok(()) } else { Err(error) })?;

    let exits = reports.iter().map(Report::exit);
    let exits = exits.chain(unwon.iter().flatten().map(|_| Exit::Lost)).chain(problems.iter().map(|_| Exit::BadInput));
    Ok(exits.max().unwrap_or(Exit::Success))
}

fn play_stored_solutions(library: &Library, check: CheckOptions) -> Vec<Report> {
    let mut stored = Vec::new();
    for level in library.levels() {
        let of_talismans = level.source.talisman_solutions().into_iter().map(|(_, place)| place);
        let places = level.source.solution().into_iter().chain(of_talismans);
        stored.extend(places.map(|place| (level, place)));
    }
    let progress = output::progress(stored.len(), "Verifying");
    let open =
        |level, place: &ReplayPlace| ReplayFile::from_place(library.lineages(), place)?.on_level(library.load(level)?);
    stored.par_iter().map(|(level, place)| play(place.name(), open(level, place), check, &progress)).collect()
}

/// Plays the replays level by level, so that each level is loaded once and few are held. Reports them in their order.
fn play_all(
    places: &[Result<ReplayPlace>],
    library: &Library,
    level: Option<&Level>,
    check: CheckOptions,
) -> Vec<Report> {
    let progress = output::progress(places.len(), "Verifying");
    let read = |index: usize| ReplayFile::from_place(library.lineages(), places[index].as_ref().map_err(Clone::clone)?);
    let survey = |index| {
        let file = read(index).ok();
        let level = file.as_ref().map(|file| file.parsed.level.clone());
        (level, index, file.filter(|file| file.size() <= BYTES_KEPT / places.len()).map(Box::new))
    };
    let mut order: Vec<_> = (0..places.len()).into_par_iter().map(survey).collect();
    order.sort_by(|(one, ..), (other, ..)| one.cmp(other));

    let play_one = |opener: &mut ReplayOpener, (_, index, kept): (_, usize, Option<Box<ReplayFile>>)| {
        let name = places[index].as_ref().map_or_else(|error| error.subject.clone(), ReplayPlace::name);
        let opened = kept.map_or_else(|| read(index), |file| Ok(*file)).and_then(|file| match level {
            Some(level) => file.on_level(level.clone()),
            None => opener.open(file),
        });
        (index, play(name, opened, check, &progress))
    };
    let mut reports: Vec<_> = order.into_par_iter().map_with(ReplayOpener::new(library), play_one).collect();
    reports.sort_by_key(|&(index, _)| index);
    reports.into_iter().map(|(_, report)| report).collect()
}

fn play(name: String, opened: Result<OpenedReplay>, check: CheckOptions, progress: &ProgressBar) -> Report {
    let played =
        opened.map(|opened| check.rules.for_replay(opened)).and_then(|OpenedReplay { level, replay, mut warnings }| {
            let mut playback = Playback::new(level.start());
            let outcome = playback.run(&replay, check.stop).whole().map_err(|cause| Error::new(&name, cause))?;
            let teams = TeamRow::all_of(playback.game());
            warnings.extend(outcome.telling_misfit().map(|misfit| misfit.to_string()));
            let talismans = level.entry.source.talismans().to_vec();
            Ok(Played {
                level: level.entry.id,
                fingerprint: level.entry.fingerprint,
                outcome,
                talismans,
                teams,
                warnings,
            })
        });
    progress.inc(1);
    Report { replay: name, played }
}

fn unwon_levels<'a>(library: &'a Library, reports: &[Report]) -> Vec<&'a LevelEntry> {
    let wins = reports.iter().flat_map(|report| &report.played).filter(|played| played.outcome.won);
    let won: HashSet<_> = wins.map(|played| played.fingerprint).collect();
    library.levels().iter().filter(|level| !won.contains(&level.fingerprint) && !level.rules.is_battle()).collect()
}
