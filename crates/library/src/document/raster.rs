//! Which pixels a piece covers. Integers only, so that a level is the same on every machine.

use lemmus_engine::{Point, Rect};

use super::noise::{self, PEAK};
use super::piece::around;
use super::{Mode, Piece, Shape};

/// Outlines are worked out in this many parts of a pixel.
const FINE: i32 = 16;
const STEPS_ROUND_A_CORNER: i32 = 6;

/// Whether any repeat of a piece takes in this pixel.
pub fn covers(piece: &Piece, at: Point) -> bool {
    let mut is_covered = false;
    for offset in piece.offsets() {
        cover(piece, Rect::new(at.x - offset.x, at.y - offset.y, 1, 1), |_| is_covered = true);
    }
    is_covered
}

/// Calls `visit` with each pixel of `window` that the piece's first repeat covers.
pub fn cover(piece: &Piece, window: Rect, mut visit: impl FnMut(Point)) {
    let area = piece.reach().intersection(window);
    if area.is_empty() {
        return;
    }
    let mut stencil = Stencil::new(area.grown(piece.rough));
    stencil.draw(piece);
    let bounds = piece.shape.bounds();
    for y in area.rows() {
        for x in area.columns() {
            let at = Point::new(x, y);
            if stencil.get(if piece.rough == 0 { at } else { wander(piece, bounds, at) }) {
                visit(at);
            }
        }
    }
}

/// The point of the exact shape that shows at a pixel of the rough one. The noise moves with the shape.
fn wander(piece: &Piece, bounds: Rect, at: Point) -> Point {
    let (x, y) = (at.x - bounds.x, at.y - bounds.y);
    let shift = |reach: i32, seed: u32| {
        let seed = piece.seed.wrapping_mul(4).wrapping_add(seed);
        let (broad, fine) = (8 + 3 * piece.rough, 4 + piece.rough / 2);
        let swell = 3 * noise::smooth(x, y, broad, seed) + noise::smooth(x, y, fine, seed + 1);
        (swell * reach / (4 * PEAK) + FINE / 2).div_euclid(FINE)
    };
    // Floors must stay fit to walk on, so only undersides get the whole of it. The floor of a hole is its bottom.
    let depth = y.clamp(0, bounds.height);
    let from_floor = if matches!(piece.mode, Mode::Erase | Mode::Hollow) { bounds.height - depth } else { depth };
    let reach = piece.rough * FINE;
    at.offset(shift(reach, 0), shift(reach / 4 + reach * 3 / 4 * from_floor / bounds.height.max(1), 2))
}

struct Stencil {
    area: Rect,
    pixels: Vec<bool>,
}

