//! A finished animation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Error, Outfit, Result, Rgb, Symbol};

/// What a symbol is drawn in when nothing gives it a colour.
const UNKNOWN_COLOUR: Rgb = Rgb([128; 3]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub name: String,
    /// Of a trimmed frame.
    pub width: u16,
    pub height: u16,
    /// Each frame's runs, in reading order.
    pub frames: Vec<Vec<Run>>,
    pub margins: Margins,
    pub anchor: Anchor,
    pub orientation: Orientation,
    /// For each frame, how many pixels the sprite moves on reaching it.
    pub steps: Vec<u8>,
    /// The colours of its source, for each symbol that it uses.
    pub colours: BTreeMap<Symbol, Rgb>,
}

/// A stretch of one symbol within one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub symbol: Symbol,
    pub x: u16,
    pub length: u16,
    pub y: u16,
}

/// How many columns were trimmed from each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Margins {
    pub left: u16,
    pub right: u16,
}

/// The pixel, counted from a frame's top left, that lies on the creature's position. It may be outside the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub x: i32,
    pub y: i32,
}

impl Anchor {
    /// The ground under the middle of a frame.
    pub(crate) fn underfoot(width: u16, height: u16) -> Self {
        Self { x: (width / 2).into(), y: height.into() }
    }
}

/// Whether a sprite moves across or down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive, parse_err_ty = String, parse_err_fn = no_orientation)]
pub enum Orientation {
    #[default]
    Horizontal,
    Vertical,
}

fn no_orientation(text: &str) -> String {
    format!("{text:?} is not an orientation; write \"horizontal\" or \"vertical\"")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Regular,
    /// Mirrored left to right.
    Inverted,
}

impl Variant {
    pub const fn file_name(self) -> &'static str {
        match self {
            Self::Regular => "regular.json.gz",
            Self::Inverted => "inverted.json.gz",
        }
    }
}

impl Sprite {
    /// The same sprite facing the other way, with its anchor and margins to match.
    pub fn inverted(&self) -> Self {
        let mirror = |runs: &Vec<Run>| {
            let rows = runs.chunk_by(|a, b| a.y == b.y);
            rows.flat_map(|row| row.iter().rev())
                .map(|&run| Run { x: self.width - run.x - run.length, ..run })
                .collect()
        };
        Self {
            name: self.name.clone(),
            frames: self.frames.iter().map(mirror).collect(),
            margins: Margins { left: self.margins.right, right: self.margins.left },
            anchor: Anchor { x: i32::from(self.width) - 1 - self.anchor.x, ..self.anchor },
            steps: self.steps.clone(),
            colours: self.colours.clone(),
            ..*self
        }
    }

    /// The outfit's colour for one of the five parts; otherwise, or with no outfit, the source's.
    pub fn colour(&self, symbol: Symbol, outfit: Option<&Outfit>) -> Rgb {
        let worn = outfit.and_then(|outfit| outfit.colour(symbol));
        worn.or_else(|| self.colours.get(&symbol).copied()).unwrap_or(UNKNOWN_COLOUR)
    }

    /// One frame as RGBA pixels, row by row, transparent where nothing is drawn. Frame numbers wrap.
    pub fn pixels(&self, frame: usize, outfit: Option<&Outfit>) -> Vec<[u8; 4]> {
        let width = usize::from(self.width);
        let mut pixels = vec![[0; 4]; width * usize::from(self.height)];
        for run in &self.frames[frame % self.frames.len()] {
            let start = usize::from(run.y) * width + usize::from(run.x);
            pixels[start..][..run.length.into()].fill(self.colour(run.symbol, outfit).opaque());
        }
        pixels
    }
}

/// One step for each frame: those given, or 1 for all.
pub(crate) fn steps_for(frames: usize, given: Option<Vec<u8>>) -> Result<Vec<u8>> {
    match given {
        Some(steps) if steps.len() != frames => Err(Error::StepCount { steps: steps.len(), frames }),
        given => Ok(given.unwrap_or_else(|| vec![1; frames])),
    }
}
