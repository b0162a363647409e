//! From a level to TOML. Whatever has its usual value is left out.

use base64::prelude::{BASE64_STANDARD, Engine};
use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::{Direction, Point, Rect};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Value};

use lemmus_library::document::{Document, Mode, Object, Piece, PlacedLemming, Shape};

use crate::rules::{PRESETS, version_for};

/// A whole file, with one line for each piece, object and placed lemming. A picture without a `file` is embedded.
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

pub(super) fn lists(level: &Document) -> [(&'static str, Vec<InlineTable>); 3] {
    [
        ("terrain", level.terrain.iter().map(piece).collect()),
        ("objects", level.objects.iter().map(object).collect()),
        ("placed", level.placed.iter().map(placed).collect()),
    ]
}

pub(super) fn settings(level: &Document) -> InlineTable {
    let chosen = Quirks::from(&level.rules);
    let differences =
        |from: usize| Quirk::ALL.into_iter().filter(move |&quirk| chosen.has(quirk) != PRESETS[from].1.has(quirk));
    let nearest = (0..PRESETS.len()).min_by_key(|&rules| differences(rules).count()).unwrap_or(0);
    let quirks: InlineTable = differences(nearest).map(|quirk| (quirk.name(), chosen.has(quirk))).collect();
    let stock = level.skills.iter().map(|&(skill, stock)| (skill, stock.at_most(99))).filter(|&(_, count)| count > 0);
    let skills: InlineTable = stock.map(|(skill, count)| (skill.name(), i64::from(count))).collect();
    table([
        ("version", Some(number(version_for(level)))),
        ("title", Some(level.title.as_str().into())),
        ("author", (!level.author.is_empty()).then(|| level.author.as_str().into())),
        ("hint", (!level.hint.is_empty()).then(|| level.hint.as_str().into())),
        ("theme", Some(level.theme.name().into())),
        ("width", Some(number(level.width))),
        ("view", level.view.map(number)),
        ("lemmings", Some(number(level.lemmings))),
        ("required", Some(number(level.required))),
        ("release-rate", Some(number(level.release_rate))),
        ("seconds", level.seconds.map(number)),
        ("fast", level.fast.then(|| true.into())),
        ("rules", (nearest != 0).then(|| PRESETS[nearest].0.into())),
        ("quirks", (!quirks.is_empty()).then(|| quirks.into())),
        ("skills", (!skills.is_empty()).then(|| skills.into())),
        ("solution", level.solution.as_deref().map(Into::into)),
    ])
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
    table([
        (object.kind.name(), Some(if object.kind.is_area() { rect(object.area) } else { point(object.area.corner()) })),
        ("trigger", object.trigger.map(rect)),
        ("busy", object.busy.map(number)),
    ])
}

fn placed(placed: &PlacedLemming) -> InlineTable {
    table([
        ("at", Some(point(placed.position))),
        ("facing", (placed.direction != Direction::default()).then(|| placed.direction.name().into())),
        ("skills", (!placed.skills.is_empty()).then(|| placed.skills.iter().map(|skill| skill.name()).collect())),
    ])
}

fn table(entries: impl IntoIterator<Item = (&'static str, Option<Value>)>) -> InlineTable {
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
