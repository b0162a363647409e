//! Signs that a picture was not cut as its artist meant.

use crate::bitmap::Bitmap;
use crate::split::DEFAULT_FRAME_WIDTH;
use crate::{Picture, Settings};

/// Fewer rows than this may be flying dirt rather than a figure.
const FIGURE_ROWS: usize = 4;
const LARGEST_SCALE_SOUGHT: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error("the last frame has only {found} of its {width} columns, so it was filled out with background")]
    NarrowLastFrame { found: u32, width: u32 },
    #[error("the last row of frames has only {found} of its {height} rows, so it was filled out with background")]
    ShortLastRow { found: u32, height: u32 },
    #[error("the image looks enlarged {0} times; if so, give a scale of {0}, and if not, a scale of 1")]
    LooksEnlarged(u32),
    #[error("the image may hold several rows of frames; give the frame's height as well as its width")]
    LooksLikeSeveralRows,
    #[error("frames {DEFAULT_FRAME_WIDTH} wide cut through the figures; give the frame's width, or cut at gaps")]
    CutsThroughFigures,
}

/// Doubts about each setting that was left to its default. Giving the setting ends the doubt.
pub(crate) fn doubts(picture: &Picture, settings: &Settings, frames: &[Bitmap]) -> Vec<Warning> {
    let mut doubts = Vec::new();
    if settings.scale.is_none() {
        doubts.extend(enlargement(picture).map(Warning::LooksEnlarged));
    }
    if settings.cut_at_gaps == Some(true) || picture.frame_width.is_some() {
        return doubts;
    }
    if settings.frame.is_none_or(|frame| frame.height.is_none()) && has_several_rows(frames) {
        doubts.push(Warning::LooksLikeSeveralRows);
    }
    if settings.frame.is_none() && cuts_through_figures(frames) {
        doubts.push(Warning::CutsThroughFigures);
    }
    doubts
}

fn enlargement(picture: &Picture) -> Option<u32> {
    let divides = |scale: &u32| picture.width().is_multiple_of(*scale) && picture.height().is_multiple_of(*scale);
    (2..=LARGEST_SCALE_SOUGHT).rev().filter(divides).find(|scale| {
        let mut pixels = picture.image.enumerate_pixels();
        pixels.all(|(x, y, _)| picture.colour(x, y) == picture.colour(x - x % scale, y - y % scale))
    })
}

/// Whether the frames are unusually tall, or hold figures one above another.
fn has_several_rows(frames: &[Bitmap]) -> bool {
    let mut filled = vec![false; frames[0].rows().count()];
    for (y, row) in frames.iter().flat_map(|frame| frame.rows().enumerate()) {
        filled[y] |= row.iter().any(|symbol| symbol.is_drawn());
    }
    let width = frames[0].rows().next().map_or(0, <[_]>::len);
    let figures = filled.split(|&filled| !filled).filter(|band| band.len() >= FIGURE_ROWS).count();
    figures > 1 || filled.len() > width.max(DEFAULT_FRAME_WIDTH as usize)
}

/// Whether a figure lies across a quarter of the borders between frames.
fn cuts_through_figures(frames: &[Bitmap]) -> bool {
    let is_cut = |pair: &&[Bitmap]| {
        let rows = pair[0].rows().zip(pair[1].rows());
        rows.filter(|(left, right)| left[left.len() - 1].is_drawn() && right[0].is_drawn()).count() >= FIGURE_ROWS
    };
    4 * frames.windows(2).filter(is_cut).count() >= frames.len()
}
