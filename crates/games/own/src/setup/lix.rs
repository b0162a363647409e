//! A level for the rules of Lix.

use lemmus_engine::{Rect, Skill};
use lemmus_library::document::{Document, Ground, keys};
use lemmus_lix_rules::{Bomb, Effect, Fling, Gadget, Setup};

use super::solids;
use crate::kind::ObjectKind;
use crate::object::{Object, objects};
use crate::physics::Physics;
use crate::settings::{ONWARD, SPEED_X, SPEED_Y};

pub fn setup(level: &Document, ground: &Ground) -> Setup {
    let number = |key| level.values.number(key).unwrap_or(0) as u32;
    Setup {
        terrain: solids::terrain(level, ground),
        lixes: level.lemmings,
        required: level.required,
        spawn_interval: number(keys::INTERVAL).max(1),
        skills: level.skills.iter().copied().filter(|(_, stock)| !stock.is_empty()).collect(),
        bomb: if level.stock(Skill::Imploder).is_empty() { Bomb::Exploder } else { Bomb::Imploder },
        gadgets: objects(level).map(|object| gadget(&object)).collect(),
        overtime: number(keys::OVERTIME) * Physics::Lix.frames_a_second(),
        lineup: None,
    }
}

fn gadget(object: &Object) -> Gadget {
    let (x, y) = (object.number(SPEED_X).unwrap_or(0), object.number(SPEED_Y).unwrap_or(0));
    let fling = Fling { x, y, fixed_direction: !object.values.is_on(ONWARD) };
    let busy = object.busy_frames().unwrap_or(0).into();
    let effect = match object.kind {
        ObjectKind::Hatch => Effect::Hatch(object.direction),
        ObjectKind::Exit => Effect::Goal,
        ObjectKind::Crusher | ObjectKind::Snapper => Effect::Trap { busy },
        ObjectKind::Water => Effect::Water,
        ObjectKind::Fire => Effect::Fire,
        ObjectKind::Steam => Effect::Steam(fling),
        ObjectKind::Spring => Effect::Catapult { fling, busy },
        // Steel is in the terrain. A gadget that covers nothing keeps the others' numbers.
        _ => return Gadget { effect: Effect::Water, area: Rect::default() },
    };
    Gadget { effect, area: object.trigger_area() }
}
