//! A level together with the graphics that give its numbers a meaning.

use std::sync::Arc;

use lemmus_dos_rules::{Effect, HEIGHT, Object, Quirk, Quirks, Setup, WIDTH};
use lemmus_files::FormatResult;

use crate::level::PieceMode;
use crate::picture::level_palette;
use crate::solids::Solids;
use crate::{DosLevel, GraphicSet, ObjectType, Palette, PalettePicture, PlacedObject, SpecialPicture};

#[derive(Debug)]
pub struct DosMap {
    pub level: DosLevel,
    pub set: Arc<GraphicSet>,
    pub special: Option<Arc<SpecialPicture>>,
    /// The Xmas and Holiday games dress their lemmings in red.
    is_festive: bool,
    solids: Solids,
}

impl DosMap {
    /// Fails if the shape of a piece that the level uses cannot be read.
    pub fn new(
        level: DosLevel,
        set: Arc<GraphicSet>,
        special: Option<Arc<SpecialPicture>>,
        is_festive: bool,
    ) -> FormatResult<Self> {
        let solids = Solids::new(&level, &set, special.as_deref())?;
        Ok(Self { level, set, special, is_festive, solids })
    }

    pub fn palette(&self) -> Palette {
        level_palette(self.special.as_ref().map_or(self.set.ground.colours, |it| it.colours), self.is_festive)
    }

    /// The objects in the level's order, which is also how the game numbers them. Those that the set lacks are dropped.
    pub fn objects(&self, quirks: Quirks) -> impl Iterator<Item = (PlacedObject, &ObjectType)> {
        self.level.objects(quirks).filter_map(|object| Some((object, self.set.ground.objects.get(object.kind)?)))
    }

    /// What the rules need. No colour is worked out for it.
    pub fn setup(&self, quirks: Quirks) -> Setup {
        let objects = self.objects(quirks).map(|(object, kind)| Object {
            slot: object.slot,
            position: object.corner,
            is_hatch: object.is_hatch(),
            effect: Effect::from_number(kind.effect),
            trigger: kind.trigger.offset(object.corner.x & !3, object.corner.y & !3),
            pictures: kind.pictures as u8,
        });
        let numbers = self.level.numbers(quirks);
        let (terrain, wide_terrain) = self.solids.terrain(quirks);
        // The first game's program knows no "superlemming".
        let can_be_fast = quirks.is_later_game() || !quirks.has(Quirk::ProgramPace);
        Setup {
            wide_terrain,
            lemmings: numbers.lemmings.into(),
            required: numbers.required.into(),
            release_rate: numbers.release_rate,
            seconds: Some(60 * u32::from(numbers.minutes)),
            skills: numbers.skills.map(u16::from),
            steel: self.level.steel().collect(),
            objects: objects.collect(),
            is_fast: self.level.is_superlemming() && can_be_fast,
            ..Setup::new(terrain)
        }
    }

    /// The pieces, without any special picture, in the colours of [`DosMap::palette`].
    pub fn paint_pieces(&self, quirks: Quirks) -> FormatResult<PalettePicture> {
        let mut map = PalettePicture::new(WIDTH, HEIGHT);
        for (piece, _) in self.solids.pieces(quirks) {
            let upright = self.set.piece(piece.number)?;
            let picture = if piece.upside_down { upright.upside_down() } else { upright };
            map.blend(&picture, piece.corner, |under, over| match piece.mode {
                _ if over == 0 => under,
                PieceMode::Erase => 0,
                PieceMode::Behind if under != 0 => under,
                _ => over,
            });
        }
        Ok(map)
    }
}
