//! A dark edge round a sprite, so that it shows on any background and stands out from its neighbours.

use crate::bitmap::Bitmap;
use crate::{Anchor, Run, Sprite, Symbol};

impl Sprite {
    /// The same sprite, a pixel larger on each side, with an edge of [`Symbol::DETAIL`].
    pub fn outlined(self) -> Self {
        let (width, height) = (self.width + 2, self.height + 2);
        let outline = |runs: &Vec<Run>| {
            let mut bitmap = Bitmap::blank(width.into(), height.into());
            for (across, down) in [(1, 0), (0, 1), (2, 1), (1, 2)] {
                pixels(runs).for_each(|(x, y, _)| bitmap.set(x + across, y + down, Symbol::DETAIL));
            }
            pixels(runs).for_each(|(x, y, symbol)| bitmap.set(x + 1, y + 1, symbol));
            bitmap.runs()
        };
        let anchor = Anchor { x: self.anchor.x + 1, y: self.anchor.y + 1 };
        Self { width, height, anchor, frames: self.frames.iter().map(outline).collect(), ..self }
    }
}

fn pixels(runs: &[Run]) -> impl Iterator<Item = (u32, u32, Symbol)> {
    runs.iter().flat_map(|run| (run.x..run.x + run.length).map(|x| (x.into(), run.y.into(), run.symbol)))
}
