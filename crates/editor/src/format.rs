//! All that the editor asks of the level format.

use std::path::Path;

use lemmus_formats::own;
use lemmus_library::{Error, Files, Level, RuleSet, Source};
use lemmus_render::Art;

/// Pictures that the level names are looked for in `folder`. An error gives the cause.
pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<own::Level, String> {
    let level = match folder {
        Some(folder) => own::parse_with(bytes, &|name| Files::folder(folder).read(name).map_err(|error| error.cause)),
        None => own::parse(bytes),
    };
    level.map_err(|error| error.to_string())
}

pub fn write(level: &own::Level) -> String {
    own::write(level)
}

/// The text of `new`, as like as it can be to `file`, which holds `old`.
pub fn rewrite(file: &[u8], old: &own::Level, new: &own::Level) -> String {
    own::rewrite(file, old, new)
}

pub fn check_size(text: &str) -> Result<(), String> {
    if text.len() > own::limits::FILE_BYTES {
        return Err(format!("a level's file cannot be larger than {} MB", own::limits::FILE_BYTES >> 20));
    }
    Ok(())
}

pub fn decode(bytes: &[u8]) -> Option<String> {
    lemmus_formats::text::decode(bytes).ok()
}

pub fn playable(level: &own::Level) -> Level {
    Level::from_own(level.clone())
}

/// Our format runs on the DOS rules, so it cannot hold a Lix level.
pub fn can_copy(level: &Level) -> bool {
    !matches!(level.source, Source::Lix(_))
}

/// A level in our format that plays just as this one does.
pub fn copy_of(level: &Level) -> Result<own::Level, Error> {
    let refuse = |cause: &dyn std::fmt::Display| Error::new(&level.entry.title, cause);
    match (&level.source, level.entry.rules) {
        (Source::Own(source), _) => {
            Ok(own::Level { solution: None, ..own::Level::clone(&source.level) }.self_contained())
        }
        (Source::Dos(source), RuleSet::Dos(quirks)) => {
            let (setup, art) = (source.scene.setup().map_err(|error| refuse(&error))?, Art::without_lemmings(level)?);
            let copy = own::Level::copy_of(&setup, quirks, |at| {
                let [red, green, blue, _] = art.terrain.get(at.x, at.y);
                [red, green, blue]
            });
            copy.check_limits().map_err(|error| refuse(&error))?;
            let title = Some(own::tidy_words(&level.entry.title, false)).filter(|title| !title.is_empty());
            let view = level.start_view.map(|view| view.x.clamp(0, copy.width));
            Ok(own::Level { title: title.unwrap_or(copy.title.clone()), view, ..copy })
        }
        _ => Err(refuse(&"only DOS levels and our own can be edited")),
    }
}
