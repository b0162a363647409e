//! What a level can choose of the DOS rules, and what it has if it chooses nothing.

use lemmus_dos_rules::{Quirk, Quirks, SKILLS};
use lemmus_engine::RuleSet;
use lemmus_library::document::Document;

/// The newest version of the format. It adds `solution` and the DOS programs' quirks.
pub(crate) const VERSION: i32 = 2;

/// The sets of quirks that a level can start from, by name. The first is the default.
pub(crate) const PRESETS: [(&str, Quirks); 6] = [
    ("lemmus", Quirks::LEMMUS),
    ("original", Quirks::ORIGINAL),
    ("oh-no", Quirks::OH_NO),
    ("custlemm", Quirks::CUSTLEMM),
    ("original-program", Quirks::ORIGINAL_PROGRAM),
    ("oh-no-program", Quirks::OH_NO_PROGRAM),
];

/// The oldest version that can hold a level.
pub(crate) fn version_for(level: &Document) -> i32 {
    let has_new_quirk = Quirks::from(&level.rules).iter().any(|quirk| quirk as u8 > Quirk::WorkersFirst as u8);
    if level.solution.is_some() || has_new_quirk { VERSION } else { 1 }
}

pub(crate) fn all_quirks() -> RuleSet {
    Quirks::from_iter(Quirk::ALL).into()
}

/// What a file gives that has nothing but its version.
pub fn blank() -> Document {
    Document::blank(PRESETS[0].1.into(), &SKILLS)
}
