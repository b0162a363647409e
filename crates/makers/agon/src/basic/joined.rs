//! Words that start with a keyword in capitals.
//!
//! BASIC needs no space after a keyword, and reads `PRINTI%` as `PRINT I%`. The dialect also allows variables such as
//! `TOTAL%`, which BASIC would read as `TO TAL%`. So such a word is a name if the program gives it a value or makes a
//! label of it, and is otherwise split as BASIC splits it.

use std::collections::{HashMap, HashSet};

use super::keywords;
use super::token::Token::{self, Keyword, Name, Symbol, Verbatim};
use super::token::{SourceLine, word_length};

/// The keyword that BASIC would split from the start of `text`, where `before` is the line so far.
pub fn keyword(text: &str, before: &SourceLine) -> Option<&'static str> {
    match keywords::at_start_of(text)? {
        "PROC" | "FN" => None,
        "REM" | "DATA" if !before.at_start_of_statement() => None,
        _ if before.is_destination(before.tokens.len()) => None,
        keyword => Some(keyword),
    }
}

/// Finds out, in a first reading of the program, which words are names.
#[derive(Default)]
pub struct NameSurvey<'a> {
    /// Labels, and the variables of FOR, LET, DIM and the like.
    declared: HashSet<&'a str>,
    /// The words that stand before `=` at the start of a statement, or in INPUT. Each comes with the keyword that it
    /// might start with instead.
    assigned: HashMap<&'a str, Option<&'static str>>,
    /// The words that stand anywhere else.
    used: HashSet<&'a str>,
}

impl<'a> NameSurvey<'a> {
    /// Notes a word that `rest` follows, and says whether to read it as a name for now.
    pub fn note(&mut self, word: &'a str, rest: &str, before: &SourceLine) -> bool {
        let keyword = keywords::at_start_of(word);
        if self.declared.contains(word) {
            return true;
        }
        if let Some(value) = rest.trim_start().strip_prefix('=').filter(|_| before.at_start_of_statement()) {
            self.assigned.insert(word, keyword.filter(|keyword| could_lead(keyword, value)));
        } else if keyword.is_none() || !is_place_of_declaration(before) {
            self.used.insert(word);
            return false;
        } else if keyword == Some("LINE") || keyword == Some("SPC") {
            self.assigned.insert(word, keyword);
        } else {
            self.declared.insert(word);
        }
        true
    }

    pub fn names(self) -> HashSet<&'a str> {
        let mut names = self.declared.clone();
        let is_variable = |word| self.assigned.contains_key(word) || self.declared.contains(word);
        for (&word, &keyword) in &self.assigned {
            let is_test = |keyword| word.strip_prefix(keyword).is_some_and(is_variable);
            // A variable that nothing reads is more likely a statement, as in `UNTILX=5`.
            match keyword {
                _ if self.used.contains(word) => names.insert(word),
                Some(keyword @ ("FOR" | "LET" | "LINE")) => names.insert(&word[keyword.len()..]),
                Some(_) => false,
                None if is_test("IF") || is_test("PRINT") => false,
                None => names.insert(word),
            };
        }
        names
    }
}

/// Whether a statement of this keyword, a word, `=` and then `value` could be meant as BASIC reads it.
fn could_lead(keyword: &str, value: &str) -> bool {
    match keyword {
        "LET" | "UNTIL" | "REPEAT" | "THEN" | "ELSE" => true,
        "FOR" | "IF" | "REM" | "DATA" => !is_one_expression(value),
        _ => false,
    }
}

/// Whether nothing but an operator follows any operand, up to the statement's end.
fn is_one_expression(mut text: &str) -> bool {
    let mut is_after_operand = false;
    while let Some(first) = text.chars().next().filter(|&first| first != ':') {
        let length = match first {
            '"' => text[1..].find('"').map_or(text.len(), |end| end + 2),
            '&' => 1 + text[1..].bytes().take_while(u8::is_ascii_hexdigit).count(),
            'A'..='Z' | 'a'..='z' | '_' => word_length(text),
            _ => first.len_utf8(),
        };
        let (piece, rest) = text.split_at(length);
        text = rest;
        if !first.is_ascii_alphabetic() && first != '_' {
            if !first.is_whitespace() {
                is_after_operand = first.is_ascii_digit() || matches!(first, ')' | '"' | '&');
            }
            continue;
        }
        let whole_keyword = keywords::find(piece);
        match whole_keyword.or_else(|| keywords::at_start_of(piece)) {
            Some("ELSE") => return true,
            _ if piece.contains("THEN") => return false,
            Some("AND" | "OR" | "EOR" | "DIV" | "MOD") => is_after_operand = whole_keyword.is_none(),
            _ if matches!(whole_keyword, Some("TO" | "THEN")) => return false,
            // The exponent of a number.
            _ if piece.starts_with(['e', 'E']) && piece[1..].bytes().all(|digit| digit.is_ascii_digit()) => {}
            _ if is_after_operand => return false,
            _ => is_after_operand = whole_keyword.is_none(),
        }
    }
    true
}

/// Whether the next word is a new label, or a variable that gets its value other than by a bare `=`.
fn is_place_of_declaration(before: &SourceLine) -> bool {
    match before.tokens[..] {
        [Symbol(':')] | [.., Keyword("FOR" | "LET" | "DIM" | "LOCAL" | "READ" | "INPUT" | "LINE")] => true,
        [.., Symbol(',' | ';' | '\'' | '(' | ')') | Verbatim(_)] => is_in_list_of_variables(&before.tokens),
        _ => false,
    }
}

fn is_in_list_of_variables(mut before: &[Token]) -> bool {
    let mut depth = 0;
    while let [earlier @ .., last] = before {
        match last {
            Symbol(')') => depth += 1,
            Symbol('(') if depth > 0 => depth -= 1,
            Symbol('(') => return matches!(earlier, [.., Keyword("DEF"), Name(_)]),
            Keyword("DIM" | "LOCAL" | "READ" | "INPUT") => return true,
            Symbol(':') | Keyword("THEN" | "ELSE") => return false,
            _ => {}
        }
        before = earlier;
    }
    false
}
