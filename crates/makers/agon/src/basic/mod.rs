//! The preprocessor: text with labels and block IFs to numbered BBC BASIC.
//!
//! Each line becomes tokens (`lexer`), blocks and labels become jumps (`flow`), what the Agon would not run is
//! refused (`check`, `statements`), variables get names that BASIC can read (`names`), and the lines are numbered and
//! measured (`listing`).

mod assembler;
pub(crate) mod charset;
mod check;
mod error;
mod flow;
mod joined;
mod keywords;
mod lexer;
mod listing;
mod names;
mod statements;
mod token;

pub use error::Error;
pub use listing::Program;

/// The bytes that BBC BASIC 1.06 has for a program and its data.
pub const MEMORY: usize = 47_872;
pub const MAX_SOURCE_BYTES: usize = 4 << 20;

/// Neither option changes what a program does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub drop_comments: bool,
    pub shorten_names: bool,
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
    statements::check(&lines)?;
    listing::write(&lines, &names::Renames::choose(&lines, options.shorten_names))
}
