//! What a level can choose of the DOS rules, and what it has if it chooses nothing.

use lemmus_dos_rules::{Quirk, Quirks, SKILLS};
use lemmus_engine::RuleSet;
use lemmus_library::document::Document;

/// The newest version of the format. It adds `solution`, so a level without one is still written as version 1.
pub(crate) const VERSION: i32 = 2;

/// The sets of quirks that a level can start from, by name. The first is the default.
pub(crate) const PRESETS: [(&str, Quirks); 4] = [
    ("lemmus", Quirks::LEMMUS),
    ("original", Quirks::ORIGINAL),
    ("oh-no", Quirks::OH_NO),
    ("custlemm", Quirks::CUSTLEMM),
];

pub(crate) fn all_quirks() -> RuleSet {
    Quirks::from_iter(Quirk::ALL).into()
}

/// What a file gives that has nothing but its version.
pub fn blank() -> Document {
    Document::blank(PRESETS[0].1.into(), &SKILLS)
}
