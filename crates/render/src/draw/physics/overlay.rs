//! Lines and lettering on an enlarged picture.

use lemmus_engine::{Point, Rect};

use super::palette;
use crate::draw::canvas::Window;
use crate::font::{lettering, lettering_bounds};
use crate::{Colour, Picture};

pub struct Overlay<'a> {
    pub picture: &'a mut Picture,
    pub window: Window,
    pub zoom: i32,
    labels: Vec<Rect>,
}

impl<'a> Overlay<'a> {
    pub fn new(picture: &'a mut Picture, window: Window, zoom: i32) -> Self {
        Self { picture, window, zoom: zoom.max(1), labels: Vec::new() }
    }

    /// From the window's pixels to the picture's.
    pub fn enlarged(&self, area: Rect) -> Rect {
        Rect::new(area.x * self.zoom, area.y * self.zoom, area.width * self.zoom, area.height * self.zoom)
    }

    /// The squares of the picture that show a map pixel.
    pub fn squares(&self, at: Point) -> impl Iterator<Item = Rect> + use<> {
        let zoom = self.zoom;
        let patches = self.window.patches(Rect::new(at.x, at.y, 1, 1));
        patches.map(move |patch| Rect::new(patch.target.x * zoom, patch.target.y * zoom, zoom, zoom))
    }

    pub fn line_width(&self) -> i32 {
        1 + self.zoom / 6
    }

    pub fn text_scale(&self) -> i32 {
        match self.zoom {
            ..=1 => 1,
            2..=7 => 2,
            _ => 3,
        }
    }

    pub fn stamp_centred(&mut self, stamp: &Picture, centre: Point) {
        self.picture.stamp(stamp, centre.offset(-stamp.width() / 2, -stamp.height() / 2));
    }

    /// Writes text above a point, as low as it fits among earlier labels. If `rows` rows are all taken, it is left
    /// out, since text on text cannot be read.
    pub fn label(&mut self, text: &str, colour: Colour, foot: Point, rows: i32) {
        let size = lettering_bounds(text, self.text_scale());
        let left = (foot.x - size.width / 2).min(self.picture.width() - size.width).max(0);
        let lowest = size.offset(left, (foot.y - size.height).max(0));
        // Two numbers that stood any closer would read as one.
        let gap = 3 * self.text_scale();
        let is_free = |place: &Rect| {
            let padded = Rect::new(place.x - gap, place.y, place.width + 2 * gap, place.height);
            // The latest labels are the likeliest to be in the way.
            place.y >= 0 && self.labels.iter().rev().all(|label| label.intersection(padded).is_empty())
        };
        if let Some(place) = (0..rows).map(|row| lowest.offset(0, -row * (size.height + 1))).find(is_free) {
            self.picture.stamp(&lettering(text, self.text_scale(), colour, palette::SHADOW), place.corner());
            self.labels.push(place);
        }
    }
}
