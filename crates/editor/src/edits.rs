//! What can be done to the items that are selected.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Object, ObjectKind, Piece, PlacedLemming, Shape};

use crate::format::EditorFormat;
use crate::handle::Handle;
use crate::item::Item;

#[derive(Clone, Debug, PartialEq)]
pub enum ItemEdit {
    /// Puts items on top of the others, and selects them.
    Add(LooseItems),
    /// Adds copies where the originals are, and selects them.
    Duplicate,
    Erase,
    /// By this much.
    Move(Point),
    /// Takes a handle of the first selected item to this place.
    Drag(Handle, Point),
    Reorder(Restacking),
    /// From left to right, about the middle of the selection.
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restacking {
    Bottom,
    Down,
    Up,
    Top,
}

/// Items that are in no level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LooseItems {
    pub terrain: Vec<Piece>,
    pub objects: Vec<Object>,
    pub placed: Vec<PlacedLemming>,
}

impl LooseItems {
    pub fn of(level: &Document, items: &[Item]) -> Self {
        let mut loose = Self::default();
        for &item in items {
            match item {
                Item::Piece(index) => loose.terrain.push(level.terrain[index].clone()),
                Item::Object(index) => loose.objects.push(level.objects[index]),
                Item::Placed(index) => loose.placed.push(level.placed[index].clone()),
            }
        }
        loose
    }

    /// For the system's clipboard: a level's file with nothing else in it.
    pub fn into_text(self, format: &EditorFormat) -> String {
        let Self { terrain, objects, placed } = self;
        let level = Document { terrain, objects, placed, ..format.documents.blank() }.self_contained();
        String::from_utf8_lossy(&format.documents.write(&level)).into()
    }

    /// `None` if the text is no level.
    pub fn from_text(format: &EditorFormat, text: &str) -> Option<Self> {
        let Document { terrain, objects, placed, .. } = format.read(text.as_bytes(), None).ok()?;
        Some(Self { terrain, objects, placed })
    }
}

impl From<Piece> for LooseItems {
    fn from(piece: Piece) -> Self {
        Self { terrain: vec![piece], ..Self::default() }
    }
}

impl From<Object> for LooseItems {
    fn from(object: Object) -> Self {
        Self { objects: vec![object], ..Self::default() }
    }
}

impl From<PlacedLemming> for LooseItems {
    fn from(placed: PlacedLemming) -> Self {
        Self { placed: vec![placed], ..Self::default() }
    }
}

impl ItemEdit {
    /// `selection` is sorted, and goes on naming the same items.
    pub(crate) fn apply(self, level: &mut Document, selection: &mut Vec<Item>) {
        match self {
            Self::Add(loose) => *selection = add(level, loose),
            Self::Duplicate => *selection = add(level, LooseItems::of(level, selection)),
            Self::Erase => {
                // From the end, so that the numbers of the others stay true.
                for item in selection.drain(..).rev() {
                    match item {
                        Item::Piece(index) => drop(level.terrain.remove(index)),
                        Item::Object(index) => drop(level.objects.remove(index)),
                        Item::Placed(index) => drop(level.placed.remove(index)),
                    }
                }
            }
            Self::Move(by) => {
                for &item in selection.iter() {
                    shift(level, item, by);
                }
            }
            Self::Drag(handle, to) => {
                if let Some(&item) = selection.first() {
                    handle.drag(level, item, to);
                }
            }
            Self::Reorder(order) => {
                let pieces = reorder(&mut level.terrain, Item::Piece, selection, order);
                let objects = reorder(&mut level.objects, Item::Object, selection, order);
                *selection = [pieces, objects, reorder(&mut level.placed, Item::Placed, selection, order)].concat();
            }
            Self::Mirror => {
                let whole = Item::union(selection.iter().map(|item| item.bounds(level)));
                for &item in selection.iter() {
                    mirror(level, item, whole.x + whole.columns().end);
                }
            }
        }
    }
}

