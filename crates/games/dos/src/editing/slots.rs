//! One piece, object or steel area as its slot's bytes. Bits that mean nothing are kept.

use std::ops::{Range, RangeInclusive};

use lemmus_engine::Point;
use lemmus_library::document::{PlacedTile, Stack, keys};

use crate::level::{OBJECTS, PIECES, STEEL, TITLE};

pub const STEEL_AREA: &str = "steel";
pub const STEEL_CELL: i32 = 4;
pub const STEEL_SIZES: RangeInclusive<i32> = 4..=64;
/// How far the slot's bits are from those that would be written for the tile.
const SPARE_BITS: &str = "spare-bits";

/// One of the three lists in a level's file.
pub struct SlotList {
    pub stack: Stack,
    pub bytes: Range<usize>,
    pub slot_size: usize,
    pub empty: u8,
}

pub const LISTS: [SlotList; 3] = [
    SlotList { stack: Stack::Gadgets, bytes: OBJECTS..PIECES, slot_size: 8, empty: 0 },
    SlotList { stack: Stack::Terrain, bytes: PIECES..STEEL, slot_size: 4, empty: 0xFF },
    SlotList { stack: Stack::Steel, bytes: STEEL..TITLE, slot_size: 4, empty: 0 },
];

/// What bit 28 of a piece is, which depends on its graphic set and its program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bit28 {
    SecondBank,
    PartOfX,
    Nothing,
}

impl SlotList {
    pub fn capacity(&self) -> usize {
        self.bytes.len() / self.slot_size
    }

    pub fn tile(&self, slot: &[u8], bit_28: Bit28) -> PlacedTile {
        let bits = slot.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let field = |shift: u32, length: u32| (bits >> shift & ((1 << length) - 1)) as i32;
        let is_set = |bit| field(bit, 1) == 1;
        let mut tile = match self.stack {
            Stack::Terrain => {
                let number = field(0, 6) + if bit_28 == Bit28::SecondBank { 64 * field(28, 1) } else { 0 };
                let x = field(16, if bit_28 == Bit28::PartOfX { 13 } else { 12 });
                let mut tile =
                    PlacedTile::new(&number.to_string(), Point::new(x - 16, i32::from(bits as i16 >> 7) - 4));
                tile.facing.upside_down = is_set(30);
                tile.values.set(keys::NO_OVERWRITE, is_set(31));
                tile.values.set(keys::ERASES, is_set(29));
                tile
            }
            Stack::Gadgets => {
                let signed = |shift| i32::from(field(shift, 16) as i16);
                let mut tile = PlacedTile::new(&field(16, 4).to_string(), Point::new(signed(48) - 16, signed(32)));
                tile.facing.upside_down = field(0, 8) == 0x8F;
                tile.values.set(keys::NO_OVERWRITE, is_set(15));
                tile.values.set(keys::ONLY_ON_TERRAIN, is_set(14));
                tile
            }
            _ => PlacedTile {
                size: [field(12, 4), field(8, 4)].map(|cells| STEEL_CELL * (cells + 1)),
                ..PlacedTile::new(STEEL_AREA, Point::new(STEEL_CELL * field(23, 9) - 16, STEEL_CELL * field(16, 7)))
            },
        };
        let spare = bits ^ self.usual_bits(&tile, bit_28).unwrap_or(bits);
        tile.kept.set(SPARE_BITS, (spare != 0).then_some(spare as i64));
        tile
    }

    /// `None` if no slot can hold it.
    pub fn slot(&self, tile: &PlacedTile, bit_28: Bit28) -> Option<Vec<u8>> {
        let usual = self.usual_bits(tile, bit_28)?;
        let bytes = |bits: u64| bits.to_be_bytes()[8 - self.slot_size..].to_vec();
        let is_taken = |slot: &Vec<u8>| {
            slot.iter().any(|&byte| byte != self.empty) && !(bit_28 == Bit28::PartOfX && self.ends_list(slot))
        };
        // What meant nothing may come to mean something when the tile is changed.
        let is_same = |slot: &Vec<u8>| self.usual_bits(&self.tile(slot, bit_28), bit_28) == Some(usual);
        let as_it_was = tile.kept.number(SPARE_BITS).map(|spare| bytes(usual ^ spare as u64));
        as_it_was.filter(|slot| is_taken(slot) && is_same(slot)).or(Some(bytes(usual)).filter(is_taken))
    }

    /// Whether the DOS programs read no further than this slot.
    pub fn ends_list(&self, slot: &[u8]) -> bool {
        self.stack == Stack::Terrain && slot.starts_with(&[0xFF; 2])
    }

    fn usual_bits(&self, tile: &PlacedTile, bit_28: Bit28) -> Option<u64> {
        let unsigned = |value: i32, length: u32| (0..1 << length).contains(&value).then_some(value as u64);
        let signed = |value: i32, length: u32| Some(unsigned(value + (1 << (length - 1)), length)? ^ 1 << (length - 1));
        let (Point { x, y }, flag) = (tile.at, |key| u64::from(tile.values.is_on(key)));
        Some(match self.stack {
            Stack::Terrain => {
                // A piece of a second bank that the set lacks has no number to go by.
                let number = unsigned(tile.name.parse().ok()?, if bit_28 == Bit28::SecondBank { 7 } else { 6 })?;
                let x = unsigned(x + 16, if bit_28 == Bit28::PartOfX { 13 } else { 12 })?;
                let flags =
                    flag(keys::NO_OVERWRITE) << 2 | u64::from(tile.facing.upside_down) << 1 | flag(keys::ERASES);
                flags << 29 | (number / 64) << 28 | x << 16 | signed(y + 4, 9)? << 7 | (number % 64)
            }
            Stack::Gadgets => {
                let flags = flag(keys::NO_OVERWRITE) << 15 | flag(keys::ONLY_ON_TERRAIN) << 14;
                let look = flags | if tile.facing.upside_down { 0x8F } else { 0x0F };
                signed(x + 16, 16)? << 48 | signed(y, 16)? << 32 | unsigned(tile.name.parse().ok()?, 4)? << 16 | look
            }
            _ => {
                let [width, height] = steel_size(tile).map(|side| (side / STEEL_CELL - 1) as u64);
                let cell = |pixel: i32| pixel.div_euclid(STEEL_CELL);
                unsigned(cell(x + 16), 9)? << 23 | unsigned(cell(y), 7)? << 16 | width << 12 | height << 8
            }
        })
    }
}

pub fn steel_size(tile: &PlacedTile) -> [i32; 2] {
    let fit = |side: i32| side.clamp(*STEEL_SIZES.start(), *STEEL_SIZES.end()) / STEEL_CELL * STEEL_CELL;
    tile.size.map(|side| if side == 0 { 16 } else { fit(side) })
}
