//! A designer's folder of levels, as a pack.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use lemmus_files::names::{join, split};
use lemmus_files::{Error, Files, Result, text, write_atomically};
use lemmus_library::{LEFT_OUT, LevelEntry, Library, ManifestRank, PackManifest};

use crate::{manifest_text, zipping};

#[derive(Debug)]
pub struct PackFolder {
    files: Files,
    /// Only this folder's levels.
    library: Library,
    /// What a manifest calls each of those.
    names: Vec<String>,
    by_key: HashMap<String, usize>,
    /// As its file has it.
    stored: PackManifest,
}

impl PackFolder {
    /// The levels borrow from the games of `at_hand`. A folder that only wraps one pack stands for that pack.
    pub fn open(at_hand: &Library, files: &Files) -> Result<Self> {
        let stored = PackManifest::of(files)?;
        if files.contains(PackManifest::FILE) {
            let keys = at_hand.lineages().manifest_keys();
            files.parse(PackManifest::FILE, |bytes| PackManifest::check_keys(bytes, &keys))?;
        }
        let library = at_hand.of_pack(files)?;
        if library.levels().is_empty() {
            return Err(library.problems().first().cloned().unwrap_or_else(|| Error::new(files, "it has no levels")));
        }
        let top = files.identity();
        let names: Vec<_> = library.levels().iter().map(|level| name_of(level, &top)).collect();
        if stored.is_none()
            && let Some(inner) = inner_pack(files, &names)
        {
            return Self::open(at_hand, &inner);
        }
        let by_key = names.iter().enumerate().map(|(index, name)| (ManifestRank::key(name), index)).collect();
        Ok(Self { files: files.clone(), library, names, by_key, stored: stored.unwrap_or_default() })
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn is_on_disk(&self) -> bool {
        self.files.on_disk("").is_some()
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Those of all the levels in the folder, whether or not they are in the pack.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn level(&self, name: &str) -> Option<&LevelEntry> {
        self.by_key.get(&ManifestRank::key(name)).map(|&index| &self.library.levels()[index])
    }

    /// Whether its manifest says which levels are in the pack. Otherwise all are.
    pub fn names_its_levels(&self) -> bool {
        !self.stored.ranks.is_empty()
    }

    /// What is wrong with the file of a level that a manifest names, if anything is.
    pub fn problem_with(&self, name: &str) -> Option<Error> {
        let path = ManifestRank::file_of(name);
        let subject = self.files.blame(path, "").subject;
        if let Some(problem) = self.library.problems().iter().find(|problem| problem.subject == subject) {
            Some(problem.clone())
        } else if self.level(name).is_some() {
            None
        } else if self.files.contains(path) {
            Some(Error::new(subject, "its game finds no such level in it, or does not list it"))
        } else {
            Some(Error::new(subject, "there is no such file"))
        }
    }

    /// Its manifest with the title, the author and the ranks filled in, and with a name for each level of a file of several.
    pub fn manifest(&self) -> PackManifest {
        let mut manifest = self.stored.clone();
        let first = &self.library.levels()[0];
        let own = self.library.lineages().pack_layout_of(first).and_then(|layout| layout.title_and_author(first));
        // A game's own packs are listed with their titles before their ranks.
        let own = own.filter(|(title, _)| self.library.levels().iter().all(|it| rank_below(it, title).is_some()));
        let (title, author) = own.unwrap_or_default();
        if self.names_its_levels() {
            for rank in &mut manifest.ranks {
                rank.levels = rank.levels.iter().flat_map(|name| self.levels_named(name)).collect();
            }
        } else {
            manifest.ranks = self.ranks_as_listed(&title);
        }
        for (stated, found) in [(&mut manifest.title, title), (&mut manifest.author, author)] {
            if stated.trim().is_empty() {
                *stated = found;
            }
        }
        PackManifest { title: manifest.title_in(&self.files), ..manifest }
    }

    /// Makes the changes that lead from `old` to `new` in the manifest's file. A pack that is not on a disk cannot
    /// change, and gives a zip to take the place of all that it came in.
    pub fn save(&self, old: &PackManifest, new: &PackManifest) -> Result<Option<Vec<u8>>> {
        let name = self.files.spelling(PackManifest::FILE).unwrap_or_else(|| PackManifest::FILE.to_owned());
        let blame = |error| self.files.blame(&name, error);
        let before = self.files.read_if_present(&name)?.unwrap_or_default();
        let mut text = manifest_text::changed(&text::decode(&before).map_err(blame)?, old, new).map_err(blame)?;
        if before.contains(&b'\r') {
            text = text.replace('\n', "\r\n");
        }
        if let Some(folder) = self.files.on_disk("") {
            return write_atomically(&folder.join(name), text.as_bytes()).map(|()| None);
        }
        let whole = self.files.ancestors().pop().unwrap_or_else(|| self.files.clone());
        let mut files = BTreeMap::new();
        for path in whole.walk(|_, _| ()) {
            let path = path?;
            let bytes = whole.read(&path)?;
            files.insert(path, bytes);
        }
        files.insert(join(&path_from(&whole.identity(), &self.files.identity()), &name), text.into_bytes());
        zipping::deflated(&files, &self.files).map(Some)
    }

    /// A name that fits no level stays as it is.
    fn levels_named(&self, name: &str) -> Vec<String> {
        let key = ManifestRank::key(name);
        if let Some(&index) = self.by_key.get(&key) {
            return vec![self.names[index].clone()];
        }
        let named_apart = self.stored.positions();
        let mut parts = self.names.clone();
        parts.retain(|part| ManifestRank::key(ManifestRank::file_of(part)) == key);
        parts.retain(|part| !named_apart.contains_key(&ManifestRank::key(part)));
        if parts.is_empty() { vec![name.into()] } else { parts }
    }

    fn ranks_as_listed(&self, title: &str) -> Vec<ManifestRank> {
        let mut ranks: Vec<ManifestRank> = Vec::new();
        for (level, name) in self.library.levels().iter().zip(&self.names) {
            // Loose levels of some games are listed as a game for each folder, with no rank.
            let rank =
                if level.rank.is_empty() && level.source.place().is_some() { split(name).0 } else { &level.rank };
            let rank = rank_below(level, title).filter(|_| !title.is_empty()).unwrap_or(rank);
            match ranks.iter_mut().find(|known| text::folded(&known.name) == text::folded(rank)) {
                _ if split(rank).1 == LEFT_OUT => {}
                Some(known) => known.levels.push(name.clone()),
                None => ranks.push(ManifestRank { name: rank.to_owned(), levels: vec![name.clone()] }),
            }
        }
        ranks
    }
}

fn name_of(level: &LevelEntry, top: &Path) -> String {
    let Some(place) = level.source.place() else { return level.id.clone() };
    ManifestRank::level_name(&path_from(top, &place.files.identity().join(&place.path)), place.part)
}

fn path_from(top: &Path, path: &Path) -> String {
    path.strip_prefix(top).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

/// The folder with a manifest in which all of these levels lie.
fn inner_pack(files: &Files, names: &[String]) -> Option<Files> {
    let folders = names[0].match_indices('/').map(|(end, _)| &names[0][..=end]);
    let shared = folders.take_while(|folder| names.iter().all(|name| name.starts_with(folder)));
    shared.filter_map(|folder| files.within(folder)).find(|folder| !matches!(PackManifest::of(folder), Ok(None)))
}

/// What follows a pack's title in a level's rank.
fn rank_below<'a>(level: &'a LevelEntry, title: &str) -> Option<&'a str> {
    let mut rest = level.rank.as_str();
    while !rest.is_empty() {
        let first;
        (first, rest) = rest.split_once('/').unwrap_or((rest, ""));
        if first == title.replace('/', "-") {
            return Some(rest);
        }
    }
    None
}
