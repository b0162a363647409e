//! A hint from the present position, given away in steps: which skill, then where, then the whole of it.
//!
//! It asks only for what a hand can do. The game waits at the frame of each move, a change of rate may take many
//! presses, and several moves may be made in one frame.

mod advice;
mod guide;
mod tip;

pub(crate) use guide::Guide;
pub use guide::Searches;
pub use tip::{HintStep, Tip};
