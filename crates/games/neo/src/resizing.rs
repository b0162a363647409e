//! Pieces whose size a level can choose. Nothing is stretched: the margins are kept, and the middle repeats.

use lemmus_engine::Rect;
use lemmus_files::FormatResult;
use lemmus_library::document::Facing;
use lemmus_render::Raster;

use crate::syntax::Section;

/// Across, and then down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resizing {
    is_allowed: [bool; 2],
    default: [i32; 2],
}

impl Resizing {
    pub fn read(section: Section) -> FormatResult<Self> {
        Ok(Self {
            is_allowed: ["RESIZE_HORIZONTAL", "RESIZE_VERTICAL"]
                .map(|key| section.has(key) || section.has("RESIZE_BOTH")),
            default: [section.pixels("DEFAULT_WIDTH")?, section.pixels("DEFAULT_HEIGHT")?],
        })
    }

    /// Whether its width and its height can be chosen, after turning.
    pub fn axes(self, facing: Facing) -> [bool; 2] {
        facing.size(self.is_allowed)
    }

    /// The finished size of a picture of its `own` size. What is `wanted` is the size after turning.
    pub fn size(self, own: [i32; 2], facing: Facing, wanted: [i32; 2]) -> [i32; 2] {
        let (own, default) = (facing.size(own), facing.size(self.default));
        let is_allowed = self.axes(facing);
        [0, 1].map(|axis| {
            let chosen = [wanted[axis], default[axis]].into_iter().find(|&size| size > 0);
            chosen.filter(|_| is_allowed[axis]).unwrap_or(own[axis])
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SliceMargins {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl SliceMargins {
    pub fn read(section: Section) -> FormatResult<Self> {
        Ok(Self {
            left: section.pixels("NINE_SLICE_LEFT")?,
            top: section.pixels("NINE_SLICE_TOP")?,
            right: section.pixels("NINE_SLICE_RIGHT")?,
            bottom: section.pixels("NINE_SLICE_BOTTOM")?,
        })
    }

    pub fn oriented(self, facing: Facing) -> Self {
        let Self { mut left, mut top, mut right, mut bottom } = self;
        if facing.turned {
            (left, top, right, bottom) = (bottom, left, top, right);
        }
        if facing.mirrored {
            (left, right) = (right, left);
        }
        if facing.upside_down {
            (top, bottom) = (bottom, top);
        }
        Self { left, top, right, bottom }
    }

    /// In flipping terrain, NeoLemmix takes one margin from the piece as it was before its turn.
    pub fn oriented_as_terrain(self, facing: Facing) -> Self {
        let mut margins = self.oriented(facing);
        if facing.mirrored {
            margins.right = self.left;
        }
        if facing.upside_down {
            margins.bottom = self.top;
        }
        margins
    }

    /// One part of a picture at a new size. The rest is never made, since it may be vast.
    pub fn resize<T: Copy + Default>(self, picture: &Raster<T>, [width, height]: [i32; 2], part: Rect) -> Raster<T> {
        if picture.size() == [width, height] {
            return picture.cropped(part);
        }
        let columns: Vec<_> = part.columns().map(sources(picture.width(), width, self.left, self.right)).collect();
        let rows: Vec<_> = part.rows().map(sources(picture.height(), height, self.top, self.bottom)).collect();
        Raster::from_fn(part.width, part.height, |x, y| picture.get(columns[x as usize], rows[y as usize]))
    }
}

/// Which of the picture's columns or rows each finished one shows. It may be outside the picture.
fn sources(own: i32, finished: i32, mut first: i32, mut last: i32) -> impl Fn(i32) -> i32 {
    let excess = first + last - finished;
    if excess > 0 {
        (first, last) = (first - excess / 2, last - excess / 2);
        if first >= last {
            first -= excess % 2;
        } else {
            last -= excess % 2;
        }
        if first < 0 {
            (first, last) = (0, first + last);
        } else if last < 0 {
            (first, last) = (first + last, 0);
        }
    }
    let middle = own - first - last;
    move |place| match place {
        _ if place < first => place,
        _ if place >= finished - last => own - (finished - place),
        _ if middle > 0 => first + (place - first) % middle,
        _ => -1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(own: i32, finished: i32, first: i32, last: i32) -> Vec<i32> {
        (0..finished).map(sources(own, finished, first, last)).collect()
    }

    #[test]
    fn the_middle_repeats_and_margins_give_way() {
        assert_eq!(shown(5, 8, 1, 2), [0, 1, 2, 1, 2, 1, 3, 4]);
        assert_eq!(shown(8, 3, 3, 3), [0, 6, 7]);
        assert_eq!(shown(8, 2, 1, 7), [6, 7]);
        assert_eq!(shown(2, 3, 1, 1), [0, -1, 1]);
    }
}
