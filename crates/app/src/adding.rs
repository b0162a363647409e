//! Adding and forgetting games. Success is told only once the platform has stored the change.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use lemmus_library::backup::{NamedFiles, zip_of};
use lemmus_library::{Error, Files, Lenders, Lineages, has_extension};
use lemmus_words::{say, translate};

use crate::Shell;
use crate::platform::{Arrival, FileSource};

const MOST_FILES_NAMED: usize = 6;

/// Returns the ids of the games in it. The first has levels.
pub fn add_game(source: &FileSource, shell: &mut Shell) -> Result<Vec<String>, Error> {
    let mut ids = shell.catalogue.add(source)?;
    let broken_copies = broken_copies_of(&ids, shell);
    for copy in &broken_copies {
        forget_game(copy, shell);
    }
    if !broken_copies.is_empty() {
        // It may have taken over their ids.
        ids = shell.catalogue.add(source)?;
    }
    let count_in = |game: &String| shell.catalogue.levels_of(game).count();
    ids.sort_by_key(|game| count_in(game) == 0);
    let (count, missing) = (ids.iter().map(count_in).sum::<usize>(), missing_files(&ids, shell));
    let (name, inbox) = (source.file_name(), shell.platform.inbox.clone());
    let done = move |result: io::Result<()>| {
        inbox.send(match (result, missing) {
            (Err(error), _) => Arrival::Problem(say!("games-not-remembered", name = name, cause = translate(&error))),
            (Ok(()), Some(files)) => {
                Arrival::Problem(say!("games-added-lacking", name = name, count = count, files = files))
            }
            (Ok(()), None) => Arrival::News(say!("games-added", count = count)),
        });
    };
    shell.platform.games.remember(source, Box::new(done));
    shell.just_added.clone_from(&ids);
    Ok(ids)
}

pub fn forget_game(source: &FileSource, shell: &mut Shell) {
    shell.catalogue.remove(source);
    unlist(source, shell);
}

/// Takes it from the games that the platform keeps for the next visit.
pub fn unlist(source: &FileSource, shell: &mut Shell) {
    let (name, inbox) = (source.file_name(), shell.platform.inbox.clone());
    let done = move |result: io::Result<()>| {
        if let Err(error) = result {
            inbox.send(Arrival::Problem(say!("games-not-forgotten", name = name, cause = translate(&error))));
        }
    };
    shell.platform.games.forget(source, Box::new(done));
}

/// What was added earlier, lacks files, and has no level that these whole games have not. Replays would go to it first.
fn broken_copies_of(games: &[String], shell: &Shell) -> Vec<FileSource> {
    let fingerprints = |games: &[String]| -> HashSet<_> {
        shell.catalogue.levels().filter(|level| games.contains(&level.game)).map(|level| level.fingerprint).collect()
    };
    let is_whole = |games: &[String]| missing_files(games, shell).is_none();
    let is_broken_copy = |others: &[String]| {
        is_whole(games) && !is_whole(others) && fingerprints(others).is_subset(&fingerprints(games))
    };
    let added = shell.catalogue.added().iter();
    added.filter(|added| added.games.as_deref().is_ok_and(is_broken_copy)).map(|added| added.source.clone()).collect()
}

/// A list of the files without which some of these games' levels cannot be played.
pub fn missing_files(games: &[String], shell: &Shell) -> Option<String> {
    let missing: Vec<String> = games.iter().flat_map(|game| shell.catalogue.library().missing_files(game)).collect();
    let named = missing[..missing.len().min(MOST_FILES_NAMED)].join(", ");
    match missing.len().saturating_sub(MOST_FILES_NAMED) {
        _ if missing.is_empty() => None,
        0 => Some(named),
        more => Some(say!("games-and-more", files = named, count = more)),
    }
}

/// Of files that came together, joins those that are parts of one game. Zips and folders stay as they are.
pub fn join_loose_files(sources: Vec<FileSource>, lineages: &Lineages) -> Result<Vec<FileSource>, Error> {
    let (mut whole, loose): (Vec<_>, Vec<_>) = sources.into_iter().partition(is_zip_or_folder);
    let holds_levels =
        |source: &&FileSource| is_named_as_levels(&source.name(), lineages) && !source.is_replay(lineages);
    let Some(first) = loose.iter().find(holds_levels).filter(|_| loose.len() > 1) else {
        // The games come first, as a replay may need one.
        whole.extend(loose);
        return Ok(whole);
    };
    let stem = Path::new(&first.name()).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = format!("{}.zip", say!("games-and-more", files = stem, count = loose.len() - 1));
    let mut files = NamedFiles::new();
    for source in &loose {
        files.insert(source.file_name(), source.read()?);
    }
    let bytes = zip_of(&files).map_err(|error| Error::new(&name, error))?;
    whole.push(FileSource::Bytes { name, bytes: bytes.into() });
    Ok(whole)
}

pub fn is_zip_or_folder(source: &FileSource) -> bool {
    has_extension(&source.name(), "zip") || source.path().is_some_and(Path::is_dir)
}

fn is_named_as_levels(name: &str, lineages: &Lineages) -> bool {
    let nowhere = Files::in_memory("", []);
    lineages.level_readers(&nowhere, &Lenders::default()).iter().any(|reader| has_extension(name, reader.extension()))
        || lineages.iter().any(|lineage| lineage.pack_in(&nowhere, name).is_some())
}
