//! A mouse, a pen or a finger.

/// A place on the screen, in points.
pub type ScreenPoint = [f32; 2];

/// Where the pointer is, and what the keys that are held ask of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CanvasPointer {
    pub at: ScreenPoint,
    pub is_touch: bool,
    /// It scrolls the view, whatever the tool.
    pub pans: bool,
    /// It adds to the selection, and keeps the tool after use.
    pub adds: bool,
    /// It drags copies.
    pub copies: bool,
    /// It ignores the grid and the floor.
    pub is_free: bool,
}

impl CanvasPointer {
    pub fn at(at: ScreenPoint) -> Self {
        Self { at, ..Self::default() }
    }

    /// How near, in points, counts as on something.
    pub(crate) fn reach(&self) -> f32 {
        if self.is_touch { 14.0 } else { 7.0 }
    }

    pub(crate) fn distance_to(&self, [x, y]: ScreenPoint) -> f32 {
        (x - self.at[0]).hypot(y - self.at[1])
    }
}
