//! A level's words, made safe to print.

use crate::basic::charset;

/// A control character would be a command to the video processor, or end the line.
pub fn printable(text: &str, most: usize) -> String {
    let printable = |character: char| match character {
        _ if character.is_whitespace() => ' ',
        _ if charset::contains(character) && !character.is_control() => character,
        _ => '?',
    };
    text.trim().chars().take(most).map(printable).collect()
}

/// The text in lines of at most `width` characters.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| printable(word, width)) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines
}

/// Strings as BASIC's `$` reads them from memory.
pub fn in_memory(lines: &[String]) -> Vec<u8> {
    lines.iter().flat_map(|line| charset::encode(&format!("{line}\r"))).collect()
}
