//! Which of a document's keys goes with which word of a `.nxlv`.

use lemmus_library::document::keys;

use crate::definition::Effect;

pub const LEMMING: &str = "lemming";

// A level's values.
pub const STYLE: &str = "style";
pub const BACKGROUND: &str = "background";
pub const MUSIC: &str = "music";
/// Skills that have a line in the file, and neither a stock nor a pickup.
pub const IDLE_SKILLS: &str = "idle-skills";
/// Skills that have a pickup and no line, which makes that pickup useless.
pub const UNLISTED_SKILLS: &str = "unlisted-skills";

// A gadget's.
pub const ANGLE: &str = "angle";
pub const SPEED: &str = "speed";

// A talisman's.
pub const MOST_OF_EACH: &str = "most-of-each";
pub const ONLY_SKILL: &str = "only-skill";

// What is kept of a section.
/// Its comments and unknown keys.
pub const OTHER_LINES: &str = "other-lines";
pub const OTHER_SKILL_LINES: &str = "other-skill-lines";
/// The older keys that said which way it faces. They are written again until it faces the other way.
pub const FACING_LINES: &str = "facing-lines";
pub const FACED_LEFT: &str = "faced-left";

/// Each section of text, its key, and the key of its other lines.
pub const TEXTS: [(&str, &str, &str); 2] =
    [("$PRETEXT", keys::TEXT_BEFORE, "other-lines-before"), ("$POSTTEXT", keys::TEXT_AFTER, "other-lines-after")];

/// A key, and the words for it. The first is written, and any others are older.
pub type Term = (&'static str, &'static [&'static str]);

pub const LEVEL_TEXTS: [Term; 3] = [(STYLE, &["THEME"]), (BACKGROUND, &["BACKGROUND"]), (MUSIC, &["MUSIC"])];

pub const TILE_FLAGS: [(&str, &str); 6] = [
    (keys::ERASES, "ERASE"),
    (keys::NO_OVERWRITE, "NO_OVERWRITE"),
    (keys::ONLY_ON_TERRAIN, "ONLY_ON_TERRAIN"),
    (keys::ONE_WAY, "ONE_WAY"),
    (keys::ZOMBIE, "ZOMBIE"),
    (keys::NEUTRAL, "NEUTRAL"),
];

pub const TILE_NUMBERS: [Term; 5] = [
    (keys::LEMMINGS, &["LEMMINGS"]),
    (keys::PAIRING, &["PAIRING"]),
    (keys::COUNT, &["SKILL_COUNT", "SKILLCOUNT"]),
    (ANGLE, &["ANGLE"]),
    (SPEED, &["SPEED"]),
];

pub const TALISMAN_NUMBERS: [Term; 5] = [
    (keys::REQUIRED, &["SAVE_REQUIREMENT", "SAVE"]),
    (keys::BEFORE_FRAME, &["TIME_LIMIT"]),
    (keys::MOST_SKILLS, &["SKILL_LIMIT"]),
    (keys::MOST_KINDS, &["SKILL_TYPE_LIMIT"]),
    (MOST_OF_EACH, &["SKILL_EACH_LIMIT"]),
];

/// What the gadget of a name does, if it is at hand.
pub type EffectOf<'a> = &'a dyn Fn(&str) -> Option<Effect>;
