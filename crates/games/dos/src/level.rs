//! A level's 2048 bytes, from a level file's section or a loose `.LVL`.

use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::{Point, Rect};
use lemmus_files::{FormatError, FormatResult, foreign};
use md5::{Digest, Md5};

pub(crate) const LEVEL_SIZE: usize = 2048;
const NUMBERS_SIZE: usize = 24;
pub(crate) const OBJECTS: usize = 0x20;
pub(crate) const PIECES: usize = 0x120;
pub(crate) const STEEL: usize = 0x760;
pub(crate) const TITLE: usize = 0x7E0;
const ODD_RECORD_SIZE: usize = 56;

/// A title as stored, padding and all.
pub type RawTitle = [u8; 32];

/// Fields are decoded when asked for, so that listing a game costs little.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DosLevel(Box<[u8; LEVEL_SIZE]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub release_rate: u8,
    pub lemmings: u8,
    pub required: u8,
    pub minutes: u8,
    /// In the order of [`lemmus_dos_rules::SKILLS`].
    pub skills: [u8; 8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedObject {
    /// Its place in the file's list, in which empty slots count.
    pub slot: usize,
    /// The number of its type in the graphic set.
    pub kind: usize,
    pub corner: Point,
    pub behind: bool,
    pub only_on_terrain: bool,
    pub upside_down: bool,
}

impl PlacedObject {
    pub fn is_hatch(&self) -> bool {
        self.kind == lemmus_dos_rules::HATCH_TYPE
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedPiece {
    pub number: usize,
    pub corner: Point,
    pub mode: PieceMode,
    pub upside_down: bool,
    /// The DOS programs never draw it: it is past the end of their list, or far off their map.
    is_dropped_by_dos: bool,
}

impl PlacedPiece {
    pub fn is_drawn(&self, quirks: Quirks) -> bool {
        !(self.is_dropped_by_dos && quirks.has(Quirk::ListEnd))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceMode {
    Over,
    /// Fills only what is empty.
    Behind,
    Erase,
}

impl DosLevel {
    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        if bytes.len() != LEVEL_SIZE {
            foreign::refuse(bytes)?;
        }
        let wrong_size =
            |_| FormatError::new(format!("a DOS level has {LEVEL_SIZE} bytes, but this has {}", bytes.len()));
        let level = Self(Box::new(bytes.try_into().map_err(wrong_size)?));
        // The rate, the counts and the stocks each fit a byte. A pack may misuse the spare half of one or two.
        if bytes[..NUMBERS_SIZE].iter().step_by(2).filter(|&&high_byte| high_byte != 0).count() > 9 {
            return Err(FormatError::new("this has the size of a DOS level, but its numbers make no sense as one"));
        }
        Ok(level)
    }

    /// A level that says nothing but its graphic set.
    pub(crate) fn with_set(number: u8) -> Self {
        let mut bytes = Box::new([0; LEVEL_SIZE]);
        bytes[0x1B] = number;
        Self(bytes)
    }

    /// The same map with the numbers and title of a record of `ODDTABLE.DAT`.
    pub fn with_odd_record(mut self, table: &[u8], record: usize) -> FormatResult<Self> {
        let cut_short =
            || FormatError::at_byte(table.len(), format!("the file is cut short: record {record} is missing"));
        let record = table.as_chunks::<ODD_RECORD_SIZE>().0.get(record).ok_or_else(cut_short)?;
        self.0[..NUMBERS_SIZE].copy_from_slice(&record[..NUMBERS_SIZE]);
        self.0[TITLE..].copy_from_slice(&record[NUMBERS_SIZE..]);
        Ok(self)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0[..]
    }

    /// What Lemmix's replays name a level by.
    pub fn hash(&self) -> u64 {
        let digest = u128::from_le_bytes(Md5::digest(&self.0[..]).into());
        digest as u64 ^ (digest >> 64) as u64
    }

    pub fn raw_title(&self) -> RawTitle {
        std::array::from_fn(|index| self.0[TITLE + index])
    }

    pub fn title(&self) -> String {
        readable_title(&self.raw_title())
    }

    pub fn numbers(&self, quirks: Quirks) -> Numbers {
        let number = |at: usize, least: u8, most: u8| {
            let word = self.word(at);
            if quirks.has(Quirk::RawNumbers) { word as u8 } else { word.clamp(least.into(), most.into()) as u8 }
        };
        let lemmings = number(2, 1, 255);
        Numbers {
            release_rate: number(0, 1, 99),
            lemmings,
            required: number(4, 1, lemmings),
            minutes: number(6, 1, 99),
            skills: std::array::from_fn(|index| number(8 + 2 * index, 0, 99)),
        }
    }

    /// The middle of the 320-pixel view at the start. The file gives its left edge.
    pub fn view_middle(&self) -> i32 {
        i32::from(self.word(0x18)) + 160
    }

    /// Only the low byte counts: packs for the older Lemmix player keep other things in the high one.
    pub fn graphic_set(&self) -> u8 {
        self.0[0x1B]
    }

    /// The n of the `VGASPECn.DAT` that stands in for the pieces, if any.
    pub fn special_picture(&self) -> Option<u8> {
        self.0[0x1D].checked_sub(1)
    }

    pub(crate) fn is_superlemming(&self) -> bool {
        self.word(0x1E) == 0xFFFF
    }

    pub(crate) fn objects(&self, quirks: Quirks) -> impl Iterator<Item = PlacedObject> {
        let slots = self.0[OBJECTS..PIECES].as_chunks::<8>().0.iter().enumerate();
        slots.filter(|(_, bytes)| **bytes != [0; 8]).map(move |(slot, bytes)| {
            let word = |at: usize| {
                let word = u16::from_be_bytes([bytes[at], bytes[at + 1]]);
                if quirks.has(Quirk::SignedObjects) { i32::from(word as i16) } else { i32::from(word) }
            };
            PlacedObject {
                slot,
                kind: usize::from(bytes[5] & 15),
                corner: Point::new(word(0) - 16, word(2)),
                behind: bytes[6] & 0x80 != 0,
                only_on_terrain: bytes[6] & 0x40 != 0,
                upside_down: bytes[7] == 0x8F,
            }
        })
    }

    /// In a set with a second bank of 64 pieces, bit 28 picks that bank. Elsewhere Lemmix ignores it.
    pub(crate) fn pieces(&self, has_second_bank: bool) -> impl Iterator<Item = PlacedPiece> {
        let end = self.entries(PIECES, STEEL).take_while(|entry| entry >> 16 != 0xFFFF).count();
        self.entries(PIECES, STEEL).enumerate().filter(|&(_, entry)| entry != u32::MAX).map(move |(slot, entry)| {
            let flag = |bit: u32| entry >> bit & 1 != 0;
            PlacedPiece {
                number: (entry & 63) as usize + if has_second_bank && flag(28) { 64 } else { 0 },
                corner: Point::new((entry >> 16 & 0xFFF) as i32 - 16, i32::from(entry as i16 >> 7) - 4),
                mode: match (flag(31), flag(29)) {
                    (true, _) => PieceMode::Behind,
                    (false, true) => PieceMode::Erase,
                    (false, false) => PieceMode::Over,
                },
                upside_down: flag(30),
                is_dropped_by_dos: slot >= end || flag(28) && !has_second_bank,
            }
        })
    }

    pub fn steel(&self) -> impl Iterator<Item = Rect> {
        self.entries(STEEL, TITLE).filter(|&entry| entry != 0).map(|entry| {
            let cells = |shift: u32, bits: u32| 4 * (entry >> shift & ((1 << bits) - 1)) as i32;
            Rect::new(cells(23, 9) - 16, cells(16, 7), cells(12, 4) + 4, cells(8, 4) + 4)
        })
    }

    fn entries(&self, start: usize, end: usize) -> impl Iterator<Item = u32> {
        self.0[start..end].as_chunks().0.iter().map(|&bytes| u32::from_be_bytes(bytes))
    }

    fn word(&self, at: usize) -> u16 {
        u16::from_be_bytes([self.0[at], self.0[at + 1]])
    }
}

/// A stored title as text, byte for byte.
pub(crate) fn exact_title(raw: &RawTitle) -> String {
    raw.iter().copied().map(char::from).collect()
}

/// A stored title without its padding, and with apostrophes for the backquotes that stand for them.
pub fn readable_title(raw: &RawTitle) -> String {
    let letters = raw.iter().map(|&byte| match byte {
        b'`' => '\'',
        b' '..=b'~' => char::from(byte),
        _ => ' ',
    });
    letters.collect::<String>().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level_with(at: usize, bytes: &[u8]) -> DosLevel {
        let mut level = [0; LEVEL_SIZE];
        level[PIECES..STEEL].fill(0xFF);
        level[at..at + bytes.len()].copy_from_slice(bytes);
        DosLevel::read(&level).unwrap()
    }

    #[test]
    fn lemmix_forces_numbers_into_range_and_dos_takes_their_low_bytes() {
        let level = level_with(0, &[1, 0, 0, 20, 0, 21, 0, 0, 0, 100]);
        let numbers = [Quirks::ORIGINAL, Quirks::ORIGINAL_PROGRAM].map(|quirks| level.numbers(quirks));
        let numbers = numbers.map(|it| (it.release_rate, it.required, it.minutes, it.skills[0]));
        assert_eq!(numbers, [(99, 20, 1, 99), (0, 21, 0, 100)]);
    }

    #[test]
    fn a_piece_after_a_gap_is_read_with_its_signed_height() {
        let level = level_with(PIECES + 8, &[0xB0, 20, 0xFF, 0x05]);
        let pieces: Vec<_> = level.pieces(false).map(|it| (it.number, it.corner, it.mode, it.upside_down)).collect();
        assert_eq!(pieces, [(5, Point::new(4, -6), PieceMode::Behind, false)]);
        assert_eq!(level.pieces(true).next().unwrap().number, 69);
    }

    #[test]
    fn dos_drops_a_piece_with_bit_28_and_all_after_the_lists_end() {
        let level = level_with(PIECES, &[0, 20, 0, 1, 0x10, 20, 0, 2, 0, 20, 0, 3, 0xFF, 0xFF, 0, 4, 0, 20, 0, 5]);
        let drawn = |quirks| level.pieces(false).filter(move |piece| piece.is_drawn(quirks)).map(|piece| piece.number);
        assert!(drawn(Quirks::ORIGINAL).eq(1..=5));
        assert!(drawn(Quirks::ORIGINAL.with(Quirk::ListEnd)).eq([1, 3]));
    }

    #[test]
    fn dos_takes_an_objects_position_as_signed() {
        let level = level_with(OBJECTS, &[0xFF, 0xFC, 0xFF, 0xF0, 0, 1]);
        let corner = |quirks| level.objects(quirks).next().unwrap().corner;
        assert_eq!(corner(Quirks::ORIGINAL), Point::new(65516, 65520));
        assert_eq!(corner(Quirks::ORIGINAL.with(Quirk::SignedObjects)), Point::new(-20, -16));
    }

    #[test]
    fn steel_is_counted_in_cells() {
        let level = level_with(STEEL, &[0x03, 0x82, 0x21, 0]);
        assert_eq!(level.steel().collect::<Vec<_>>(), [Rect::new(12, 8, 12, 8)]);
    }

    #[test]
    fn a_file_of_another_size_is_refused_with_the_likely_cause() {
        assert!(DosLevel::read(&[3; 10_240]).unwrap_err().cause.contains("NeoLemmix"));
        assert!(DosLevel::read(&[0; 100]).unwrap_err().cause.contains("this has 100"));
    }
}
