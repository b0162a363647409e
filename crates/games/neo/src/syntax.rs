//! The syntax that all of NeoLemmix's text files share: keys with values, in sections that nest.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};
use lemmus_engine::Direction;
use lemmus_files::{FormatError, FormatResult};
use lemmus_render::{Colour, colour};

use crate::limits;

/// Text is UTF-8, or what its byte-order mark says, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode(bytes).0,
        None => str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::Borrowed),
    }
}

/// NeoLemmix reads UTF-8 only after a byte-order mark. Text in any other encoding stays as it is.
pub fn encode(text: impl Into<Vec<u8>>) -> Vec<u8> {
    const MARK: &[u8] = "\u{FEFF}".as_bytes();
    let bytes = text.into();
    let needs_mark = !bytes.is_ascii() && !bytes.starts_with(MARK) && str::from_utf8(&bytes).is_ok();
    if needs_mark { [MARK, &bytes].concat() } else { bytes }
}

/// Reads a file, and makes a value of what is at its top.
pub fn parse<T>(bytes: &[u8], read: impl FnOnce(Section) -> FormatResult<T>) -> FormatResult<T> {
    let text = decode(bytes);
    let lines = lines_of(&text)?;
    read(Section { lines: &lines[1..], number: 1, keys: lines[0].keys })
}

/// A key with its value, or the start of a section.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// A section's has its `$`.
    pub key: &'a str,
    pub value: &'a str,
    number: u32,
    /// How many of the lines that follow lie within it.
    within: u32,
    /// The [`key_bit`] of each of its own keys and sections. Most that are asked for are absent, and this shows it at once.
    keys: u64,
}

#[inline]
fn key_bit(key: &str) -> u64 {
    1 << ((key.len() * 5 + usize::from(key.bytes().next().unwrap_or(0) | 0x20)) % 64)
}

/// The first stands for the whole file.
fn lines_of(text: &str) -> FormatResult<Vec<Line<'_>>> {
    let mut lines = Vec::with_capacity((text.len() / 12).min(limits::LINES));
    lines.push(Line { key: "$", value: "", number: 1, within: 0, keys: 0 });
    let mut open = Vec::new();
    let close = |lines: &mut [Line], start: usize| lines[start].within = (lines.len() - start - 1) as u32;
    let (bytes, mut start, mut number) = (text.as_bytes(), 0, 1);
    while let Some(&first) = bytes.get(start) {
        if first <= b' ' {
            number += u32::from(first == b'\n' || first == b'\r' && bytes.get(start + 1) != Some(&b'\n'));
            start += 1;
            continue;
        }
        let length = bytes[start..].iter().position(|&byte| byte == b'\n' || byte == b'\r');
        let line = &text[start..length.map_or(text.len(), |length| start + length)];
        start += line.len();
        let line = line.trim_ascii_end();
        match first {
            b'#' => {}
            b'$' if line.eq_ignore_ascii_case("$END") => match open.pop() {
                Some(start) => close(&mut lines, start),
                None => break,
            },
            _ if lines.len() > limits::LINES => {
                return Err(FormatError::at_line(number as usize, format!("the limit is {} lines", limits::LINES)));
            }
            b'$' => {
                lines[open.last().copied().unwrap_or(0)].keys |= key_bit(line[1..].trim_ascii_start());
                open.push(lines.len());
                lines.push(Line { key: line, value: "", number, within: 0, keys: 0 });
            }
            _ => {
                let (key, value) = line.split_at(line.bytes().position(|byte| byte == b' ').unwrap_or(line.len()));
                lines[open.last().copied().unwrap_or(0)].keys |= key_bit(key);
                lines.push(Line { key, value: value.trim_ascii_start(), number, within: 0, keys: 0 });
            }
        }
    }
    for start in open {
        close(&mut lines, start);
    }
    Ok(lines)
}

impl Line<'_> {
    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// Decimal, or hexadecimal after `x`, `0x` or `$`. All 64 bits may be used.
    pub fn number(&self) -> FormatResult<i64> {
        number(self.value).ok_or_else(|| self.error(format!("{} is not a number", quoted(self.value))))
    }

    pub fn colour(&self) -> FormatResult<Colour> {
        Ok(colour::rgb(self.number()? as u32))
    }

    pub fn error(&self, cause: impl AsRef<str>) -> FormatError {
        FormatError::at_line(self.number as usize, format!("{}: {}", shortened(self.key), cause.as_ref()))
    }
}

pub fn number(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let size = match digits.as_bytes() {
        [b'x' | b'X' | b'$', ..] => u64::from_str_radix(&digits[1..], 16),
        [b'0', b'x' | b'X', ..] => u64::from_str_radix(&digits[2..], 16),
        _ => digits.parse(),
    };
    Some((size.ok()? as i64).wrapping_mul(sign))
}

/// Text from a file as a message shows it.
pub fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text))
}

fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(80)]
}

/// Where one line or section of a name is expected, the last counts. Names match in any letter case.
#[derive(Clone, Copy, Debug, Default)]
pub struct Section<'a> {
    lines: &'a [Line<'a>],
    number: u32,
    keys: u64,
}

impl<'a> Section<'a> {
    pub fn is_empty(self) -> bool {
        self.lines.is_empty()
    }

