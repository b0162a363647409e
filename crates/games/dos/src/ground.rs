//! `GROUNDnO.DAT`: what a graphic set's objects do, where its pictures lie, and its colours.

use lemmus_engine::Rect;
use lemmus_files::{FormatError, FormatResult};

use crate::picture::{Planar, Rgb, vga_colours};

const BANK_SIZE: usize = 1056;
const PIECES: usize = 448;
const PIECES_IN_BANK: usize = 64;
const VGA_PALETTE: usize = 984;

#[derive(Clone, Debug)]
pub struct GroundFile {
    pub objects: Vec<ObjectType>,
    /// Colours 8 to 15.
    pub colours: [Rgb; 8],
    /// By number: 64 entries, or 128 in the doubled files of the older Lemmix player.
    pub(crate) pieces: Vec<Option<PieceType>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectType {
    pub animation: Cycle,
    pub first_picture: usize,
    pub pictures: usize,
    pub width: usize,
    pub height: usize,
    /// From the object's corner, once that is rounded down to the trigger map's cells.
    pub trigger: Rect,
    /// The number that its trigger writes.
    pub effect: u8,
    /// The effect that is heard when it kills as a trap, or 0.
    pub sound: u8,
    pub(crate) offset: usize,
    pub(crate) stride: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycle {
    Still,
    Trap,
    Looping,
    Hatch,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceType {
    pub shape: Planar,
    pub offset: usize,
}

impl GroundFile {
    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        if bytes.len() < BANK_SIZE {
            return Err(FormatError::at_byte(
                bytes.len(),
                format!("the file is cut short: it should have {BANK_SIZE} bytes"),
            ));
        }
        let objects = bytes[..PIECES].as_chunks().0.iter().map(object_type);
        Ok(Self {
            objects: objects.take_while(|object| object.width != 0).collect(),
            colours: vga_colours(&bytes[VGA_PALETTE..]),
            pieces: bytes.as_chunks().0.iter().take(2).flat_map(piece_types).collect(),
        })
    }

    pub(crate) fn has_second_bank(&self) -> bool {
        self.pieces.len() > PIECES_IN_BANK
    }
}

fn object_type(entry: &[u8; 28]) -> ObjectType {
    let word = |at: usize| u16::from_le_bytes([entry[at], entry[at + 1]]);
    let cells = |count: u16| 4 * i32::from(count);
    ObjectType {
        animation: match word(0) {
            1 => Cycle::Trap,
            2 => Cycle::Looping,
            3 => Cycle::Hatch,
            _ => Cycle::Still,
        },
        first_picture: entry[2].into(),
        pictures: entry[3].into(),
        width: entry[4].into(),
        height: entry[5].into(),
        trigger: Rect::new(cells(word(14)), cells(word(16)) - 4, cells(entry[18].into()), cells(entry[19].into())),
        effect: entry[20],
        sound: entry[27],
        offset: word(21).into(),
        stride: word(6).into(),
    }
}

fn piece_types(bank: &[u8; BANK_SIZE]) -> impl Iterator<Item = Option<PieceType>> {
    let listed = bank[PIECES..].as_chunks::<8>().0.iter().take_while(|entry| entry[0] != 0).map(|entry| PieceType {
        shape: Planar::new(entry[0].into(), entry[1].into(), 4),
        offset: u16::from_le_bytes([entry[2], entry[3]]).into(),
    });
    listed.map(Some).chain(std::iter::repeat(None)).take(PIECES_IN_BANK)
}
