//! `MAIN.DAT`: the lemmings, their fuse digits and the panel, in the colours of a level's palette.

use lemmus_dos_rules::Action;
use lemmus_engine::Direction;
use lemmus_files::FormatResult;

use crate::dat;
use crate::picture::{PalettePicture, Planar};

const DIGIT: Planar = Planar::new(8, 8, 1);
const DIGIT_COLOUR: u8 = 3;

/// Where an action's pictures start, facing right and left; how many there are; and their shape.
fn layout(action: Action) -> (usize, usize, usize, Planar) {
    match action {
        Action::Walker => (0x0000, 0x0168, 8, Planar::new(16, 10, 2)),
        Action::Ascender => (0x0140, 0x02A8, 1, Planar::new(16, 10, 2)),
        Action::Digger => (0x02D0, 0x02D0, 16, Planar::new(16, 14, 3)),
        Action::Climber => (0x0810, 0x0990, 8, Planar::new(16, 12, 2)),
        Action::Drowner => (0x0B10, 0x0B10, 16, Planar::new(16, 10, 2)),
        Action::Hoister => (0x0D90, 0x0F10, 8, Planar::new(16, 12, 2)),
        Action::Builder => (0x1090, 0x1570, 16, Planar::new(16, 13, 3)),
        Action::Basher => (0x1A50, 0x21D0, 32, Planar::new(16, 10, 3)),
        Action::Miner => (0x2950, 0x30A0, 24, Planar::new(16, 13, 3)),
        Action::Faller => (0x37F0, 0x3890, 4, Planar::new(16, 10, 2)),
        Action::Floater => (0x3930, 0x3C30, 8, Planar::new(16, 16, 3)),
        Action::Splatter => (0x3F30, 0x3F30, 16, Planar::new(16, 10, 2)),
        Action::Exiter => (0x41B0, 0x41B0, 8, Planar::new(16, 13, 2)),
        Action::Burner => (0x4350, 0x4350, 14, Planar::new(16, 14, 4)),
        Action::Blocker => (0x4970, 0x4970, 16, Planar::new(16, 10, 2)),
        Action::Shrugger => (0x4BF0, 0x4D30, 8, Planar::new(16, 10, 2)),
        Action::Ohnoer => (0x4E70, 0x4E70, 16, Planar::new(16, 10, 2)),
        Action::Explosion => (0x50F0, 0x50F0, 1, Planar::new(32, 32, 3)),
    }
}

#[derive(Clone, Debug)]
pub struct MainDat {
    /// For each action: facing right, then left.
    animations: Vec<[Vec<PalettePicture>; 2]>,
    /// 0 to 9, 8 x 8.
    pub fuse_digits: Vec<PalettePicture>,
    /// 320 x 40. Twelve buttons stand 16 apart from x = 0, below 16 rows of status.
    pub panel: PalettePicture,
}

impl MainDat {
    pub fn read(file: &[u8]) -> FormatResult<Self> {
        let lemmings = dat::unpack(file, 0)?;
        let animations = Action::ALL.into_iter().map(layout).map(|(right, left, count, shape)| {
            Ok([shape.animation(&lemmings, right, count)?, shape.animation(&lemmings, left, count)?])
        });
        let countdown = DIGIT.animation(&dat::unpack(file, 1)?, 0x134, 10)?;
        Ok(Self {
            animations: animations.collect::<FormatResult<_>>()?,
            fuse_digits: countdown.iter().rev().map(|digit| digit.map(|bit| bit * DIGIT_COLOUR)).collect(),
            panel: Planar::new(320, 40, 4).picture(&dat::unpack(file, 6)?, 0)?,
        })
    }

    /// Each action's name, how far below its pictures' top the ground is, and those pictures, facing right.
    pub fn actions(&self) -> impl Iterator<Item = (&'static str, i32, &[PalettePicture])> {
        Action::ALL.into_iter().map(|action| (action.name(), action.height(), self.animation(action, Direction::Right)))
    }

    pub fn animation(&self, action: Action, direction: Direction) -> &[PalettePicture] {
        &self.animations[action as usize][usize::from(direction == Direction::Left)]
    }
}
