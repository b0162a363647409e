//! The replays of the matches that the player has been in. Each is named by its number and its map.

use std::io;

use lemmus_engine::Replay;
use lemmus_library::replay_text::EXTENSION;
use lemmus_library::store::Store;
use lemmus_library::{Error, OpenedReplay, ReplayFile, open_replay};

use crate::{Shell, Stage};

const FOLDER: &str = "matches";
/// A browser has only a few megabytes for all that is stored, and progress must never be crowded out.
const MOST_BYTES_IN_BROWSER: usize = 1 << 20;

/// `file` is its name, which is chosen when it is first stored.
pub fn store(shell: &Shell, stage: &Stage, replay: &Replay, file: &mut Option<String>) -> io::Result<()> {
    let (store, text) = (&*shell.platform.store, stage.level.replay_text(replay));
    let _lock = store.lock()?;
    let mut others = numbered(store)?;
    let number = others.last().map_or(1, |(last, _)| u64::from(*last) + 1);
    let name = file.clone().unwrap_or_else(|| format!("{FOLDER}/{number:04}-{}.{EXTENSION}", stage.file_stem()));
    store.write(&name, text.as_bytes())?;
    others.retain(|(_, other)| *other != name);
    *file = Some(name);
    let mut bytes = text.len();
    for (_, older) in others.iter().rev().filter(|_| shell.platform.page.is_some()) {
        bytes += store.read(older)?.map_or(0, |file| file.len());
        if bytes > MOST_BYTES_IN_BROWSER {
            store.remove(older)?;
        }
    }
    Ok(())
}

/// How many matches have been played.
pub fn count(shell: &Shell) -> u32 {
    numbered(&*shell.platform.store).unwrap_or_default().last().map_or(0, |(last, _)| *last)
}

/// The name of the latest that was played on a map of this title.
pub fn latest(shell: &Shell, stage: &Stage) -> Option<String> {
    let ending = format!("{}.{EXTENSION}", stage.file_stem());
    let names = numbered(&*shell.platform.store).ok()?.into_iter().map(|(_, name)| name);
    names.rev().find(|name| name.split_once('-').is_some_and(|(_, rest)| rest == ending))
}

pub fn open(shell: &Shell, name: &str) -> Result<OpenedReplay, Error> {
    let bytes = shell.platform.store.read(name).and_then(|bytes| bytes.ok_or(io::ErrorKind::NotFound.into()));
    let (bytes, library) = (bytes.map_err(|error| Error::io(name.as_ref(), &error))?, shell.catalogue.library());
    open_replay(library, ReplayFile::from_bytes(library.lineages(), name, &bytes)?)
}

/// The oldest is first.
fn numbered(store: &dyn Store) -> io::Result<Vec<(u32, String)>> {
    let number = |name: &str| name.strip_prefix(FOLDER)?.strip_prefix('/')?.split_once('-')?.0.parse().ok();
    let mut names: Vec<_> = store.list(FOLDER)?.into_iter().filter_map(|name| Some((number(&name)?, name))).collect();
    names.sort();
    Ok(names)
}