impl Stencil {
    fn new(area: Rect) -> Self {
        Self { area, pixels: vec![false; (area.width * area.height) as usize] }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.area.y) * self.area.width + x - self.area.x) as usize
    }

    fn get(&self, at: Point) -> bool {
        self.area.contains(at) && self.pixels[self.index(at.x, at.y)]
    }

    fn draw(&mut self, piece: &Piece) {
        let fine = |points: &[Point]| points.iter().map(|at| Point::new(at.x * FINE, at.y * FINE)).collect::<Vec<_>>();
        match &piece.shape {
            Shape::Rect(area) => {
                let corner = |right, down| area.corner().offset(right * area.width, down * area.height);
                let corners = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
                self.polygon(&rounded(&fine(&corners), piece.round * FINE));
            }
            Shape::Ellipse(area) => {
                self.ellipse(Rect::new(area.x * FINE, area.y * FINE, area.width * FINE, area.height * FINE));
            }
            Shape::Polygon(points) => self.polygon(&rounded(&fine(points), piece.round * FINE)),
            Shape::Line { points, thickness } => self.line(&fine(points), thickness * FINE / 2),
            Shape::Picture { picture, at } => {
                for y in self.area.rows() {
                    for x in self.area.columns() {
                        let index = self.index(x, y);
                        self.pixels[index] = picture.colour(Point::new(x - at.x, y - at.y)).is_some();
                    }
                }
            }
        }
    }

    /// The rows whose centres lie within fine bounds, each with that centre.
    fn rows(&self, bounds: Rect) -> impl Iterator<Item = (i32, i32)> + use<> {
        let top = first_pixel_from(bounds.y).max(self.area.y);
        let bottom = first_pixel_from(bounds.rows().end).min(self.area.rows().end);
        (top..bottom).map(|y| (y, y * FINE + FINE / 2))
    }

    /// Sets the pixels of a row whose centres lie between two fine positions.
    fn span(&mut self, y: i32, left: i32, right: i32) {
        let index = |x| self.index(first_pixel_from(x).clamp(self.area.x, self.area.columns().end), y);
        let span = index(left)..index(right);
        self.pixels[span].fill(true);
    }

    fn polygon(&mut self, points: &[Point]) {
        let mut crossings = Vec::new();
        for (y, centre) in self.rows(around(points)) {
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            crossings.clear();
            crossings.extend(edges.filter(|(from, to)| (from.y <= centre) != (to.y <= centre)).map(|(from, to)| {
                let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
                top.x + scale(bottom.x - top.x, centre - top.y, bottom.y - top.y)
            }));
            crossings.sort_unstable();
            for &[left, right] in crossings.as_chunks().0 {
                self.span(y, left, right);
            }
        }
    }

    fn ellipse(&mut self, bounds: Rect) {
        let (middle, radius) = (bounds.centre(), bounds.height / 2);
        for (y, centre) in self.rows(bounds) {
            let chord = (i64::from(radius).pow(2) - i64::from(centre - middle.y).pow(2)).isqrt() as i32;
            let half = scale(chord, bounds.width / 2, radius);
            self.span(y, middle.x - half, middle.x + half);
        }
    }

    fn line(&mut self, points: &[Point], radius: i32) {
        for point in points {
            self.ellipse(Rect::new(point.x, point.y, 0, 0).grown(radius));
        }
        for (&from, &to) in points.iter().zip(points.iter().skip(1)) {
            let length = distance(from, to);
            let (dx, dy) = (scale(from.y - to.y, radius, length), scale(to.x - from.x, radius, length));
            self.polygon(&[from.offset(dx, dy), to.offset(dx, dy), to.offset(-dx, -dy), from.offset(-dx, -dy)]);
        }
    }
}

/// Replaces each corner with a parabola that starts `reach` before it, or half way along a short side.
fn rounded(points: &[Point], reach: i32) -> Vec<Point> {
    if reach == 0 {
        return points.to_vec();
    }
    let between = |from: Point, to: Point, part, whole| {
        from.offset(scale(to.x - from.x, part, whole), scale(to.y - from.y, part, whole))
    };
    let curves = points.iter().enumerate().flat_map(|(index, &corner)| {
        let [start, end] = [index + points.len() - 1, index + 1].map(|neighbour| {
            let neighbour = points[neighbour % points.len()];
            let length = distance(corner, neighbour);
            between(corner, neighbour, reach.min(length / 2), length)
        });
        (0..=STEPS_ROUND_A_CORNER).map(move |step| {
            let along = |from, to| between(from, to, step, STEPS_ROUND_A_CORNER);
            along(along(start, corner), along(corner, end))
        })
    });
    curves.collect()
}

fn first_pixel_from(fine: i32) -> i32 {
    (fine + FINE / 2 - 1).div_euclid(FINE)
}

fn scale(value: i32, part: i32, whole: i32) -> i32 {
    (i64::from(value) * i64::from(part) / i64::from(whole.max(1))) as i32
}

fn distance(from: Point, to: Point) -> i32 {
    (i64::from(to.x - from.x).pow(2) + i64::from(to.y - from.y).pow(2)).isqrt() as i32
}
