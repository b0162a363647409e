//! The shapes that terrain is made of.

use lemmus_engine::{Point, Rect};
use strum::{IntoStaticStr, VariantArray};

use super::PiecePicture;

/// One entry of a level's terrain. Later pieces lie over earlier ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    pub mode: Mode,
    /// Without one, a picture keeps its colours and any other shape takes the theme's ground.
    pub material: Option<PieceMaterial>,
    /// How far from each corner of a rectangle or polygon its rounding starts.
    pub round: i32,
    /// How far the outline may wander.
    pub rough: i32,
    /// Picks among the ways that it could wander.
    pub seed: u32,
    /// How many times the shape is drawn, each a `step` from the last.
    pub repeat: i32,
    pub step: Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Rect(Rect),
    /// Fills the rectangle.
    Ellipse(Rect),
    /// The points are pixel corners.
    Polygon(Vec<Point>),
    Line {
        points: Vec<Point>,
        thickness: i32,
    },
    /// `at` is its top left corner.
    Picture {
        picture: PiecePicture,
        at: Point,
    },
}

/// What a piece does to those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Add,
    /// Removes terrain and whatever is behind it.
    Erase,
    /// Removes terrain and leaves its back wall, as in a cave.
    Hollow,
    /// Changes the material of terrain that is there, and adds none.
    Inlay,
    /// Adds scenery that is not solid.
    Behind,
}

impl Mode {
    /// Its word in a file.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Only steel plays differently from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PieceMaterial {
    Earth,
    Rock,
    Sand,
    Brick,
    Stone,
    Wood,
    Leaves,
    Ice,
    Snow,
    Crystal,
    Gold,
    Steel,
}

impl PieceMaterial {
    /// Its word in a file.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Piece {
    /// Adds the shape once, exactly as it is.
    pub fn new(shape: Shape) -> Self {
        Self { shape, mode: Mode::Add, material: None, round: 0, rough: 0, seed: 0, repeat: 1, step: Point::default() }
    }

    /// How far each repeat lies from the shape.
    pub fn offsets(&self) -> impl Iterator<Item = Point> {
        (0..self.repeat).map(|index| Point::new(index * self.step.x, index * self.step.y))
    }

    /// All that the first repeat can touch, however its outline wanders.
    pub fn reach(&self) -> Rect {
        self.shape.bounds().grown(self.rough)
    }
}

impl Shape {
    pub const DEFAULT_THICKNESS: i32 = 4;

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(area) | Self::Ellipse(area) => *area,
            Self::Polygon(points) => around(points),
            Self::Line { points, thickness } => around(points).grown((thickness + 1) / 2),
            Self::Picture { picture, at } => picture.bounds().offset(at.x, at.y),
        }
    }

    /// Those of a polygon or a line.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Polygon(points) | Self::Line { points, .. } => points,
            _ => &[],
        }
    }
}

/// The least area that has all the points inside it or on its outline.
pub fn around(points: &[Point]) -> Rect {
    Rect::enclosing(points.iter().map(|at| Rect::new(at.x, at.y, 0, 0)))
}
