//! What tells one of our levels from another.

use std::collections::BTreeSet;

use lemmus_engine::{Rect, Stock, Terrain};
use lemmus_library::document::limits::HEIGHT;
use lemmus_library::document::{Document, Stack, Value, Values, keys};
use md5::{Digest, Md5};

use crate::kind::ObjectKind;
use crate::object::{direction_of, objects};
use crate::physics::Physics;
use crate::settings::{self, BUSY, Setting, TRIGGER};
use crate::setup::LevelSetup;

/// A hash of what bears on play, and not of words, looks, challenges or the way that the terrain was put together.
/// Replays and wins store it, so it must never change, nor the order of the quirks that levels have had.
pub fn fingerprint(level: &Document, setup: &LevelSetup) -> u64 {
    let mut hash = LevelHash(Md5::new());
    match setup {
        LevelSetup::Dos(setup, _) => hash.dos(level, setup),
        LevelSetup::Lix(setup, _) => hash.other(level, &setup.terrain),
        LevelSetup::Neo(setup) => hash.other(level, &setup.terrain),
    }
    hash.0.finalize().iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

struct LevelHash(Md5);

impl LevelHash {
    fn add(&mut self, name: &str, numbers: &[i32]) {
        self.0.update(name);
        self.0.update([0]);
        for number in numbers {
            self.0.update(number.to_le_bytes());
        }
    }

    fn dos(&mut self, level: &Document, setup: &lemmus_dos_rules::Setup) {
        let (lemmings, required, seconds) = headcounts_and_time(level);
        self.add("level", &[level.width, lemmings, required, level.release_rate.into(), seconds]);
        if level.height != HEIGHT {
            self.add("height", &[level.height]);
        }
        self.add("skills", &setup.skills.map(i32::from));
        for quirk in level.rules.quirks() {
            self.add(quirk, &[]);
        }
        for area in &setup.steel {
            self.add("steel", &[area.x, area.y, area.width]);
        }
        for (object, for_rules) in objects(level).zip(&setup.objects) {
            let Rect { x, y, width, height } = for_rules.trigger;
            self.add(object.kind.name(), &[x, y, width, height, object.busy_frames().unwrap_or(0).into()]);
        }
        for placed in &setup.placed {
            self.add(placed.direction.name(), &[placed.position.x, placed.position.y]);
            for skill in &placed.skills {
                self.add(skill.name(), &[]);
            }
        }
        self.0.update(setup.terrain.to_rows());
    }

    fn other(&mut self, level: &Document, terrain: &Terrain) {
        let physics = Physics::of(&level.rules);
        let (lemmings, required, seconds) = headcounts_and_time(level);
        self.add(physics.name(), &[level.width, level.height, level.wraps_x.into(), level.wraps_y.into()]);
        self.add("level", &[lemmings, required, seconds]);
        self.settings(&level.values, &settings::of_level(physics));
        for &(skill, stock) in level.skills.iter().filter(|(_, stock)| !stock.is_empty()) {
            self.add(skill.name(), &[if let Stock::Limited(count) = stock { count as i32 } else { -1 }]);
        }
        for object in objects(level).filter(|object| !matches!(object.kind, ObjectKind::Bell | ObjectKind::Steel)) {
            let Rect { x, y, width, height } = object.trigger_area();
            let busy = object.busy_frames().unwrap_or(0).into();
            self.add(object.kind.name(), &[x, y, width, height, busy, object.direction.sign()]);
            self.settings(object.values, &settings::of_object(object.kind, physics));
        }
        for tile in &level[Stack::Lemmings] {
            self.add(direction_of(tile).name(), &[tile.at.x, tile.at.y]);
            self.settings(&tile.values, &settings::of_lemming(physics));
        }
        self.0.update(terrain.solid().to_rows());
        if let Some(steel) = terrain.steel().filter(|steel| steel.count() > 0) {
            self.0.update(steel.to_rows());
        }
    }

    /// In the order of their keys. One that has its usual value is left out, so that more can be added.
    fn settings(&mut self, values: &Values, settings: &[Setting]) {
        let is_usual =
            |key: &str, value: &Value| settings.iter().any(|it| it.property.key == key && it.usual == *value);
        for (key, value) in values.iter() {
            if [TRIGGER, BUSY, keys::VIEW_Y].contains(&key) || is_usual(key, value) {
                continue;
            }
            self.add(key, &[value.number().unwrap_or(0) as i32]);
            self.add(value.text(), &[]);
            for name in BTreeSet::from_iter(value.skills().iter().map(|skill| skill.name())) {
                self.add(name, &[]);
            }
        }
    }
}

fn headcounts_and_time(level: &Document) -> (i32, i32, i32) {
    (level.lemmings.into(), level.required.into(), level.seconds.unwrap_or(0) as i32)
}
