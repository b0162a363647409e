//! What the rules need of a level.

use lemmus_dos_rules::{Effect, PlacedLemming, Setup};
use lemmus_engine::{Game, Point, Rect};
use lemmus_library::document::{Document, Ground, GroundLayer, HATCH_MOUTH, Object, ObjectKind, PieceMaterial};

/// The side of a cell of the rules' trigger map.
const CELL: i32 = 4;

/// The game at frame 0, under the level's own quirks.
pub fn start(level: &Document) -> Game {
    lemmus_dos_rules::start(&setup(level), (&level.rules).into())
}

pub fn setup(level: &Document) -> Setup {
    let ground = Ground::of(level);
    let placed = level.placed.iter().map(|placed| PlacedLemming {
        position: placed.position,
        direction: placed.direction,
        skills: placed.skills.clone(),
    });
    Setup {
        terrain: ground.solid(),
        wide_terrain: None,
        lemmings: level.lemmings,
        required: level.required,
        scores_in_percent: false,
        release_rate: level.release_rate,
        seconds: level.seconds,
        skills: lemmus_dos_rules::SKILLS.map(|skill| level.stock(skill).at_most(99) as u16),
        steel: steel_cells(level, &ground),
        objects: level.objects.iter().enumerate().map(|(slot, object)| for_the_rules(slot, object)).collect(),
        placed: placed.collect(),
        is_fast: level.fast,
    }
}

/// Runs of the cells in which some steel shows.
fn steel_cells(level: &Document, ground: &Ground) -> Vec<Rect> {
    let is_steel = |at| {
        ground
            .part(GroundLayer::Solid, at)
            .is_some_and(|part| level.terrain[part.piece].material == Some(PieceMaterial::Steel))
    };
    let mut runs: Vec<Rect> = Vec::new();
    for y in level.bounds().rows().step_by(CELL as usize) {
        for x in level.bounds().columns().step_by(CELL as usize) {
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
