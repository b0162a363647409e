//! The keys that mean the same in every format that has them, so that a conversion can carry them over. A skill's name
//! is a key too: for a level its stock, and for a talisman the most uses.

// Members of the document.
pub const TITLE: &str = "title";
pub const AUTHOR: &str = "author";
pub const HINT: &str = "hint";
pub const THEME: &str = "theme";
pub const WIDTH: &str = "width";
pub const HEIGHT: &str = "height";
pub const WRAPS_X: &str = "wraps-x";
pub const WRAPS_Y: &str = "wraps-y";
pub const VIEW: &str = "view";
/// For a hatch or an exit, the most that may pass it.
pub const LEMMINGS: &str = "lemmings";
/// For a talisman too.
pub const REQUIRED: &str = "required";
pub const RELEASE_RATE: &str = "release-rate";
pub const SECONDS: &str = "seconds";
pub const FAST: &str = "fast";

// Among a level's values.
/// The name of its rule set, in a format that has a choice.
pub const PHYSICS: &str = "physics";
/// The time limit, in a format that has no finer one.
pub const MINUTES: &str = "minutes";
pub const VIEW_Y: &str = "view-y";
/// Frames from one lemming to the next.
pub const INTERVAL: &str = "interval";
pub const INTERVAL_LOCKED: &str = "interval-locked";
pub const TEAMS: &str = "teams";
/// In seconds.
pub const OVERTIME: &str = "overtime";
pub const TEXT_BEFORE: &str = "text-before";
pub const TEXT_AFTER: &str = "text-after";

// A tile's flags.
pub const ERASES: &str = "erases";
pub const NO_OVERWRITE: &str = "no-overwrite";
pub const ONLY_ON_TERRAIN: &str = "only-on-terrain";
/// Arrows can take hold on it.
pub const ONE_WAY: &str = "one-way";

// A gadget's settings.
pub const PAIRING: &str = "pairing";
pub const SKILL: &str = "skill";
pub const COUNT: &str = "count";
/// Those that a lemming starts with, or that a hatch gives.
pub const SKILLS: &str = "skills";
pub const ZOMBIE: &str = "zombie";
pub const NEUTRAL: &str = "neutral";

// Settings of a gadget in some formats, and among the traits of its look in the others.
/// Where it acts, from its position.
pub const TRIGGER: &str = "trigger";
/// The frames for which it is harmless after it has gone off.
pub const BUSY: &str = "busy";
pub const SPEED_X: &str = "speed-x";
pub const SPEED_Y: &str = "speed-y";
/// It flings a lemming the way that it faces.
pub const ONWARD: &str = "onward";
/// It turns its passengers round.
pub const TURNS: &str = "turns";

// A talisman's, besides its title.
/// By this a player's progress names it.
pub const ID: &str = "id";
/// `bronze`, `silver` or `gold`.
pub const GRADE: &str = "grade";
/// The first frame that is too late.
pub const BEFORE_FRAME: &str = "before-frame";
pub const MOST_SKILLS: &str = "most-skills";
pub const MOST_KINDS: &str = "most-kinds";
