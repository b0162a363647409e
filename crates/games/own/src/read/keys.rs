//! The keys at the top of a level, and advice on those that stray.

use lemmus_library::document::keys::{INTERVAL, RELEASE_RATE};
use strum::VariantArray;

use crate::physics::Physics;
use crate::settings::{self, PHYSICS, SKILLS, SOLUTION};

pub fn level_keys(physics: Physics) -> Vec<&'static str> {
    let values = settings::of_level(physics).into_iter().map(|setting| setting.property);
    let settings = settings::words().into_iter().chain(settings::members(physics)).chain(values).map(|it| it.key);
    let own: &[&str] = match physics {
        Physics::Dos => &["rules", "quirks", "placed"],
        Physics::Lix => &[],
        Physics::Neo => &["placed"],
    };
    let others = [SKILLS, "terrain", "objects", "challenges", SOLUTION];
    ["version", PHYSICS].into_iter().chain(settings).chain(own.iter().copied()).chain(others).collect()
}

/// In TOML, every line after a heading belongs to that heading.
pub fn misplaced(key: &str) -> Option<String> {
    let is_known = Physics::VARIANTS.iter().any(|&physics| level_keys(physics).contains(&key));
    is_known.then(|| "it belongs to the level, so move it above the first [heading]".into())
}

/// Names the physics that have something which the level's own lacks.
pub fn other_physics(has_it: impl Fn(Physics) -> bool) -> Option<String> {
    let lines = Physics::VARIANTS.iter().filter(|&&physics| has_it(physics));
    let lines: Vec<_> = lines.map(|physics| format!("`physics = \"{}\"`", physics.name())).collect();
    (!lines.is_empty()).then(|| format!("it needs {}", lines.join(" or ")))
}

pub fn stray_key(key: &str, physics: Physics) -> Option<String> {
    let pace = if physics == Physics::Dos { RELEASE_RATE } else { INTERVAL };
    match key {
        "name" => Some("did you mean `title`?".into()),
        "rate" | RELEASE_RATE | INTERVAL => Some(format!("this physics takes `{pace}`")),
        "minutes" | "time" => Some("give the time limit in `seconds`".into()),
        "talismans" => Some("did you mean `challenges`?".into()),
        "players" => Some("did you mean `teams`?".into()),
        _ if physics.skills().iter().any(|skill| skill.name() == key) => {
            Some(format!("write `skills = {{ {key} = 5 }}`"))
        }
        _ => other_physics(|other| level_keys(other).contains(&key)),
    }
}
