//! The preprocessor: text with labels and block IFs to numbered BBC BASIC.
//!
//! Each line becomes tokens (`lexer`), blocks and labels become jumps (`flow`), variables get names that BASIC can
//! read (`names`), and the lines are numbered and measured (`listing`).

pub(crate) mod charset;
mod check;
mod flow;
mod joined;
mod keywords;
mod lexer;
mod listing;
mod names;
mod token;

/// The bytes that BBC BASIC 1.06 has for a program and its data.
pub const MEMORY: usize = 47_872;
pub const MAX_SOURCE_BYTES: usize = 4 << 20;

/// Neither option changes what a program does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub drop_comments: bool,
    pub shorten_names: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// Every line ends in CR LF.
    pub text: String,
    /// What it takes of [`MEMORY`] once loaded.
    pub stored_bytes: usize,
}

impl Program {
    /// The file for the Agon, in its own character set.
    pub fn bytes(&self) -> Vec<u8> {
        charset::encode(&self.text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Error {
    /// The source line, counted from 1.
    pub line: usize,
    pub cause: String,
}

impl Error {
    fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

pub fn convert(source: &str, options: Options) -> Result<Program, Error> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(Error::new(1, format!("the source is over the limit of {} MB", MAX_SOURCE_BYTES >> 20)));
    }
    let mut lines = lexer::lines(source)?;
    if lines.is_empty() {
        return Err(Error::new(1, "the source is empty"));
    }
    names::mark_routines(&mut lines);
    check::program(&lines)?;
    let lines = flow::flatten(lines, options.drop_comments)?;
    listing::write(&lines, &names::Renames::choose(&lines, options.shorten_names))
}
