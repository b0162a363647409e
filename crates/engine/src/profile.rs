//! The measurements of a rule set, for code that must not ask which one it has.

use std::time::Duration;

/// Distances are in the rule set's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    /// How long a frame shows at normal speed.
    pub frame_time: Duration,
    /// A walker's height.
    pub body_height: i32,
    /// How far below the effective coordinate of a standing lemming its floor is.
    pub floor_below: i32,
    /// How far a walker moves in a frame.
    pub stride: i32,
    /// The highest step that a walker takes without turning.
    pub step_up: i32,
    /// The deepest step that a walker takes without falling.
    pub step_down: i32,
    /// The highest ledge from which a walker can fall and live.
    pub safe_fall: i32,
}
