//! Writing pictures as a GIF. Each is stored as its difference from the one before, with a palette of its own.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use lemmus_engine::Rect;

use super::error::{ANIMATION_BYTES, ExportError};
use super::palette::Palette;
use crate::{Colour, Picture};

/// A GIF's unit of time.
const TICK: Duration = Duration::from_millis(10);
/// Browsers show a picture with a shorter delay than this for a tenth of a second.
const LEAST_TICKS: u128 = 2;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    shown: Picture,
    /// The latest picture, which is written once it is known how long it stays.
    waiting: Option<Frame<'static>>,
    /// Time that no written picture accounts for yet. Rounding errors are carried in it, and so never add up.
    owed: Duration,
}

impl GifWriter {
    pub fn new(width: i32, height: i32) -> Result<Self, ExportError> {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, shown: Picture::new(width, height), waiting: None, owed: Duration::ZERO })
    }

    /// Adds an opaque picture of the GIF's size.
    pub fn add(&mut self, picture: &Picture, time: Duration) -> Result<(), ExportError> {
        if let Some(area) = changed_area(&self.shown, picture) {
            self.write_waiting()?;
            self.waiting = Some(smallest_frame(&self.shown, picture, area));
            self.shown.pixels_mut().copy_from_slice(picture.pixels());
        }
        self.owed += time;
        Ok(())
    }

    /// Ends the file, with the last picture staying for some extra time.
    pub fn finish(mut self, pause: Duration) -> Result<Vec<u8>, ExportError> {
        self.owed += pause;
        self.write_waiting()?;
        Ok(self.encoder.into_inner()?)
    }

    fn write_waiting(&mut self) -> Result<(), ExportError> {
        let Some(mut frame) = self.waiting.take() else { return Ok(()) };
        frame.delay = (self.owed.as_millis() / TICK.as_millis()).clamp(LEAST_TICKS, u16::MAX.into()) as u16;
        self.owed = self.owed.saturating_sub(TICK * frame.delay.into());
        self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        if self.encoder.get_ref().len() > ANIMATION_BYTES { Err(ExportError::TooHeavy) } else { Ok(()) }
    }
}

fn changed_area(before: &Picture, after: &Picture) -> Option<Rect> {
    let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, None, 0);
    for y in (0..after.height()).filter(|&y| before.row(y) != after.row(y)) {
        let pairs = || before.row(y).iter().zip(after.row(y));
        left = left.min(pairs().position(|(old, new)| old != new)?);
        right = right.max(pairs().rposition(|(old, new)| old != new)?);
        (top, bottom) = (top.or(Some(y)), y);
    }
    top.map(|top| Rect::new(left as i32, top, (right - left + 1) as i32, bottom - top + 1))
}

/// Leaving unchanged pixels clear is by far the best while the view stands still. When it scrolls, the pixels that
/// happen to stay the same only break up patterns, so both ways are tried.
fn smallest_frame(before: &Picture, after: &Picture, area: Rect) -> Frame<'static> {
    let (old, new) = (pixels_in(before, area), pixels_in(after, area));
    let changes: Vec<_> = old.zip(new.clone()).map(|(old, new)| (old != new).then_some(new)).collect();
    let difference = encode(area, changes.iter().copied());
    if changes.iter().flatten().count() < after.pixels().len() / 16 {
        return difference;
    }
    std::cmp::min_by_key(difference, encode(area, new.map(Some)), |frame| frame.buffer.len())
}

fn pixels_in(picture: &Picture, area: Rect) -> impl Iterator<Item = Colour> + Clone {
    area.rows().flat_map(move |y| &picture.row(y)[area.x as usize..][..area.width as usize]).copied()
}

/// `None` leaves a pixel as it was.
fn encode(area: Rect, pixels: impl Iterator<Item = Option<Colour>> + Clone) -> Frame<'static> {
    let palette = Palette::nearest(pixels.clone().flatten(), u8::MAX.into());
    let (clear, mut index_of) = (palette.colours.len() as u8, palette.indexer());
    let mut indices = Vec::with_capacity(area.width as usize * area.height as usize);
    pixels.for_each(|pixel| indices.push(pixel.map_or(clear, &mut index_of)));
    let mut frame = Frame {
        left: area.x as u16,
        top: area.y as u16,
        width: area.width as u16,
        height: area.height as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(clear),
        palette: Some([palette.to_rgb(), vec![0; 3]].concat()),
        buffer: indices.into(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    frame
}
