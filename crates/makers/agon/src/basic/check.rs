//! Mistakes that show in a single line, and that BASIC would find only when it got there.

use super::token::Token::{self, Keyword, Name, Number, Symbol, Verbatim};
use super::token::{SourceLine, statement_has_equals};
use super::{Error, keywords};

pub fn program(lines: &[SourceLine]) -> Result<(), Error> {
    let mut in_assembler = false;
    for line in lines {
        check_line(line)?;
        for (index, &token) in line.tokens.iter().enumerate() {
            match token {
                Symbol(bracket @ ('[' | ']')) => in_assembler = bracket == '[',
                Name(name) if !in_assembler && is_joined_in_lower_case(line, index, name) => {
                    let advice = "put a space after its keyword, or write that in capitals";
                    return Err(Error::new(line.number, format!("BASIC cannot read `{name}`; {advice}")));
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Whether a name starts with a keyword and stands where no variable can, as in `vdu7` or `1to3`.
fn is_joined_in_lower_case(line: &SourceLine, index: usize, name: &str) -> bool {
    let (before, after) = (&line.tokens[..index], &line.tokens[index + 1..]);
    let is_misplaced = match before {
        [.., Number(_)] => !line.spaced[index],
        [] | [_, .., Symbol(':')] => !statement_has_equals(after),
        _ => false,
    };
    is_misplaced
        && !keywords::is_later(name)
        && keywords::at_start_of(&name.to_ascii_uppercase()).is_some_and(|it| !matches!(it, "PROC" | "FN"))
}

fn check_line(line: &SourceLine) -> Result<(), Error> {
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

fn keyword_as_variable(line: &SourceLine, index: usize) -> Option<&'static str> {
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
