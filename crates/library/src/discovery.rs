//! Telling, by looking, what a folder, a zip or a file holds.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lemmus_formats::dos::Release;
use lemmus_formats::neolemmix;

use crate::loose::{Loose, Scope};
use crate::{Error, Files, ReplayFile, Result, dos, limits, lix};
pub(crate) use lemmus_files::names::slug;
use lemmus_files::names::{has_extension, stem};

/// Levels that are listed together.
#[derive(Clone, Debug)]
pub(crate) enum Collection {
    Release(Arc<dos::Folder>, Release),
    Pack(dos::Pack),
    /// A file a level: Lix, our campaign, or any folder of their levels.
    Loose(Loose),
}

#[derive(Default)]
pub(crate) struct Found {
    pub collections: Vec<Collection>,
    pub problems: Vec<Error>,
}

impl Collection {
    pub fn files(&self) -> &Files {
        match self {
            Self::Release(folder, _) | Self::Pack(dos::Pack { folder, .. }) => &folder.files,
            Self::Loose(loose) => &loose.files,
        }
    }

    /// The id that it would like, and its title.
    pub fn names(&self) -> (String, String) {
        let (id, title) = match self {
            Self::Release(_, release) => (release.id(), release.title()),
            Self::Loose(Loose { names: Some(names), .. }) => *names,
            _ => {
                let name = self.files().name();
                let name = if has_extension(&name, "zip") { stem(&name) } else { &name };
                let name = if name.is_empty() { "Levels" } else { name };
                return (slug(name), name.to_owned());
            }
        };
        (id.to_owned(), title.to_owned())
    }

    /// The same for a collection that is found twice.
    pub fn identity(&self) -> (PathBuf, String) {
        let part = match self {
            Self::Release(..) => String::new(),
            Self::Pack(pack) => pack.level_files.join("/"),
            Self::Loose(loose) => format!("/{:?}", loose.scope),
        };
        (self.files().identity(), part)
    }
}

pub(crate) fn at_path(path: &Path) -> Result<Found> {
    if std::fs::metadata(path).map_err(|error| Error::io(path, &error))?.is_dir() {
        return in_tree(&Files::folder(path));
    }
    let (folder, name) = Files::around(path);
    in_file(&folder, &name)
}

/// A zip, or one file of levels that has the use of its neighbours.
pub(crate) fn in_file(folder: &Files, name: &str) -> Result<Found> {
    if has_extension(name, "zip") {
        return in_tree(&folder.unzip(name)?);
    }
    let bytes = folder.read(name)?;
    let collection = if bytes.starts_with(b"PK\x03\x04") {
        return in_tree(&folder.unzip(name)?);
    } else if ReplayFile::is_replay(name, &bytes) && !lix::looks_like_level(&bytes) {
        return Err(folder.blame(name, "this is a replay, not a level"));
    } else if dos::is_without_levels(name) && !dos::starts_with_level(folder, name) {
        return Err(folder.blame(name, "this part of a DOS game or pack holds no levels; give its folder"));
    } else if has_extension(name, "lvl") || has_extension(name, "dat") {
        Collection::Pack(dos::Pack { folder: dos::Folder::open(folder), level_files: vec![name.to_owned()] })
    } else if has_extension(name, "toml") || has_extension(name, "txt") {
        Collection::Loose(Loose { scope: Scope::File(name.to_owned()), ..Loose::folder(folder) })
    } else {
        neolemmix::refuse(&bytes).map_err(|error| folder.blame(name, error))?;
        return Err(folder.blame(name, "this is neither a zip nor a level (.toml, .lvl, .dat or Lix's .txt)"));
    };
    Ok(Found { collections: vec![collection], problems: Vec::new() })
}

pub(crate) fn in_tree(files: &Files) -> Result<Found> {
    let mut found = Found::default();
    find_games(files, 0, &mut HashSet::new(), &mut found)?;
    let is_game = found.collections.iter().any(|game| matches!(game, Collection::Release(it, _) if it.is_at(files)));
    if !is_game && !lix::is_installation(files) {
        found.collections.extend(Some(Loose::folder(files)).filter(Loose::has_levels).map(Collection::Loose));
    }
    if found.collections.is_empty() {
        let nothing = || Error::new(files, "no DOS Lemmings, level pack, Lix or Lemmus levels were found here");
        return Err(found.problems.into_iter().next().unwrap_or_else(nothing));
    }
    Ok(found)
}

fn find_games(files: &Files, depth: usize, seen: &mut HashSet<PathBuf>, found: &mut Found) -> Result<()> {
    if !seen.insert(files.identity()) {
        return Ok(());
    } else if let Some(lix) = Loose::lix_installation(files) {
        found.collections.push(Collection::Loose(lix));
        return Ok(());
    }
    let entries = files.list()?;
    found.collections.extend(dos::collections(files, &entries));
    if let Some(level) = entries.iter().find(|entry| has_extension(&entry.name, "nxlv")) {
        found.problems.extend(files.parse(&level.name, neolemmix::refuse).err());
    }
    for entry in entries.iter().filter(|_| depth < limits::GAME_DEPTH) {
        if found.collections.len() >= limits::GAMES {
            let cause = format!("the search stops here, after {} games and packs", limits::GAMES);
            found.problems.extend((depth == 0).then(|| files.blame(&entry.name, cause)));
            break;
        }
        let inner = match entry.is_folder {
            true => files.within(&entry.name).map(Ok),
            // Zips are opened only at the top, since each is held in memory.
            false => (depth == 0 && has_extension(&entry.name, "zip")).then(|| files.unzip(&entry.name)),
        };
        let searched = inner.map(|inner| find_games(&inner?, depth + 1, seen, found));
        found.problems.extend(searched.and_then(Result::err));
    }
    Ok(())
}

/// The levels that lie in a replay's own folder.
pub(crate) fn beside_replay(folder: &Files) -> Found {
    let mut collections = dos::collections(folder, &folder.list().unwrap_or_default());
    collections.push(Collection::Loose(Loose { scope: Scope::Top, ..Loose::folder(folder) }));
    Found { collections, problems: Vec::new() }
}
