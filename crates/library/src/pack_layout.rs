//! What a game must provide to have packs published for it.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Debug;

use lemmus_files::{Error, Files, Result};

use crate::lenders::Lenders;
use crate::level::LevelEntry;
use crate::pack_manifest::{ManifestRank, PackManifest};

/// How one game wants a pack's files named and arranged.
pub trait PackLayout: Debug + Send + Sync {
    /// As messages name it.
    fn game(&self) -> &'static str;

    /// Whether a level is one of this game's.
    fn takes(&self, level: &LevelEntry) -> bool;

    /// The keys that it adds to a [`PackManifest`].
    fn manifest_keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// The title and author that the game's own files give to a level's pack.
    fn title_and_author(&self, _level: &LevelEntry) -> Option<(String, String)> {
        None
    }

    /// Gives a level of a pack the id that it will have once that is published, wherever it was found.
    fn identify(&self, level: &mut LevelEntry, place: &PlaceInPack);

    /// Whether its packs can carry solutions.
    fn keeps_solutions(&self) -> bool {
        false
    }

    /// Adds the files of a zip.
    fn lay_out(&self, pack: &PackContents, files: &mut PackFiles) -> Result<()>;

    /// The extension of a file that holds a whole pack, if the game has one.
    fn file_extension(&self) -> Option<&'static str> {
        None
    }

    /// That file. `warnings` is for what it cannot hold.
    fn write_file(&self, pack: &PackContents, _warnings: &mut Vec<String>) -> Result<Vec<u8>> {
        Err(Error::new(&pack.folder, format!("a pack for {} can only be a zip", self.game())))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PlaceInPack<'a> {
    /// The pack's.
    pub title: &'a str,
    /// That of the level's file, from the pack's folder.
    pub path: &'a str,
    /// If no rank names the level, its folder.
    pub rank: &'a str,
    /// Its place in that rank from 1, if the rank names it.
    pub number: Option<usize>,
}

/// A pack that is to be published. Its levels are all of one game, and no rank is empty.
#[derive(Clone, Debug)]
pub struct PackContents {
    pub folder: Files,
    pub title: String,
    pub author: String,
    pub ranks: Vec<PackRank>,
    pub lenders: Lenders,
}

#[derive(Clone, Debug)]
pub struct PackRank {
    pub name: String,
    pub levels: Vec<PackLevel>,
}

#[derive(Clone, Debug)]
pub struct PackLevel {
    pub entry: LevelEntry,
    /// As in a [`ManifestRank`].
    pub name: String,
    /// The text of a replay that wins it, if that is to go in.
    pub solution: Option<String>,
}

impl PackContents {
    pub fn levels(&self) -> impl Iterator<Item = &PackLevel> {
        self.ranks.iter().flat_map(|rank| &rank.levels)
    }

    /// The text of a manifest with its title and author, for files that are ranked so.
    pub fn manifest(&self, ranks: Vec<ManifestRank>) -> String {
        PackManifest { title: self.title.clone(), author: self.author.clone(), ranks }.to_text()
    }
}

/// The files of a pack's zip, as they are gathered.
#[derive(Debug, Default)]
pub struct PackFiles {
    by_path: BTreeMap<String, Vec<u8>>,
    folded_paths: HashSet<String>,
    /// What the designer should know, each as a clause.
    pub warnings: Vec<String>,
}

impl PackFiles {
    /// Refuses a second file of one name, in any letter case.
    pub fn add(&mut self, path: String, bytes: impl Into<Vec<u8>>) -> Result<()> {
        if !self.folded_paths.insert(path.to_lowercase()) {
            return Err(Error::new(
                path,
                "two files of the pack would have this name; rename a level's file or a rank",
            ));
        }
        self.by_path.insert(path, bytes.into());
        Ok(())
    }

    /// Copies a file that several levels may need, if it is there.
    pub fn copy(&mut self, from: &Files, name: &str, path: String) -> Result<()> {
        if self.folded_paths.contains(&path.to_lowercase()) {
            return Ok(());
        }
        from.read_if_present(name)?.map_or(Ok(()), |bytes| self.add(path, bytes))
    }

    pub fn by_path(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.by_path
    }
}
