//! Numbers on gadgets.

use std::sync::Arc;

use lemmus_engine::{Direction, GadgetState, Point};

use crate::Picture;

#[derive(Clone, Debug)]
pub struct Counter {
    /// Its number among the rules' gadgets.
    pub gadget: usize,
    /// Shown until the gadget is spent. Without it, the lemmings that the gadget has left are shown.
    pub fixed: Option<u32>,
    /// Level with the middle of the figures.
    pub at: Point,
    /// Which end of the number is at that point. `None` is its middle.
    pub end: Option<Direction>,
    /// It is padded with zeros to this length. With 0, zero is not shown.
    pub least_figures: usize,
    /// From 0 to 9, all of one size.
    pub figures: Arc<[Picture]>,
}

impl Counter {
    /// Each figure that shows, and its top left corner.
    pub fn figures(&self, gadget: &GadgetState) -> Vec<(&Picture, Point)> {
        let number = if self.fixed.is_some() { self.fixed.filter(|_| !gadget.is_spent) } else { gadget.lemmings_left };
        let number = number.filter(|&number| number > 0 || self.least_figures > 0);
        let (Some(number), Some(zero)) = (number, self.figures.first()) else { return Vec::new() };
        let text = format!("{number:0length$}", length = self.least_figures);
        let width = zero.width() * text.len() as i32;
        let left = match self.end {
            Some(Direction::Left) => self.at.x,
            Some(Direction::Right) => self.at.x - width + 1,
            None => self.at.x - width / 2,
        };
        let corners = (0..).map(|place| Point::new(left + place * zero.width(), self.at.y - zero.height() / 2));
        text.bytes().filter_map(|figure| self.figures.get(usize::from(figure - b'0'))).zip(corners).collect()
    }
}
