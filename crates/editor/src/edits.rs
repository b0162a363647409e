//! What can be done to the items that are selected.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Facing, PropertyKind, Shape, Stack, Value};
use lemmus_library::grouping;
use strum::VariantArray;

use crate::alignment::{Alignment, nearest_multiple};
use crate::format::EditorFormat;
use crate::handle::Handle;
use crate::item::Item;
use crate::loose::LooseItems;
use crate::properties::TileLink;
use crate::refacing::{can_reface, reface};

#[derive(Clone, Debug, PartialEq)]
pub enum ItemEdit {
    /// Puts items on top of the others, and selects them.
    Add(LooseItems),
    /// Adds copies where the originals are, and selects them.
    Duplicate,
    Erase,
    /// By this much, or as near to it as the format lets them.
    Move(Point),
    /// By at least this much.
    Nudge(Point),
    /// Takes a handle of the first selected item to this place.
    Drag(Handle, Point),
    Reorder(Restacking),
    /// Mirrors, flips or turns them about their middle.
    Reface(Facing),
    Align(Alignment),
    /// Makes one tile of the tiles of terrain.
    Group,
    Ungroup,
    /// The property that has this key, in each that has one.
    Set(&'static str, Value),
    /// The switch that has this key: off if it is on in all that have one, and otherwise on.
    Toggle(&'static str),
    /// Makes this the partner of the first selected item.
    Link(Item),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restacking {
    Bottom,
    Down,
    Up,
    Top,
}

impl ItemEdit {
    /// `selection` is sorted, and goes on naming the same items. An error gives, as a clause, why it cannot be done.
    pub(crate) fn apply(
        self,
        level: &mut Document,
        selection: &mut Vec<Item>,
        format: &EditorFormat,
    ) -> Result<(), String> {
        match self {
            Self::Add(loose) => *selection = loose.add_to(level),
            _ if selection.is_empty() => {}
            Self::Duplicate => *selection = LooseItems::of(level, selection).add_to(level),
            Self::Erase => erase(level, &std::mem::take(selection)),
            Self::Move(by) => shift(level, selection, by, format),
            Self::Nudge(by) => {
                let step = Item::step(selection, level, format);
                let further = |by: i32, step: i32| by.signum() * ((by.abs() + step - 1) / step * step);
                shift(level, selection, Point::new(further(by.x, step.x), further(by.y, step.y)), format);
            }
            Self::Drag(handle, to) => handle.drag(level, selection[0], to, format),
            Self::Reorder(order) => {
                let mut moved = reorder(&mut level.terrain, Item::Piece, selection, order);
                for &stack in Stack::VARIANTS {
                    moved.extend(reorder(&mut level[stack], |index| Item::Tile(stack, index), selection, order));
                }
                *selection = moved;
            }
            Self::Reface(facing) if !ItemEdit::can_reface(selection, facing, level, format) => {
                return Err("this cannot face that way in this format".into());
            }
            Self::Reface(facing) => reface(selection, facing, level, format),
            Self::Align(alignment) => {
                let areas: Vec<_> = selection.iter().map(|item| item.bounds(level, format)).collect();
                for (&item, by) in selection.iter().zip(alignment.shifts(&areas, Rect::enclosing(areas.clone()))) {
                    shift(level, &[item], by, format);
                }
            }
            Self::Group => *selection = vec![group(level, selection, format)?],
            Self::Ungroup => *selection = ungroup(level, selection, format)?,
            Self::Set(key, value) => {
                for subject in selection.iter().filter_map(|item| item.subject()) {
                    let properties = format.documents.properties(level, subject);
                    if let Some(property) = properties.iter().find(|property| property.key == key) {
                        format.documents.set(level, subject, property, &value);
                    }
                }
            }
            Self::Toggle(key) => {
                let has_it = |subject: &_| {
                    let properties = format.documents.properties(level, *subject);
                    properties.iter().any(|property| property.key == key && property.kind == PropertyKind::Switch)
                };
                let mut subjects = selection.iter().filter_map(|item| item.subject()).filter(has_it);
                let is_on_in_all = subjects.all(|subject| level.get(subject, key).is_on());
                Self::Set(key, (!is_on_in_all).into()).apply(level, selection, format)?;
            }
            Self::Link(partner) => {
                if let Some(link) = TileLink::of(selection[0], level, format)
                    && link.candidates.contains(&partner)
                {
                    link.tie([selection[0], partner], level, format);
                }
            }
        }
        Ok(())
    }

    /// Several items can always change places, though none of them can face another way.
    pub fn can_reface(selection: &[Item], facing: Facing, level: &Document, format: &EditorFormat) -> bool {
        match selection {
            [only] => can_reface(*only, facing, level, format),
            _ => !facing.turned || selection.iter().any(|&item| can_reface(item, facing, level, format)),
        }
    }
}

fn erase(level: &mut Document, items: &[Item]) {
    // From the end, so that the numbers of the others stay true.
    for &item in items.iter().rev() {
        match item {
            Item::Piece(index) => drop(level.terrain.remove(index)),
            Item::Tile(stack, index) => drop(level[stack].remove(index)),
        }
    }
}

fn shift(level: &mut Document, items: &[Item], by: Point, format: &EditorFormat) {
    let step = Item::step(items, level, format);
    let by = Point::new(nearest_multiple(by.x, step.x), nearest_multiple(by.y, step.y));
    let moved = |at: &mut Point| *at = at.offset(by.x, by.y);
    for &item in items {
        match item {
            Item::Piece(index) => match &mut level.terrain[index].shape {
                Shape::Rect(area) | Shape::Ellipse(area) => *area = area.offset(by.x, by.y),
                Shape::Polygon(points) | Shape::Line { points, .. } => points.iter_mut().for_each(moved),
                Shape::Picture { at, .. } => moved(at),
            },
            Item::Tile(stack, index) => moved(&mut level[stack][index].at),
        }
    }
}

/// The group lies where the topmost of its members did.
fn group(level: &mut Document, selection: &[Item], format: &EditorFormat) -> Result<Item, String> {
    let mut items = selection.to_vec();
    items.retain(|item| matches!(item, Item::Tile(Stack::Terrain, _)));
    let [_, .., Item::Tile(_, top)] = items[..] else {
        return Err("a group is made of two or more tiles of terrain".into());
    };
    let members: Vec<_> = items.iter().filter_map(|item| item.tile(level).cloned()).collect();
    let group = grouping::group(&*format.documents, level, &members).map_err(|error| error.to_string())?;
    erase(level, &items);
    let place = top + 1 - items.len();
    level[Stack::Terrain].insert(place, group);
    Ok(Item::Tile(Stack::Terrain, place))
}

/// Returns the members that were freed.
fn ungroup(level: &mut Document, selection: &[Item], format: &EditorFormat) -> Result<Vec<Item>, String> {
    let (mut tiles, mut freed) = (Vec::new(), Vec::new());
    for (index, tile) in level[Stack::Terrain].iter().enumerate() {
        if tile.members.is_some() && selection.binary_search(&Item::Tile(Stack::Terrain, index)).is_ok() {
            let members = grouping::ungroup(&*format.documents, level, tile).map_err(|error| error.to_string())?;
            freed.extend((tiles.len()..).take(members.len()).map(|index| Item::Tile(Stack::Terrain, index)));
            tiles.extend(members);
        } else {
            tiles.push(tile.clone());
        }
    }
    level[Stack::Terrain] = tiles;
    if freed.is_empty() { Err("no group is selected".into()) } else { Ok(freed) }
}

/// Returns the selected items of this list, in their new places.
fn reorder<T>(list: &mut Vec<T>, item: impl Fn(usize) -> Item, selection: &[Item], order: Restacking) -> Vec<Item> {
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
