//! Mistakes that would keep a level from being won.

use lemmus_dos_rules::{HEIGHT, MOST_RELEASE_RATE, Quirk, Quirks};
use lemmus_engine::{Game, Point, Rect, Skill, ZoneKind};
use lemmus_library::document::{Document, Object, ObjectKind, cells_of};

use crate::item::Item;

const WORKING_OBJECTS: usize = 16;
const HATCHES: usize = 4;
/// A lemming from a hatch falls from higher up than one that steps off a ledge at the same height.
const HATCH_HANDICAP: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub text: String,
    /// What is at fault, if it is any one thing.
    pub item: Option<Item>,
}

/// The gravest first. `start` is the level's game at frame 0.
pub fn warnings(level: &Document, start: &Game) -> Vec<Warning> {
    let mut warnings: Vec<_> =
        of_the_whole(level, start).into_iter().map(|text| Warning { text, item: None }).collect();
    let (mut hatches, mut others) = (0, 0);
    for (index, object) in level.objects.iter().enumerate() {
        let fault = if object.kind == ObjectKind::Hatch {
            hatches += 1;
            of_hatch(level, start, object.area.corner(), hatches)
        } else {
            others += 1;
            let number = if Quirks::from(&level.rules).has(Quirk::ObjectSlots) { index + 1 } else { others };
            let is_idle = number > WORKING_OBJECTS && Quirks::from(&level.rules).has(Quirk::SixteenObjects);
            is_idle.then_some("An object does nothing, as these rules use only sixteen.").or(of_exit(start, object))
        };
        warnings.extend(fault.map(|text| Warning { text: text.into(), item: Some(Item::Object(index)) }));
    }
    warnings
}

fn of_the_whole(level: &Document, start: &Game) -> Vec<String> {
    let has = |kind| level.objects.iter().any(|object| object.kind == kind);
    let (total, required) = (level.total_lemmings(), u32::from(level.required));
    let faults = [
        (level.lemmings > 0 && !has(ObjectKind::Hatch), "There is no hatch.".into()),
        (!has(ObjectKind::Exit), "There is no exit.".into()),
        (required > total, format!("The target is impossible: {required} must be saved, out of {total}.")),
        (required == 0, "Nobody needs to be saved.".into()),
        (required <= total && is_too_short(level, start), "The time runs out before enough lemmings are out.".into()),
    ];
    faults.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect()
}

/// Tries it at the highest release rate.
fn is_too_short(level: &Document, start: &Game) -> bool {
    let (mut game, mut events) = (start.clone(), Vec::new());
    if level.seconds.is_none() || !game.zones().iter().any(|zone| matches!(zone.kind, ZoneKind::Hatch(_))) {
        return false;
    }
    game.give(lemmus_engine::Command::SetRate(MOST_RELEASE_RATE), &mut events).ok();
    while game.status().released < level.required.into() && !game.is_over() {
        game.advance(&mut events);
    }
    game.status().released < level.required.into()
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
