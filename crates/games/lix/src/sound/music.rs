//! The files in Lix's music folder.

use lemmus_files::{Error, Files};
use lemmus_sound_files::Tune;

use crate::limits::TUNES_TRIED;

const FOLDER: &str = "music";
/// Lix keeps this one for its menu.
const MENU_TUNE: &str = "menulix.";

/// Any number picks a file. If that one cannot be played, the next is tried.
pub fn choose(lix: &Files, choice: usize, problems: &mut Vec<Error>) -> Option<Tune> {
    let folder = lix.within(FOLDER)?;
    let mut paths: Vec<_> = folder.walk(|_, _| ()).into_iter().flatten().collect();
    paths.retain(|path| Tune::is_named_as_one(path) && !path.to_lowercase().starts_with(MENU_TUNE));
    let first = choice.checked_rem(paths.len())?;
    paths.rotate_left(first);
    for path in paths.iter().take(TUNES_TRIED) {
        match folder.parse(path, |bytes| Tune::read(path, bytes)) {
            Ok(tune) => return Some(tune),
            Err(problem) => problems.push(problem),
        }
    }
    None
}
