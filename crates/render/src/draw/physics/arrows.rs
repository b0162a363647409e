//! The arrows on one-way terrain, whether that is an area or marks on single pixels.

use lemmus_engine::{Arrow, Point, Rect, Terrain};

use super::overlay::Overlay;
use super::palette;
use crate::colour::{CLEAR, with_alpha};
use crate::draw::canvas::{Canvas, Patch};
use crate::font::lettering;

/// Map pixels between arrows.
const SPACING: i32 = 8;

pub fn tint_marked(canvas: &mut Canvas, patch: Patch, terrain: &Terrain) {
    for y in patch.part.rows() {
        for (pixel, x) in canvas.span(patch, y).iter_mut().zip(patch.part.columns()) {
            if *pixel == palette::EARTH
                && let Some(arrow) = terrain.arrow(Point::new(x, y))
            {
                *pixel = palette::marked_terrain(arrow);
            }
        }
    }
}

pub fn draw(overlay: &mut Overlay, terrain: &Terrain) {
    for patch in overlay.window.patches(terrain.topology().bounds()) {
        for arrow in [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down] {
            draw_where(overlay, arrow, patch, |at| terrain.arrow(at) == Some(arrow));
        }
    }
}

/// The arrows keep to a grid on the map, so that they line up across zones and scroll with the terrain.
pub fn draw_where(overlay: &mut Overlay, arrow: Arrow, patch: Patch, is_marked: impl Fn(Point) -> bool) {
    let stamp = lettering(sign(arrow), overlay.text_scale(), with_alpha(palette::arrow(arrow), 200), CLEAR);
    let is_on_grid = |value: i32| value.rem_euclid(SPACING) == SPACING / 4;
    for y in patch.part.rows().filter(|&y| is_on_grid(y)) {
        let stagger = y.div_euclid(SPACING) * SPACING / 2;
        for x in patch.part.columns().filter(|&x| is_on_grid(x + stagger) && is_marked(Point::new(x, y))) {
            let pixel = Rect::new(x - patch.part.x, y - patch.part.y, 0, 0).offset(patch.target.x, patch.target.y);
            overlay.stamp_centred(&stamp, overlay.enlarged(pixel).corner());
        }
    }
}

pub fn sign(arrow: Arrow) -> &'static str {
    match arrow {
        Arrow::Left => "<",
        Arrow::Right => ">",
        Arrow::Up => "^",
        Arrow::Down => "~",
    }
}
