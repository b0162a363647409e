//! Text as people really save it.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::{FormatError, FormatResult};

const TOML_BYTES: usize = 4 << 20;
/// Each bracket or dot can open a table, which takes over a kilobyte once parsed.
const TOML_OPENINGS: usize = 200_000;

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces. Every kind of line end becomes LF.
pub fn decode(bytes: &[u8]) -> FormatResult<String> {
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|letter| letter == '\0' || is_damaged && letter == char::REPLACEMENT_CHARACTER) {
        Some(offset) => Err(not_utf8(text.as_bytes(), offset)),
        None => Ok(text),
    }
}

/// Reads UTF-8 alone and as it is, for a format whose own program reads nothing else.
pub fn utf8(bytes: &[u8]) -> FormatResult<&str> {
    str::from_utf8(bytes).map_err(|error| not_utf8(bytes, error.valid_up_to()))
}

fn not_utf8(text: &[u8], offset: usize) -> FormatError {
    FormatError::at_line(line_at(text, offset), "the text is not valid UTF-8; save the file as UTF-8")
}

/// What can be made out of a file that may be damaged or no text at all. This is for telling kinds of file apart.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Whether any line of a file, read as by [`lossy`], passes a test.
pub fn any_line(bytes: &[u8], test: impl Fn(&str) -> bool) -> bool {
    lossy(bytes).split(['\n', '\r']).any(test)
}

/// The line, counted from 1, that holds a byte.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// The known word that a mistyped one most likely stands for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    // The comparison takes memory for each pair of letters, and a title from a file can be megabytes long.
    let known = known.into_iter().filter(|candidate| candidate.len() <= 2 * word.len() + 2);
    let scored = known.map(|candidate| (strsim::damerau_levenshtein(&word, candidate), candidate));
    scored.filter(|&(distance, candidate)| distance <= 1 + candidate.len() / 4).min().map(|(_, candidate)| candidate)
}

/// A title in the form in which titles are compared: in lower case, with single spaces.
pub fn folded(title: &str) -> String {
    title.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Choices as a sentence lists them: "a, b or c".
pub fn one_of(choices: &[impl AsRef<str>]) -> String {
    match &choices.iter().map(AsRef::as_ref).collect::<Vec<_>>()[..] {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        few => few.concat(),
    }
}

/// Text from a file or its name, made safe for one line of a terminal or of another file.
pub fn one_line(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { ' ' } else { c }).collect()
}

/// Refuses TOML whose tree could fill the memory.
pub fn check_toml_size(text: &str) -> FormatResult<()> {
    if text.len() > TOML_BYTES {
        Err(FormatError::new(format!("the file is larger than the limit of {} MB", TOML_BYTES >> 20)))
    } else if text.matches(['{', '[', '.']).count() > TOML_OPENINGS {
        Err(FormatError::new(format!("the file has more than {TOML_OPENINGS} brackets and dots")))
    } else {
        Ok(())
    }
}

/// Reads TOML, naming the line of a fault.
pub fn from_toml<T: serde::de::DeserializeOwned>(text: &str) -> FormatResult<T> {
    check_toml_size(text)?;
    toml::from_str(text).map_err(|error| toml_error(text, &error, None))
}

/// Adds what to do about a common slip, or failing that any `usual_advice`.
pub fn toml_error(text: &str, error: &toml::de::Error, usual_advice: Option<&str>) -> FormatError {
    let number = line_at(text.as_bytes(), error.span().map_or(0, |span| span.start));
    let (line, message) = (text.lines().nth(number - 1).unwrap_or_default(), one_line(error.message()));
    let advice = if line.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes (\") round text")
    } else if line.contains('\u{A0}') {
        Some("this line has a no-break space, as text from a web page can; type its spaces again")
    } else if line.starts_with("```") {
        Some("remove the lines of backquotes")
    } else if message.starts_with("duplicate") {
        Some("give each key once")
    } else if message.starts_with("invalid type: string") && message.contains(", expected u") {
        Some("write a whole number, without quotes")
    } else {
        usual_advice
    };
    FormatError::at_line(number, advice.map_or(message.clone(), |advice| format!("{message}; {advice}")))
}

/// The `version` of a TOML file. It is read before the rest, in which a newer file may have anything.
pub fn toml_version(text: &str) -> FormatResult<u32> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u32,
    }
    from_toml(text).map(|Versioned { version }| version)
}

/// Refuses a stored format's version unless it is from 1 to `newest`.
pub fn check_version(version: u32, newest: u32) -> FormatResult<()> {
    match version {
        0 => Err(FormatError::new("there is no version 0; versions start at 1")),
        _ if version > newest => Err(FormatError::new(format!(
            "this is version {version}, from a newer Lemmus; this one reads up to {newest}"
        ))),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_alike() {
        let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
        let marked = "\u{FEFF}aé\r\nb";
        for bytes in ["aé\rb".into(), marked.into(), utf16(u16::to_le_bytes, marked), utf16(u16::to_be_bytes, marked)]
        {
            assert_eq!(decode(&bytes).as_deref(), Ok("aé\nb"));
        }
        assert!(decode(&utf16(u16::to_le_bytes, "ab")).unwrap_err().cause.contains("save the file as UTF-8"));
    }

    #[test]
    fn common_slips_in_toml_are_named() {
        for (text, advice) in
            [("version =\u{A0}1", "no-break space"), ("```toml", "backquotes"), ("version = '1'", "without quotes")]
        {
            assert!(toml_version(text).unwrap_err().cause.contains(advice), "{text}");
        }
    }

    #[test]
    fn a_stray_byte_is_reported_with_its_line() {
        assert_eq!(decode(b"one\ntw\xF6").unwrap_err().place, Some(crate::Place::Line(2)));
    }
}
