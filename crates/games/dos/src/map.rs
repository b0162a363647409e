//! A level together with the graphics that give its numbers a meaning.

use std::sync::Arc;

use lemmus_dos_rules::{Effect, FRAME_TIME, HEIGHT, Object, SUPERLEMMING_FRAME_TIME, Setup, WIDTH};
use lemmus_engine::{Blend, Plane};

use crate::level::{PieceMode, PlacedPiece};
use crate::picture::level_palette;
use crate::{DosLevel, GraphicSet, ObjectType, Palette, PalettePicture, PlacedObject, SpecialPicture};
use lemmus_files::FormatResult;

#[derive(Clone, Debug)]
pub struct DosMap {
    pub level: DosLevel,
    pub set: Arc<GraphicSet>,
    pub special: Option<Arc<SpecialPicture>>,
    /// The Xmas and Holiday games dress their lemmings in red.
    pub is_festive: bool,
}

impl DosMap {
    pub fn palette(&self) -> Palette {
        level_palette(self.special.as_ref().map_or(self.set.ground.colours, |it| it.colours), self.is_festive)
    }

    /// The objects in the level's order, which is also how the game numbers them. Those that the set lacks are dropped.
    pub fn objects(&self) -> impl Iterator<Item = (PlacedObject, &ObjectType)> {
        self.level.objects().filter_map(|object| Some((object, self.set.ground.objects.get(object.kind)?)))
    }

    /// The pieces that make the terrain, in order.
    fn pieces(&self) -> impl Iterator<Item = PlacedPiece> {
        let pieces = self.level.pieces(self.set.ground.has_second_bank());
        pieces.filter(|piece| self.special.is_none() && self.set.has_piece(piece.number))
    }

    /// What the rules need. No colour is worked out for it.
    pub fn setup(&self) -> FormatResult<Setup> {
        let objects = self.objects().map(|(object, kind)| Object {
            slot: object.slot,
            position: object.corner,
            is_hatch: object.is_hatch(),
            effect: Effect::from_number(kind.effect),
            trigger: kind.trigger.offset(object.corner.x & !3, object.corner.y & !3),
            pictures: kind.pictures as u8,
        });
        Ok(Setup {
            lemmings: self.level.lemmings().into(),
            required: self.level.required().into(),
            release_rate: self.level.release_rate(),
            seconds: Some(60 * u32::from(self.level.minutes())),
            skills: self.level.skills().map(u16::from),
            steel: self.level.steel().collect(),
            objects: objects.collect(),
            frame_time: if self.level.is_superlemming() { SUPERLEMMING_FRAME_TIME } else { FRAME_TIME },
            ..Setup::new(self.solid()?)
        })
    }

    fn solid(&self) -> FormatResult<Plane> {
        let mut map = Plane::new(WIDTH, HEIGHT);
        if let Some(special) = &self.special {
            special.stamp_on(&mut map)?;
        }
        for piece in self.pieces() {
            let blend = if piece.mode == PieceMode::Erase { Blend::Clear } else { Blend::Set };
            map.stamp(self.set.silhouette(&piece)?, piece.corner, blend);
        }
        Ok(map)
    }

    /// The pieces, without any special picture, in the colours of [`DosMap::palette`].
    pub fn paint_pieces(&self) -> FormatResult<PalettePicture> {
        let (width, height) = (WIDTH as usize, HEIGHT as usize);
        let mut map = PalettePicture { width, height, pixels: vec![0; width * height] };
        for piece in self.pieces() {
            paint(&mut map, &self.set.piece(piece.number)?, &piece);
        }
        Ok(map)
    }
}

fn paint(map: &mut PalettePicture, picture: &PalettePicture, piece: &PlacedPiece) {
    for (row, colours) in picture.pixels.chunks(picture.width).enumerate() {
        let y = piece.corner.y + if piece.upside_down { picture.height - 1 - row } else { row } as i32;
        for (x, &colour) in (piece.corner.x..).zip(colours) {
            if colour == 0 || !(0..WIDTH).contains(&x) || !(0..HEIGHT).contains(&y) {
                continue;
            }
            let pixel = &mut map.pixels[(y * WIDTH + x) as usize];
            match piece.mode {
                PieceMode::Erase => *pixel = 0,
                PieceMode::Behind if *pixel != 0 => {}
                _ => *pixel = colour,
            }
        }
    }
}
