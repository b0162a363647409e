//! Laying a level's terrain again, piece by piece, from another format's tiles.

use std::collections::HashMap;

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Laying, PlacedTile, Stack, TileLook, TileRole, Values, keys};
use lemmus_library::{DocumentFormat, grouping};

use crate::likeness::ShelfIndex;
use crate::original::{Mapping, Original};

/// Each piece that shows on the map, out of any group, with its look.
pub fn visible_pieces(original: &Original) -> Vec<(PlacedTile, TileLook)> {
    let (Original { format, document, .. }, mut pieces) = (original, Vec::new());
    let (mut waiting, mut looks) = (document[Stack::Terrain].clone(), HashMap::new());
    while let Some(tile) = waiting.pop() {
        if tile.members.is_some() {
            waiting.extend(grouping::ungroup(*format, document, &tile).unwrap_or_default());
            continue;
        }
        let look = looks.entry(unplaced(&tile)).or_insert_with(|| format.look(document, Stack::Terrain, &tile).ok());
        let look = look.clone().filter(|look| !look.bounds(tile.at).intersection(document.bounds()).is_empty());
        pieces.extend(look.map(|look| (tile, look)));
    }
    pieces.reverse();
    pieces
}

/// The shelf that has the most of the pieces, and a twin for each piece. An error names one that has none.
pub fn twins<'a>(
    pieces: &[(PlacedTile, TileLook)],
    format: &dyn DocumentFormat,
    shelves: &[&'a ShelfIndex],
) -> Result<(&'a ShelfIndex, Vec<PlacedTile>), String> {
    let mut distinct = HashMap::new();
    for (tile, look) in pieces {
        distinct.entry(unplaced(tile)).or_insert(look);
    }
    let found_on = |shelf: &ShelfIndex| distinct.values().filter(|look| shelf.twin(Stack::Terrain, look).is_some()).count();
    let mut main = None;
    for &shelf in shelves {
        let count = found_on(shelf);
        if main.is_none_or(|(_, most)| count > most) {
            main = Some((shelf, count));
        }
        if 2 * count > distinct.len() {
            break;
        }
    }
    let (main, _) = main.ok_or("any")?;
    let usable = format.shelves(&main.blank);
    let others: Vec<_> = shelves.iter().filter(|shelf| usable.contains(&shelf.name)).collect();
    let (mut known, mut twins) = (HashMap::new(), Vec::new());
    for (tile, look) in pieces {
        let find = || [&main].into_iter().chain(others.clone()).find_map(|shelf| shelf.twin(Stack::Terrain, look));
        let mut twin = known.entry(unplaced(tile)).or_insert_with(find).clone().ok_or(&*tile.name)?;
        twin.at = twin.at.offset(tile.at.x, tile.at.y);
        twin.values.set(keys::ERASES, look.laying == Laying::Erase);
        twin.values.set(keys::NO_OVERWRITE, look.laying == Laying::Behind);
        twins.push(twin);
    }
    Ok((main, twins))
}

/// For a format whose pieces are never steel of themselves: an area over each that was.
pub fn add_steel_areas(
    pieces: &[(PlacedTile, TileLook)],
    shelf: &ShelfIndex,
    format: &dyn DocumentFormat,
    mapping: Mapping,
    document: &mut Document,
) {
    let Some(entry) = shelf.entries().iter().rfind(|entry| entry.role == TileRole::SteelArea) else { return };
    let Ok(TileLook { freedom, .. }) = format.look(document, entry.stack, &entry.tile) else { return };
    let [widest, tallest] = freedom.sizes.map(|sizes| sizes.map_or(1, |sizes| *sizes.end()));
    let mut areas: Vec<Rect> = Vec::new();
    for (tile, look) in pieces.iter().filter(|(_, look)| look.role == TileRole::Steel && look.laying != Laying::Erase) {
        let area = mapping.area(look.bounds(tile.at)).intersection(document.bounds());
        let snapped = |at: i32, step: i32| (at + step / 2) / step * step;
        let (x, y) = (snapped(area.x, freedom.step.x), snapped(area.y, freedom.step.y));
        let (right, bottom) = (snapped(area.columns().end, freedom.step.x), snapped(area.rows().end, freedom.step.y));
        let area = Rect::new(x, y, right - x, bottom - y);
        // There are few slots, so neighbours in a row or a column share one.
        let joined = |old: &Rect| {
            let (x, y) = (old.x.min(area.x), old.y.min(area.y));
            let both = Rect::new(x, y, old.columns().end.max(right) - x, old.rows().end.max(bottom) - y);
            let is_row = old.rows() == area.rows() && both.width <= old.width + area.width;
            (is_row || old.columns() == area.columns() && both.height <= old.height + area.height).then_some(both)
        };
        match areas.iter_mut().find_map(|old| Some((joined(old)?, old))) {
            Some((both, old)) => *old = both,
            None => areas.push(area),
        }
    }
    for part in areas.into_iter().flat_map(|area| parts_of(area, widest, tallest)) {
        document[entry.stack].push(PlacedTile { at: part.corner(), size: [part.width, part.height], ..entry.tile.clone() });
    }
}

/// Cuts an area into parts of at most this size.
pub fn parts_of(area: Rect, width: i32, height: i32) -> impl Iterator<Item = Rect> {
    let row = move |y| area.columns().step_by(width as usize).map(move |x| Rect::new(x, y, width, height).intersection(area));
    area.rows().step_by(height as usize).flat_map(row)
}

fn unplaced(tile: &PlacedTile) -> PlacedTile {
    PlacedTile { at: Point::default(), kept: Values::default(), ..tile.clone() }
}
