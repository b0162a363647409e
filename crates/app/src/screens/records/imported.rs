//! The figures of a win in another program.

use lemmus_engine::Category;
use lemmus_library::records::{ImportedWin, record_time};

/// A bare number or time, if that program has kept one.
pub fn figure(category: Category, win: &ImportedWin) -> Option<String> {
    match category {
        Category::Saved => win.saved.map(|saved| saved.to_string()),
        Category::Skills => win.skills.map(|skills| skills.to_string()),
        Category::Time => win.time().map(record_time),
    }
}
