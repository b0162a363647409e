//! A level together with the graphics that give its numbers a meaning.

use std::sync::Arc;

use lemmus_dos_rules::{Effect, FRAME_TIME, Object, SUPERLEMMING_FRAME_TIME, Setup};
use lemmus_engine::{Blend, Plane};

use super::level::{PieceMode, PlacedPiece};
use super::picture::level_palette;
use super::{GraphicSet, Level, MAP_HEIGHT, MAP_WIDTH, ObjectType, Palette, Picture, PlacedObject, SpecialPicture};
use crate::Result;

#[derive(Clone, Debug)]
pub struct Scene {
    pub level: Level,
    pub set: Arc<GraphicSet>,
    pub special: Option<Arc<SpecialPicture>>,
    /// The Xmas and Holiday games dress their lemmings in red.
    pub is_festive: bool,
}

impl Scene {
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
    pub fn setup(&self) -> Result<Setup> {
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

    fn solid(&self) -> Result<Plane> {
        let mut map = Plane::new(MAP_WIDTH, MAP_HEIGHT);
        if let Some(special) = &self.special {
            special.stamp_on(&mut map)?;
        }
        for piece in self.pieces() {
            let blend = if piece.mode == PieceMode::Erase { Blend::Clear } else { Blend::Set };
            map.stamp(self.set.silhouette(&piece)?, piece.corner, blend);
        }
        Ok(map)
    }

    /// The whole map at the start, in the colours of [`Scene::palette`].
    pub fn terrain_picture(&self) -> Result<Picture> {
        let (width, height) = (MAP_WIDTH as usize, MAP_HEIGHT as usize);
        let mut map = Picture { width, height, pixels: vec![0; width * height] };
        if let Some(special) = &self.special {
            let whole =
                PlacedPiece { number: 0, corner: SpecialPicture::CORNER, mode: PieceMode::Over, upside_down: false };
            paint(&mut map, &special.picture()?, &whole);
        }
        for piece in self.pieces() {
            paint(&mut map, &self.set.piece(piece.number)?, &piece);
        }
        Ok(map)
    }
}

fn paint(map: &mut Picture, picture: &Picture, piece: &PlacedPiece) {
    for (row, colours) in picture.pixels.chunks(picture.width).enumerate() {
        let y = piece.corner.y + if piece.upside_down { picture.height - 1 - row } else { row } as i32;
        for (x, &colour) in (piece.corner.x..).zip(colours) {
            if colour == 0 || !(0..MAP_WIDTH).contains(&x) || !(0..MAP_HEIGHT).contains(&y) {
                continue;
            }
            let pixel = &mut map.pixels[(y * MAP_WIDTH + x) as usize];
            match piece.mode {
                PieceMode::Erase => *pixel = 0,
                PieceMode::Behind if *pixel != 0 => {}
                _ => *pixel = colour,
            }
        }
    }
}
