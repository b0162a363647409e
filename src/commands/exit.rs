//! How a command ends.

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// A replay lost, or a level stayed unsolved.
    Lost = 1,
    BadInput = 2,
}
