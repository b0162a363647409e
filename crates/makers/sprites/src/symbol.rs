//! What a pixel stands for, once its colour is forgotten.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const MAX_LENGTH: usize = 8;

/// A name of up to eight lower-case letters, digits and underscores.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol([u8; MAX_LENGTH]);

impl Symbol {
    pub const BACKGROUND: Self = Self::of(*b"bg");
    pub const SKIN: Self = Self::of(*b"sk");
    pub const HAIR: Self = Self::of(*b"hr");
    pub const CLOTHES: Self = Self::of(*b"cl");
    pub const UMBRELLA: Self = Self::of(*b"um");
    pub const DIRT: Self = Self::of(*b"dt");
    /// The one standard symbol that no outfit recolours. Our creature's eyes are drawn in it.
    pub const DETAIL: Self = Self::of(*b"sc");

    const fn of([first, second]: [u8; 2]) -> Self {
        Self([first, second, 0, 0, 0, 0, 0, 0])
    }

    pub fn name(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    pub fn is_drawn(self) -> bool {
        self != Self::BACKGROUND
    }
}

impl FromStr for Symbol {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().as_bytes();
        if !(1..=MAX_LENGTH).contains(&name.len()) || !name.iter().all(|&c| c.is_ascii_alphanumeric() || c == b'_') {
            return Err(format!("{text:?} is not a symbol; use up to {MAX_LENGTH} letters, digits and underscores"));
        }
        let mut bytes = [0; MAX_LENGTH];
        bytes[..name.len()].copy_from_slice(name);
        bytes.make_ascii_lowercase();
        Ok(Self(bytes))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Symbol {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
