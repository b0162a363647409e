//! A source image, decoded within limits.

use std::cmp::Reverse;
use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};
use rustc_hash::FxHashMap;

use crate::limits::{MAX_IMAGE_PIXELS, MAX_SIDE};
use crate::{Error, Result, Rgb};

/// Pixels with less alpha than this are background.
const OPAQUE_FROM: u8 = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) image: RgbaImage,
    /// The width of a frame, where the file itself says it.
    pub(crate) frame_width: Option<u32>,
}

impl Picture {
    /// Reads a PNG, GIF or BMP. The frames of an animated GIF are laid side by side.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let is_supported = |format: &_| matches!(format, ImageFormat::Png | ImageFormat::Gif | ImageFormat::Bmp);
        let format = image::guess_format(bytes).ok().filter(is_supported).ok_or(Error::NotAnImage)?;
        let reader = || ImageReader::with_format(Cursor::new(bytes), format);
        let (width, height) = reader().into_dimensions()?;
        check_size(width, height)?;
        match format {
            ImageFormat::Gif => Self::decode_gif(bytes, width, height),
            _ => Ok(reader().decode()?.into_rgba8().into()),
        }
    }

    fn decode_gif(bytes: &[u8], width: u32, height: u32) -> Result<Self> {
        let mut decoder = GifDecoder::new(Cursor::new(bytes))?;
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(16 * MAX_IMAGE_PIXELS);
        image::ImageDecoder::set_limits(&mut decoder, limits)?;
        let mut frames = Vec::new();
        for frame in decoder.into_frames() {
            check_size(width * (frames.len() as u32 + 1), height)?;
            frames.push(frame?.into_buffer());
        }
        check_size(width * frames.len() as u32, height)?;
        let mut image = RgbaImage::new(width * frames.len() as u32, height);
        for (index, frame) in (0..).zip(&frames) {
            imageops::replace(&mut image, frame, index * i64::from(width), 0);
        }
        Ok(Self { image, frame_width: (frames.len() > 1).then_some(width) })
    }

    pub fn width(&self) -> u32 {
        self.image.width()
    }

    pub fn height(&self) -> u32 {
        self.image.height()
    }

    pub fn into_image(self) -> RgbaImage {
        self.image
    }

    /// `None` where the picture is transparent, and outside it.
    pub(crate) fn colour(&self, x: u32, y: u32) -> Option<Rgb> {
        self.image.get_pixel_checked(x, y).and_then(visible)
    }

    pub(crate) fn has_transparency(&self) -> bool {
        self.image.pixels().any(|pixel| visible(pixel).is_none())
    }

    /// Every visible colour and its number of pixels, commonest first.
    pub(crate) fn census(&self) -> Vec<(Rgb, usize)> {
        let mut counts = FxHashMap::<Rgb, usize>::default();
        for colour in self.image.pixels().filter_map(visible) {
            *counts.entry(colour).or_default() += 1;
        }
        let mut census: Vec<_> = counts.into_iter().collect();
        census.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        census
    }

    /// Keeps the top left pixel of each block of `scale` by `scale`.
    pub(crate) fn reduced(&self, scale: u32) -> Self {
        let (width, height) = (self.width().div_ceil(scale), self.height().div_ceil(scale));
        Self {
            image: RgbaImage::from_fn(width, height, |x, y| self.image[(x * scale, y * scale)]),
            frame_width: self.frame_width.map(|width| width.div_ceil(scale)),
        }
    }
}

impl From<RgbaImage> for Picture {
    fn from(image: RgbaImage) -> Self {
        Self { image, frame_width: None }
    }
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::ImageTooLarge,
            _ => Self::DamagedImage(error.to_string()),
        }
    }
}

pub(crate) fn encode_png(image: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::DamagedImage("it has no pixels".into())),
        1..=MAX_IMAGE_PIXELS if width.max(height) <= MAX_SIDE => Ok(()),
        _ => Err(Error::ImageTooLarge),
    }
}

fn visible(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<Rgb> {
    (alpha >= OPAQUE_FROM).then_some(Rgb([red, green, blue]))
}
