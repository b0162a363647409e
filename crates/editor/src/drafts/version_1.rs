//! Version 1 kept all drafts in one file. Past 4 MB it took that file for damaged and set it aside, so the copies that
//! it made hold drafts too.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use lemmus_library::store::Store;
use serde::{Deserialize, Serialize};

use super::draft::{Draft, StoredDraft, parse_version};
use crate::checksum::Checksum;
use crate::format::EditorFormat;
use crate::text::LevelText;

const NAME: &str = "drafts.toml";

#[derive(Serialize, Deserialize)]
struct OldFile {
    version: u32,
    /// The oldest first.
    #[serde(default)]
    drafts: Vec<OldDraft>,
}

#[derive(Serialize, Deserialize)]
struct OldDraft {
    id: String,
    title: String,
    path: Option<String>,
    /// What the level's file held when it was last read or written.
    original: String,
    level: String,
    solution: Option<String>,
}

pub fn is_present(store: &dyn Store) -> io::Result<bool> {
    Ok(!file_names(store)?.is_empty())
}

/// Moves each draft that there is room for to a file of its own.
pub fn migrate(store: &dyn Store, format: &EditorFormat) -> io::Result<()> {
    let mut seen = HashSet::new();
    for name in file_names(store)? {
        let Ok(mut file) = OldFile::read(store, &name) else { continue };
        for index in (0..file.drafts.len()).rev() {
            let old = file.drafts.remove(index);
            // A copy that was set aside earlier has an earlier state of the same draft.
            let is_needed = seen.insert(old.id.clone()) && store.read(&old.new_name(index))?.is_none();
            if !is_needed {
                continue;
            }
            let text = toml::to_string(&old.upgraded(format)).map_err(io::Error::other)?;
            let write_new = || store.write(&old.new_name(index), text.as_bytes());
            // A store that is full has room once the old file gives the draft up.
            if write_new().is_err() && file.write(store, &name).and_then(|()| write_new()).is_err() {
                file.drafts.insert(index, old);
                file.write(store, &name)?;
            }
        }
        file.write_or_remove(store, &name)?;
    }
    Ok(())
}

/// The drafts that have not been moved, by the names that they will have, and the files that cannot be read.
pub fn list(store: &dyn Store, format: &EditorFormat) -> io::Result<Vec<StoredDraft>> {
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    for name in file_names(store)? {
        match OldFile::read(store, &name) {
            Ok(file) => {
                for (index, old) in file.drafts.iter().enumerate().filter(|(_, old)| seen.insert(old.id.clone())) {
                    all.push(StoredDraft { name: old.new_name(index), draft: Ok(old.upgraded(format)) });
                }
            }
            Err(cause) => all.push(StoredDraft { name, draft: Err(cause) }),
        }
    }
    Ok(all)
}

/// Removes a draft that has not been moved, if there is one of this name.
pub fn remove(store: &dyn Store, draft_name: &str) -> io::Result<()> {
    for name in file_names(store)? {
        let Ok(mut file) = OldFile::read(store, &name) else { continue };
        if let Some(index) = (0..file.drafts.len()).find(|&index| file.drafts[index].new_name(index) == draft_name) {
            file.drafts.remove(index);
            file.write_or_remove(store, &name)?;
        }
    }
    Ok(())
}

/// The newest first.
fn file_names(store: &dyn Store) -> io::Result<Vec<String>> {
    let age = |name: &str| match name.strip_prefix(NAME)? {
        "" => Some(0),
        copy => Some(u32::MAX - copy.strip_prefix(".damaged-")?.parse::<u32>().ok()?),
    };
    let mut names: Vec<_> = store.list("")?.into_iter().filter(|name| age(name).is_some()).collect();
    names.sort_by_key(|name| age(name));
    Ok(names)
}

impl OldFile {
    fn read(store: &dyn Store, name: &str) -> Result<Self, String> {
        parse_version(&store.read(name).map_err(|error| error.to_string())?.unwrap_or_default(), 1)
    }

    fn write(&self, store: &dyn Store, name: &str) -> io::Result<()> {
        store.write(name, toml::to_string(self).map_err(io::Error::other)?.as_bytes())
    }

    fn write_or_remove(&self, store: &dyn Store, name: &str) -> io::Result<()> {
        if self.drafts.is_empty() { store.remove(name) } else { self.write(store, name) }
    }
}

impl OldDraft {
    /// With no dates to go by, the names keep the drafts in their order.
    fn new_name(&self, index: usize) -> String {
        let Checksum(checksum) = Checksum::of([&self.id, &self.level].map(String::as_str).concat());
        format!("drafts/old-{index:04}-{checksum:.12}.toml")
    }

    fn upgraded(&self, format: &EditorFormat) -> Draft {
        let parse = |text: &str| LevelText::parse(format, text.into(), self.path.as_deref().map(Path::new)).ok();
        let original = parse(&self.original);
        let checksum = original.as_ref().map(|original| original.design().level_checksum());
        let with_comments = original
            .zip(parse(&self.level))
            .and_then(|(original, changed)| original.rewritten(&changed.design().level, None).ok());
        let (saved_level, known_as) = if self.path.is_some() { (checksum, None) } else { (None, checksum) };
        Draft {
            changed: None,
            path: self.path.clone(),
            saved_level,
            known_as: Vec::from_iter(known_as),
            solution: self.solution.clone(),
            ..Draft::new(&self.title, format, with_comments.unwrap_or_else(|| self.level.clone().into()))
        }
    }
}
