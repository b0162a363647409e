//! Objects that cannot work as their designer means them to.

use lemmus_dos_rules::{HEIGHT, Quirk, Quirks};
use lemmus_engine::{Game, Point, Rect, Skill, ZoneKind};
use lemmus_library::document::{Document, Object, ObjectKind, cells_of};

const WORKING_OBJECTS: usize = 16;
const HATCHES: usize = 4;
/// A lemming from a hatch falls from higher up than one that steps off a ledge at the same height.
const HATCH_HANDICAP: i32 = 4;

pub fn faulty_objects(level: &Document, start: &Game) -> Vec<(usize, &'static str)> {
    let quirks = Quirks::from(&level.rules);
    let (mut faults, mut hatches) = (Vec::new(), 0);
    for (index, object) in level.objects.iter().enumerate() {
        let earlier_objects = if quirks.has(Quirk::ObjectSlots) { index } else { index - hatches };
        let fault = if object.kind == ObjectKind::Hatch {
            hatches += 1;
            of_hatch(level, start, object.area.corner(), hatches)
        } else if earlier_objects >= WORKING_OBJECTS && quirks.has(Quirk::SixteenObjects) {
            Some("An object does nothing, as these rules use only sixteen.")
        } else {
            of_exit(start, object)
        };
        faults.extend(fault.map(|text| (index, text)));
    }
    faults
}

fn of_hatch(level: &Document, start: &Game, mouth: Point, number: usize) -> Option<&'static str> {
    let Point { x, y } = mouth.offset(Quirks::from(&level.rules).has(Quirk::Hatch25).into(), 0);
    let is_solid = |y| start.terrain().solid().get(x, y);
    let can_float = !start.stock(Skill::Floater).is_empty();
    Some(match (y..HEIGHT).find(|&y| is_solid(y)) {
        _ if number > HATCHES => "A hatch is never used, as there are more than four.",
        _ if !level.bounds().contains(mouth) => "A hatch is outside the level.",
        _ if is_solid(y) && is_solid(y - 1) => "A hatch is buried in terrain.",
        None => "There is no ground under a hatch.",
        Some(floor) if floor - y > start.profile().safe_fall - HATCH_HANDICAP && !can_float => {
            "The drop from a hatch is deadly, and there are no floaters."
        }
        Some(_) => return None,
    })
}

fn of_exit(start: &Game, exit: &Object) -> Option<&'static str> {
    if exit.kind != ObjectKind::Exit {
        return None;
    }
    let solid = start.terrain().solid();
    let cells = cells_of(exit.trigger_area()).intersection(solid.bounds());
    let zones = start.zones().into_iter().filter(|zone| zone.kind == ZoneKind::Exit);
    let working: Vec<Rect> = zones.map(|zone| zone.area.intersection(cells)).filter(|area| !area.is_empty()).collect();
    let pixels = || working.iter().flat_map(|area| area.rows().flat_map(|y| area.columns().map(move |x| (x, y))));
    Some(match () {
        () if cells.is_empty() => "An exit's trigger area is outside the level.",
        () if working.is_empty() => "An exit's trigger area is covered by another object's.",
        () if pixels().any(|(x, y)| solid.get(x, y) && !solid.get(x, y - 1)) => return None,
        () if pixels().any(|(x, y)| solid.get(x, y)) => "An exit's trigger area is buried in terrain.",
        () => "An exit's trigger area touches no floor.",
    })
}
