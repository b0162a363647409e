//! One file that holds all of a user's data, to keep or to take to another device.
//!
//! It is a zip of `lemmus-backup.toml`, which gives the version, of the stored files under `files/`, and of each added
//! game under `games/NUMBER/`.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::PathBuf;

use lemmus_files::names::{has_extension, stem};
use lemmus_files::{limits, text};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::Home;
use crate::store::{Store, is_in_folder};

const MANIFEST: &str = "lemmus-backup.toml";
const VERSION: u32 = 1;
/// The most that a backup unpacks to.
const MOST_BYTES: u64 = 512 << 20;
/// A level and its solution share a name, and so must be renamed together.
const LEVEL_EXTENSIONS: [&str; 2] = ["toml", "lemmus"];

/// Contents by name.
pub type NamedFiles = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// By their names in the store.
    pub files: NamedFiles,
    /// The name and contents of each game that is one file.
    pub games: Vec<(String, Vec<u8>)>,
    /// Where the other games lie.
    pub game_paths: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct BackupManifest {
    version: u32,
    #[serde(default)]
    game_paths: Vec<PathBuf>,
}

impl Backup {
    /// All that is stored but for the games, which each platform keeps in its own way.
    pub fn of_store(store: &dyn Store) -> io::Result<Self> {
        let mut backup = Self::default();
        for name in store.list("")?.into_iter().filter(|name| !Home::is_for_games(name)) {
            let bytes = store.read(&name).map_err(|error| io::Error::other(format!("{name}: {error}")))?;
            backup.files.extend(bytes.map(|bytes| (name, bytes)));
        }
        Ok(backup)
    }

    pub fn into_zip(self) -> io::Result<Vec<u8>> {
        let manifest = toml::to_string(&BackupManifest { version: VERSION, game_paths: self.game_paths });
        let mut entries = NamedFiles::from([(MANIFEST.into(), manifest.map_err(io::Error::other)?.into_bytes())]);
        entries.extend(self.files.into_iter().map(|(name, bytes)| (format!("files/{name}"), bytes)));
        entries.extend((1..).zip(self.games).map(|(number, (name, bytes))| (format!("games/{number}/{name}"), bytes)));
        zip_of(&entries)
    }

    /// `None` for a file that is no backup.
    pub fn read(file: impl Read + Seek) -> io::Result<Option<Self>> {
        let Some(mut zip) = ZipArchive::new(file).ok().filter(|zip| zip.index_for_name(MANIFEST).is_some()) else {
            return Ok(None);
        };
        if zip.len() > limits::ENTRIES {
            return Err(io::Error::other(format!("it holds more than {} files", limits::ENTRIES)));
        }
        let mut room = MOST_BYTES;
        let manifest = read_manifest(&read_within(zip.by_name(MANIFEST)?, &mut room)?);
        let manifest = manifest.map_err(|error| io::Error::other(format!("{MANIFEST}: {error}")))?;
        let mut backup = Self { game_paths: manifest.game_paths, ..Self::default() };
        for index in 0..zip.len() {
            let entry = zip.by_index(index)?;
            let path = entry.name()?.replace('\\', "/");
            // Folders, hidden files that an archiver has added, and paths that lead outside.
            if path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
                continue;
            }
            let bytes = read_within(entry, &mut room).map_err(|error| io::Error::other(format!("{path}: {error}")))?;
            if let Some(name) = path.strip_prefix("files/").filter(|name| !Home::is_for_games(name)) {
                backup.files.insert(name.into(), bytes);
            } else if let Some((_, name)) = path.rsplit_once('/').filter(|_| is_in_folder(&path, "games")) {
                backup.games.push((name.into(), bytes));
            }
        }
        Ok(Some(backup))
    }
}

/// A zip without compression. The same files always give the same bytes.
pub fn zip_of(files: &NamedFiles) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// What [`add_files`] has done.
#[derive(Debug, Default)]
pub struct Added {
    /// How many files were not there already.
    pub count: usize,
    /// The new name of each file whose own was taken.
    pub renamed: BTreeMap<String, String>,
}

/// Stores files and replaces none: one whose name is taken by other contents gets another. Doing it twice adds nothing.
pub fn add_files(store: &dyn Store, files: &NamedFiles) -> io::Result<Added> {
    let _lock = store.lock();
    let is_free = |name: &str, bytes: &[u8]| io::Result::Ok(store.read(name)?.is_none_or(|stored| stored == bytes));
    // Levels name their pictures, so a picture cannot be renamed. All the levels then go in a folder of their own.
    let mut moves_levels = false;
    for (name, bytes) in files.iter().filter(|(name, _)| is_in_folder(name, Home::LEVELS)) {
        let can_be_renamed = LEVEL_EXTENSIONS.iter().any(|extension| has_extension(name, extension));
        moves_levels |= !can_be_renamed && !is_free(name, bytes)?;
    }
    // Files that share the start of their names, each with the rest of its name.
    let mut groups: BTreeMap<&str, Vec<(&str, &[u8])>> = BTreeMap::new();
    for (name, bytes) in files {
        let start = if moves_levels && is_in_folder(name, Home::LEVELS) { Home::LEVELS } else { stem(name) };
        groups.entry(start).or_default().push((&name[start.len()..], bytes));
    }

    let mut added = Added::default();
    for (start, group) in groups {
        let separator = if start == Home::LEVELS { '/' } else { '-' };
        let mut new_start = start.to_owned();
        'search: for number in 1.. {
            for (rest, bytes) in &group {
                if !is_free(&format!("{new_start}{rest}"), bytes)? {
                    new_start = format!("{start}{separator}imported-{number}");
                    continue 'search;
                }
            }
            break;
        }
        for (rest, bytes) in group {
            let name = format!("{new_start}{rest}");
            if store.read(&name)?.is_none() {
                store.write(&name, bytes)?;
                added.count += 1;
            }
            if new_start != start {
                added.renamed.insert(format!("{start}{rest}"), name);
            }
        }
    }
    Ok(added)
}

fn read_manifest(bytes: &[u8]) -> lemmus_files::FormatResult<BackupManifest> {
    let text = text::decode(bytes)?;
    text::check_version(text::toml_version(&text)?, VERSION)?;
    text::from_toml(&text)
}

/// Reads to the end, and takes the size from `room`.
fn read_within(entry: impl Read, room: &mut u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    entry.take(*room + 1).read_to_end(&mut bytes)?;
    let too_large = || io::Error::other(format!("the backup unpacks to more than {} MB", MOST_BYTES >> 20));
    *room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
    Ok(bytes)
}
