//! The keys at the top of a level, and advice on those that stray.

use lemmus_engine::Skill;

pub const KEYS: [&str; 19] = [
    "version",
    "title",
    "author",
    "hint",
    "theme",
    "width",
    "view",
    "lemmings",
    "required",
    "release-rate",
    "seconds",
    "fast",
    "rules",
    "quirks",
    "skills",
    "terrain",
    "objects",
    "placed",
    "solution",
];

/// In TOML, every line after a heading belongs to that heading.
pub fn misplaced(key: &str) -> Option<String> {
    KEYS.contains(&key).then(|| "it belongs to the level, so move it above the first [heading]".into())
}

pub fn stray_key(key: &str) -> Option<String> {
    match key {
        "height" => Some("every level is 160 high, so remove it".into()),
        "name" => Some("did you mean `title`?".into()),
        "rate" => Some("did you mean `release-rate`?".into()),
        "minutes" | "time" => Some("give the time limit in `seconds`".into()),
        _ => Skill::from_name(key)
            .filter(|skill| lemmus_dos_rules::SKILLS.contains(skill))
            .map(|skill| format!("write `skills = {{ {skill} = 5 }}`")),
    }
}
