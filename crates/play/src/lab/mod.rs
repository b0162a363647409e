//! The physics lab: what each lemming did in a frame and why, as the rules themselves tell it.

mod inspector;
mod lessons;
mod probes;
mod record;

pub use inspector::{Inspector, Sight, Until};
pub use lessons::{LESSONS, Lesson, Switch, SwitchEffect};
pub use probes::{Stretch, TestedPixel, stretches};
pub use record::{FrameRecord, PixelChange, TurnRecord};
