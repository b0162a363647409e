//! The syntax that levels, replays and gadget definitions share.

use lemmus_files::{FormatError, FormatResult, text};

use crate::limits;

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
    Ok(numbered_lines(bytes)?.filter_map(|(number, line)| {
        let form = line.bytes().next().filter(|form| matches!(form, b'$' | b'#' | b':' | b'+' | b'!'))?;
        Some(Line { number, form, rest: line[1..].trim_end() })
    }))
}

/// Every line of a file with its end, counted from 1.
pub(crate) fn numbered_lines(bytes: &[u8]) -> FormatResult<impl Iterator<Item = (usize, &str)>> {
    let text = text::utf8(bytes)?;
    // Lix loses the line that a byte-order mark stands on. Keep it where it cannot make a level play differently.
    let mut rest = text.strip_prefix('\u{FEFF}').filter(|rest| rest.starts_with('$')).unwrap_or(text);
    let line_end = if rest.contains('\n') { b'\n' } else { b'\r' };
    Ok((1..).map_while(move |number| {
        let length = memchr::memchr(line_end, rest.as_bytes()).map_or(rest.len(), |end| end + 1);
        let line;
        (line, rest) = rest.split_at(length);
        (length > 0).then_some((number, line))
    }))
}

impl<'a> Line<'a> {
    /// The word that touches the first character.
    pub fn key(&mut self) -> &'a str {
        self.until(b' ')
    }

    pub fn tile_name(&mut self) -> &'a str {
        self.until(b':').trim_start_matches('/')
    }

    pub fn word(&mut self) -> &'a str {
        self.rest = self.text();
        self.until(b' ')
    }

    pub fn text(&self) -> &'a str {
        self.rest.trim_start_matches(' ')
    }

    /// Any word is a number to Lix, and some of its maps rely on that. A missing one is 0, a `-` anywhere negates, and
    /// any other byte counts as a digit.
    pub fn integer(&mut self) -> i32 {
        let word = self.word();
        let append = |number: i32, digit: u8| number.wrapping_mul(10).wrapping_add(i32::from(digit) - i32::from(b'0'));
        let number = word.bytes().filter(|&byte| byte != b'-').fold(0, append);
        if word.contains('-') { number.wrapping_neg() } else { number }
    }

    pub fn coordinate(&mut self) -> FormatResult<i32> {
        let coordinate = self.integer();
        if coordinate.saturating_abs() > limits::COORDINATE {
            return Err(self.error(format!("a position or size is more than {} pixels", limits::COORDINATE)));
        }
        Ok(coordinate)
    }

    pub fn error(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at_line(self.number, cause)
    }

    /// Fields are so short that a plain loop is much quicker than a search of the text.
    fn until(&mut self, end: u8) -> &'a str {
        let length = self.rest.bytes().position(|byte| byte == end).unwrap_or(self.rest.len());
        let (field, rest) = self.rest.split_at(length);
        self.rest = rest.get(1..).unwrap_or_default();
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
