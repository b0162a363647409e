//! What is at one pixel of a level.

use lemmus_engine::Point;
use lemmus_library::document::{Part, PieceMaterial, Shape};
use lemmus_render::Colour;

/// A pixel of some piece.
pub struct Spot<'a> {
    pub at: Point,
    pub part: Part,
    pub shape: &'a Shape,
    pub material: PieceMaterial,
    /// Set for a picture that keeps its colours.
    pub painted: Option<Colour>,
}
