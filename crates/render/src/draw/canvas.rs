//! A picture seen as a window on a map that may wrap.

use std::ops::Range;

use lemmus_engine::{Point, Rect, Topology};

use crate::art::Sprite;
use crate::colour::{self, rgb};
use crate::{Colour, Picture};

/// What lies beyond an edge that does not wrap.
const OUTSIDE: Colour = rgb(0x0B0C12);

/// Changes a picture's colours as it is drawn.
pub trait Tint: Fn(Colour) -> Colour + Copy {}

impl<T: Fn(Colour) -> Colour + Copy> Tint for T {}

pub fn untinted(colour: Colour) -> Colour {
    colour
}

pub struct Canvas<'a> {
    picture: &'a mut Picture,
    pub window: Window,
}

/// Which part of a map shows.
#[derive(Clone, Copy)]
pub struct Window {
    corner: Point,
    /// The part of the view that is on the map or on one of its repeats.
    on_map: Rect,
    pub topology: Topology,
}

/// One appearance of an area in a window.
#[derive(Clone, Copy)]
pub struct Patch {
    /// The part of the area that shows, in the area's own coordinates on the map.
    pub part: Rect,
    /// Where in the window that part's top left corner is.
    pub target: Point,
}

impl Patch {
    /// What it covers in the window.
    pub fn target_area(self) -> Rect {
        Rect::new(self.target.x, self.target.y, self.part.width, self.part.height)
    }
}

impl Window {
    fn new(area: Rect, topology: Topology) -> Self {
        let mut map = topology.bounds();
        if topology.wraps_x {
            (map.x, map.width) = (area.x, area.width);
        }
        if topology.wraps_y {
            (map.y, map.height) = (area.y, area.height);
        }
        Self { corner: area.corner(), on_map: area.intersection(map), topology }
    }

    /// Every appearance of an area: none if it is out of sight, and several if the map repeats.
    pub fn patches(self, area: Rect) -> impl Iterator<Item = Patch> {
        let Topology { width, height, wraps_x, wraps_y } = self.topology;
        let across = repeats(area.columns(), self.on_map.columns(), width, wraps_x);
        let down = repeats(area.rows(), self.on_map.rows(), height, wraps_y);
        down.flat_map(move |dy| across.clone().map(move |dx| (dx, dy))).filter_map(move |(dx, dy)| {
            let seen = area.offset(dx, dy).intersection(self.on_map);
            let target = seen.corner().offset(-self.corner.x, -self.corner.y);
            (!seen.is_empty()).then_some(Patch { part: seen.offset(-dx, -dy), target })
        })
    }
}

/// The shifts along one axis that may bring a span into sight.
fn repeats(span: Range<i32>, seen: Range<i32>, period: i32, wraps: bool) -> impl Iterator<Item = i32> + Clone {
    let turns = if wraps && period > 0 {
        (seen.start - span.end).div_euclid(period) + 1..=(seen.end - 1 - span.start).div_euclid(period)
    } else {
        0..=0
    };
    turns.map(move |turn| turn * period)
}

impl<'a> Canvas<'a> {
    /// Sizes the picture and paints all that is off the map. The rest is the caller's to cover.
    pub fn new(picture: &'a mut Picture, area: Rect, topology: Topology) -> Self {
        let window = Window::new(area, topology);
        picture.resize(area.width, area.height);
        if window.on_map != area {
            picture.pixels_mut().fill(OUTSIDE);
        }
        Self { picture, window }
    }

    /// The pixels that show row `y` of a patch.
    #[inline]
    pub fn span(&mut self, patch: Patch, y: i32) -> &mut [Colour] {
        &mut self.picture.row_mut(patch.target.y + y - patch.part.y)[patch.target.x as usize..]
            [..patch.part.width as usize]
    }

    /// Lays the colour that `colour_at` gives for each point over all that shows of an area.
    #[inline]
    pub fn paint(&mut self, area: Rect, colour_at: impl Fn(Point) -> Colour) {
        for patch in self.window.patches(area) {
            for y in patch.part.rows() {
                for (x, pixel) in (patch.part.x..).zip(self.span(patch, y)) {
                    *pixel = colour::over(colour_at(Point::new(x, y)), *pixel);
                }
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        for patch in self.window.patches(area) {
            self.picture.fill(patch.target_area(), colour);
        }
    }

    /// Lays a picture over an area, repeating it from the top left corner.
    pub fn tile(&mut self, area: Rect, picture: &Picture, tint: impl Tint) {
        if picture.bounds().is_empty() {
            return;
        }
        for patch in self.window.patches(area) {
            for y in patch.part.rows() {
                let row = picture.row((y - area.y) % picture.height());
                let mut source = &row[((patch.part.x - area.x) % picture.width()) as usize..];
                let mut rest = self.span(patch, y);
                while !rest.is_empty() {
                    let (span, after) = rest.split_at_mut(source.len().min(rest.len()));
                    for (pixel, &top) in span.iter_mut().zip(source).filter(|(_, top)| !colour::is_clear(**top)) {
                        *pixel = colour::over(tint(top), *pixel);
                    }
                    (rest, source) = (after, row);
                }
            }
        }
    }

    pub fn sprite(&mut self, sprite: &Sprite, at: Point, tint: impl Tint) {
        self.tile(sprite.area(at), &sprite.picture, tint);
    }
}
