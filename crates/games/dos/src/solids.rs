//! Putting a level's solid pixels together, which Lemmix and the DOS programs do a little differently.

use std::sync::OnceLock;

use lemmus_dos_rules::{HEIGHT, LEFT_MARGIN, Quirk, Quirks, RIGHT_MARGIN, WIDTH};
use lemmus_engine::{Blend, Plane, Point};
use lemmus_files::FormatResult;

use crate::level::{PieceMode, PlacedPiece};
use crate::{DosLevel, GraphicSet, SpecialPicture};

/// The DOS programs cut a piece by eight columns at a time, until its right edge is no further than this.
const LAST_EDGE: i32 = WIDTH + RIGHT_MARGIN - 1;

#[derive(Debug)]
pub struct Solids {
    /// The special picture, or else nothing.
    base: Plane,
    pieces: Vec<(PlacedPiece, Plane)>,
    /// Each way of putting them together is done when first asked for, since many replays may share it.
    made: [[OnceLock<Plane>; 2]; 2],
}

impl Solids {
    pub fn new(level: &DosLevel, set: &GraphicSet, special: Option<&SpecialPicture>) -> FormatResult<Self> {
        let mut solids = Self { base: Plane::new(WIDTH, HEIGHT), pieces: Vec::new(), made: Default::default() };
        if let Some(special) = special {
            special.stamp_on(&mut solids.base)?;
        } else {
            for piece in level.pieces(set.ground.has_second_bank()).filter(|piece| set.has_piece(piece.number)) {
                solids.pieces.push((piece, set.silhouette(&piece)?.clone()));
            }
        }
        Ok(solids)
    }

    /// Those that make the terrain, in order, each with its shape.
    pub(crate) fn pieces(&self, quirks: Quirks) -> impl Iterator<Item = &(PlacedPiece, Plane)> {
        self.pieces.iter().filter(move |(piece, _)| piece.is_drawn(quirks))
    }

    /// What can be seen, and under [`Quirk::WideTerrain`] the same with its margins.
    pub fn terrain(&self, quirks: Quirks) -> (Plane, Option<Plane>) {
        let [visible, wide] = &self.made[usize::from(quirks.has(Quirk::ListEnd))];
        let visible = visible.get_or_init(|| self.visible(quirks)).clone();
        (visible, quirks.has(Quirk::WideTerrain).then(|| wide.get_or_init(|| self.wide(quirks)).clone()))
    }

    fn visible(&self, quirks: Quirks) -> Plane {
        let mut map = self.base.clone();
        for (piece, shape) in self.pieces(quirks) {
            map.stamp(shape, piece.corner, blend(piece));
        }
        map
    }

    fn wide(&self, quirks: Quirks) -> Plane {
        let mut map = Plane::new(LEFT_MARGIN + WIDTH + RIGHT_MARGIN, HEIGHT);
        map.stamp(&self.base, Point::new(LEFT_MARGIN, 0), Blend::Set);
        for (piece, shape) in self.pieces(quirks) {
            let mut shape = shape.clone();
            let overhang = piece.corner.x + shape.width() - LAST_EDGE;
            if overhang > 0 {
                let mut cut = Plane::new(shape.width() - (overhang + 7) / 8 * 8, shape.height());
                cut.stamp(&shape, Point::default(), Blend::Set);
                shape = cut;
            }
            map.stamp(&shape, piece.corner.offset(LEFT_MARGIN, 0), blend(piece));
        }
        map
    }
}

fn blend(piece: &PlacedPiece) -> Blend {
    if piece.mode == PieceMode::Erase { Blend::Clear } else { Blend::Set }
}
