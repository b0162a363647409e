//! Finding the level that a user means by a name.

use lemmus_files::{Error, Result, text};

use crate::level::LevelEntry;

const CANDIDATES_SHOWN: usize = 12;

/// The level that has this id, end of an id, title or level code. Letter case is ignored.
pub(crate) fn by_name<'a>(levels: &'a [LevelEntry], query: &str) -> Result<Option<&'a LevelEntry>> {
    let wanted = text::folded(query);
    let id = query.trim().to_lowercase().replace('\\', "/");
    let ending = format!("/{}", id.trim_matches('/'));
    let tests: [&dyn Fn(&LevelEntry) -> bool; 4] = [
        &|level| level.id == query,
        &|level| level.id.to_lowercase() == id,
        &|level| text::folded(&level.title) == wanted || level.id.to_lowercase().ends_with(&ending),
        &|level| level.source.has_code(&wanted),
    ];
    for test in tests {
        match &levels.iter().filter(|level| test(level)).collect::<Vec<_>>()[..] {
            [] => {}
            [level] => return Ok(Some(level)),
            levels => return Err(ambiguous(query, "several levels fit; name one by its id", levels.iter().copied())),
        }
    }
    Ok(None)
}

pub(crate) fn ambiguous<'a>(query: &str, advice: &str, levels: impl ExactSizeIterator<Item = &'a LevelEntry>) -> Error {
    let rest = levels.len().saturating_sub(CANDIDATES_SHOWN);
    let mut cause = format!("{advice}:");
    for level in levels.take(CANDIDATES_SHOWN) {
        cause += &format!("\n  {}", text::one_line(&format!("{}  {}", level.id, level.title)));
    }
    if rest > 0 {
        cause += &format!("\n  and {rest} more");
    }
    Error::new(query, cause)
}
