//! A sheet's figures as they fall on its columns, or on its rows, and the grid that parts them.

use std::ops::Range;

use crate::cell::stretches;

const LARGEST_PITCH: u32 = 1024;
/// The share of its neighbour's ink below which a mark is a speck, such as flying dirt.
const SPECK: f32 = 0.3;
/// What counts against a grid: cutting figures, which the usual one often does to a tool's tip, and not filling the
/// picture exactly. The last is in pixels by which its figures would have to lie better.
const CUT_COST: f32 = 20.0;
const USUAL_CUT_COST: f32 = 3.0;
const MARGINS_COST: f32 = 2.5;

/// A grid along one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GridAxis {
    pub origin: u32,
    pub size: u32,
    pub gap: u32,
}

impl GridAxis {
    pub fn plain(size: u32) -> Self {
        Self { origin: 0, size, gap: 0 }
    }
}

pub(super) struct InkProfile {
    /// How many pixels of each line are drawn.
    ink: Vec<u32>,
    /// How many of those touch a drawn one in the line before.
    joins: Vec<u32>,
    usual_joins: f32,
}

impl InkProfile {
    pub fn of(lines: u32, length: u32, is_ink: impl Fn(u32, u32) -> bool) -> Self {
        let (mut ink, mut joins, mut before) = (Vec::new(), Vec::new(), vec![false; length as usize]);
        for line in 0..lines {
            let drawn: Vec<bool> = (0..length).map(|along| is_ink(line, along)).collect();
            ink.push(drawn.iter().map(|&is_drawn| u32::from(is_drawn)).sum());
            joins.push(drawn.iter().zip(&before).map(|(&here, &there)| u32::from(here && there)).sum());
            before = drawn;
        }
        let joined = joins.iter().filter(|&&count| count > 0).count().max(1);
        Self { usual_joins: joins.iter().sum::<u32>() as f32 / joined as f32, ink, joins }
    }

    /// How many stand apart from each other.
    pub fn figures(&self) -> usize {
        figures_in(&self.ink)
    }

    /// The best grid of at least two cells: the one that lays the figures most nearly on each other, and cuts least.
    /// `leeway` is how much its borders may cut, as a share of a cut anywhere. The usual grid needs only to fit.
    pub fn axis(&self, smallest: u32, leeway: f32, usual: Option<GridAxis>) -> Option<GridAxis> {
        let length = self.ink.len() as u32;
        let pitches = smallest..=(length / 2 + length / 8).min(LARGEST_PITCH);
        let whole = pitches.clone().filter(|&pitch| length.is_multiple_of(pitch)).map(GridAxis::plain);
        // With margins or gaps, only figures that stand at like places in three cells or more show the pitch.
        let widest = stretches(self.ink.iter().map(|&ink| ink > 0)).iter().map(Range::len).max()? as u32;
        let is_shown =
            |axis: &GridAxis| axis.size == widest || 2 * axis.size <= 3 * widest && self.cells(*axis).count() >= 3;
        let spaced = pitches.filter_map(|pitch| self.round_the_figures(pitch)).filter(is_shown);

        let fits =
            |&axis: &GridAxis| self.is_filled(axis) && self.holds_single_figures(axis) && self.cut(axis) <= leeway;
        if let Some(usual) = usual.filter(|it| fits(it) && length.is_multiple_of(it.size) && self.cut(*it) == 0.0) {
            return Some(usual);
        }
        let cost = |axis: GridAxis| {
            let spread = self.folded(axis.size + axis.gap).iter().filter(|&&ink| ink > 0).count() as f32;
            let (is_whole, is_usual) = (axis.gap == 0 && length.is_multiple_of(axis.size), Some(axis) == usual);
            let cut_cost = if is_whole && is_usual { USUAL_CUT_COST } else { CUT_COST };
            spread * (1.0 + cut_cost * self.cut(axis)) + if is_whole { 0.0 } else { MARGINS_COST }
        };
        usual
            .into_iter()
            .chain(whole)
            .chain(spaced)
            .filter(fits)
            .min_by(|&one, &other| cost(one).total_cmp(&cost(other)))
    }

    /// Whether a grid keeps the figures apart, and cuts through none.
    pub fn is_parted_by(&self, axis: GridAxis) -> bool {
        self.cut(axis) <= 0.35 && self.holds_single_figures(axis)
    }

    /// Whether most cells from the first figure to the last hold one.
    fn is_filled(&self, axis: GridAxis) -> bool {
        let inks: Vec<u32> = self.cells(axis).map(|cell| cell.iter().sum()).collect();
        let most = inks.iter().copied().max().unwrap_or(0);
        let used = stretches(inks.iter().map(|&ink| ink > most / 30));
        let (Some(first), Some(last)) = (used.first(), used.last()) else { return false };
        let count: usize = used.iter().map(Range::len).sum();
        count >= 2 && 5 * count >= 4 * (last.end - first.start)
    }

    fn holds_single_figures(&self, axis: GridAxis) -> bool {
        3 * self.cells(axis).filter(|cell| figures_in(cell) > 1).count() < self.cells(axis).count()
    }

    /// How much the borders between cells cut, as a share of what a cut through the figures does.
    fn cut(&self, axis: GridAxis) -> f32 {
        let borders = (axis.origin as usize..self.ink.len()).step_by((axis.size + axis.gap) as usize).skip(1);
        let near_ink =
            borders.filter(|&at| self.ink[at.saturating_sub(axis.size as usize)..at].iter().any(|&it| it > 0));
        let cuts: Vec<u32> = near_ink.map(|at| self.joins[at]).collect();
        cuts.iter().sum::<u32>() as f32 / cuts.len().max(1) as f32 / self.usual_joins.max(1.0)
    }

    fn cells(&self, axis: GridAxis) -> impl Iterator<Item = &[u32]> {
        self.ink[axis.origin as usize..].chunks((axis.size + axis.gap) as usize)
    }

    /// All the cells of a pitch, laid over each other.
    fn folded(&self, pitch: u32) -> Vec<u32> {
        (0..pitch as usize).map(|place| self.ink.iter().skip(place).step_by(pitch as usize).sum()).collect()
    }

    /// The grid of a pitch whose gap is the widest that is empty between all its cells.
    fn round_the_figures(&self, pitch: u32) -> Option<GridAxis> {
        let twice = self.folded(pitch).repeat(2);
        let gap = stretches(twice.iter().map(|&ink| ink == 0)).into_iter().max_by_key(Range::len)?;
        let (first, size) = (self.ink.iter().position(|&ink| ink > 0)? as u32, pitch.checked_sub(gap.len() as u32)?);
        let origin = first.checked_sub((first + 2 * pitch - gap.end as u32) % pitch)?;
        Some(GridAxis { origin, size, gap: pitch - size })
    }
}

fn figures_in(ink: &[u32]) -> usize {
    let marks = stretches(ink.iter().map(|&ink| ink > 0)).into_iter().map(|mark| (mark.len(), ink[mark].iter().sum()));
    let marks: Vec<(usize, u32)> = marks.collect();
    let (longest, most) = marks.iter().fold((0, 0), |all, mark| (all.0.max(mark.0), all.1.max(mark.1)));
    // A sheet's last row may hold few figures, but is as high as the others.
    let is_figure =
        |&&(length, ink): &&(usize, u32)| ink as f32 >= SPECK * most as f32 || length >= (longest * 3 / 4).max(4);
    marks.iter().filter(is_figure).count()
}
