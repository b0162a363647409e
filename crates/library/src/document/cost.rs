//! Keeping a level's terrain within its limits.

use lemmus_engine::Rect;

use super::limits::{ALL_POINTS, PAINTED_PIXELS, PICTURES, PIECES};
use super::{Piece, Shape};

/// What it will cost to lay the pieces added so far.
#[derive(Default)]
pub struct TerrainCost {
    pieces: usize,
    points: usize,
    pictures: usize,
    pixels: u64,
}

impl TerrainCost {
    pub fn add(&mut self, piece: &Piece, bounds: Rect) -> Result<(), String> {
        self.pictures += usize::from(matches!(piece.shape, Shape::Picture { .. }));
        for offset in piece.offsets() {
            let area = piece.reach().offset(offset.x, offset.y).intersection(bounds);
            self.pieces += 1;
            self.points += piece.shape.points().len();
            self.pixels += area.pixel_count();
        }
        if self.pieces > PIECES {
            Err(format!("over {PIECES} pieces, counting repeats"))
        } else if self.points > ALL_POINTS {
            Err(format!("over {ALL_POINTS} points, counting repeats"))
        } else if self.pictures > PICTURES {
            Err(format!("over {PICTURES} pictures"))
        } else if self.pixels > PAINTED_PIXELS {
            Err(format!("pieces that cover over {PAINTED_PIXELS} pixels between them"))
        } else {
            Ok(())
        }
    }
}
