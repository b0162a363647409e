//! Colours, and how people write them.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);

    pub const fn opaque(self) -> [u8; 4] {
        let [red, green, blue] = self.0;
        [red, green, blue, u8::MAX]
    }

    /// As `#rrggbb`.
    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub(crate) fn squared_distance(self, other: Self) -> u32 {
        self.0.into_iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }

    pub(crate) fn is_within(self, distance: u32, other: Self) -> bool {
        self.squared_distance(other) <= distance.pow(2)
    }

    fn from_hex(digits: &str) -> Option<Self> {
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?.to_be_bytes();
        Some(Self(channels))
    }

    fn from_decimals(text: &str) -> Option<Self> {
        let channels: Vec<u8> = text.split(',').map(|channel| channel.trim().parse().ok()).collect::<Option<_>>()?;
        channels.try_into().ok().map(Self)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "{red},{green},{blue}")
    }
}

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::from_hex(text.trim().trim_start_matches('#'))
            .or_else(|| Self::from_decimals(text))
            .ok_or_else(|| format!("{text:?} is not a colour; write it like \"#ff00ff\" or \"255,0,255\""))
    }
}
