//! What the rules need of a level, and a fingerprint of it.

use lemmus_dos_rules::{Effect, FRAME_TIME, SUPERLEMMING_FRAME_TIME, Setup};
use lemmus_engine::{Game, Point, Rect};
use md5::{Digest, Md5};

use super::{Ground, Layer, Level, Material, Object, ObjectKind};

/// The side of a cell of the rules' trigger map.
const CELL: i32 = 4;
/// From the corner of a hatch's picture to where lemmings appear.
pub(super) const HATCH_MOUTH: Point = Point::new(24, 14);

impl Level {
    /// The game at frame 0, under the level's own quirks.
    pub fn start(&self) -> Game {
        lemmus_dos_rules::start(&self.setup(), self.quirks)
    }

    pub fn setup(&self) -> Setup {
        let ground = Ground::of(self);
        Setup {
            terrain: ground.solid(),
            lemmings: self.lemmings,
            required: self.required,
            scores_in_percent: false,
            release_rate: self.release_rate,
            seconds: self.seconds,
            skills: self.skills,
            steel: self.steel_cells(&ground),
            objects: self.objects.iter().enumerate().map(|(slot, object)| for_the_rules(slot, object)).collect(),
            placed: self.placed.clone(),
            frame_time: if self.fast { SUPERLEMMING_FRAME_TIME } else { FRAME_TIME },
        }
    }

    /// A hash of what bears on play, and not of words, looks or the way that the terrain was put together.
    /// Replays store it, so it must never change.
    pub fn fingerprint(&self) -> u64 {
        let setup = self.setup();
        let mut hash = Md5::new();
        let mut record = |name: &str, numbers: &[i32]| {
            hash.update(name);
            hash.update([0]);
            numbers.iter().for_each(|number| hash.update(number.to_le_bytes()));
        };
        let seconds = self.seconds.unwrap_or(0) as i32;
        record("level", &[self.width, self.lemmings.into(), self.required.into(), self.release_rate.into(), seconds]);
        record("skills", &self.skills.map(i32::from));
        self.quirks.iter().for_each(|quirk| record(quirk.name(), &[]));
        setup.steel.iter().for_each(|area| record("steel", &[area.x, area.y, area.width]));
        for object in &self.objects {
            let is_hatch = object.kind == ObjectKind::Hatch;
            let Rect { x, y, width, height } = if is_hatch { object.area } else { object.trigger_area() };
            record(object.kind.name(), &[x, y, width, height, object.busy_frames().unwrap_or(0).into()]);
        }
        for placed in &self.placed {
            record(placed.direction.name(), &[placed.position.x, placed.position.y]);
            placed.skills.iter().for_each(|skill| record(skill.name(), &[]));
        }
        hash.update(setup.terrain.to_rows());
        hash.finalize().iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// Runs of the cells in which some steel shows.
    fn steel_cells(&self, ground: &Ground) -> Vec<Rect> {
        let is_steel = |at| {
            ground.part(Layer::Solid, at).is_some_and(|part| self.terrain[part.piece].material == Some(Material::Steel))
        };
        let mut runs: Vec<Rect> = Vec::new();
        for y in self.bounds().rows().step_by(CELL as usize) {
            for x in self.bounds().columns().step_by(CELL as usize) {
                if !(0..CELL * CELL).any(|pixel| is_steel(Point::new(x + pixel % CELL, y + pixel / CELL))) {
                    continue;
                }
                match runs.last_mut() {
                    Some(run) if run.y == y && run.columns().end == x => run.width += CELL,
                    _ => runs.push(Rect::new(x, y, CELL, CELL)),
                }
            }
        }
        runs
    }
}

fn for_the_rules(slot: usize, object: &Object) -> lemmus_dos_rules::Object {
    let is_hatch = object.kind == ObjectKind::Hatch;
    let corner = object.area.corner();
    lemmus_dos_rules::Object {
        slot,
        position: if is_hatch { corner.offset(-HATCH_MOUTH.x, -HATCH_MOUTH.y) } else { corner },
        is_hatch,
        effect: match object.kind {
            ObjectKind::Hatch | ObjectKind::Nothing => Effect::Nothing,
            ObjectKind::Exit => Effect::Exit,
            ObjectKind::Crusher | ObjectKind::Snapper => Effect::Trap,
            ObjectKind::Water => Effect::Water,
            ObjectKind::Fire => Effect::Fire,
            ObjectKind::ArrowsLeft => Effect::LeftArrows,
            ObjectKind::ArrowsRight => Effect::RightArrows,
            ObjectKind::Steel => Effect::Steel,
            ObjectKind::PushLeft => Effect::PushLeft,
            ObjectKind::PushRight => Effect::PushRight,
            ObjectKind::BlockerCentre => Effect::BlockerCentre,
        },
        trigger: object.trigger_area(),
        pictures: object.busy_frames().unwrap_or(1),
    }
}