fn add(level: &mut Document, loose: LooseItems) -> Vec<Item> {
    fn append<T>(list: &mut Vec<T>, more: Vec<T>, item: fn(usize) -> Item) -> Vec<Item> {
        let first = list.len();
        list.extend(more);
        (first..list.len()).map(item).collect()
    }
    let pieces = append(&mut level.terrain, loose.terrain, Item::Piece);
    let objects = append(&mut level.objects, loose.objects, Item::Object);
    [pieces, objects, append(&mut level.placed, loose.placed, Item::Placed)].concat()
}

fn shift(level: &mut Document, item: Item, by: Point) {
    let moved = |at: &mut Point| *at = at.offset(by.x, by.y);
    match item {
        Item::Piece(index) => match &mut level.terrain[index].shape {
            Shape::Rect(area) | Shape::Ellipse(area) => *area = area.offset(by.x, by.y),
            Shape::Polygon(points) | Shape::Line { points, .. } => {
                for at in points {
                    moved(at);
                }
            }
            Shape::Picture { at, .. } => moved(at),
        },
        Item::Object(index) => level.objects[index].area = level.objects[index].area.offset(by.x, by.y),
        Item::Placed(index) => moved(&mut level.placed[index].position),
    }
}

/// Returns the selected items of this list, in their new places.
fn reorder<T>(list: &mut Vec<T>, item: fn(usize) -> Item, selection: &[Item], order: Restacking) -> Vec<Item> {
    let is_selected = |index| selection.binary_search(&item(index)).is_ok();
    let mut marked: Vec<_> = list.drain(..).enumerate().map(|(index, entry)| (is_selected(index), entry)).collect();
    let goes_up = matches!(order, Restacking::Up | Restacking::Top);
    if goes_up {
        marked.reverse();
    }
    if matches!(order, Restacking::Top | Restacking::Bottom) {
        marked.sort_by_key(|(is_selected, _)| !is_selected);
    } else {
        for index in 1..marked.len() {
            if marked[index].0 && !marked[index - 1].0 {
                marked.swap(index - 1, index);
            }
        }
    }
    if goes_up {
        marked.reverse();
    }
    let selection = (0..marked.len()).filter(|&index| marked[index].0).map(item).collect();
    list.extend(marked.into_iter().map(|(_, entry)| entry));
    selection
}

/// A position and its mirror image add up to `sum`.
fn mirror(level: &mut Document, item: Item, sum: i32) {
    let flipped = |area: Rect, sum: i32| Rect { x: sum - area.columns().end, ..area };
    match item {
        Item::Piece(index) => {
            let piece = &mut level.terrain[index];
            piece.step.x = -piece.step.x;
            match &mut piece.shape {
                Shape::Rect(area) | Shape::Ellipse(area) => *area = flipped(*area, sum),
                Shape::Polygon(points) | Shape::Line { points, .. } => {
                    for at in points {
                        at.x = sum - at.x;
                    }
                }
                Shape::Picture { picture, at } => {
                    at.x = sum - at.x - picture.bounds().width;
                    picture.is_mirrored ^= true;
                }
            }
        }
        Item::Object(index) => {
            let object = &mut level.objects[index];
            object.area = flipped(object.area, sum);
            object.trigger = object.trigger.map(|trigger| flipped(trigger, object.area.width));
            object.kind = match object.kind {
                ObjectKind::ArrowsLeft => ObjectKind::ArrowsRight,
                ObjectKind::ArrowsRight => ObjectKind::ArrowsLeft,
                ObjectKind::PushLeft => ObjectKind::PushRight,
                ObjectKind::PushRight => ObjectKind::PushLeft,
                kind => kind,
            };
        }
        Item::Placed(index) => {
            let placed = &mut level.placed[index];
            (placed.position.x, placed.direction) = (sum - 1 - placed.position.x, placed.direction.opposite());
        }
    }
}
