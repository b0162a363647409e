//! Folders that hold one level a file, of any lineages.

use std::collections::HashMap;

use lemmus_files::names::{has_extension, split, stem};
use lemmus_files::{Entry, Error, Files, Result, foreign};

use crate::level::{LevelEntry, ListedAs};
use crate::lineage::{AtHand, Collection, LevelReader, Scope};
use crate::listing::Listing;

type Readers = [Box<dyn LevelReader>];

#[derive(Clone, Debug)]
pub struct LevelFolder {
    pub files: Files,
    pub scope: Scope,
}

impl LevelFolder {
    /// Where the level at a path stands.
    pub fn listed_as(game: &str, path: &str, number: usize) -> ListedAs {
        ListedAs { game: game.to_owned(), id: format!("{game}/{}", stem(path)), rank: split(path).0.to_owned(), number }
    }

    /// Whether there is any level. If none is seen, an error says what may have hidden one.
    pub(crate) fn has_levels(&self, at_hand: &AtHand) -> Result<bool> {
        let readers = at_hand.lineages.level_readers(&self.files, &at_hand.lenders);
        let mut obstacle = None;
        for path in self.paths(&readers) {
            match path.and_then(|path| Ok(reader_by_content(&readers, &path, &self.files.read(&path)?))) {
                Ok(Some(_)) => return Ok(true),
                Ok(None) => {}
                Err(error) => obstacle = obstacle.or(Some(error)),
            }
        }
        obstacle.map_or(Ok(false), Err)
    }

    fn paths(&self, readers: &Readers) -> Vec<Result<String>> {
        if let Scope::File(path) = &self.scope {
            return vec![Ok(path.clone())];
        }
        self.files.walk(|folder, entries| {
            entries.sort_by(|one, other| (!one.is_folder, &one.name).cmp(&(!other.is_folder, &other.name)));
            entries.retain(|Entry { name, is_folder }| match is_folder {
                true => matches!(self.scope, Scope::Tree),
                false => reader_by_extension(readers, name).is_some(),
            });
            for reader in readers {
                reader.arrange(folder, entries);
            }
        })
    }

    /// `None` for a file that is no level, unless it is the one that was asked for.
    fn entry(&self, readers: &mut Readers, path: &str, listed_as: ListedAs) -> Result<Option<LevelEntry>> {
        let bytes = self.files.read(path)?;
        if let Some(reader) = reader_by_content(readers, path, &bytes) {
            return readers[reader].entry(listed_as, path, &bytes).map(Some);
        } else if !matches!(self.scope, Scope::File(_)) {
            return Ok(None);
        }
        // A level can be too bare to be known by its looks.
        let bare = reader_by_extension(readers, path).and_then(|it| readers[it].entry(listed_as, path, &bytes).ok());
        bare.map(Some).ok_or_else(|| not_a_level(&self.files, path, &bytes))
    }
}

impl Collection for LevelFolder {
    fn files(&self) -> &Files {
        &self.files
    }

    fn part(&self) -> String {
        format!("/{:?}", self.scope)
    }

    fn scope(&self) -> Option<&Scope> {
        Some(&self.scope)
    }

    fn list(&self, game: &str, at_hand: &AtHand, listing: &mut Listing) {
        let mut readers = at_hand.lineages.level_readers(&self.files, &at_hand.lenders);
        let mut counts: HashMap<String, usize> = HashMap::new();
        for path in self.paths(&readers) {
            let level = path.and_then(|path| {
                let count = counts.entry(split(&path).0.to_owned()).or_default();
                let level = self.entry(&mut readers, &path, Self::listed_as(game, &path, *count + 1));
                *count += usize::from(!matches!(level, Ok(None)));
                level
            });
            if let Some(level) = level.transpose() {
                listing.push(level);
            }
            if listing.is_full() {
                return;
            }
        }
    }
}

/// The extension only settles doubt, since an editor may have added its own.
fn reader_by_content(readers: &Readers, path: &str, bytes: &[u8]) -> Option<usize> {
    let mut likeliest_first = reader_by_extension(readers, path).into_iter().chain(0..readers.len());
    likeliest_first.find(|&reader| readers[reader].is_level(path, bytes))
}

fn reader_by_extension(readers: &Readers, path: &str) -> Option<usize> {
    let is_named_so = |extension| has_extension(path, extension);
    readers
        .iter()
        .position(|reader| is_named_so(reader.extension()) || reader.refused_extension().is_some_and(is_named_so))
}

fn not_a_level(files: &Files, path: &str, bytes: &[u8]) -> Error {
    match foreign::refuse(bytes) {
        Ok(()) => files.blame(path, "this is neither a zip nor a level of any game that Lemmus plays"),
        Err(what_it_is) => files.blame(path, what_it_is),
    }
}
