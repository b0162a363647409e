//! Statements and operators of other BASICs, at which the Agon's would stop when it reached them.

use std::collections::HashSet;

use super::token::Token::{self, Keyword, Mnemonic, Name, Routine, Symbol};
use super::token::{SourceLine, statement_has_equals};
use super::{Error, keywords};

/// Labels and blocks must have become jumps already.
pub fn check(lines: &[SourceLine]) -> Result<(), Error> {
    let pairs = lines.iter().flat_map(|line| line.tokens.array_windows());
    let defined: HashSet<_> = pairs
        .filter_map(|pair| if let [Keyword("DEF"), Routine(kind, name)] = *pair { Some((kind, name)) } else { None })
        .collect();
    let mut in_assembler = false;
    for line in lines {
        for index in 0..line.tokens.len() {
            let fault = match line.tokens[index..] {
                [Symbol(bracket @ ('[' | ']')), ..] => {
                    in_assembler = bracket == '[';
                    (in_assembler && !line.starts_statement(index)).then(|| "an array takes round brackets".into())
                }
                [Routine(kind, name), ..] if !defined.contains(&(kind, name)) => {
                    Some(format!("there is no DEF for {kind}{name}"))
                }
                [Mnemonic(mnemonic), Symbol('.'), ..] => {
                    Some(format!("the Agon's assembler takes no suffix after {mnemonic}; write its prefix with DEFB"))
                }
                ref rest if !in_assembler && line.starts_statement(index) => operator(rest).or_else(|| statement(rest)),
                ref rest => operator(rest),
            };
            if let Some(cause) = fault {
                return Err(Error::new(line.number, cause));
            }
        }
    }
    Ok(())
}

fn operator(tokens: &[Token]) -> Option<String> {
    let (lacked, advice) = match *tokens {
        [Symbol(sign @ ('+' | '-' | '*' | '/')), Symbol('='), ..] => {
            (format!("{sign}="), format!("write `x = x {sign} y`"))
        }
        [Symbol('<'), Symbol('<'), ..] => ("<<".into(), "multiply by a power of 2".into()),
        [Symbol('>'), Symbol('>'), ..] => (">>".into(), "use DIV with a power of 2".into()),
        [Symbol('='), Symbol('='), ..] => ("==".into(), "write `=`".into()),
        [Symbol('!'), Symbol('='), ..] => ("!=".into(), "write `<>`".into()),
        [Symbol(symbol @ ('|' | '{' | '}')), ..] => return Some(format!("the Agon's BASIC has no `{symbol}`")),
        [Name(name), Symbol('('), Symbol(')'), ..] => (format!("{name}()"), "go through the array in a loop".into()),
        [Keyword("ERROR"), Keyword("LOCAL"), ..] => ("ON ERROR LOCAL".into(), "leave out LOCAL".into()),
        [Symbol('(' | ','), Keyword("RETURN"), ..] => return Some("the Agon's BASIC has no RETURN parameters".into()),
        _ => return None,
    };
    Some(format!("the Agon's BASIC has no `{lacked}`; {advice}"))
}

fn statement(tokens: &[Token]) -> Option<String> {
    match *tokens {
        [Name(_), ref rest @ ..] if is_assignment(rest) => None,
        [Name(word), ..] if word.eq_ignore_ascii_case("while") => {
            Some("the Agon's BASIC has no WHILE; use REPEAT and UNTIL, or a label".into())
        }
        [Name(word), ..] if keywords::is_later(word) => {
            Some(format!("the Agon's BASIC has no {}", word.to_ascii_uppercase()))
        }
        [Name(word), ..] => Some(format!("`{word}` is no statement of the Agon's BASIC, and is given no value")),
        [Keyword("THEN" | "ELSE" | "OFF"), ..] => None,
        [Keyword(keyword), ..] if !keywords::is_statement(keyword) && !keywords::is_assignable(keyword) => {
            Some(format!("no statement of the Agon's BASIC starts with {keyword}"))
        }
        _ => None,
    }
}

/// Whether what follows a name gives it a value. An operator such as `+=` is left for [`operator`] to explain.
fn is_assignment(rest: &[Token]) -> bool {
    matches!(rest, [Symbol(_), ..]) && statement_has_equals(rest)
}
