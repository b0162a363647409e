//! What cannot work as its designer means it to.

use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::{Game, Playback, Rect, Stop, Zone, ZoneKind};
use lemmus_library::document::{Document, Stack, Subject, keys};

use crate::kind::ObjectKind;
use crate::object::{Object, objects};
use crate::physics::Physics;
use crate::rules::parse_solution;
use crate::settings::{LOCKED, SOLUTION};

const WORKING_OBJECTS: usize = 16;
const DOS_HATCHES: usize = 4;

pub fn faults(level: &Document, start: &Game) -> Vec<(Subject, String)> {
    let all: Vec<_> = objects(level).collect();
    let mut faults = Vec::new();
    for index in 0..all.len() {
        faults.extend(
            of_object(level, start, &all, index).map(|text| (Subject::Tile(Stack::Gadgets, index), text.into())),
        );
    }
    for index in 0..level.talismans.len() {
        faults.extend(of_challenge(level, start, index).map(|text| (Subject::Talisman(index), text.into())));
    }
    if start.battle().is_none() && start.status().required < level.required.into() {
        faults.push((Subject::Level, "More are to be saved than the hatches and exits allow.".into()));
    }
    faults
}

fn of_object(level: &Document, start: &Game, all: &[Object], index: usize) -> Option<&'static str> {
    use ObjectKind::*;
    let object = &all[index];
    let count = |among: &[Object], kind| among.iter().filter(|it| it.kind == kind).count();
    let partners = |kind| {
        all.iter().filter(|it| it.kind == kind && it.number(keys::PAIRING) == object.number(keys::PAIRING)).count()
    };
    let (place, teams) = (count(&all[..index], object.kind), usize::from(start.team_count()));
    let is_surplus = count(all, object.kind) >= teams && place >= count(all, object.kind) / teams * teams;
    let is_dos = object.physics == Physics::Dos;
    let has_quirk = |quirk| is_dos && Quirks::from(&level.rules).has(quirk);
    let earlier_objects = if has_quirk(Quirk::ObjectSlots) { index } else { index - count(&all[..index], Hatch) };
    Some(match object.kind {
        Hatch if is_dos && place >= DOS_HATCHES => "A hatch is never used, as there are more than four.",
        Hatch if is_surplus => "A hatch is left out, as the teams cannot share it evenly.",
        Hatch => return None,
        _ if earlier_objects >= WORKING_OBJECTS && has_quirk(Quirk::SixteenObjects) => {
            "An object does nothing, as these rules use only sixteen."
        }
        Exit if is_surplus => "An exit is left out, as the teams cannot share it evenly.",
        Exit if object.values.is_on(LOCKED) && count(all, Button) == 0 => {
            "A locked exit is open, as there is no button."
        }
        Exit if is_dos && is_covered(start, object) => "An exit's trigger area is covered by another object's.",
        Button if !all.iter().any(|it| it.values.is_on(LOCKED)) => "A button does nothing, as no exit is locked.",
        Teleporter if partners(Receiver) == 0 => "A teleporter has no receiver with its number.",
        Receiver if partners(Teleporter) == 0 => "A receiver has no teleporter with its number.",
        Portal if partners(Portal) < 2 => "A portal has no partner with its number.",
        _ => return None,
    })
}

/// Where two triggers share a cell of the DOS rules' grid, the later one holds.
fn is_covered(start: &Game, exit: &Object) -> bool {
    let cells = cells_of(exit.trigger_area()).intersection(start.terrain().solid().bounds());
    let is_open = |zone: &Zone| zone.kind == ZoneKind::Exit && !zone.area.intersection(cells).is_empty();
    !cells.is_empty() && !start.zones().iter().any(is_open)
}

/// An area widened to the cells of the DOS rules' grid that it touches.
fn cells_of(area: Rect) -> Rect {
    let (x, y) = (area.x & !3, area.y & !3);
    Rect::new(x, y, ((area.columns().end + 3) & !3) - x, ((area.rows().end + 3) & !3) - y)
}

fn of_challenge(level: &Document, start: &Game, index: usize) -> Option<&'static str> {
    let text = Some(level.talismans[index].text(SOLUTION)).filter(|text| !text.is_empty())?;
    let replay = parse_solution(text.as_bytes(), Physics::of(&level.rules)).ok()?;
    let earned = Playback::new(start.clone()).run(&replay, Stop::WhenDecided).talismans;
    (!earned.contains(index)).then_some("A challenge's stored solution does not earn it.")
}
