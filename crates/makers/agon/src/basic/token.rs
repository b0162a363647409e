//! The pieces of a line.

use super::keywords;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// In capitals.
    Keyword(&'static str),
    /// A variable or a label, with its `%` or `$`.
    Name(&'a str),
    /// `PROC` or `FN`, and the rest of the name.
    Routine(&'static str, &'a str),
    Number(&'a str),
    /// A string with its quotes, the text after `DATA`, or a star command.
    Verbatim(&'a str),
    /// An instruction or directive of the assembler, in capitals.
    Mnemonic(&'static str),
    /// A comment in the assembler, with its `;` or `\`.
    Remark(&'a str),
    Symbol(char),
    /// The number of the output line with this index.
    Jump(usize),
}

impl Token<'_> {
    /// Whether a statement may begin after this token.
    pub fn leads_statement(self) -> bool {
        self == Self::Symbol(':') || matches!(self, Self::Keyword(keyword) if keywords::leads_statement(keyword))
    }
}

#[derive(Clone, Debug, Default)]
pub struct SourceLine<'a> {
    /// In the source, counted from 1.
    pub number: usize,
    pub tokens: Vec<Token<'a>>,
    /// For each token, whether a space comes before it.
    pub spaced: Vec<bool>,
    /// The text after `REM`.
    pub comment: Option<&'a str>,
}

impl<'a> SourceLine<'a> {
    pub fn empty(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn push(&mut self, token: Token<'a>, spaced: bool) {
        self.tokens.push(token);
        self.spaced.push(spaced);
    }

    pub fn drop_comments(&mut self) {
        self.comment = None;
        let pairs = self.tokens.iter().copied().zip(self.spaced.iter().copied());
        let kept = pairs.filter(|(token, _)| !matches!(token, Token::Remark(_)));
        (self.tokens, self.spaced) = kept.unzip();
        self.trim();
    }

    /// Drops the colons that no statement follows.
    pub fn trim(&mut self) {
        while self.tokens.pop_if(|token| *token == Token::Symbol(':')).is_some() {
            self.spaced.pop();
        }
    }

    /// Whether the token at `index`, which may be the next to come, begins a statement.
    pub fn starts_statement(&self, index: usize) -> bool {
        index == 0 || self.tokens[index - 1].leads_statement()
    }

    pub fn at_start_of_statement(&self) -> bool {
        self.starts_statement(self.tokens.len())
    }

    /// Whether the token at `index`, which may be the next to come, says where a jump goes.
    pub fn is_destination(&self, index: usize) -> bool {
        let mut before = &self.tokens[..index];
        while let [earlier @ .., Token::Name(_), Token::Symbol(',')] = before {
            before = earlier;
        }
        matches!(before, [.., Token::Keyword("GOTO" | "GOSUB" | "RESTORE")])
    }
}

/// Whether the statement that these tokens start has an `=`.
pub fn statement_has_equals(tokens: &[Token]) -> bool {
    let mut statement = tokens.iter().take_while(|token| !matches!(token, Token::Symbol(':') | Token::Keyword("ELSE")));
    statement.any(|&token| token == Token::Symbol('='))
}

/// The length of the name that a text starts with, with its `%` or `$`.
pub fn word_length(text: &str) -> usize {
    let stem = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    stem + usize::from(text[stem..].starts_with(['%', '$']))
}
