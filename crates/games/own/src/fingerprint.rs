//! What tells one of our levels from another.

use lemmus_dos_rules::Setup;
use lemmus_engine::Rect;
use lemmus_library::document::{Document, ObjectKind};
use md5::{Digest, Md5};

/// A hash of what bears on play, and not of words, looks or the way that the terrain was put together.
/// Replays and wins store it, so it must never change, nor the order of the quirks that levels have had.
pub fn fingerprint(level: &Document, setup: &Setup) -> u64 {
    let mut hash = Md5::new();
    let mut record = |name: &str, numbers: &[i32]| {
        hash.update(name);
        hash.update([0]);
        for number in numbers {
            hash.update(number.to_le_bytes());
        }
    };
    let seconds = level.seconds.unwrap_or(0) as i32;
    record("level", &[level.width, level.lemmings.into(), level.required.into(), level.release_rate.into(), seconds]);
    record("skills", &setup.skills.map(i32::from));
    for quirk in level.rules.quirks() {
        record(quirk, &[]);
    }
    for area in &setup.steel {
        record("steel", &[area.x, area.y, area.width]);
    }
    for object in &level.objects {
        let is_hatch = object.kind == ObjectKind::Hatch;
        let Rect { x, y, width, height } = if is_hatch { object.area } else { object.trigger_area() };
        record(object.kind.name(), &[x, y, width, height, object.busy_frames().unwrap_or(0).into()]);
    }
    for placed in &level.placed {
        record(placed.direction.name(), &[placed.position.x, placed.position.y]);
        for skill in &placed.skills {
            record(skill.name(), &[]);
        }
    }
    hash.update(setup.terrain.to_rows());
    hash.finalize().iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}
