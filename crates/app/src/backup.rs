//! Exporting and importing all of the player's data.

use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::PathBuf;

use lemmus_library::backup::{Backup, NamedFiles, add_files, zip_of};
use lemmus_library::records::Progress;
use lemmus_library::store::is_in_folder;
use lemmus_library::stored::{Stored, StoredFormat};
use lemmus_library::{Home, has_extension};
use lemmus_words::{say, translate};

use crate::learned::Learned;
use crate::party::MatchHabits;
use crate::platform::{FileRequest, FileSource};
use crate::settings::Settings;
use crate::shell::OrWarn;
use crate::{Shell, adding};

const FILE_NAME: &str = "lemmus-backup.zip";
/// Games go in only while the whole stays under this, which the browser can still open.
const MOST_BYTES: u64 = 250 << 20;

pub fn export(shell: &mut Shell) {
    match gather(shell).and_then(Backup::into_zip) {
        Ok(bytes) => shell.platform.dialogs.ask(FileRequest::Save { name: FILE_NAME.into(), bytes }),
        Err(error) => shell.notices.warn(say!("backup-not-exported", cause = translate(&error))),
    }
}

fn gather(shell: &mut Shell) -> io::Result<Backup> {
    shell.save_all();
    let mut backup = Backup::of_store(&*shell.platform.store)?;
    // It may hold the key to a match.
    backup.files.remove(MatchHabits::NAME);
    // On a full disk these are only in memory, and an export is the way to keep them.
    backup.files.extend(shell.records.unsaved_files());
    backup.files.extend(shell.settings.unsaved_file());
    let mut size: u64 = backup.files.values().map(|bytes| bytes.len() as u64).sum();
    for game in shell.platform.games.list() {
        match (contents_of(&game, MOST_BYTES.saturating_sub(size)), game) {
            (Some(bytes), game) => {
                size += bytes.len() as u64;
                backup.games.push((game.file_name(), bytes));
            }
            (None, FileSource::Path(path)) => backup.game_paths.push(path),
            (None, game) => shell.notices.warn(say!("backup-game-too-large", name = game.name())),
        }
    }
    Ok(backup)
}

/// `None` for a game that needs the files round it, or is larger than the limit.
fn contents_of(game: &FileSource, limit: u64) -> Option<Vec<u8>> {
    match game {
        FileSource::Bytes { bytes, .. } => (bytes.len() as u64 <= limit).then(|| bytes.to_vec()),
        FileSource::Path(path) if has_extension(&game.name(), "zip") && fs::metadata(path).ok()?.len() <= limit => {
            fs::read(path).ok()
        }
        FileSource::Path(_) => None,
    }
}

/// `None` for a file that is no backup.
pub fn read(source: &FileSource) -> io::Result<Option<Backup>> {
    match source {
        FileSource::Bytes { bytes, .. } => Backup::read(Cursor::new(bytes)),
        FileSource::Path(path) if path.is_file() => Backup::read(File::open(path)?),
        FileSource::Path(_) => Ok(None),
    }
}

/// Adds to what the player has, and replaces nothing.
pub fn import(backup: Backup, shell: &mut Shell) -> io::Result<()> {
    let Backup { mut files, mut games, game_paths } = backup;
    if shell.platform.disk.is_none() {
        games.extend(levels_as_game(&mut files)?);
    }
    if let Some(theirs) = files.get(Learned::NAME).and_then(|file| Stored::read(file)) {
        files.remove(Learned::NAME);
        shell.learned.import(theirs);
    }
    let progress = files.remove(Progress::NAME);
    // Without settings here, theirs are copied whole, comments and all.
    let settings =
        if shell.platform.store.read(Settings::NAME)?.is_some() { files.remove(Settings::NAME) } else { None };
    let added = add_files(&*shell.platform.store, &files)?;

    let before = shell.records.progress().clone();
    let mut unreadable = NamedFiles::new();
    if let Some(file) = progress.filter(|file| !shell.records.import(file, &added.renamed)) {
        unreadable.insert(format!("{}.imported", Progress::NAME), file);
    }
    match settings.map(|file| Stored::read(&file).ok_or(file)) {
        Some(Ok(theirs)) => shell.settings.import(theirs),
        Some(Err(file)) => drop(unreadable.insert(format!("{}.imported", Settings::NAME), file)),
        None => shell.settings.refresh(),
    }
    add_files(&*shell.platform.store, &unreadable)?;
    for name in unreadable.keys() {
        shell.notices.warn(say!("backup-file-unused", name = name));
    }
    if shell.records.unsaved_files().contains_key(Progress::NAME) {
        return Err(io::Error::other(say!("backup-wins-not-saved")));
    }
    shell.catalogue.note_changed_files();
    shell.add_own_levels();
    shell.notices.tell(if *shell.records.progress() == before {
        say!("backup-imported", count = added.count)
    } else {
        say!("backup-imported-better", count = added.count)
    });

    import_games(games, game_paths, shell);
    Ok(())
}

fn import_games(mut games: Vec<(String, Vec<u8>)>, game_paths: Vec<PathBuf>, shell: &mut Shell) {
    let known = shell.platform.games.list();
    games.retain(|(_, bytes)| !known.iter().any(|game| contents_of(game, bytes.len() as u64).as_ref() == Some(bytes)));
    let mut sources: Vec<_> =
        games.into_iter().map(|(name, bytes)| FileSource::Bytes { name, bytes: bytes.into() }).collect();
    for path in game_paths {
        if path.exists() {
            sources.push(FileSource::Path(path));
        } else {
            shell.notices.warn(say!("backup-game-absent", path = path.display().to_string()));
        }
    }
    for source in sources.iter().filter(|source| !known.contains(source)) {
        adding::add_game(source, shell).or_warn(shell);
    }
}

/// A browser has no folder for the player's own levels, so there they become a game.
fn levels_as_game(files: &mut NamedFiles) -> io::Result<Option<(String, Vec<u8>)>> {
    let levels = files.extract_if(.., |name, _| is_in_folder(name, Home::LEVELS));
    let levels: NamedFiles = levels.map(|(name, bytes)| (name[Home::LEVELS.len() + 1..].into(), bytes)).collect();
    if levels.is_empty() {
        Ok(None)
    } else {
        Ok(Some((format!("{}.zip", say!("common-your-levels")), zip_of(&levels)?)))
    }
}
