//! A picture of a level in squares, so that a change redraws only what it touches, and only once that is in sight.

use std::collections::HashMap;

use eframe::egui::{Color32, Painter};
use lemmus_engine::{Point, Rect};
use lemmus_render::{Camera, Picture};

use crate::screen_camera::on_screen;
use crate::texture::Texture;

const SIDE: i32 = 256;

#[derive(Default)]
pub struct Mosaic {
    /// By their top left corners.
    squares: HashMap<Point, Square>,
}

#[derive(Default)]
struct Square {
    texture: Option<Texture>,
    is_drawn: bool,
    /// What has changed since it was last drawn or patched.
    stale: Option<Rect>,
}

impl Mosaic {
    /// Everything is drawn anew when it next shows.
    pub fn wipe(&mut self) {
        self.squares.retain(|_, square| square.is_drawn);
        for square in self.squares.values_mut() {
            (square.is_drawn, square.stale) = (false, None);
        }
    }

    /// A part of the level is patched when it next shows.
    pub fn spoil(&mut self, area: Rect) {
        for square in squares_over(area) {
            let stale = &mut self.squares.entry(square.corner()).or_default().stale;
            *stale = Some(Rect::enclosing(stale.iter().copied().chain([area.intersection(square)])));
        }
    }

    /// `draw` gives a square as it was at the last wipe, and `patch` any area as it is now.
    pub fn paint(
        &mut self,
        painter: &Painter,
        camera: &Camera,
        bounds: Rect,
        mut draw: impl FnMut(Rect) -> Picture,
        mut patch: impl FnMut(Rect) -> Picture,
    ) {
        for area in squares_over(camera.visible().intersection(bounds)).map(|square| square.intersection(bounds)) {
            let square = self.squares.entry(area.corner()).or_default();
            let texture = match &mut square.texture {
                Some(texture) if square.is_drawn => texture,
                texture => texture.insert(Texture::new(painter.ctx(), &draw(area))),
            };
            square.is_drawn = true;
            if let Some(stale) = square.stale.take().map(|stale| stale.intersection(area)).filter(|it| !it.is_empty()) {
                texture.patch(stale.corner().offset(-area.x, -area.y), &patch(stale));
            }
            texture.paint(painter, on_screen(camera, area), Color32::WHITE);
        }
    }
}

fn squares_over(area: Rect) -> impl Iterator<Item = Rect> {
    let starts =
        |span: std::ops::Range<i32>| (span.start - span.start.rem_euclid(SIDE)..span.end).step_by(SIDE as usize);
    let rows = starts(area.rows()).filter(move |_| !area.is_empty());
    rows.flat_map(move |y| starts(area.columns()).map(move |x| Rect::new(x, y, SIDE, SIDE)))
}
