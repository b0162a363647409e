//! Terrain painted in another program.

use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

use image::codecs::png::{CompressionType, FilterType, PngDecoder, PngEncoder};
use image::{DynamicImage, ImageDecoder, Rgba, RgbaImage};
use lemmus_engine::{Point, Rect};
use lemmus_files::{FormatError, FormatResult};

use super::limits::{FILE_BYTES, PICTURE_HEIGHT, PICTURE_WIDTH};

/// A PNG. Transparent pixels are air; in a picture that has none, black ones are.
#[derive(Clone, PartialEq, Eq)]
pub struct PiecePicture {
    /// Its path from the level's folder, or `None` if the level's file holds it.
    pub file: Option<String>,
    /// Whether it is laid with left and right swapped.
    pub is_mirrored: bool,
    png: Arc<[u8]>,
    pixels: Arc<RgbaImage>,
    black_is_air: bool,
}

impl PiecePicture {
    pub fn from_png(png: &[u8]) -> FormatResult<Self> {
        if png.len() > FILE_BYTES {
            return Err(FormatError::new(format!("the picture is larger than {} MB", FILE_BYTES >> 20)));
        }
        let unreadable =
            |error| FormatError::new(format!("the picture cannot be read ({error}); save it again as a PNG"));
        let mut allowance = image::Limits::default();
        allowance.max_alloc = Some(64 << 20);
        let decoder = PngDecoder::with_limits(Cursor::new(png), allowance).map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if width > PICTURE_WIDTH || height > PICTURE_HEIGHT {
            return Err(FormatError::new(format!(
                "the picture is {width} by {height} pixels; crop it to {PICTURE_WIDTH} by {PICTURE_HEIGHT} or less"
            )));
        }
        let pixels = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
        Ok(Self::new(png, pixels))
    }

    /// A picture of this size, with air where there is no colour.
    pub fn from_fn(size: Rect, colour_at: impl Fn(Point) -> Option<[u8; 3]>) -> Self {
        let pixel = |x: u32, y: u32| match colour_at(Point::new(x as i32, y as i32)) {
            // True black would be air if the picture had no other.
            Some([0, 0, 0]) => Rgba([0, 0, 1, u8::MAX]),
            Some([red, green, blue]) => Rgba([red, green, blue, u8::MAX]),
            None => Rgba([0; 4]),
        };
        let mut png = Vec::new();
        // Terrain repeats a few tiles, which compresses best when it is not filtered.
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
        let pixels = RgbaImage::from_fn(size.width as u32, size.height as u32, pixel);
        pixels.write_with_encoder(encoder).expect("memory can be written");
        Self::new(&png, pixels)
    }

    fn new(png: &[u8], pixels: RgbaImage) -> Self {
        let black_is_air = pixels.pixels().all(|pixel| is_opaque(pixel.0));
        Self { file: None, is_mirrored: false, png: png.into(), pixels: pixels.into(), black_is_air }
    }

    pub fn png(&self) -> &[u8] {
        &self.png
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.pixels.width() as i32, self.pixels.height() as i32)
    }

    /// The colour of a solid pixel, or `None` for air.
    pub fn colour(&self, at: Point) -> Option<[u8; 3]> {
        let x = if self.is_mirrored { self.bounds().width - 1 - at.x } else { at.x };
        let pixel @ [red, green, blue, _] = self.pixels.get_pixel_checked(x as u32, at.y as u32)?.0;
        Some([red, green, blue]).filter(|&colour| is_opaque(pixel) && !(self.black_is_air && colour == [0; 3]))
    }
}

fn is_opaque([.., alpha]: [u8; 4]) -> bool {
    alpha >= 128
}

impl fmt::Debug for PiecePicture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "PiecePicture({:?}, {}x{})", self.file, self.pixels.width(), self.pixels.height())
    }
}
