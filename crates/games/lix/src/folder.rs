//! Names and paths within a Lix folder.

use lemmus_files::{FormatError, FormatResult, text};

use crate::line::quoted;

pub const TILES_FOLDER: &str = "images";

/// The folder of tiles that holds the terrain of levels from other games.
pub const CONVERTED_TILES: &str = "lemmus-converted";

/// Where levels are, and what a replay's path starts from.
pub const LEVELS_FOLDER: &str = "levels";

/// The file that may give the order of the folder that it is in.
pub const ORDER_FILE: &str = "_order.X.txt";

/// Whether Lix leaves this file or folder out of its lists.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.ends_with(".X.txt")
}

/// Sorts as Lix lists: folders before files, and in each those that the [`ORDER_FILE`] names before the others.
/// `describe` gives an entry's name and whether it is a folder.
pub fn sort_folder<T>(entries: &mut [T], order_file: &[u8], describe: impl Fn(&T) -> (&str, bool)) {
    let order = text::lossy(order_file);
    let mut ranks = rustc_hash::FxHashMap::default();
    for (rank, line) in order.lines().enumerate() {
        ranks.entry(line.trim().trim_end_matches('/')).or_insert(rank);
    }
    entries.sort_by_cached_key(|entry| {
        let (name, is_folder) = describe(entry);
        (!is_folder, ranks.get(name).copied().unwrap_or(usize::MAX), name.to_owned())
    });
}

/// Refuses a path that could, on any system, lead out of the folder that it starts from.
pub(crate) fn confine(path: &str) -> FormatResult<()> {
    // Windows ignores dots and spaces at the end of a name.
    let leads_up = |part: &str| part.starts_with("..") && part.trim_matches(['.', ' ']).is_empty();
    if path.starts_with(['/', '\\']) || path.contains([':', '\0']) || path.split(['/', '\\']).any(leads_up) {
        return Err(FormatError::new(format!("the path {} leads out of the Lix folder", quoted(path))));
    }
    Ok(())
}
