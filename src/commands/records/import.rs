//! `lemmus records --import`

use std::path::{Path, PathBuf};

use lemmus_library::records::{ImportTally, MeasuredWin, Records};
use lemmus_library::{Error, Library, ProgressFile, ReplayFile, ReplayOpener, ReplayPlace, replays_at};
use rayon::prelude::*;

use crate::commands::output::{self, counted};

/// Returns whether all could be read.
pub fn import(paths: &[PathBuf], library: &Library, records: &mut Records) -> bool {
    let (mut places, mut is_all_read) = (Vec::new(), true);
    for path in paths {
        let files = ProgressFile::at_path(library.lineages().progress_formats(), path);
        let mut replays = replays_at(library.lineages(), path);
        let is_progress = files.iter().flatten().any(|file| Path::new(&file.name) == path);
        if is_progress || !files.is_empty() && !replays.iter().any(Result::is_ok) {
            replays.clear();
        }
        places.extend(replays);
        for file in files {
            let imported = file.and_then(|file| import_progress(&file, library, records));
            is_all_read &= imported.map_err(output::error).unwrap_or(false);
        }
    }
    (places.is_empty() || import_replays(places, library, records)) && is_all_read
}

/// Returns whether every entry could be read.
fn import_progress(file: &ProgressFile, library: &Library, records: &mut Records) -> Result<bool, Error> {
    let (saved, program) = (file.read(library.levels())?, file.format.program());
    saved.damage.iter().for_each(|damage| output::error(file.blame(damage)));
    if saved.wins.is_empty() && saved.not_won == 0 && saved.absent > 0 {
        return Err(file.blame(format_args!("none of its levels is at hand; add {program}{}", library.how_to_add)));
    }
    let (won, news) = (counted(saved.wins.len(), "level"), counted(records.import_progress(&saved), "level"));
    output::note(format_args!(
        "{program}: {won} won, {} not won or changed since, {} not at hand. New progress on {news}.",
        saved.not_won, saved.absent
    ));
    Ok(saved.damage.is_empty())
}

/// Returns whether every replay could be played.
fn import_replays(places: Vec<Result<ReplayPlace, Error>>, library: &Library, records: &mut Records) -> bool {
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
