//! A source image, decoded within limits.

use std::cmp::Reverse;
use std::io::Cursor;
use std::sync::OnceLock;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Frames, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};
use rustc_hash::FxHashMap;

use crate::limits::{MAX_IMAGE_PIXELS, MAX_SIDE};
use crate::{Error, Result, Rgb};

/// Pixels with less alpha than this are background.
const OPAQUE_FROM: u8 = 128;
const LARGEST_SCALE_SOUGHT: u32 = 16;

/// Whatever takes a pass over all its pixels is worked out once, since many sprites may come from one picture.
#[derive(Clone, Debug)]
pub struct SourceImage {
    pub(crate) image: RgbaImage,
    /// The width of a frame, where the file itself says it.
    pub(crate) frame_width: Option<u32>,
    commonest_if_opaque: OnceLock<Option<Rgb>>,
    enlargement: OnceLock<Option<u32>>,
    /// By scale.
    reductions: OnceLock<Vec<OnceLock<SourceImage>>>,
}

impl SourceImage {
    /// Reads a PNG, GIF or BMP. The frames of an animated GIF or PNG are laid side by side.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let is_supported = |format: &_| matches!(format, ImageFormat::Png | ImageFormat::Gif | ImageFormat::Bmp);
        let format = image::guess_format(bytes).ok().filter(is_supported).ok_or(Error::NotAnImage)?;
        let reader = || ImageReader::with_format(Cursor::new(bytes), format);
        let (width, height) = reader().into_dimensions()?;
        check_size(width, height)?;
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(16 * MAX_IMAGE_PIXELS);
        if format == ImageFormat::Gif {
            let mut decoder = GifDecoder::new(Cursor::new(bytes))?;
            decoder.set_limits(limits)?;
            return Self::side_by_side(decoder.into_frames(), width, height);
        }
        if format == ImageFormat::Png {
            let decoder = PngDecoder::with_limits(Cursor::new(bytes), limits)?;
            if decoder.is_apng()? {
                return Self::side_by_side(decoder.apng()?.into_frames(), width, height);
            }
        }
        Ok(reader().decode()?.into_rgba8().into())
    }

    fn side_by_side(animation: Frames, width: u32, height: u32) -> Result<Self> {
        let mut frames = Vec::new();
        for frame in animation {
            check_size(width * (frames.len() as u32 + 1), height)?;
            frames.push(frame?.into_buffer());
        }
        check_size(width * frames.len() as u32, height)?;
        let mut image = RgbaImage::new(width * frames.len() as u32, height);
        for (index, frame) in (0..).zip(&frames) {
            imageops::replace(&mut image, frame, index * i64::from(width), 0);
        }
        Ok(Self { frame_width: (frames.len() > 1).then_some(width), ..image.into() })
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
    pub(crate) fn colour_counts(&self) -> Vec<(Rgb, usize)> {
        let mut counts = FxHashMap::<Rgb, usize>::default();
        for colour in self.image.pixels().filter_map(visible) {
            *counts.entry(colour).or_default() += 1;
        }
        let mut colour_counts: Vec<_> = counts.into_iter().collect();
        colour_counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        colour_counts
    }

    /// The commonest colour, if no pixel is transparent.
    pub(crate) fn commonest_if_opaque(&self) -> Option<Rgb> {
        *self.commonest_if_opaque.get_or_init(|| {
            if self.has_transparency() { None } else { self.colour_counts().first().map(|&(colour, _)| colour) }
        })
    }

    /// The size of the blocks of one colour that the whole picture is made of, if above 1.
    pub(crate) fn enlargement(&self) -> Option<u32> {
        let is_enlarged_by = |&scale: &u32| {
            let is_as_corner = |(x, y, _)| self.colour(x, y) == self.colour(x - x % scale, y - y % scale);
            self.width().is_multiple_of(scale)
                && self.height().is_multiple_of(scale)
                && self.image.enumerate_pixels().all(is_as_corner)
        };
        *self.enlargement.get_or_init(|| (2..=LARGEST_SCALE_SOUGHT).rev().find(is_enlarged_by))
    }

    /// Keeps the top left pixel of each block of `scale` by `scale`.
    pub(crate) fn reduced(&self, scale: u8) -> &Self {
        if scale == 1 {
            return self;
        }
        let reductions = self.reductions.get_or_init(|| vec![OnceLock::new(); 1 << u8::BITS]);
        reductions[usize::from(scale)].get_or_init(|| {
            let scale = u32::from(scale);
            let (width, height) = (self.width().div_ceil(scale), self.height().div_ceil(scale));
            let image = RgbaImage::from_fn(width, height, |x, y| self.image[(x * scale, y * scale)]);
            Self { frame_width: self.frame_width.map(|width| width.div_ceil(scale)), ..image.into() }
        })
    }
}

impl From<RgbaImage> for SourceImage {
    fn from(image: RgbaImage) -> Self {
        let (commonest_if_opaque, enlargement, reductions) = Default::default();
        Self { image, frame_width: None, commonest_if_opaque, enlargement, reductions }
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
