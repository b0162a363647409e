//! Text to tokens.

use std::collections::HashSet;

use super::assembler::{self, WordRole};
use super::joined::{self, NameSurvey};
use super::token::{SourceLine, Token, word_length};
use super::{Error, keywords, names};

/// Far more than shortening and dropping comments could bring within BASIC's own limit.
const MAX_SOURCE_LINE: usize = 2048;
/// What old editors put at the end of a file.
const END_OF_FILE: char = '\x1A';

/// The lines that are not blank.
pub fn lines(source: &str) -> Result<Vec<SourceLine<'_>>, Error> {
    let numbered = (1..).zip(source.trim_end_matches(END_OF_FILE).lines().map(str::trim));
    let filled = numbered.filter(|(_, text)| !text.is_empty());

    let mut survey = NameSurvey::default();
    let mut note = |word, rest: &str, before: &SourceLine| survey.note(word, rest, before);
    let mut lexer = Lexer { is_name: &mut note, in_assembler: false, labels: HashSet::new() };
    for (number, text) in filled.clone() {
        // The second reading reports any fault.
        lexer.line(number, text).ok();
    }
    let labels = lexer.labels;
    let names = survey.names();
    let mut lexer = Lexer { is_name: &mut |word, _, _| names.contains(word), in_assembler: false, labels };
    filled.map(|(number, text)| lexer.line(number, text).map_err(|cause| Error::new(number, cause))).collect()
}

struct Lexer<'a, 'b> {
    /// Whether a word is a name even if it starts with a keyword. It is also given the text after it and the line so far.
    is_name: &'b mut dyn FnMut(&'a str, &str, &SourceLine) -> bool,
    /// Between `[` and `]`.
    in_assembler: bool,
    /// The assembler's, as far as they have been seen.
    labels: HashSet<&'a str>,
}

impl<'a> Lexer<'a, '_> {
    fn line(&mut self, number: usize, mut rest: &'a str) -> Result<SourceLine<'a>, String> {
        if let Some(control) = rest.chars().find(|&character| character.is_control() && character != '\t') {
            return Err(format!("BASIC cannot load the control character {control:?}"));
        }
        if rest.len() > MAX_SOURCE_LINE {
            return Err(format!("the line is over the limit of {MAX_SOURCE_LINE} bytes"));
        }
        let mut line = SourceLine::empty(number);
        while !rest.is_empty() {
            let spaced = rest.starts_with(char::is_whitespace);
            rest = rest.trim_start();
            let (token, length) = self.token(rest, &line)?;
            let is_abbreviated = rest[..length].ends_with('.');
            rest = &rest[length..];
            if token == Token::Keyword("REM") {
                line.comment = Some(rest);
                break;
            }
            if let Token::Symbol(bracket @ ('[' | ']')) = token {
                self.in_assembler = bracket == '[';
            }
            line.push(token, spaced);
            if is_abbreviated && matches!(token, Token::Keyword(keyword) if keywords::owns_bracket(keyword)) {
                line.push(Token::Symbol('('), false);
            }
            if token == Token::Keyword("DATA") {
                line.push(Token::Verbatim(rest), false);
                break;
            }
        }
        line.trim();
        Ok(line)
    }

    /// The token that `text` starts with, and its length.
    fn token(&mut self, text: &'a str, before: &SourceLine) -> Result<(Token<'a>, usize), String> {
        let whole = |kind: fn(&'a str) -> Token<'a>, length: usize| Ok((kind(&text[..length]), length));
        match *text.as_bytes() {
            [b'"', ..] => whole(Token::Verbatim, text[1..].find('"').ok_or("the string is not closed")? + 2),
            [b';' | b'\\', ..] if self.in_assembler => whole(Token::Remark, text.find(':').unwrap_or(text.len())),
            [b'*', ..] if before.at_start_of_statement() => whole(Token::Verbatim, text.len()),
            [b'&', ..] => whole(Token::Number, skip(text, 1, u8::is_ascii_hexdigit)),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => whole(Token::Number, number_length(text)),
            [b'A'..=b'Z' | b'a'..=b'z' | b'_', ..] if self.in_assembler => self.word_in_assembler(text, before),
            [b'A'..=b'Z' | b'a'..=b'z' | b'_', ..] => Ok(self.word(text, before)),
            [symbol @ ..0x80, ..] => Ok((Token::Symbol(symbol.into()), 1)),
            _ => {
                let character: String = text.chars().take(1).flat_map(char::escape_debug).collect();
                Err(format!("BASIC cannot read `{character}` outside a string or a comment"))
            }
        }
    }

    fn word(&mut self, text: &'a str, before: &SourceLine) -> (Token<'a>, usize) {
        let (word, rest) = text.split_at(word_length(text));
        if before.tokens.is_empty() && is_joined_definition(word, rest) {
            return (Token::Keyword("DEF"), "DEF".len());
        }
        if self.labels.contains(word) && assembler::is_label_in_basic(word, &before.tokens) {
            return (Token::Name(word), word.len());
        }
        if let Some(keyword) = keywords::find(word) {
            return (Token::Keyword(keyword), word.len());
        }
        if (self.is_name)(word, rest, before) {
            return (Token::Name(word), word.len());
        }
        match (joined::keyword(text, before), keywords::abbreviated(word)) {
            (Some(keyword), _) => (Token::Keyword(keyword), keyword.len()),
            (None, Some(keyword)) if rest.starts_with('.') => (Token::Keyword(keyword), word.len() + 1),
            _ => (Token::Name(word), word.len()),
        }
    }

    fn word_in_assembler(&mut self, text: &'a str, before: &SourceLine) -> Result<(Token<'a>, usize), String> {
        let word = &text[..word_length(text)];
        match assembler::role_after(&before.tokens) {
            WordRole::Label => {
                assembler::check_label(word)?;
                self.labels.insert(word);
                Ok((Token::Name(word), word.len()))
            }
            WordRole::Mnemonic => assembler::mnemonic(word).map(|mnemonic| (Token::Mnemonic(mnemonic), mnemonic.len())),
            WordRole::Operand if self.labels.contains(word) && assembler::expects_value(&before.tokens) => {
                Ok((Token::Name(word), word.len()))
            }
            WordRole::Operand => Ok(self.word(text, before)),
        }
    }
}

/// `DEFPROCname` and `DEFFNname` are commonly written as one word.
fn is_joined_definition(word: &str, rest: &str) -> bool {
    let Some((def, routine)) = word.split_at_checked("DEF".len()) else { return false };
    let is_assigned = word.ends_with(['%', '$']) || rest.trim_start().starts_with('=');
    names::split_routine(routine).is_some() && (def == "DEF" || def.eq_ignore_ascii_case("def") && !is_assigned)
}

fn number_length(text: &str) -> usize {
    let mantissa = skip(text, 0, |&byte| byte.is_ascii_digit() || byte == b'.');
    match text.as_bytes()[mantissa..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            skip(text, mantissa + 2, u8::is_ascii_digit)
        }
        _ => mantissa,
    }
}

/// Where the run of wanted bytes that begins at `start` ends.
fn skip(text: &str, start: usize, wanted: impl Fn(&u8) -> bool) -> usize {
    start + text.bytes().skip(start).take_while(wanted).count()
}
