//! Rectangles of pixels.

use std::fmt;

use lemmus_engine::{Point, Rect};

use crate::colour::{self, Colour};

pub type Picture = Raster<Colour>;

/// Pixels of any kind. Their default value is called clear here.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Raster<P> {
    width: i32,
    height: i32,
    pixels: Vec<P>,
}

impl<P: Copy + Default> Raster<P> {
    /// A picture that is clear all over.
    pub fn new(width: i32, height: i32) -> Self {
        Self::filled(width, height, P::default())
    }

    pub fn filled(width: i32, height: i32, pixel: P) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, pixels: vec![pixel; width as usize * height as usize] }
    }

    pub fn from_fn(width: i32, height: i32, mut pixel_at: impl FnMut(i32, i32) -> P) -> Self {
        let mut picture = Self::new(width, height);
        for y in 0..picture.height {
            for (x, pixel) in (0..).zip(picture.row_mut(y)) {
                *pixel = pixel_at(x, y);
            }
        }
        picture
    }

    /// Takes rows from the top.
    ///
    /// # Panics
    /// If the number of pixels is not `width * height`.
    pub fn from_pixels(width: i32, height: i32, pixels: Vec<P>) -> Self {
        assert_eq!(pixels.len(), width as usize * height as usize, "the pixels must fill the picture");
        Self { width, height, pixels }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn size(&self) -> [i32; 2] {
        [self.width, self.height]
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Rows from the top.
    pub fn pixels(&self) -> &[P] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [P] {
        &mut self.pixels
    }

    #[inline]
    pub fn row(&self, y: i32) -> &[P] {
        &self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    #[inline]
    pub fn row_mut(&mut self, y: i32) -> &mut [P] {
        &mut self.pixels[y as usize * self.width as usize..][..self.width as usize]
    }

    /// Pixels outside the picture are clear.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> P {
        self.index(x, y).map_or(P::default(), |index| self.pixels[index])
    }

    /// A pixel of the endless pattern that this picture makes.
    #[inline]
    pub fn repeated(&self, x: i32, y: i32) -> P {
        self.get(x.rem_euclid(self.width.max(1)), y.rem_euclid(self.height.max(1)))
    }

    /// Writes outside the picture are dropped.
    #[inline]
    pub fn set(&mut self, x: i32, y: i32, pixel: P) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = pixel;
        }
    }

    /// Replaces each pixel under another picture by what `blend` makes of it and the one over it.
    #[inline]
    pub fn blend(&mut self, other: &Self, corner: Point, blend: impl Fn(P, P) -> P) {
        let area = other.bounds().offset(corner.x, corner.y).intersection(self.bounds());
        if area.is_empty() {
            return;
        }
        for y in area.rows() {
            let source = &other.row(y - corner.y)[(area.x - corner.x) as usize..];
            for (pixel, &top) in self.row_mut(y)[area.x as usize..].iter_mut().zip(source) {
                *pixel = blend(*pixel, top);
            }
        }
    }

    pub fn map<Q>(&self, change: impl Fn(P) -> Q) -> Raster<Q> {
        Raster { width: self.width, height: self.height, pixels: self.pixels.iter().copied().map(change).collect() }
    }

    /// The least area that holds all the pixels which pass a test, if any does.
    pub fn bounds_where(&self, test: impl Fn(P) -> bool) -> Option<Rect> {
        self.bounds().trimmed(|at| test(self.get(at.x, at.y)))
    }

    /// What lies outside this picture comes out clear.
    pub fn cropped(&self, area: Rect) -> Self {
        Self::from_fn(area.width, area.height, |x, y| self.get(area.x + x, area.y + y))
    }

    /// Swaps left and right.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(self.width - 1 - x, y))
    }

    pub fn upside_down(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(x, self.height - 1 - y))
    }

    /// Turns each pixel into a square of `factor` by `factor`.
    pub fn enlarge(&mut self, factor: i32) {
        if factor <= 1 {
            return;
        }
        let (width, height) = (self.width as usize, self.height as usize);
        self.resize(self.width * factor, self.height * factor);
        let (factor, wide) = (factor as usize, self.width as usize);
        // Working backwards, no pixel is overwritten before it has been read.
        for y in (0..height).rev() {
            let start = y * factor * wide;
            for x in (0..width).rev() {
                let pixel = self.pixels[y * width + x];
                self.pixels[start + x * factor..][..factor].fill(pixel);
            }
            for copy in 1..factor {
                self.pixels.copy_within(start..start + wide, start + copy * wide);
            }
        }
    }

    /// Changes the size and keeps the memory. The pixels are left in no useful order.
    pub(crate) fn resize(&mut self, width: i32, height: i32) {
        (self.width, self.height) = (width.max(0), height.max(0));
        self.pixels.resize(self.width as usize * self.height as usize, P::default());
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (x as u32) < self.width as u32 && (y as u32) < self.height as u32;
        is_inside.then(|| y as usize * self.width as usize + x as usize)
    }
}

impl Picture {
    /// Four bytes a pixel.
    pub fn as_bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn is_opaque(&self) -> bool {
        // With no early exit, many pixels are tested at once.
        let [.., alpha] =
            self.pixels.iter().fold(u32::MAX, |all, &pixel| all & u32::from_ne_bytes(pixel)).to_ne_bytes();
        alpha == u8::MAX
    }

    /// Lays a colour, which may be translucent, over an area.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.intersection(self.bounds());
        if area.is_empty() {
            return;
        }
        for y in area.rows() {
            let span = &mut self.row_mut(y)[area.x as usize..][..area.width as usize];
            match colour[3] {
                u8::MAX => span.fill(colour),
                _ => span.iter_mut().for_each(|pixel| *pixel = colour::over(colour, *pixel)),
            }
        }
    }

    /// Lays another picture over this one, with its top left corner at the given point.
    pub fn stamp(&mut self, stamp: &Self, corner: Point) {
        self.blend(stamp, corner, |under, top| colour::over(top, under));
    }
}

impl From<image::RgbaImage> for Picture {
    fn from(image: image::RgbaImage) -> Self {
        Self::from_pixels(image.width() as i32, image.height() as i32, image.as_chunks().0.to_vec())
    }
}

impl<P> fmt::Debug for Raster<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Raster({}x{})", self.width, self.height)
    }
}
