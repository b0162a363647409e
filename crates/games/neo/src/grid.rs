//! Pictures of any kind of pixel, so that play and art share one way to turn and put together pieces.

use lemmus_engine::{Point, Rect};
use lemmus_render::{Colour, Picture, colour};

/// Goes from one number to another as `amount` goes from 0 to 255, rounding to the nearest.
#[inline]
pub fn mix(from: u8, to: u8, amount: u8) -> u8 {
    ((u16::from(from) * u16::from(255 - amount) + u16::from(to) * u16::from(amount) + 127) / 255) as u8
}

/// Play needs only a pixel's alpha, which is a `u8`. Art needs its [`Colour`].
pub trait Pixel: Copy + Default {
    fn alpha(self) -> u8;

    fn with_alpha(self, alpha: u8) -> Self;

    /// Either may be translucent.
    fn over(self, under: Self) -> Self;

    fn erased_by(self, eraser: Self) -> Self {
        self.with_alpha(mix(self.alpha(), 0, eraser.alpha()))
    }
}

impl Pixel for u8 {
    fn alpha(self) -> u8 {
        self
    }

    fn with_alpha(self, alpha: u8) -> Self {
        alpha
    }

    fn over(self, under: Self) -> Self {
        mix(under, 255, self)
    }
}

impl Pixel for Colour {
    fn alpha(self) -> u8 {
        self[3]
    }

    fn with_alpha(self, alpha: u8) -> Self {
        colour::with_alpha(self, alpha)
    }

    fn over(self, under: Self) -> Self {
        match self.alpha() {
            0 => under,
            255 => self,
            top => {
                let both = top.over(under.alpha());
                let share = (u16::from(top) * 255 / u16::from(both)) as u8;
                colour::mix(under, self, share).with_alpha(both)
            }
        }
    }
}

/// A quarter turn clockwise, a flip from left to right and one from top to bottom, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation {
    pub turned: bool,
    pub mirrored: bool,
    pub upside_down: bool,
}

impl Orientation {
    /// Something that has a value across and one down, after any turn.
    pub fn axes<T>(self, [across, down]: [T; 2]) -> [T; 2] {
        if self.turned { [down, across] } else { [across, down] }
    }

    /// Where an area comes to lie when the frame of this size around it is turned and flipped.
    pub fn area(self, mut area: Rect, frame: [i32; 2]) -> Rect {
        let [width, height] = self.axes(frame);
        if self.turned {
            area = Rect::new(width - area.y - area.height, area.x, area.height, area.width);
        }
        if self.mirrored {
            area.x = width - area.x - area.width;
        }
        if self.upside_down {
            area.y = height - area.y - area.height;
        }
        area
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    pub width: i32,
    pub height: i32,
    /// Rows from the top.
    pub pixels: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![T::default(); width as usize * height as usize] }
    }

    pub fn from_fn(width: i32, height: i32, pixel_at: impl Fn(i32, i32) -> T) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel_at(x, y)));
        }
        Self { width, height, pixels }
    }

    pub fn size(&self) -> [i32; 2] {
        [self.width, self.height]
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Pixels outside it are empty.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> T {
        let is_inside = (x as u32) < self.width as u32 && (y as u32) < self.height as u32;
        if is_inside { self.pixels[(y * self.width + x) as usize] } else { T::default() }
    }

    #[inline]
    pub fn span(&self, start: Point, length: usize) -> &[T] {
        &self.pixels[(start.y * self.width + start.x) as usize..][..length]
    }

    #[inline]
    pub fn span_mut(&mut self, start: Point, length: usize) -> &mut [T] {
        &mut self.pixels[(start.y * self.width + start.x) as usize..][..length]
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, pixels: self.pixels.iter().copied().map(change).collect() }
    }

    pub fn cropped(&self, area: Rect) -> Self {
        Self::from_fn(area.width, area.height, |x, y| self.get(area.x + x, area.y + y))
    }

    pub fn oriented(&self, orientation: Orientation) -> Self {
        let [width, height] = orientation.axes(self.size());
        Self::from_fn(width, height, |x, y| {
            let x = if orientation.mirrored { width - 1 - x } else { x };
            let y = if orientation.upside_down { height - 1 - y } else { y };
            if orientation.turned { self.get(y, width - 1 - x) } else { self.get(x, y) }
        })
    }

    /// Replaces each pixel under another picture by what `blend` makes of it and the one over it.
    pub fn blend(&mut self, other: &Self, corner: Point, blend: impl Fn(T, T) -> T) {
        let area = other.bounds().offset(corner.x, corner.y).intersection(self.bounds());
        for y in area.rows().filter(|_| !area.is_empty()) {
            let source = other.span(Point::new(area.x - corner.x, y - corner.y), area.width as usize);
            for (pixel, &new) in self.span_mut(Point::new(area.x, y), source.len()).iter_mut().zip(source) {
                *pixel = blend(*pixel, new);
            }
        }
    }
}

impl<T: Pixel> Grid<T> {
    /// The part that holds all that shows, or else one pixel.
    pub fn shown(&self) -> Rect {
        let shows = |x, y| self.get(x, y).alpha() != 0;
        let rows: Vec<_> = (0..self.height).filter(|&y| (0..self.width).any(|x| shows(x, y))).collect();
        let columns: Vec<_> = (0..self.width).filter(|&x| rows.iter().any(|&y| shows(x, y))).collect();
        match (columns.first().zip(columns.last()), rows.first().zip(rows.last())) {
            (Some((&left, &right)), Some((&top, &bottom))) => Rect::new(left, top, right - left + 1, bottom - top + 1),
            _ => Rect::new(0, 0, 1, 1),
        }
    }
}

impl From<Grid<Colour>> for Picture {
    fn from(grid: Grid<Colour>) -> Self {
        Self::from_pixels(grid.width, grid.height, grid.pixels)
    }
}

impl From<&Picture> for Grid<Colour> {
    fn from(picture: &Picture) -> Self {
        Self { width: picture.width(), height: picture.height(), pixels: picture.pixels().to_vec() }
    }
}
