//! Signs that a picture was not cut as its artist meant.

use crate::bitmap::Bitmap;
use crate::settings::DEFAULT_FRAME_WIDTH;
use crate::{SourceImage, SpriteSettings};

/// Anything smaller than these may be flying dirt rather than a figure.
pub(crate) const FIGURE_ROWS: usize = 4;
const FIGURE_PIXELS: usize = 16;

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
    #[error("frames {DEFAULT_FRAME_WIDTH} wide do not seem to fit the figures; give the frame's width, or cut at gaps")]
    GridDoesNotFit,
}

/// Warnings about the settings that were left to their defaults. Giving a setting ends its warning.
pub(crate) fn about_defaults(picture: &SourceImage, settings: &SpriteSettings, frames: &[Bitmap]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if settings.scale.is_none() {
        warnings.extend(picture.enlargement().map(Warning::LooksEnlarged));
    }
    if settings.cut_at_gaps == Some(true) || picture.frame_width.is_some() || settings.rectangles.is_some() {
        return warnings;
    }
    if settings.frame.is_none_or(|frame| frame.height.is_none()) && has_several_rows(frames) {
        warnings.push(Warning::LooksLikeSeveralRows);
    }
    if settings.frame.is_none() && (cuts_through_figures(frames) || holds_figures_side_by_side(frames)) {
        warnings.push(Warning::GridDoesNotFit);
    }
    warnings
}

/// Whether the frames are unusually tall, or hold figures one above another.
fn has_several_rows(frames: &[Bitmap]) -> bool {
    let mut filled = vec![false; frames[0].rows().count()];
    for (y, row) in frames.iter().flat_map(|frame| frame.rows().enumerate()) {
        filled[y] |= row.iter().any(|symbol| symbol.is_drawn());
    }
    let figures = filled.split(|&filled| !filled).filter(|band| band.len() >= FIGURE_ROWS).count();
    figures > 1 || filled.len() > frames[0].width.max(DEFAULT_FRAME_WIDTH as usize)
}

/// Whether a third of the frames hold more than one figure.
fn holds_figures_side_by_side(frames: &[Bitmap]) -> bool {
    let is_crowded = |frame: &&Bitmap| {
        let drawn_in_column = |x: usize| frame.rows().filter(|row| row[x].is_drawn()).count();
        let columns: Vec<usize> = (0..frame.width).map(drawn_in_column).collect();
        columns.split(|&drawn| drawn == 0).filter(|band| band.iter().sum::<usize>() >= FIGURE_PIXELS).count() > 1
    };
    3 * frames.iter().filter(is_crowded).count() >= frames.len()
}

/// Whether a figure lies across a quarter of the borders between frames.
fn cuts_through_figures(frames: &[Bitmap]) -> bool {
    let is_cut = |pair: &&[Bitmap]| {
        let rows = pair[0].rows().zip(pair[1].rows());
        rows.filter(|(left, right)| left[left.len() - 1].is_drawn() && right[0].is_drawn()).count() >= FIGURE_ROWS
    };
    4 * frames.windows(2).filter(is_cut).count() >= frames.len()
}
