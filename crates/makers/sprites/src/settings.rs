//! What a user can say about one sprite. Flags and manifests spell each value alike.

use std::fmt::Display;
use std::num::NonZeroU8;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use crate::limits::{MAX_FRAMES, MAX_SIDE};
use crate::{Anchor, Orientation, Rectangles, Rgb};

pub(crate) const DEFAULT_FRAME_WIDTH: u32 = 16;

/// Positions and sizes count pixels after the picture is reduced by `scale`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpriteSettings {
    /// The source's path from the manifest.
    pub image: Option<String>,
    #[serde(deserialize_with = "parse_as_flag")]
    pub frame: Option<FrameSize>,
    #[serde(deserialize_with = "parse_as_flag")]
    pub origin: Option<Pair>,
    #[serde(deserialize_with = "parse_as_flag")]
    pub gap: Option<Pair>,
    #[serde(deserialize_with = "parse_as_flag")]
    pub cells: Option<Cells>,
    pub scale: Option<NonZeroU8>,
    pub cut_at_gaps: Option<bool>,
    #[serde(deserialize_with = "parse_as_flag")]
    pub background: Option<Rgb>,
    #[serde(deserialize_with = "parse_as_flag")]
    pub orientation: Option<Orientation>,
    #[serde(deserialize_with = "parse_as_flag")]
    pub steps: Option<Steps>,
    /// In the untrimmed frame. The default is just under the middle of its bottom edge.
    #[serde(deserialize_with = "parse_as_flag")]
    pub anchor: Option<Anchor>,
    /// Where the frames are, if the source says so itself.
    #[serde(skip)]
    pub rectangles: Option<Rectangles>,
    /// Whether a sheet's unused cells are left out when no `cells` are given.
    #[serde(skip)]
    pub skips_unused: bool,
}

impl SpriteSettings {
    /// Takes from `fallback` whatever is not set here.
    pub fn or(self, fallback: &Self) -> Self {
        let fallback = fallback.clone();
        // Asking for gaps overrules an inherited grid, and the other way round.
        let inherits_grid = self.cut_at_gaps != Some(true);
        Self {
            image: self.image.or(fallback.image),
            frame: self.frame.or(fallback.frame.filter(|_| inherits_grid)),
            origin: self.origin.or(fallback.origin),
            gap: self.gap.or(fallback.gap.filter(|_| inherits_grid)),
            cells: self.cells.or(fallback.cells),
            scale: self.scale.or(fallback.scale),
            cut_at_gaps: self.cut_at_gaps.or(fallback.cut_at_gaps.filter(|_| self.frame.is_none())),
            background: self.background.or(fallback.background),
            orientation: self.orientation.or(fallback.orientation),
            steps: self.steps.or(fallback.steps),
            anchor: self.anchor.or(fallback.anchor),
            rectangles: self.rectangles.or(fallback.rectangles),
            skips_unused: self.skips_unused || fallback.skips_unused,
        }
    }

    /// How the picture is cut, as flags would say it.
    pub fn cutting_flags(&self) -> String {
        let pair = |name: &str, pair: Option<Pair>| pair.map(|Pair(x, y)| format!("--{name} {x},{y}"));
        let height = |frame: FrameSize| frame.height.map(|height| format!("x{height}")).unwrap_or_default();
        let flags = [
            self.scale.map(|scale| format!("--scale {scale}")),
            self.frame.map(|frame| format!("--frame {}{}", frame.width, height(frame))),
            pair("origin", self.origin),
            pair("gap", self.gap),
            (self.cut_at_gaps == Some(true)).then(|| "--cut-at-gaps".into()),
            self.background.map(|colour| format!("--background {colour}")),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// `16`, or `16x10` for a sheet with several rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameSize {
    pub width: u16,
    pub height: Option<u16>,
}

impl FromStr for FrameSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_side = |side: &u16| (1..=MAX_SIDE).contains(&u32::from(*side));
        match numbers(text).filter(|sides| sides.iter().all(is_side)).as_deref() {
            Some(&[width]) => Ok(Self { width, height: None }),
            Some(&[width, height]) => Ok(Self { width, height: Some(height) }),
            _ => Err(format!("{text:?} is not a frame size; write it like 16 or \"16x10\", from 1 to {MAX_SIDE}")),
        }
    }
}

/// `1,2` for x and y, or `1` for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(pub u16, pub u16);

impl Pair {
    pub(crate) fn widened(self) -> (u32, u32) {
        (self.0.into(), self.1.into())
    }
}

impl FromStr for Pair {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match numbers(text).as_deref() {
            Some(&[both]) => Ok(Self(both, both)),
            Some(&[x, y]) => Ok(Self(x, y)),
            _ => Err(format!("{text:?} is not one or two numbers of pixels; write it like 1 or \"1,2\"")),
        }
    }
}

/// Cell numbers and ranges, like `0-7,12`. A range may run backwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells(pub(crate) Vec<usize>);

impl FromStr for Cells {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut cells = Vec::new();
        for range in text.split(',') {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let (Ok(first), Ok(last)) = (first.trim().parse::<usize>(), last.trim().parse::<usize>()) else {
                return Err(format!("{range:?} is not a cell or a range; write them like \"0-7,12\""));
            };
            if first.abs_diff(last) >= MAX_FRAMES - cells.len() {
                return Err(format!("a sprite may have at most {MAX_FRAMES} frames"));
            }
            if first <= last { cells.extend(first..=last) } else { cells.extend((last..=first).rev()) }
        }
        Ok(Self(cells))
    }
}

/// How far the sprite moves on reaching each frame, like `1,0,0,2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps(pub Vec<u8>);

impl FromStr for Steps {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        numbers(text).map(Self).ok_or_else(|| format!("{text:?} is not a list of steps, each from 0 to 255"))
    }
}

impl FromStr for Anchor {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match numbers::<i16>(text).as_deref() {
            Some(&[x, y]) => Ok(Self { x: x.into(), y: y.into() }),
            _ => Err(format!("{text:?} is not a point; write it like \"8,10\"")),
        }
    }
}

fn numbers<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split([',', 'x', 'X', '×']).map(|number| number.trim().parse().ok()).collect()
}

/// Reads a TOML value as its flag would be spelt, so `[1, 2]` and `"1,2"` mean the same.
fn parse_as_flag<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(deserializer: D) -> Result<Option<T>, D::Error> {
    as_flag(&toml::Value::deserialize(deserializer)?).trim().parse().map(Some).map_err(de::Error::custom)
}

pub(crate) fn as_flag(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(items) => items.iter().map(as_flag).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
