//! The Agon's character set, which is code page 1252.

use encoding_rs::WINDOWS_1252;

pub fn contains(character: char) -> bool {
    character.is_ascii() || !WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])).2
}

/// A byte for each character. All of them must be in the set.
pub fn encode(text: &str) -> Vec<u8> {
    WINDOWS_1252.encode(text).0.into_owned()
}
