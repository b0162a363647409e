//! Telling, by looking, what a folder, a zip or a file holds.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lemmus_files::names::has_extension;
use lemmus_files::{Entry, Error, Files, Result, foreign, text};

use crate::level_folder::LevelFolder;
use crate::limits;
use crate::lineage::{AtHand, Collection, Lineage, Scope};
use crate::listing::Listing;
use crate::pack_manifest::PackManifest;
use crate::replay_file::ReplayFile;

#[derive(Default)]
pub(crate) struct Found {
    pub collections: Vec<Arc<dyn Collection>>,
    pub problems: Vec<Error>,
}

impl Found {
    fn only(collection: Arc<dyn Collection>) -> Self {
        Self { collections: vec![collection], problems: Vec::new() }
    }
}

pub(crate) fn at_path(path: &Path, at_hand: &AtHand) -> Result<Found> {
    if std::fs::metadata(path).map_err(|error| Error::io(path, &error))?.is_dir() {
        return in_tree(&Files::folder(path), at_hand);
    }
    let (folder, name) = Files::around(path);
    in_file(&folder, &name, at_hand)
}

/// A zip, or one file of levels that has the use of its neighbours.
pub(crate) fn in_file(folder: &Files, name: &str, at_hand: &AtHand) -> Result<Found> {
    let not_a_zip = match folder.unzip(name) {
        Ok(zip) => return in_tree(&zip, at_hand),
        Err(error) if has_extension(name, "zip") => return Err(error),
        Err(error) => error,
    };
    let bytes = folder.read(name)?;
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(not_a_zip);
    }
    let is_replay = ReplayFile::is_replay(&at_hand.lineages, name, &bytes);
    if !is_replay && let Some(pack) = at_hand.lineages.iter().find_map(|lineage| lineage.pack_in(folder, name)) {
        return pack.map(Found::only);
    }
    let level = LevelFolder { files: folder.clone(), scope: Scope::File(name.to_owned()) };
    let mut listing = Listing::default();
    level.list("", at_hand, &mut listing);
    match listing.problems.pop() {
        Some(_) if is_replay => Err(folder.blame(name, "this is a replay, not a level")),
        Some(problem) => Err(problem),
        None => Ok(Found::only(Arc::new(level))),
    }
}

pub(crate) fn in_tree(files: &Files, at_hand: &AtHand) -> Result<Found> {
    search_tree(files, at_hand, true)
}

/// A designer's folder. A zip in it is not opened, as it is likely to be what was published last.
pub(crate) fn in_pack(files: &Files, at_hand: &AtHand) -> Result<Found> {
    search_tree(files, at_hand, false)
}

fn search_tree(files: &Files, at_hand: &AtHand, opens_zips: bool) -> Result<Found> {
    let mut search =
        FolderSearch { at_hand, opens_zips, found: Found::default(), seen: HashSet::new(), obstacles: Vec::new() };
    search.top(files, 0)?;
    let FolderSearch { found, obstacles, .. } = search;
    if !found.collections.is_empty() {
        return Ok(found);
    }
    let titles: Vec<_> = at_hand.lineages.iter().map(Lineage::title).collect();
    let nothing = || Error::new(files, format!("no {} levels were found here", text::one_of(&titles)));
    Err(found.problems.into_iter().chain(obstacles).next().unwrap_or_else(nothing))
}

/// The levels that lie in a replay's own folder.
pub(crate) fn beside_replay(folder: &Files, at_hand: &AtHand) -> Found {
    let mut collections = games_in(folder, &folder.list().unwrap_or_default(), at_hand);
    collections.retain(|game| !game.takes_whole_folder());
    collections.push(Arc::new(LevelFolder { files: folder.clone(), scope: Scope::Top }));
    Found { collections, problems: Vec::new() }
}

fn games_in(folder: &Files, entries: &[Entry], at_hand: &AtHand) -> Vec<Arc<dyn Collection>> {
    at_hand.lineages.iter().flat_map(|lineage| lineage.games_in(folder, entries)).collect()
}

struct FolderSearch<'a> {
    at_hand: &'a AtHand,
    opens_zips: bool,
    found: Found,
    seen: HashSet<PathBuf>,
    /// What may hide levels. It is worth saying only if none are found.
    obstacles: Vec<Error>,
}

impl FolderSearch<'_> {
    /// Takes the games in a folder or zip that was given, and then its other levels as one collection.
    fn top(&mut self, files: &Files, depth: usize) -> Result<()> {
        if self.folder(files, depth)? {
            return Ok(());
        }
        let levels = LevelFolder { files: files.clone(), scope: Scope::Tree };
        match levels.has_levels(self.at_hand) {
            Ok(true) => self.found.collections.push(Arc::new(levels)),
            Ok(false) => {}
            Err(obstacle) => self.obstacles.push(obstacle),
        }
        Ok(())
    }

    /// Returns whether one game has taken the whole folder.
    fn folder(&mut self, files: &Files, depth: usize) -> Result<bool> {
        if !self.seen.insert(files.identity()) {
            return Ok(true);
        }
        let mut entries = files.list()?;
        let games = games_in(files, &entries, self.at_hand);
        if let Some(game) = games.iter().find(|game| game.takes_whole_folder()) {
            self.found.collections.push(game.clone());
            return Ok(true);
        }
        self.found.collections.extend(games);
        if depth == 0
            && let Some(archive) = entries.iter().find(|it| !it.is_folder && foreign::is_named_as_archive(&it.name))
        {
            self.obstacles.extend(files.parse(&archive.name, foreign::refuse).err());
        }
        if depth < limits::GAME_DEPTH {
            // A pack has its own folders, and a zip in it is likely to be itself as it was published.
            if let Some(manifest) = PackManifest::sound_one_of(files) {
                entries.retain(|entry| entry.is_folder && !manifest.claims(&entry.name));
            }
            self.below(files, &entries, depth);
        }
        Ok(false)
    }

    fn below(&mut self, files: &Files, entries: &[Entry], depth: usize) {
        for Entry { name, is_folder } in entries {
            if self.found.collections.len() >= limits::GAMES {
                let cause = format!("the search stops here, after {} games and packs", limits::GAMES);
                if depth == 0 {
                    self.found.problems.push(files.blame(name, cause));
                }
                return;
            }
            let searched = if *is_folder {
                files.within(name).map_or(Ok(()), |inner| self.folder(&inner, depth + 1).map(drop))
            } else if depth == 0 && self.opens_zips && has_extension(name, "zip") {
                files.unzip(name).and_then(|zip| self.top(&zip, depth + 1))
            } else {
                Ok(())
            };
            self.found.problems.extend(searched.err());
        }
    }
}
