//! Mistakes that show in a single line, and that BASIC would find only when it got there.

use super::token::Line;
use super::token::Token::{self, Keyword, Number, Symbol, Verbatim};
use super::{Error, keywords};

pub fn line(line: &Line) -> Result<(), Error> {
    if let [Number(_), ..] = line.tokens[..] {
        return Err(Error::new(line.number, "the line has a number of its own; remove it, and jump to labels"));
    }
    match (0..line.tokens.len()).find_map(|index| keyword_as_variable(line, index)) {
        Some(keyword) => {
            Err(Error::new(line.number, format!("{keyword} is a keyword, so no variable can have that name")))
        }
        None => Ok(()),
    }
}

fn keyword_as_variable(line: &Line, index: usize) -> Option<&'static str> {
    let starts_statement = line.starts_statement(index);
    match line.tokens[index..] {
        [Keyword("DATA"), Verbatim(_)] if !starts_statement => Some("DATA"),
        [Keyword("THEN" | "ELSE"), ..] => None,
        [Keyword(keyword), Symbol('='), ..] if starts_statement => Some(keyword),
        [Keyword("FOR" | "LET"), Keyword(keyword), ..] => Some(keyword),
        [Keyword("DIM" | "LOCAL" | "READ"), ref list @ ..] => keyword_in_list(list),
        [Keyword("DEF"), Token::Routine(..), Symbol('('), ref list @ ..] => keyword_in_list(list),
        _ => None,
    }
    .filter(|keyword| !keywords::is_assignable(keyword))
}

/// The first item of a list of variables that is a keyword.
fn keyword_in_list(list: &[Token]) -> Option<&'static str> {
    let (mut depth, mut starts_item) = (0, true);
    for &token in list {
        match token {
            Keyword(keyword) if starts_item => return Some(keyword),
            Symbol('(') => depth += 1,
            Symbol(')') if depth > 0 => depth -= 1,
            Symbol(')' | ':') | Keyword("ELSE" | "DIM" | "LOCAL" | "READ" | "DEF") => break,
            _ => {}
        }
        starts_item = depth == 0 && token == Symbol(',');
    }
    None
}