    /// Its own lines, each with the section that it opens. That is empty for a key.
    fn entries(self) -> impl Iterator<Item = (&'a Line<'a>, Self)> {
        let mut rest = self.lines;
        std::iter::from_fn(move || {
            let (line, after) = rest.split_first()?;
            let (lines, after) = after.split_at(line.within as usize);
            rest = after;
            Some((line, Self { lines, number: line.number, keys: line.keys }))
        })
    }

    pub fn keys(self) -> impl Iterator<Item = &'a Line<'a>> {
        self.entries().map(|(line, _)| line).filter(|line| !line.key.starts_with('$'))
    }

    /// `name` has no `$`.
    pub fn sections(self, name: &str) -> impl Iterator<Item = Self> {
        let is_named = move |line: &Line| {
            line.key.strip_prefix('$').is_some_and(|found| found.trim_ascii_start().eq_ignore_ascii_case(name))
        };
        let searched = if self.keys & key_bit(name) == 0 { Self::default() } else { self };
        searched.entries().filter(move |(line, _)| is_named(line)).map(|(_, section)| section)
    }

    /// All of its sections, each with its name.
    pub fn named_sections(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.entries().filter_map(|(line, section)| Some((line.key.strip_prefix('$')?.trim_ascii_start(), section)))
    }

    /// Those of a name, or if there are none, those of its older name.
    pub fn sections_or(self, name: &'static str, old_name: &'static str) -> impl Iterator<Item = Self> {
        self.sections(if self.sections(name).next().is_some() { name } else { old_name })
    }

    pub fn section(self, name: &str) -> Option<Self> {
        self.sections(name).last()
    }

    #[inline]
    pub fn line(self, key: &str) -> Option<&'a Line<'a>> {
        if self.keys & key_bit(key) == 0 {
            return None;
        }
        self.entries().map(|(line, _)| line).filter(|line| line.is(key)).last()
    }

    #[inline]
    pub fn has(self, key: &str) -> bool {
        self.keys & key_bit(key) != 0 && self.entries().any(|(line, _)| line.is(key))
    }

    /// The first of two keys if it is there, or else the second.
    pub fn key_or(self, key: &'static str, old_key: &'static str) -> &'static str {
        if self.has(key) { key } else { old_key }
    }

    /// Empty if the key is missing.
    pub fn text(self, key: &str) -> &'a str {
        self.line(key).map_or("", |line| line.value)
    }

    pub fn texts(self, key: &str) -> Vec<String> {
        self.keys().filter(|line| line.is(key)).map(|line| line.value.to_owned()).collect()
    }

    /// Only a value's first letter counts.
    pub fn side(self, key: &str) -> Option<Direction> {
        match self.text(key).as_bytes() {
            [b'l' | b'L', ..] => Some(Direction::Left),
            [b'r' | b'R', ..] => Some(Direction::Right),
            _ => None,
        }
    }

    pub fn number(self, key: &str) -> FormatResult<Option<i64>> {
        self.line(key).filter(|line| !line.value.is_empty()).map(Line::number).transpose()
    }

    /// A number that is forced into a range. A missing one is 0.
    pub fn clamped(self, key: &str, least: u32, most: u32) -> FormatResult<u32> {
        Ok(self.number(key)?.unwrap_or(0).clamp(least.into(), most.into()) as u32)
    }

    /// A place or a size. A missing one is 0.
    pub fn pixels(self, key: &str) -> FormatResult<i32> {
        let Some(line) = self.line(key).filter(|line| !line.value.is_empty()) else { return Ok(0) };
        match line.number()? {
            pixels if pixels.unsigned_abs() <= limits::COORDINATE as u64 => Ok(pixels as i32),
            _ => Err(line.error(format!("the limit is {} pixels", limits::COORDINATE))),
        }
    }

    /// An error at the section's first line.
    pub fn error(self, cause: impl Into<String>) -> FormatError {
        FormatError::at_line(self.number as usize, cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(bytes: &[u8], key: &str) -> String {
        parse(bytes, |top| Ok(top.text(key).to_owned())).unwrap()
    }

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        let utf16: Vec<u8> = "\u{FEFF}A 1\r\nB café".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["A 1\rB café".as_bytes(), "\u{FEFF}b  café \t\n".as_bytes(), b"\t B caf\xE9\r\n", &utf16] {
            assert_eq!(text_of(bytes, "B"), "café");
        }
    }

    #[test]
    fn the_last_line_counts_and_a_spare_end_ends_the_file() {
        assert_eq!(text_of(b"A 1\n#A 2\nA 3 # 4\n$S\nA 5\n$end\n$END\nA 6", "A"), "3 # 4");
    }

    #[test]
    fn the_end_of_the_file_closes_every_section() {
        let inner = |top: Section| top.section("outer").and_then(|it| it.section("INNER")).unwrap().pixels("x");
        assert_eq!(parse(b"$OUTER\n$ Inner \nX -7", inner), Ok(-7));
    }

    #[test]
    fn numbers_are_decimal_or_hexadecimal() {
        let read = ["+12", "-3", "x1F", "0X1f", "$10", "xFFFFFFFFFFFFFFFF", "1.5", "é"].map(number);
        assert_eq!(read, [Some(12), Some(-3), Some(31), Some(31), Some(16), Some(-1), None, None]);
        let error = parse(b"A 1\r\n\rX ten", |top| top.pixels("X")).unwrap_err();
        assert_eq!(error.to_string(), "line 3: X: `ten` is not a number");
    }
}
