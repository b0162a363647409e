//! All that the editor asks of the level format.

use std::path::Path;

use lemmus_engine::Replay;
use lemmus_library::document::{Document, limits};
use lemmus_library::{Error, Files, Level, Lineages, ReplayFile};

/// Pictures that the level names are looked for in `folder`. An error gives the cause.
pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Document, String> {
    let level = match folder {
        Some(folder) => {
            lemmus_own::parse_with(bytes, &|name| Files::folder(folder).read(name).map_err(|error| error.cause))
        }
        None => lemmus_own::parse(bytes),
    };
    level.map_err(|error| error.to_string())
}

pub fn write(level: &Document) -> String {
    lemmus_own::write(level)
}

/// The text of `new`, as like as it can be to `file`, which holds `old`.
pub fn rewrite(file: &[u8], old: &Document, new: &Document) -> String {
    lemmus_own::rewrite(file, old, new)
}

pub fn check_size(text: &str) -> Result<(), String> {
    if text.len() > limits::FILE_BYTES {
        return Err(format!("a level's file cannot be larger than {} MB", limits::FILE_BYTES >> 20));
    }
    Ok(())
}

pub fn decode(bytes: &[u8]) -> Option<String> {
    lemmus_files::text::decode(bytes).ok()
}

pub fn playable(level: &Document) -> Level {
    lemmus_own::level(level)
}

pub fn can_copy(level: &Level) -> bool {
    level.is_editable()
}

pub fn copy_of(level: &Level) -> Result<Document, Error> {
    level.document()
}

pub fn read_replay(name: &str, bytes: &[u8]) -> Result<Replay, Error> {
    Ok(ReplayFile::from_bytes(&Lineages::new(vec![Box::new(lemmus_own::Own)]), name, bytes)?.parsed.replay)
}
