//! Lining things up with each other.

use lemmus_engine::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    Left,
    Centre,
    Right,
    Top,
    Middle,
    Bottom,
    /// Side by side from the leftmost, with no gaps.
    Row,
    /// One under another from the topmost, with no gaps.
    Column,
}

impl Alignment {
    pub const ALL: [Self; 8] =
        [Self::Left, Self::Centre, Self::Right, Self::Row, Self::Top, Self::Middle, Self::Bottom, Self::Column];

    /// How far each of some areas must move. `whole` is the box round them all.
    pub(crate) fn shifts(self, areas: &[Rect], whole: Rect) -> Vec<Point> {
        let is_across = matches!(self, Self::Left | Self::Centre | Self::Right | Self::Row);
        let span = |area: Rect| if is_across { (area.x, area.width) } else { (area.y, area.height) };
        let (first, room) = span(whole);
        let mut order: Vec<_> = (0..areas.len()).collect();
        order.sort_by_key(|&index| span(areas[index]).0);
        let (mut shifts, mut taken) = (vec![Point::default(); areas.len()], 0);
        for index in order {
            let (start, size) = span(areas[index]);
            let gap = match self {
                Self::Left | Self::Top => 0,
                Self::Centre | Self::Middle => (room - size) / 2,
                Self::Right | Self::Bottom => room - size,
                Self::Row | Self::Column => taken,
            };
            taken += size;
            let by = first + gap - start;
            shifts[index] = if is_across { Point::new(by, 0) } else { Point::new(0, by) };
        }
        shifts
    }
}

pub fn nearest_multiple(value: i32, step: i32) -> i32 {
    (value + step / 2).div_euclid(step) * step
}

/// Along each axis, the least move of up to `reach` that puts an edge of `area` on an edge of one of the `others`.
pub fn pull_of_edges(area: Rect, others: impl Iterator<Item = Rect>, reach: i32) -> [Option<i32>; 2] {
    let edges = |area: Rect| [[area.x, area.columns().end], [area.y, area.rows().end]];
    let mut pull = [None::<i32>; 2];
    for other in others {
        for ((pull, own), theirs) in pull.iter_mut().zip(edges(area)).zip(edges(other)) {
            let moves = own.into_iter().flat_map(|own| theirs.map(|theirs| theirs - own));
            *pull = moves.filter(|by| by.abs() <= reach).chain(*pull).min_by_key(|by| by.abs());
        }
    }
    pull
}
