//! What is wrong with some bytes, and where. Whoever read them adds the file's name.

use std::fmt;

pub type FormatResult<T> = Result<T, FormatError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    pub place: Option<Place>,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Counted from 1.
    Line(usize),
    /// Counted from 0.
    Byte(usize),
}

impl FormatError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into() }
    }

    pub fn at_line(line: usize, cause: impl Into<String>) -> Self {
        Self { place: Some(Place::Line(line)), cause: cause.into() }
    }

    pub fn at_byte(byte: usize, cause: impl Into<String>) -> Self {
        Self { place: Some(Place::Byte(byte)), cause: cause.into() }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some(Place::Line(line)) => write!(f, "line {line}: {}", self.cause),
            Some(Place::Byte(byte)) => write!(f, "byte {byte}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for FormatError {}
