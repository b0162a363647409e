//! Laying a level's terrain again, piece by piece, from another format's tiles.

use std::collections::HashMap;

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Laying, PlacedTile, Stack, TileLook, TileRole, keys};
use lemmus_library::{DocumentFormat, grouping};

use crate::likeness::ShelfIndex;
use crate::original::{Mapping, Original, steel_of};

/// Each piece that shows on the map, out of any group, with its look.
pub fn visible_pieces(original: &Original) -> Vec<(PlacedTile, TileLook)> {
    let (Original { format, document, .. }, mut pieces) = (original, Vec::new());
    let (mut waiting, mut looks) = (document[Stack::Terrain].clone(), HashMap::new());
    while let Some(tile) = waiting.pop() {
        if tile.members.is_some() {
            waiting.extend(grouping::ungroup(*format, document, &tile).unwrap_or_default());
            continue;
        }
        let look = looks.entry(tile.unplaced()).or_insert_with(|| format.look(document, Stack::Terrain, &tile).ok());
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
        distinct.entry(tile.unplaced()).or_insert(look);
    }
    let found_on =
        |shelf: &ShelfIndex| distinct.values().filter(|look| shelf.twin(Stack::Terrain, look).is_some()).count();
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
        let mut twin = known.entry(tile.unplaced()).or_insert_with(find).clone().ok_or(&*tile.name)?;
        twin.at = twin.at.offset(tile.at.x, tile.at.y);
        twin.values.set(keys::ERASES, look.laying == Laying::Erase);
        twin.values.set(keys::NO_OVERWRITE, look.laying == Laying::Behind);
        twins.push(twin);
    }
    Ok((main, twins))
}

/// For a format whose pieces are never steel of themselves: areas over the steel, the largest first, while they fit.
pub fn add_steel_areas(
    original: &Original,
    shelf: &ShelfIndex,
    format: &dyn DocumentFormat,
    mapping: Mapping,
    document: &mut Document,
) {
    let Some(entry) = shelf.entries().iter().rfind(|entry| entry.role == TileRole::SteelArea) else { return };
    let Ok(TileLook { freedom, .. }) = format.look(document, entry.stack, &entry.tile) else { return };
    let ([widest, tallest], step) = (freedom.sizes.map(|sizes| sizes.map_or(1, |sizes| *sizes.end())), freedom.step);
    let (steel, solid, map) = (steel_of(&original.start), original.start.terrain().solid(), document.bounds());
    let cells = |area: Rect| parts_of(area, step.x, step.y);
    // How many more of a cell's pixels are steel than earth.
    let balance = |cell: Rect| -> i32 {
        let pixels = cell.points().map(|pixel| mapping.back(pixel));
        pixels.map(|Point { x, y }| 2 * i32::from(steel.get(x, y)) - i32::from(solid.get(x, y))).sum()
    };
    let mut areas: Vec<Rect> = Vec::new();
    for mut area in cells(map).filter(|&cell| balance(cell) > 0) {
        if areas.iter().any(|known| known.contains(area.corner())) {
            continue;
        }
        let may_join = |strip: Rect| cells(strip).all(|it| balance(it) >= 0) && cells(strip).any(|it| balance(it) > 0);
        while area.width < widest && may_join(Rect { x: area.columns().end, width: step.x, ..area }) {
            area.width += step.x;
        }
        while area.height < tallest && may_join(Rect { y: area.rows().end, height: step.y, ..area }) {
            area.height += step.y;
        }
        areas.push(area);
    }
    areas.sort_by_key(|area| -area.width * area.height);
    for area in areas {
        let (at, size) = (area.corner(), [area.width, area.height]);
        document[entry.stack].push(PlacedTile { at, size, ..entry.tile.clone() });
        if format.check(document).is_err() {
            document[entry.stack].pop();
            return;
        }
    }
}

/// Cuts an area into parts of at most this size.
pub fn parts_of(area: Rect, width: i32, height: i32) -> impl Iterator<Item = Rect> {
    let row =
        move |y| area.columns().step_by(width as usize).map(move |x| Rect::new(x, y, width, height).intersection(area));
    area.rows().step_by(height as usize).flat_map(row)
}
