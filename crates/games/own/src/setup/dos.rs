//! A level for the DOS rules.

use lemmus_dos_rules::{Effect, PlacedLemming, SKILLS, Setup};
use lemmus_engine::{Point, Rect, Stock};
use lemmus_library::document::{Document, Ground, Stack, keys};

use super::solids::shows_steel;
use crate::kind::ObjectKind;
use crate::object::{Object, direction_of, objects};

/// From the corner of a hatch's picture to where lemmings appear.
pub const HATCH_MOUTH: Point = Point::new(24, 14);
/// The side of a cell of the rules' trigger map.
const CELL: i32 = 4;

pub fn setup(level: &Document, ground: &Ground) -> Setup {
    let placed = level[Stack::Lemmings].iter().map(|tile| PlacedLemming {
        position: tile.at,
        direction: direction_of(tile),
        skills: tile.values.skills(keys::SKILLS).into(),
    });
    Setup {
        terrain: ground.solid(),
        wide_terrain: None,
        lemmings: level.lemmings,
        required: level.required,
        scores_in_percent: false,
        release_rate: level.release_rate,
        seconds: level.seconds,
        skills: SKILLS.map(|skill| if let Stock::Limited(count) = level.stock(skill) { count as u16 } else { 0 }),
        steel: steel_cells(level, ground),
        objects: objects(level).enumerate().map(|(slot, object)| for_the_rules(slot, &object)).collect(),
        placed: placed.collect(),
        is_fast: level.fast,
    }
}

/// Runs of the cells in which some steel shows.
fn steel_cells(level: &Document, ground: &Ground) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    for y in level.bounds().rows().step_by(CELL as usize) {
        for x in level.bounds().columns().step_by(CELL as usize) {
            let is_steel = |pixel| shows_steel(level, ground, Point::new(x + pixel % CELL, y + pixel / CELL));
            if !(0..CELL * CELL).any(is_steel) {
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

fn for_the_rules(slot: usize, object: &Object) -> lemmus_dos_rules::Object {
    let is_hatch = object.kind == ObjectKind::Hatch;
    lemmus_dos_rules::Object {
        slot,
        position: if is_hatch { object.at().offset(-HATCH_MOUTH.x, -HATCH_MOUTH.y) } else { object.at() },
        is_hatch,
        effect: match object.kind {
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
            _ => Effect::Nothing,
        },
        trigger: if is_hatch { object.area } else { object.trigger_area() },
        pictures: object.busy_frames().unwrap_or(1),
    }
}
