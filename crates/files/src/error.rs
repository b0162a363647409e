//! What went wrong, and with which file.

use std::fmt::Display;
use std::io;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{subject}: {cause}")]
pub struct Error {
    /// The file at fault, or whatever else was asked for.
    pub subject: String,
    pub cause: String,
}

impl Error {
    pub fn new(subject: impl Display, cause: impl Display) -> Self {
        Self { subject: subject.to_string(), cause: cause.to_string() }
    }

    pub fn io(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(path.display(), "there is no such file or folder"),
            _ => Self::new(path.display(), error),
        }
    }
}
