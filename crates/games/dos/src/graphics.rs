//! A graphic set: a `GROUNDnO.DAT` with the pictures of its `VGAGRn.DAT`.

use std::sync::OnceLock;

use lemmus_engine::Plane;
use lemmus_files::{FormatError, FormatResult};

use crate::dat;
use crate::ground::{Cycle, GroundFile, ObjectType};
use crate::level::PlacedPiece;
use crate::picture::{PalettePicture, Planar};

/// The most pixels in all the pictures of a set's objects. The original sets have under 100,000.
const MAX_OBJECT_PIXELS: usize = 4 << 20;

#[derive(Debug)]
pub struct GraphicSet {
    pub ground: GroundFile,
    stills: OnceLock<FormatResult<Vec<Option<PalettePicture>>>>,
    /// The whole of `VGAGRn.DAT`. Its objects stay packed until something is drawn.
    packed: Vec<u8>,
    piece_data: Vec<u8>,
    /// Upright and upside-down, made on first use.
    silhouettes: Vec<[OnceLock<FormatResult<Plane>>; 2]>,
}

impl GraphicSet {
    pub fn read(ground: GroundFile, vgagr: Vec<u8>) -> FormatResult<Self> {
        let silhouettes = ground.pieces.iter().map(|_| Default::default()).collect();
        Ok(Self { ground, piece_data: dat::unpack(&vgagr, 0)?, packed: vgagr, silhouettes, stills: OnceLock::new() })
    }

    /// A terrain piece, upright.
    pub(crate) fn piece(&self, number: usize) -> FormatResult<PalettePicture> {
        let (shape, offset) = self.locate(number)?;
        shape.picture(&self.piece_data, offset)
    }

    /// The pictures of each of [`GroundFile::objects`].
    pub fn object_pictures(&self) -> FormatResult<Vec<Vec<PalettePicture>>> {
        let objects = self.ground.objects.iter();
        if objects.clone().map(|it| it.width * it.height * it.pictures).sum::<usize>() > MAX_OBJECT_PIXELS {
            return Err(FormatError::new(format!("the set's objects have more than {MAX_OBJECT_PIXELS} pixels")));
        }
        let data = dat::unpack(&self.packed, 1)?;
        let mut end = 0;
        let animations = objects.map(|object| {
            // In a section that has outgrown sixteen bits, the later objects' offsets have wrapped round.
            let has_wrapped = end >= dat::WORD_RANGE && object.offset + dat::WORD_RANGE < data.len();
            let start = object.offset + if has_wrapped { dat::WORD_RANGE } else { 0 };
            end = start + object.pictures * object.stride;
            let shape = Planar::new(object.width, object.height, 4);
            (0..object.pictures).map(|index| shape.picture(&data, start + index * object.stride)).collect()
        });
        animations.collect()
    }

    /// An object at rest, or for a hatch open.
    pub(crate) fn still(&self, object: usize) -> FormatResult<Option<&PalettePicture>> {
        let still = |(kind, pictures): (&ObjectType, Vec<PalettePicture>)| {
            let is_chosen = kind.animation == Cycle::Still && kind.first_picture < pictures.len();
            pictures.into_iter().nth(if is_chosen { kind.first_picture } else { 0 })
        };
        let stills = self
            .stills
            .get_or_init(|| Ok(self.ground.objects.iter().zip(self.object_pictures()?).map(still).collect()));
        Ok(stills.as_ref().map_err(FormatError::clone)?.get(object).and_then(Option::as_ref))
    }

    pub(crate) fn has_piece(&self, number: usize) -> bool {
        matches!(self.ground.pieces.get(number), Some(Some(_)))
    }

    pub(crate) fn silhouette(&self, piece: &PlacedPiece) -> FormatResult<&Plane> {
        let (shape, offset) = self.locate(piece.number)?;
        let cell = &self.silhouettes[piece.number][usize::from(piece.upside_down)];
        cell.get_or_init(|| shape.silhouette(&self.piece_data, offset, piece.upside_down))
            .as_ref()
            .map_err(Clone::clone)
    }

    fn locate(&self, number: usize) -> FormatResult<(Planar, usize)> {
        let piece = self.ground.pieces.get(number).copied().flatten();
        piece.map(|it| (it.shape, it.offset)).ok_or_else(|| FormatError::new(format!("the set has no piece {number}")))
    }
}
