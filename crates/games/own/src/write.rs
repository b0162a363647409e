//! From a level to TOML. Whatever has its usual value is left out.

use base64::prelude::{BASE64_STANDARD, Engine};
use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::{Direction, Point, Rect, Stock};
use lemmus_library::document::{self, Document, Mode, Piece, PlacedTile, Shape, Stack, Values, keys};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Value};

use crate::object::{Object, direction_of, objects};
use crate::physics::Physics;
use crate::rules::{PRESETS, blank, version_for};
use crate::settings::{self, FACING, MOST, PHYSICS, SKILLS, SOLUTION, Setting};

/// A whole file, with one line for each entry of a list. A picture without a `file` is embedded.
pub fn write(level: &Document) -> String {
    let mut document = DocumentMut::new();
    for (key, value) in settings(level) {
        document[&key] = Item::Value(value);
    }
    let mut text = document.to_string();
    for (key, entries) in lists(level).iter().filter(|(_, entries)| !entries.is_empty()) {
        let lines: String = entries.iter().map(|entry| format!("    {entry},\n")).collect();
        text += &format!("\n{key} = [\n{lines}]\n");
    }
    text
}

pub(super) fn lists(level: &Document) -> [(&'static str, Vec<InlineTable>); 4] {
    let physics = Physics::of(&level.rules);
    [
        ("terrain", level.terrain.iter().map(piece).collect()),
        ("objects", objects(level).map(|it| object(&it)).collect()),
        ("placed", level[Stack::Lemmings].iter().map(|it| placed(it, physics)).collect()),
        ("challenges", level.talismans.iter().map(|it| challenge(it, physics)).collect()),
    ]
}

pub(super) fn settings(level: &Document) -> InlineTable {
    let physics = Physics::of(&level.rules);
    let is_dos = physics == Physics::Dos;
    let on = |is_on: bool| is_on.then(|| true.into());
    let stock = level.skills.iter().filter(|(_, stock)| !stock.is_empty());
    let skills = table(stock.map(|&(skill, stock)| (skill.name(), plain_value(&document::Value::Stock(stock)))));
    let first = [
        ("version", Some(number(version_for(level)))),
        (keys::TITLE, Some(level.title.as_str().into())),
        (keys::AUTHOR, (!level.author.is_empty()).then(|| level.author.as_str().into())),
        (keys::HINT, (!level.hint.is_empty()).then(|| level.hint.as_str().into())),
        (PHYSICS, (!is_dos).then(|| physics.name().into())),
        (keys::THEME, Some(level.theme.name().into())),
        (keys::WIDTH, Some(number(level.width))),
        (keys::HEIGHT, (!is_dos || level.height != blank().height).then(|| number(level.height))),
        (keys::WRAPS_X, on(level.wraps_x)),
        (keys::WRAPS_Y, on(level.wraps_y)),
        (keys::VIEW, level.view.map(number)),
        (keys::LEMMINGS, Some(number(level.lemmings))),
        (keys::REQUIRED, Some(number(level.required))),
        (keys::RELEASE_RATE, is_dos.then(|| number(level.release_rate))),
        (keys::SECONDS, level.seconds.map(number)),
        (keys::FAST, on(level.fast)),
    ];
    let last =
        [(SKILLS, (!skills.is_empty()).then(|| skills.into())), (SOLUTION, level.solution.as_deref().map(Into::into))];
    let values = unusual(&level.values, settings::of_level(physics));
    table(first.into_iter().chain(values).chain(is_dos.then(|| quirks(level)).into_iter().flatten()).chain(last))
}

/// The nearest named set, and how the level differs from it.
fn quirks(level: &Document) -> [KeyValue; 2] {
    let chosen = Quirks::from(&level.rules);
    let differences =
        |from: usize| Quirk::ALL.into_iter().filter(move |&quirk| chosen.has(quirk) != PRESETS[from].1.has(quirk));
    let nearest = (0..PRESETS.len()).min_by_key(|&rules| differences(rules).count()).unwrap_or(0);
    let quirks: InlineTable = differences(nearest).map(|quirk| (quirk.name(), chosen.has(quirk))).collect();
    [
        ("rules", (nearest != 0).then(|| PRESETS[nearest].0.into())),
        ("quirks", (!quirks.is_empty()).then(|| quirks.into())),
    ]
}

fn piece(piece: &Piece) -> InlineTable {
    let points = |points: &[Point]| points.iter().copied().map(point).collect::<Value>();
    let (key, outline, detail) = match &piece.shape {
        Shape::Rect(area) => ("rect", rect(*area), None),
        Shape::Ellipse(area) => ("ellipse", rect(*area), None),
        Shape::Polygon(corners) => ("polygon", points(corners), None),
        Shape::Line { points: bends, thickness } => ("line", points(bends), Some(("thickness", number(*thickness)))),
        Shape::Picture { picture, at } => match &picture.file {
            Some(file) => ("picture", file.into(), Some(("at", point(*at)))),
            None => ("png", BASE64_STANDARD.encode(picture.png()).into(), Some(("at", point(*at)))),
        },
    };
    let is_mirrored = matches!(&piece.shape, Shape::Picture { picture, .. } if picture.is_mirrored);
    let options = [
        ("mirrored", is_mirrored.then(|| true.into())),
        ("material", piece.material.map(|material| material.name().into())),
        ("mode", (piece.mode != Mode::Add).then(|| piece.mode.name().into())),
        ("round", (piece.round != 0).then(|| number(piece.round))),
        ("rough", (piece.rough != 0).then(|| number(piece.rough))),
        ("seed", (piece.seed != 0).then(|| number(piece.seed))),
        ("repeat", (piece.repeat != 1).then(|| number(piece.repeat))),
        ("step", (piece.repeat != 1 || piece.step != Point::default()).then(|| point(piece.step))),
    ];
    table([(key, outline)].into_iter().chain(detail).map(|(key, value)| (key, Some(value))).chain(options))
}

fn object(object: &Object) -> InlineTable {
    let place = if object.kind.is_box() { rect(object.area) } else { point(object.at()) };
    let values = unusual(object.values, settings::of_object(object.kind, object.physics));
    table([(object.kind.name(), Some(place)), facing(object.direction)].into_iter().chain(values))
}

fn placed(tile: &PlacedTile, physics: Physics) -> InlineTable {
    let values = unusual(&tile.values, settings::of_lemming(physics));
    table([("at", Some(point(tile.at))), facing(direction_of(tile))].into_iter().chain(values))
}

fn challenge(challenge: &Values, physics: Physics) -> InlineTable {
    let caps = table(unusual(challenge, settings::caps(physics)));
    let mut entries: Vec<_> = unusual(challenge, settings::of_challenge()).collect();
    // The solution takes many lines, and so stays last.
    entries.insert(entries.len() - 1, (MOST, (!caps.is_empty()).then(|| caps.into())));
    table(entries)
}

/// A key, and its value unless it is left out.
type KeyValue = (&'static str, Option<Value>);

fn facing(direction: Direction) -> KeyValue {
    (FACING, (direction != Direction::default()).then(|| direction.name().into()))
}

/// A choice and a link are always written, since a reader would have to look up their usual values.
fn unusual(values: &Values, settings: Vec<Setting>) -> impl Iterator<Item = KeyValue> {
    settings.into_iter().map(|Setting { property, usual }| {
        let value = values.get(property.key);
        let is_plain = matches!(property.kind, document::PropertyKind::Choice(_) | document::PropertyKind::Link(_));
        (property.key, plain_value(value).filter(|_| is_plain || *value != usual))
    })
}

fn plain_value(value: &document::Value) -> Option<Value> {
    use document::Value::*;
    Some(match value {
        Unset => return None,
        Switch(is_on) => (*is_on).into(),
        Number(count) => number(*count),
        Text(text) => (**text).into(),
        Stock(self::Stock::Limited(count)) => number(*count),
        Stock(self::Stock::Unlimited) => "unlimited".into(),
        Skills(skills) => skills.iter().map(|skill| skill.name()).collect(),
        Area(area) => rect(*area),
    })
}

fn table(entries: impl IntoIterator<Item = KeyValue>) -> InlineTable {
    entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn number(number: impl Into<i64>) -> Value {
    number.into().into()
}

fn point(at: Point) -> Value {
    Array::from_iter([at.x, at.y].map(number)).into()
}

fn rect(area: Rect) -> Value {
    Array::from_iter([area.x, area.y, area.width, area.height].map(number)).into()
}
