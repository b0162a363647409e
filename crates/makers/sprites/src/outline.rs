//! A dark edge round a sprite, so that it shows on any background and stands out from its neighbours.

use crate::bitmap::Bitmap;
use crate::{Anchor, Run, Sprite, Symbol};

/// The same sprite, a pixel larger on each side, with an edge of [`Symbol::DETAIL`].
pub fn outlined(sprite: Sprite) -> Sprite {
    let (width, height) = (sprite.width + 2, sprite.height + 2);
    let outline = |runs: &Vec<Run>| {
        let mut bitmap = Bitmap::blank(width.into(), height.into());
        for (across, down) in [(1, 0), (0, 1), (2, 1), (1, 2)] {
            for (x, y, _) in pixels(runs) {
                bitmap.set(x + across, y + down, Symbol::DETAIL);
            }
        }
        for (x, y, symbol) in pixels(runs) {
            bitmap.set(x + 1, y + 1, symbol);
        }
        bitmap.runs()
    };
    let anchor = Anchor { x: sprite.anchor.x + 1, y: sprite.anchor.y + 1 };
    Sprite { width, height, anchor, frames: sprite.frames.iter().map(outline).collect(), ..sprite }
}

fn pixels(runs: &[Run]) -> impl Iterator<Item = (u32, u32, Symbol)> {
    runs.iter().flat_map(|run| (run.x..run.x + run.length).map(|x| (x.into(), run.y.into(), run.symbol)))
}
