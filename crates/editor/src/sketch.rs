//! Redrawing just what an edit has touched. Building a whole level anew would be too slow for each move of a drag.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Laying, Stack};
use lemmus_render::art::Backdrop;
use lemmus_render::colour::{CLEAR, is_clear, over};
use lemmus_render::{Colour, Picture};

use crate::figures::{Figures, ItemFigure, places_on};
use crate::item::Item;

/// The parts of the map in which two versions of a level of tiles may look different.
pub fn changed_areas(old: &Figures, new: &Figures) -> Vec<Rect> {
    let is_same = |(one, other): &(&ItemFigure, &ItemFigure)| one.item.tile(&old.level) == other.item.tile(&new.level);
    let mut changed = Vec::new();
    if old.all.len() == new.all.len() {
        for pair in old.all.iter().zip(&new.all).filter(|pair| !is_same(pair)) {
            changed.extend([pair.0, pair.1]);
        }
    } else {
        let first = old.all.iter().zip(&new.all).take_while(is_same).count();
        let (old, new) = (&old.all[first..], &new.all[first..]);
        let last = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
        changed.extend(old[..old.len() - last].iter().chain(&new[..new.len() - last]));
    }
    let map = new.level.topology();
    let places = changed.into_iter().flat_map(|figure| places_on(map, figure.bounds));
    places.map(|place| place.intersection(map.bounds())).filter(|place| !place.is_empty()).collect()
}

/// A part of the map, from the pictures of its tiles alone.
pub fn sketch(figures: &Figures, backdrop: &Backdrop, area: Rect) -> Picture {
    let mut picture = match backdrop {
        Backdrop::Plain(colour) => Picture::filled(area.width, area.height, *colour),
        Backdrop::Painted(painted) => painted.cropped(area),
    };
    let (mut terrain, mut in_front) = (Picture::new(area.width, area.height), Vec::new());
    for figure in figures.near(area) {
        let Some(appearance) = figure.appearance.as_deref().filter(|it| it.lack.is_none()) else { continue };
        for place in places_on(figures.level.topology(), figure.bounds).filter(|it| !it.intersection(area).is_empty()) {
            let (tile, corner) = (&*appearance.look.picture, place.corner().offset(-area.x, -area.y));
            match (figure.item, appearance.look.laying) {
                (Item::Tile(Stack::Steel, _), _) => {}
                (Item::Tile(Stack::Terrain, _), Laying::Erase) => lay(&mut terrain, tile, corner, |_, _| CLEAR),
                (Item::Tile(Stack::Terrain, _), Laying::Behind) => {
                    lay(&mut terrain, tile, corner, |new, old| over(old, new));
                }
                (Item::Tile(Stack::Terrain, _), _) => terrain.stamp(tile, corner),
                (_, Laying::Behind) => picture.stamp(tile, corner),
                (_, laying) => in_front.push((tile, corner, laying)),
            }
        }
    }
    for &(tile, corner, _) in in_front.iter().filter(|(.., laying)| *laying == Laying::OnTerrain) {
        lay(&mut terrain, tile, corner, |new, old| if is_clear(old) { old } else { over(new, old) });
    }
    picture.stamp(&terrain, Point::default());
    for &(tile, corner, _) in in_front.iter().filter(|(.., laying)| *laying != Laying::OnTerrain) {
        picture.stamp(tile, corner);
    }
    picture
}

/// `blend` is given each pixel of the tile that is not clear, and the one that it meets.
fn lay(sheet: &mut Picture, tile: &Picture, corner: Point, blend: impl Fn(Colour, Colour) -> Colour) {
    let area = tile.bounds().offset(corner.x, corner.y).intersection(sheet.bounds());
    for y in area.rows().filter(|_| !area.is_empty()) {
        let source = &tile.row(y - corner.y)[(area.x - corner.x) as usize..];
        for (old, &new) in sheet.row_mut(y)[area.x as usize..].iter_mut().zip(source) {
            if !is_clear(new) {
                *old = blend(new, *old);
            }
        }
    }
}
