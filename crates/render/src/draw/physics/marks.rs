//! The hatching of steel, the pixel grid, and each lemming's cross and number.

use lemmus_engine::{Lemming, LemmingId, Nature, Point, Rect};

use super::overlay::Overlay;
use super::palette;
use crate::Scene;
use crate::art::LemmingArt;
use crate::draw::lemmings::HIGHLIGHT;

/// Below this zoom a grid would hide more than it shows.
const GRID_ZOOM: i32 = 5;
/// Every so many lines of the grid are lighter, to count by.
const COARSE_GRID: i32 = 4;
/// In pixels of the picture.
const HATCHING_PITCH: i32 = 7;
const DASH: i32 = 4;
/// How many numbers may stand one above another over a crowd.
const NUMBER_ROWS: i32 = 2;

/// So that steel is not known by its colour alone. Unenlarged, the lines would pass for terrain.
pub fn hatch_steel(overlay: &mut Overlay) {
    if overlay.zoom == 1 {
        return;
    }
    for patch in overlay.window.patches(overlay.window.topology.bounds()) {
        let (area, on_map) = (overlay.enlarged(patch.target_area()), overlay.enlarged(patch.part));
        for (y, row) in area.rows().zip(on_map.rows()) {
            let first = (-on_map.x - row).rem_euclid(HATCHING_PITCH);
            for x in area.columns().skip(first as usize).step_by(HATCHING_PITCH as usize) {
                if overlay.picture.get(x, y) == palette::STEEL {
                    overlay.picture.set(x, y, palette::STEEL_HATCHING);
                }
            }
        }
    }
}

pub fn draw_grid(overlay: &mut Overlay) {
    if overlay.zoom < GRID_ZOOM {
        return;
    }
    let colour = |line: i32| if line % COARSE_GRID == 0 { palette::COARSE_GRID } else { palette::FINE_GRID };
    for patch in overlay.window.patches(overlay.window.topology.bounds()) {
        let area = overlay.enlarged(patch.target_area());
        for (column, x) in patch.part.columns().zip(area.columns().step_by(overlay.zoom as usize)) {
            overlay.picture.fill(Rect::new(x, area.y, 1, area.height), colour(column));
        }
        for (row, y) in patch.part.rows().zip(area.rows().step_by(overlay.zoom as usize)) {
            overlay.picture.fill(Rect::new(area.x, y, area.width, 1), colour(row));
        }
    }
}

/// Dashes the edges at which the map wraps.
pub fn draw_seams(overlay: &mut Overlay) {
    let topology = overlay.window.topology;
    let down = (0..topology.height).step_by(2 * DASH as usize).map(|y| Rect::new(0, y, 1, DASH));
    let across = (0..topology.width).step_by(2 * DASH as usize).map(|x| Rect::new(x, 0, DASH, 1));
    for dash in down.filter(|_| topology.wraps_x).chain(across.filter(|_| topology.wraps_y)) {
        for patch in overlay.window.patches(dash) {
            let area = overlay.enlarged(patch.target_area());
            let line = if dash.width == 1 { Rect { width: 1, ..area } } else { Rect { height: 1, ..area } };
            overlay.picture.fill(line, palette::SEAM);
        }
    }
}

/// The effective coordinate is one coloured pixel, with four arms that point at it.
pub fn draw_crosses(overlay: &mut Overlay, scene: &Scene, highlight: Option<LemmingId>) {
    let zoom = overlay.zoom;
    let (reach, inset) = (2 + zoom, zoom / 3 + zoom / 12);
    let squares: Vec<_> = scene
        .lemmings_in_play()
        .flat_map(|lemming| overlay.squares(lemming.position).map(move |square| (lemming.id, square)))
        .collect();
    for &(id, Rect { x, y, .. }) in &squares {
        let colour = if Some(id) == highlight { HIGHLIGHT } else { palette::CROSS };
        overlay.picture.fill(Rect::new(x - reach, y + inset, zoom + 2 * reach, zoom - 2 * inset), colour);
        overlay.picture.fill(Rect::new(x + inset, y - reach, zoom - 2 * inset, zoom + 2 * reach), colour);
    }
    // No arm may hide another lemming's coordinate.
    for (_, square) in squares {
        overlay.picture.fill(square, palette::COORDINATE);
    }
}

pub fn draw_numbers(overlay: &mut Overlay, art: &LemmingArt, scene: &Scene, highlight: Option<LemmingId>) {
    let is_highlighted = |lemming: &&Lemming| Some(lemming.id) == highlight;
    let others = scene.lemmings_in_play().filter(|lemming| !is_highlighted(lemming));
    for lemming in scene.lemmings_in_play().filter(is_highlighted).chain(others) {
        let colour = if is_highlighted(&lemming) { HIGHLIGHT } else { palette::NUMBER };
        let fuse = lemming.fuse.and_then(|frames_left| art.fuse.sprite(frames_left));
        let height = art.animation(lemming).map_or(0, |animation| animation.height) - fuse.map_or(0, |f| f.offset.y);
        let letter = match lemming.extras.nature {
            Nature::Normal => "",
            Nature::Neutral => "N",
            Nature::Zombie => "Z",
        };
        for square in overlay.squares(lemming.position) {
            let foot = Point::new(square.centre().x, square.y - (height + 1) * overlay.zoom);
            overlay.label(&format!("{letter}{}", lemming.id), colour, foot, NUMBER_ROWS);
        }
    }
}
