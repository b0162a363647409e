//! One frame as a grid of symbols: what is trimmed and encoded.

use crate::{Margins, Run, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    pub width: usize,
    symbols: Vec<Symbol>,
}

impl Bitmap {
    pub fn blank(width: u32, height: u32) -> Self {
        Self { width: width as usize, symbols: vec![Symbol::BACKGROUND; width as usize * height as usize] }
    }

    pub fn set(&mut self, x: u32, y: u32, symbol: Symbol) {
        self.symbols[y as usize * self.width + x as usize] = symbol;
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Symbol]> {
        self.symbols.chunks(self.width)
    }

    pub fn trimmed(&self, margins: Margins) -> Self {
        let kept = usize::from(margins.left)..self.width - usize::from(margins.right);
        Self { width: kept.len(), symbols: self.rows().flat_map(|row| &row[kept.clone()]).copied().collect() }
    }

    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(self.rows()) {
            let mut x = 0;
            for stretch in row.chunk_by(Symbol::eq) {
                let run = Run { symbol: stretch[0], x, length: stretch.len() as u16, y };
                runs.extend(run.symbol.is_drawn().then_some(run));
                x += run.length;
            }
        }
        runs
    }
}

/// The columns at each side that are background in every frame. `None` if all are.
pub(crate) fn shared_margins(frames: &[Bitmap]) -> Option<Margins> {
    let rows = || frames.iter().flat_map(Bitmap::rows);
    let left = rows().filter_map(|row| row.iter().position(|symbol| symbol.is_drawn())).min()?;
    let right = rows().filter_map(|row| row.iter().rev().position(|symbol| symbol.is_drawn())).min()?;
    Some(Margins { left: left as u16, right: right as u16 })
}
