//! A level's challenges, as the talismans that the rules judge.

use lemmus_engine::{Grade, Talisman};
use lemmus_library::document::{Document, Values, keys};
use md5::{Digest, Md5};

use crate::physics::Physics;

pub fn talismans(level: &Document) -> Vec<Talisman> {
    level.talismans.iter().map(|challenge| talisman(challenge, Physics::of(&level.rules))).collect()
}

fn talisman(challenge: &Values, physics: Physics) -> Talisman {
    let number = |key| challenge.number(key).map(|number| number as u32);
    Talisman {
        id: id(challenge),
        title: challenge.text(keys::TITLE).into(),
        grade: match challenge.text(keys::GRADE) {
            "gold" => Grade::Gold,
            "silver" => Grade::Silver,
            _ => Grade::Bronze,
        },
        save: number(keys::REQUIRED),
        before_frame: number(keys::SECONDS).map(|seconds| seconds * physics.frames_a_second()),
        most_skills: number(keys::MOST_SKILLS),
        most_kinds: number(keys::MOST_KINDS),
        most_of: physics.skills().iter().filter_map(|&skill| Some((skill, number(skill.name())?))).collect(),
    }
}

/// A hash of its conditions, so that it stays earned if it is renamed or moved. Progress stores it, so it must never
/// change.
fn id(challenge: &Values) -> u64 {
    let mut hash = Md5::new();
    for (key, value) in challenge.iter() {
        if let Some(number) = value.number() {
            hash.update(format!("{key}={number};"));
        }
    }
    hash.finalize().iter().take(4).fold(0, |id, &byte| id << 8 | u64::from(byte))
}
