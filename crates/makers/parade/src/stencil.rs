//! An animation in the form that is quickest to draw.

use std::ops::Range;

use crate::{Animation, Ink};

pub(crate) struct InkStencil {
    pub width: i32,
    pub height: i32,
    /// At most 255. Any more colours are drawn in the last.
    pub inks: Vec<Ink>,
    pub frames: Vec<Vec<StencilRow>>,
    /// The ground pixel under the feet.
    pub foot: (i32, i32),
}

#[derive(Clone)]
pub(crate) struct StencilRow {
    /// The columns that are not clear.
    pub drawn: Vec<Range<i32>>,
    /// For each column, its place among the inks.
    pub inks: Vec<u8>,
}

impl InkStencil {
    pub fn of(animation: &Animation) -> Self {
        let Animation { width, height, anchor, .. } = *animation;
        let (mut inks, mut frames, mut floor) = (Vec::new(), Vec::new(), 0);
        for frame in &animation.frames {
            let mut rows = vec![StencilRow { drawn: Vec::new(), inks: vec![0; width as usize] }; height as usize];
            for run in &frame.runs {
                if inks.len() < u8::MAX.into() && !inks.contains(&run.ink) {
                    inks.push(run.ink);
                }
                let number = inks.iter().position(|&ink| ink == run.ink).unwrap_or(inks.len() - 1);
                let row = &mut rows[run.y as usize];
                row.inks[run.x as usize..][..run.length as usize].fill(number as u8);
                match row.drawn.last_mut() {
                    Some(span) if span.end == run.x => span.end += run.length,
                    _ => row.drawn.push(run.x..run.x + run.length),
                }
                floor = floor.max(run.y + 1);
            }
            frames.push(rows);
        }
        // An anchor that nobody chose is under the middle of the sheet's cell, which may be far from the figure.
        let x = if (0..width).contains(&anchor.0) { anchor.0 } else { width / 2 };
        let foot = (x, if anchor.1 == height { floor } else { anchor.1 });
        Self { width, height, inks, frames, foot }
    }
}
