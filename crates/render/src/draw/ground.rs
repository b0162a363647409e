//! The backdrop, the objects and the terrain.

use lemmus_engine::{Material, Nature, Plane, Point, Rect, Terrain};

use super::canvas::{Canvas, Patch, Tint, untinted};
use crate::art::{Backdrop, BrickColours, Layer, Motion, Recolouring, Wearer};
use crate::colour::CLEAR;
use crate::{Art, Colour, Picture, Scene};

/// Planes are stored by columns and pictures by rows. Reading this many rows of each column at once gives words as
/// wide as a pixel, so that the compiler can choose between the colours of several pixels in one instruction.
const BAND: i32 = u32::BITS as i32;

pub fn draw_backdrop(canvas: &mut Canvas, backdrop: &Backdrop) {
    let map = canvas.window.topology.bounds();
    match backdrop {
        Backdrop::Plain(colour) => canvas.fill(map, *colour),
        Backdrop::Painted(picture) => {
            for patch in canvas.window.patches(map.intersection(picture.bounds())) {
                for y in patch.part.rows() {
                    canvas.span(patch, y).copy_from_slice(part_of_row(picture, patch, y));
                }
            }
        }
    }
}

pub fn draw_objects(canvas: &mut Canvas, art: &Art, scene: &Scene, layer: Layer, tint: impl Tint) {
    for object in art.objects.iter().filter(|object| object.layer == layer) {
        let gadget = object.gadget().and_then(|number| scene.gadgets.get(number));
        let Some(picture) = object.picture(scene.frame, gadget) else { continue };
        let area = object.area_in(scene.frame, scene.terrain.topology().bounds());
        match (&object.motion, gadget.map(|gadget| gadget.holds)) {
            (Motion::Scripted(script), Some(held)) if held != Nature::Normal => {
                let recolour = |colour| Recolouring::apply(&script.recolourings, |it| it == Wearer::Of(held), colour);
                draw_object(canvas, scene.terrain, layer, area, picture, |colour| tint(recolour(colour)));
            }
            _ => draw_object(canvas, scene.terrain, layer, area, picture, tint),
        }
    }
}

fn draw_object(canvas: &mut Canvas, terrain: &Terrain, layer: Layer, area: Rect, picture: &Picture, tint: impl Tint) {
    let shows: fn(&Terrain, Point) -> bool = match layer {
        Layer::BehindTerrain | Layer::InFront => return canvas.tile(area, picture, tint),
        Layer::OnTerrain => |terrain, at| terrain.material(at) != Material::Air,
        Layer::OnFirstTerrain => |terrain, at| terrain.solid().get(at.x, at.y) && !terrain.built().get(at.x, at.y),
        Layer::OnMarks => |terrain, at| terrain.arrow(at).is_some(),
    };
    canvas.paint(
        area,
        |at| if shows(terrain, at) { tint(picture.repeated(at.x - area.x, at.y - area.y)) } else { CLEAR },
    );
}

pub fn draw_counters(canvas: &mut Canvas, art: &Art, scene: &Scene) {
    for counter in &art.counters {
        for (figure, corner) in scene.gadgets.get(counter.gadget).map_or(Vec::new(), |gadget| counter.figures(gadget)) {
            canvas.tile(figure.bounds().offset(corner.x, corner.y), figure, untinted);
        }
    }
}

pub fn draw_terrain(canvas: &mut Canvas, art: &Art, terrain: &Terrain) {
    let area = terrain.topology().bounds().intersection(art.terrain.bounds());
    if art.is_terrain_translucent {
        canvas.paint(area, |Point { x, y }| if terrain.solid().get(x, y) { art.terrain.get(x, y) } else { CLEAR });
    }
    for patch in canvas.window.patches(area) {
        if !art.is_terrain_translucent {
            draw_plane(canvas, patch, terrain.solid(), |y| part_of_row(&art.terrain, patch, y));
        }
        draw_bricks(canvas, patch, terrain, |at| art.brick_colours(terrain.shade(at)));
    }
}

/// Copies pixels from the rows that `colours` gives, wherever the plane is set.
pub fn draw_plane<'a>(canvas: &mut Canvas, patch: Patch, plane: &Plane, colours: impl Fn(i32) -> &'a [Colour]) {
    let mut columns = Vec::new();
    for top in patch.part.rows().step_by(BAND as usize) {
        columns.clear();
        columns.extend(patch.part.columns().map(|x| plane.column(x, top) as u32));
        let rows_in_use = columns.iter().fold(0, |rows, column| rows | column);
        for y in (top..patch.part.rows().end.min(top + BAND)).filter(|y| rows_in_use >> (y - top) & 1 != 0) {
            let bit = 1 << (y - top);
            for ((pixel, colour), column) in canvas.span(patch, y).iter_mut().zip(colours(y)).zip(&columns) {
                let keep = if column & bit == 0 { u32::MAX } else { 0 };
                *pixel = (u32::from_ne_bytes(*pixel) & keep | u32::from_ne_bytes(*colour) & !keep).to_ne_bytes();
            }
        }
    }
}

/// Bricks are few, so they are looked for a column at a time.
pub fn draw_bricks(canvas: &mut Canvas, patch: Patch, terrain: &Terrain, colours_at: impl Fn(Point) -> BrickColours) {
    let is_built = |x, y| terrain.built().get(x, y);
    for top in patch.part.rows().step_by(Plane::WINDOW as usize) {
        for x in patch.part.columns() {
            let built = terrain.built().column(x, top);
            if built == 0 {
                continue;
            }
            let bricks = built & terrain.solid().column(x, top);
            for y in (top..patch.part.rows().end.min(top + Plane::WINDOW)).filter(|y| bricks >> (y - top) & 1 != 0) {
                let colours = colours_at(Point::new(x, y));
                canvas.span(patch, y)[(x - patch.part.x) as usize] = match (is_built(x, y - 1), is_built(x, y + 1)) {
                    (false, _) => colours.top,
                    (true, true) => colours.middle,
                    (true, false) => colours.underside,
                };
            }
        }
    }
}

fn part_of_row(picture: &Picture, patch: Patch, y: i32) -> &[Colour] {
    &picture.row(y)[patch.part.x as usize..][..patch.part.width as usize]
}
