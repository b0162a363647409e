//! What a level can choose of its rules, and what it has if it chooses nothing.

use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::{Replay, RuleSet};
use lemmus_files::FormatResult;
use lemmus_library::document::limits::HEIGHT;
use lemmus_library::document::{Document, LevelTheme, Values, keys};
use lemmus_library::replay_text;

use crate::physics::Physics;
use crate::settings::{self, settled};

/// The newest version of the format.
pub const VERSION: i32 = 2;

/// The sets of quirks that a level with the DOS physics can start from, by name. The first is the default.
pub const PRESETS: [(&str, Quirks); 6] = [
    ("lemmus", Quirks::LEMMUS),
    ("original", Quirks::ORIGINAL),
    ("oh-no", Quirks::OH_NO),
    ("custlemm", Quirks::CUSTLEMM),
    ("original-program", Quirks::ORIGINAL_PROGRAM),
    ("oh-no-program", Quirks::OH_NO_PROGRAM),
];

/// The oldest version that can hold a level.
pub fn version_for(level: &Document) -> i32 {
    let is_old = Physics::of(&level.rules) == Physics::Dos
        && Quirks::from(&level.rules).iter().all(|quirk| quirk as u8 <= Quirk::WorkersFirst as u8)
        && level.height == HEIGHT
        && level.width.max(level.view.unwrap_or(0)) <= lemmus_dos_rules::WIDTH
        && level.theme as u8 <= LevelTheme::Forge as u8
        && level.values == Values::default()
        && level.talismans.is_empty()
        && level.solution.is_none();
    if is_old { 1 } else { VERSION }
}

/// The rule set with every quirk that it has.
pub fn all_quirks_of(physics: Physics) -> RuleSet {
    match physics {
        Physics::Dos => Quirks::from_iter(Quirk::ALL).into(),
        _ => RuleSet::plain(physics.name()),
    }
}

/// A replay that may name any quirk of the physics.
pub fn parse_solution(bytes: &[u8], physics: Physics) -> FormatResult<Replay> {
    Ok(replay_text::parse(bytes, &[all_quirks_of(physics)])?.replay)
}

pub fn is_for_teams(level: &Document) -> bool {
    level.values.number(keys::TEAMS) > Some(1)
}

/// What a file gives that has nothing but its version.
pub fn blank() -> Document {
    blank_under(Physics::Dos)
}

pub fn blank_under(physics: Physics) -> Document {
    let rules = if physics == Physics::Dos { PRESETS[0].1.into() } else { all_quirks_of(physics) };
    let blank = Document::blank(rules, physics.skills());
    Document {
        width: blank.width * physics.scale(),
        height: blank.height * physics.scale(),
        values: settled(&Values::default(), &settings::of_level(physics)),
        ..blank
    }
}
