//! The syntax that levels, replays and gadget definitions share.

use crate::limits;
use lemmus_files::{FormatError, FormatResult, text};

/// A line whose fields are taken from left to right.
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The first character, which says what fields follow.
    pub form: u8,
    rest: &'a str,
}

/// Every line that Lix would look at. It passes over those that start with anything unknown, even a space.
pub(crate) fn lines(bytes: &[u8]) -> FormatResult<impl Iterator<Item = Line<'_>>> {
    let text = text::utf8(bytes)?;
    // Lix loses the line that a byte-order mark stands on. Keep it where it cannot make a level play differently.
    let text = text.strip_prefix('\u{FEFF}').filter(|rest| rest.starts_with('$')).unwrap_or(text);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    Ok((1..).zip(text.split(line_end)).filter_map(|(number, line)| {
        let form = line.bytes().next().filter(|form| b"$#:+!".contains(form))?;
        Some(Line { number, form, rest: line[1..].trim_end() })
    }))
}

impl<'a> Line<'a> {
    /// The word that touches the first character.
    pub fn key(&mut self) -> &'a str {
        self.until(' ')
    }

    pub fn tile_name(&mut self) -> &'a str {
        self.until(':')
    }

    pub fn word(&mut self) -> &'a str {
        self.rest = self.text();
        self.until(' ')
    }

    pub fn text(&self) -> &'a str {
        self.rest.trim_start_matches(' ')
    }

    /// A missing number is 0, and a huge one is the nearest that fits.
    pub fn integer(&mut self) -> FormatResult<i32> {
        let word = self.word();
        let (sign, digits) = word.strip_prefix('-').map_or((1, word), |digits| (-1, digits));
        if !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(self.error(format!("{} is not a whole number", quoted(word))));
        }
        let append = |number: i32, digit: u8| number.saturating_mul(10).saturating_add(i32::from(digit - b'0'));
        Ok(sign * digits.bytes().fold(0, append))
    }

    pub fn coordinate(&mut self) -> FormatResult<i32> {
        let coordinate = self.integer()?;
        if coordinate.abs() > limits::COORDINATE {
            return Err(self.error(format!("a position or size is more than {} pixels", limits::COORDINATE)));
        }
        Ok(coordinate)
    }

    pub fn error(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at_line(self.number, cause)
    }

    fn until(&mut self, end: char) -> &'a str {
        let (field, rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        self.rest = rest;
        field
    }
}

/// Text from a file, made fit to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(200).collect::<String>())
}

/// Text without the control characters that could end its line or command a terminal.
pub(crate) fn plain(text: &str) -> String {
    text.chars().filter(|character| !character.is_control()).collect()
}
