use std::fmt;

/// The result of anything that reads or writes files.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something could not be found, read or written. The message names the file or level, the place and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(super) lemmus_library::Error);

impl Error {
    pub(super) fn new(subject: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self(lemmus_library::Error::new(subject, cause))
    }
}

/// The rules turned a command down, and the game is as it was. The message says why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the command was refused, as {0}")]
pub struct Refusal(pub(super) lemmus_engine::Refusal);
