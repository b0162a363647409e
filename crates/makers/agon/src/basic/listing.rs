//! Numbers the lines, and holds each to the Agon's limits.

use super::names::Renames;
use super::token::SourceLine;
use super::token::Token::{self, Jump, Keyword, Mnemonic, Name, Number, Remark, Routine, Symbol, Verbatim};
use super::{Error, charset, keywords};

/// Brandy's limit. The Agon's is a little higher.
const MAX_LINE_NUMBER: usize = 65_279;
const MAX_LINE_TEXT: usize = 254;
const MAX_LINE_STORED: usize = 251;
/// A stored line also has its length, its number and a carriage return.
const LINE_OVERHEAD: usize = 4;
const JUMP: u8 = 0x8D;
const END_OF_PROGRAM: [u8; 3] = [0, 0xFF, 0xFF];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// Every line ends in CR LF.
    pub text: String,
    /// As it lies in the Agon's memory, and in a `.bbc` file, which loads at once.
    pub tokenised: Vec<u8>,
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
    let mut program = Program { text: String::new(), tokenised: Vec::new() };
    for (index, line) in lines.iter().enumerate() {
        let (body, stored) = spell_line(line, step, renames);
        let number = (index + 1) * step;
        let text = format!("{number} {body}");
        if let Some(character) = text.chars().find(|&character| !charset::contains(character)) {
            let (shown, code) = (character.escape_debug(), u32::from(character));
            let cause = format!("the Agon's character set, code page 1252, has no `{shown}` (U+{code:04X})");
            return Err(Error::new(line.number, cause));
        }
        for (size, limit, form) in
            [(text.chars().count(), MAX_LINE_TEXT, "as text"), (stored.len(), MAX_LINE_STORED, "once stored")]
        {
            if size > limit {
                let cause = format!("the line takes {size} bytes {form}, and the Agon allows {limit}; split it");
                return Err(Error::new(line.number, cause));
            }
        }
        program.text.extend([&text, "\r\n"]);
        let [low, high] = (number as u16).to_le_bytes();
        program.tokenised.extend([&[(stored.len() + LINE_OVERHEAD) as u8, low, high], &stored[..], b"\r"].concat());
    }
    program.tokenised.extend(END_OF_PROGRAM);
    Ok(program)
}

/// What follows a line's number, as text and as BASIC stores it.
fn spell_line(line: &SourceLine, step: usize, renames: &Renames) -> (String, Vec<u8>) {
    let mut pieces = Vec::new();
    for (index, &token) in line.tokens.iter().enumerate() {
        let spaced = match (line.tokens[..index].last(), token) {
            (Some(Keyword(keyword)), Symbol('(')) if keywords::owns_bracket(keyword) => {
                pieces.push(("(".into(), Vec::new()));
                continue;
            }
            (None, _) => false,
            // A word that touched a number could be read as its exponent or as hexadecimal digits.
            (Some(Number(_)), Name(_) | Keyword(_) | Routine(..)) | (Some(Mnemonic(_)), _) => true,
            (Some(Keyword(keyword)), Name(_) | Keyword(_) | Routine(..) | Number(_) | Jump(_))
                if keywords::must_end_word(keyword) =>
            {
                true
            }
            _ => line.spaced[index],
        };
        pieces.extend(spaced.then(|| unchanged(" ")));
        pieces.push(spell(token, line.starts_statement(index), step, renames));
    }
    if let Some(comment) = line.comment {
        let lead = match line.tokens.len() {
            0 => "",
            length if line.starts_statement(length) => " ",
            _ => " : ",
        };
        pieces.extend([unchanged(lead), spell(Keyword("REM"), true, step, renames), unchanged(comment)]);
    }
    let (texts, stored): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
    (texts.concat(), stored.concat())
}

fn spell(token: Token, starts_statement: bool, step: usize, renames: &Renames) -> (String, Vec<u8>) {
    match token {
        Keyword(word) | Mnemonic(word) => (word.into(), keywords::stored(word, starts_statement)),
        Routine(kind, name) => ([kind, name].concat(), [keywords::stored(kind, false), name.into()].concat()),
        Jump(index) => (((index + 1) * step).to_string(), stored_jump((index + 1) * step).into()),
        Name(name) => unchanged(&renames.apply(name)),
        Number(number) => unchanged(&number.to_ascii_uppercase()),
        Verbatim(text) | Remark(text) => unchanged(text),
        Symbol(symbol) => unchanged(&symbol.to_string()),
    }
}

/// The number is spread over three bytes, none of which can be taken for a keyword or a line's end.
fn stored_jump(number: usize) -> [u8; 4] {
    let [low, high] = (number as u16).to_le_bytes();
    [JUMP, (low >> 6 << 4 | high >> 6 << 2) ^ 0x54, low & 0x3F | 0x40, high & 0x3F | 0x40]
}

fn unchanged(text: &str) -> (String, Vec<u8>) {
    (text.into(), charset::encode(text))
}
