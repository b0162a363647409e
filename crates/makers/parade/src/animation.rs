//! The run-length sprites that the parade draws.

/// What a sprite stands for, known from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimationKind {
    Walker,
    Faller,
    Floater,
    Climber,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Skin,
    Hair,
    Clothes,
    Umbrella,
    Dirt,
    /// Red, green and blue, which no outfit changes.
    Fixed([u8; 3]),
}

#[derive(Clone, Copy, Debug)]
pub struct InkRun {
    pub ink: Ink,
    pub x: i32,
    pub length: i32,
    pub y: i32,
}

#[derive(Clone, Debug)]
pub struct AnimationFrame {
    /// How many of its own pixels the sprite moves on reaching this frame.
    pub step: i32,
    pub runs: Vec<InkRun>,
}

/// It faces right and has at least one frame, and its runs lie within its size.
#[derive(Clone, Debug)]
pub struct Animation {
    pub kind: AnimationKind,
    pub moves_down: bool,
    pub width: i32,
    pub height: i32,
    /// The ground pixel under the feet, from the top left.
    pub anchor: (i32, i32),
    pub frames: Vec<AnimationFrame>,
}
