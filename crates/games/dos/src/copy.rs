//! A level for the editor that plays just as a DOS level does.

use lemmus_dos_rules::{Effect, MOST_RELEASE_RATE, Quirk, Quirks, SKILLS, Setup};
use lemmus_engine::{Plane, Point, Rect, Stock};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::document::limits::{LEMMINGS, OBJECTS, SECONDS, STOCK};
use lemmus_library::document::{
    Document, HATCH_MOUTH, LevelTheme, Object, ObjectKind, Piece, PiecePicture, PlacedTile, Shape, Stack, Value,
    Values, cells_of,
};

use crate::DosLevel;

/// How far the picture of water reaches above where it drowns.
const RIPPLES: i32 = 4;

/// The visible terrain becomes one picture. Steel and trigger areas become objects.
pub fn document(
    level: &DosLevel,
    setup: &Setup,
    quirks: Quirks,
    colours: &lemmus_render::Picture,
) -> FormatResult<Document> {
    let solid = &setup.terrain;
    let colour_at = |at: Point| {
        let [red, green, blue, _] = colours.get(at.x, at.y);
        [red, green, blue]
    };
    let picture = PiecePicture::from_fn(solid.bounds(), |at| solid.get(at.x, at.y).then(|| colour_at(at)));
    let steel = setup.steel.iter().filter(|area| !area.is_empty());
    let mut objects: Vec<_> = steel.map(|&area| Object::new(ObjectKind::Steel, area)).collect();
    for (object, acts) in setup.objects_under(quirks) {
        if object.is_hatch {
            objects.push(Object::at(ObjectKind::Hatch, object.position.offset(HATCH_MOUTH.x, HATCH_MOUTH.y)));
        }
        let wipes = |earlier: &Object| !cells_of(earlier.trigger_area()).intersection(object.trigger).is_empty();
        if acts && !object.trigger.is_empty() && (object.effect != Effect::Nothing || objects.iter().any(wipes)) {
            objects.push(acting_like(object, solid));
        }
    }
    // Steel would count among the sixteen here, so the objects that did not act were left out instead.
    let quirks = quirks.without(Quirk::SixteenObjects).without(Quirk::ObjectSlots).without(Quirk::FileSlots);
    let blank = Document::blank(quirks.into(), &SKILLS);
    let mut document = Document {
        title: Some(level.title()).filter(|title| !title.is_empty()).unwrap_or(blank.title),
        view: Some(level.view_middle().clamp(0, solid.width())),
        theme: LevelTheme::Cavern,
        width: solid.width(),
        lemmings: setup.lemmings.min(LEMMINGS as u16),
        required: setup.required.min(LEMMINGS as u16),
        release_rate: setup.release_rate.clamp(1, MOST_RELEASE_RATE),
        seconds: setup.seconds.map(|seconds| seconds.clamp(1, SECONDS as u32)),
        fast: setup.is_fast,
        skills: SKILLS
            .into_iter()
            .zip(setup.skills.map(|count| Stock::Limited(count.min(STOCK as u16).into())))
            .collect(),
        terrain: vec![Piece::new(Shape::Picture { picture, at: Point::default() })],
        ..blank
    };
    document[Stack::Gadgets] = objects.iter().map(tile).collect();
    if objects.len() > OBJECTS {
        return Err(FormatError::new(format!("a level cannot have over {OBJECTS} objects")));
    }
    document.check_limits()?;
    Ok(document)
}

fn tile(object: &Object) -> PlacedTile {
    let trigger = object.trigger.map_or(Value::Unset, Value::Area);
    let values = Values::default().with("trigger", trigger).with("busy", object.busy.map(i64::from));
    let size = [object.area.width, object.area.height];
    PlacedTile { size, values, ..PlacedTile::new(object.kind.name(), object.area.corner()) }
}

fn acting_like(original: &lemmus_dos_rules::Object, solid: &Plane) -> Object {
    let trigger = original.trigger;
    let kind = match original.effect {
        Effect::Nothing => ObjectKind::Nothing,
        Effect::Exit => ObjectKind::Exit,
        Effect::PushLeft => ObjectKind::PushLeft,
        Effect::PushRight => ObjectKind::PushRight,
        Effect::Trap => ObjectKind::Crusher,
        Effect::Water => ObjectKind::Water,
        Effect::Fire => ObjectKind::Fire,
        Effect::LeftArrows => ObjectKind::ArrowsLeft,
        Effect::RightArrows => ObjectKind::ArrowsRight,
        Effect::Steel => ObjectKind::Steel,
        Effect::BlockerCentre => ObjectKind::BlockerCentre,
    };
    let mut object = match kind {
        ObjectKind::Water => {
            Object::new(kind, Rect { y: trigger.y - RIPPLES, height: trigger.height + RIPPLES, ..trigger })
        }
        _ if kind.is_area() => Object::new(kind, trigger),
        _ => {
            let x = trigger.centre().x;
            let floor = trigger.rows().find(|&y| solid.get(x, y)).unwrap_or(trigger.rows().end);
            Object::at(kind, Point::new(x, floor))
        }
    };
    object.set_trigger_area(trigger);
    object.busy = kind.trap_frames().map(|_| original.pictures.max(1));
    object
}
