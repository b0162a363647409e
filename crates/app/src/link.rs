//! Links that hold a replay, and with it the level if that is in our format or in no game.

use lemmus_engine::Replay;
use lemmus_library::link::Link;
use lemmus_library::{EditableFile, Error, Level, Library, Lineages, ReplayFile, open_replay};
use lemmus_words::say;

use crate::Opening;
use crate::catalogue::listed_copy;

pub fn is_link(text: &str) -> bool {
    Link::is_in(text)
}

/// The part of the text that an address needs: from the `#` on.
pub fn fragment_of(text: &str) -> Option<String> {
    Link::read(text).ok().map(|link| link.fragment())
}

/// Whether it is sound but brings no level or no tiles, and so opens only where its game has been added.
pub fn needs_a_game(text: &str, lineages: &Lineages) -> bool {
    Link::read(text).is_ok_and(|link| {
        (link.level.is_none() || link.format.is_some()) && ReplayFile::from_bytes(lineages, "", &link.replay).is_ok()
    })
}

/// `base` is the address of a site that has the game, or nothing. `file` is for a level of another game's format, which
/// whoever gets the link does not have.
pub fn write(base: &str, level: &Level, replay: &Replay, file: Option<EditableFile>) -> String {
    let replay = level.replay_text(replay).into_bytes();
    let link = match file {
        Some(file) => Link { replay, level: Some(file.bytes), format: Some(file.format.id().into()) },
        None => Link { replay, level: level.whole_file(), format: None },
    };
    format!("{base}{}", link.fragment())
}

/// A link with no commands opens its level for play.
pub fn open(link: &str, library: &Library) -> Result<Opening, Error> {
    let Link { replay, level, format } =
        Link::read(link).map_err(|cause| Error::new(say!("link-cannot-be-opened"), cause))?;
    let file = ReplayFile::from_bytes(library.lineages(), &say!("link-replay"), &replay)?;
    let opened = match level {
        Some(level) => file.on_level(load_level(&level, format.as_deref(), library)?)?,
        None => open_replay(library, file)?,
    };
    Ok(if opened.replay.is_empty() { Opening::Level(opened.level, None) } else { Opening::Replay(opened) })
}

/// The library's own copy is preferred, as that has a place in its game.
fn load_level(text: &[u8], id: Option<&str>, library: &Library) -> Result<Level, Error> {
    let format = library.formats(None).into_iter().find(|format| id.is_none_or(|id| id == format.id()));
    let format = format.ok_or_else(|| Error::new(say!("link-cannot-be-opened"), say!("link-unknown-game")))?;
    if format.lack().is_some() {
        return Err(Error::new(say!("link-cannot-be-opened"), say!("link-needs-game", game = format.title())));
    }
    let linked = format.level(&format.read(text, None).map_err(|error| Error::new(say!("link-level"), error))?)?;
    listed_copy(library, &linked.entry).map_or(Ok(linked), |known| library.load(known))
}
