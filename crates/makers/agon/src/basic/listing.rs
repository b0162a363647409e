//! Numbers the lines, and holds each to the Agon's limits.

use super::names::Renames;
use super::token::SourceLine;
use super::token::Token::{self, Jump, Keyword, Name, Number, Routine, Symbol, Verbatim};
use super::{Error, charset, keywords};

/// Brandy's limit. The Agon's is a little higher.
const MAX_LINE_NUMBER: usize = 65_279;
const MAX_LINE_TEXT: usize = 254;
const MAX_LINE_STORED: usize = 251;
/// A stored line also has its length, its number and a carriage return.
const LINE_OVERHEAD: usize = 4;
const STORED_JUMP: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// Every line ends in CR LF.
    pub text: String,
    /// What it takes of the Agon's memory once loaded.
    pub stored_bytes: usize,
}

impl Program {
    /// The file for the Agon, in its own character set.
    pub fn bytes(&self) -> Vec<u8> {
        charset::encode(&self.text)
    }
}

pub fn write(lines: &[SourceLine], renames: &Renames) -> Result<Program, Error> {
    if let Some(line) = lines.get(MAX_LINE_NUMBER) {
        return Err(Error::new(line.number, format!("a program has at most {MAX_LINE_NUMBER} lines")));
    }
    let step = (MAX_LINE_NUMBER / lines.len()).min(10);
    let mut program = Program { text: String::new(), stored_bytes: 0 };
    for (index, line) in lines.iter().enumerate() {
        let (body, stored) = spell_line(line, step, renames);
        let text = format!("{}{body}", (index + 1) * step);
        if let Some(character) = text.chars().find(|&character| !charset::contains(character)) {
            let (shown, code) = (character.escape_debug(), u32::from(character));
            let cause = format!("the Agon's character set, code page 1252, has no `{shown}` (U+{code:04X})");
            return Err(Error::new(line.number, cause));
        }
        for (size, limit, form) in
            [(text.chars().count(), MAX_LINE_TEXT, "as text"), (stored, MAX_LINE_STORED, "once stored")]
        {
            if size > limit {
                let cause = format!("the line takes {size} bytes {form}, and the Agon allows {limit}; split it");
                return Err(Error::new(line.number, cause));
            }
        }
        program.text.extend([&text, "\r\n"]);
        program.stored_bytes += stored + LINE_OVERHEAD;
    }
    Ok(program)
}

/// What follows a line's number, and how many bytes BASIC stores for that.
fn spell_line(line: &SourceLine, step: usize, renames: &Renames) -> (String, usize) {
    let mut pieces = Vec::new();
    for (index, &token) in line.tokens.iter().enumerate() {
        let (spaced, stored_with_keyword) = match (line.tokens[..index].last(), token) {
            (Some(Keyword(keyword)), Symbol('(')) if keywords::owns_bracket(keyword) => (false, true),
            // A word that touched a number could be read as its exponent or as hexadecimal digits.
            (None, _) | (Some(Number(_)), Name(_) | Keyword(_) | Routine(..)) => (true, false),
            (Some(Keyword(keyword)), Name(_) | Keyword(_) | Routine(..) | Number(_) | Jump(_))
                if keywords::must_end_word(keyword) =>
            {
                (true, false)
            }
            _ => (line.spaced[index], false),
        };
        pieces.extend(spaced.then(|| unchanged(" ".into())));
        pieces.push(if stored_with_keyword { ("(".into(), 0) } else { spell(token, step, renames) });
    }
    if let Some(comment) = line.comment {
        let lead = if line.starts_statement(line.tokens.len()) { " " } else { " : " };
        pieces.extend([unchanged(lead.into()), ("REM".into(), 1), unchanged(comment.into())]);
    }
    (pieces.iter().map(|(text, _)| text.as_str()).collect(), pieces.iter().map(|(_, stored)| stored).sum())
}

fn spell(token: Token, step: usize, renames: &Renames) -> (String, usize) {
    match token {
        // These are stored as TO and TIME with one more character.
        Keyword(keyword @ ("TOP" | "TIME$")) => (keyword.into(), 2),
        Keyword(keyword) => (keyword.into(), 1),
        Routine(kind, name) => ([kind, name].concat(), 1 + name.len()),
        Jump(index) => (((index + 1) * step).to_string(), STORED_JUMP),
        Name(name) => unchanged(renames.apply(name)),
        Number(number) => unchanged(number.to_ascii_uppercase()),
        Verbatim(text) => unchanged(text.into()),
        Symbol(symbol) => unchanged(symbol.into()),
    }
}

fn unchanged(text: String) -> (String, usize) {
    let stored = text.chars().count();
    (text, stored)
}
