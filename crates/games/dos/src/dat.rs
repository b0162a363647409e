//! The DAT container: packed sections, laid end to end.

use lemmus_files::{FormatError, FormatResult};

/// The most sections in one file. The largest known pack has 47.
pub(crate) const MAX_SECTIONS: usize = 1024;
/// The most that a section unpacks to. The largest special picture needs two thirds of this.
const MAX_UNPACKED: usize = 512 << 10;
pub(crate) const HEADER_SIZE: usize = 10;
/// Where a size or an offset wraps round.
pub(crate) const WORD_RANGE: usize = 1 << 16;

/// A section that is still packed.
#[derive(Clone, Copy, Debug)]
pub struct Section<'a> {
    offset: usize,
    bits_in_last_byte: u8,
    checksum: u8,
    unpacked_size: usize,
    /// What to try if that does not use up the payload.
    larger_size: usize,
    payload: &'a [u8],
}

/// Walks a file's sections. After a damaged header there is no telling where the next starts, so it ends there.
pub fn sections(file: &[u8]) -> impl Iterator<Item = FormatResult<Section<'_>>> {
    let mut offset = 0;
    (0..).map_while(move |index| {
        if offset >= file.len() {
            return None;
        }
        let section = match index {
            MAX_SECTIONS => Err(FormatError::at_byte(offset, format!("there are more than {MAX_SECTIONS} sections"))),
            _ => Section::at(file, offset),
        };
        offset = section.as_ref().map_or(file.len(), |section| offset + HEADER_SIZE + section.payload.len());
        Some(section)
    })
}

/// Unpacks one section, counted from 0.
pub fn unpack(file: &[u8], index: usize) -> FormatResult<Vec<u8>> {
    let mut sections = sections(file);
    sections.by_ref().take(index).try_for_each(|section| section.map(drop))?;
    let missing = || FormatError::at_byte(file.len(), format!("the file is cut short: section {index} is missing"));
    sections.next().ok_or_else(missing)??.unpack()
}

impl<'a> Section<'a> {
    fn at(file: &'a [u8], offset: usize) -> FormatResult<Self> {
        let cut_short =
            || FormatError::at_byte(offset, "the file is cut short in this section, or is not a packed DAT file");
        let header: &[u8; HEADER_SIZE] = file[offset..].first_chunk().ok_or_else(cut_short)?;
        let word = |at: usize| usize::from(u16::from_be_bytes([header[at], header[at + 1]]));
        // DOS ignores the word before each size, which the older Lemmix player takes for its upper half.
        let long = |at: usize| word(at) << 16 | word(at + 2);
        let packed_size = Some(long(6)).filter(|&size| size <= file.len() - offset).unwrap_or(word(8));
        if header[0] > 8 || packed_size <= HEADER_SIZE {
            return Err(FormatError::at_byte(offset, "this is not the start of a section of a packed DAT file"));
        }
        // Other tools let a size that is too large for one word wrap round.
        let larger_size = Some(long(2)).filter(|size| (WORD_RANGE..=MAX_UNPACKED).contains(size));
        Ok(Self {
            offset,
            bits_in_last_byte: header[0],
            checksum: header[1],
            unpacked_size: word(4),
            larger_size: larger_size.unwrap_or(word(4) + WORD_RANGE),
            payload: file.get(offset + HEADER_SIZE..offset + packed_size).ok_or_else(cut_short)?,
        })
    }

    pub fn unpack(&self) -> FormatResult<Vec<u8>> {
        let unpacked = match self.unpack_to(self.unpacked_size) {
            whole @ Ok((_, 0)) => whole,
            as_stated => self.unpack_to(self.larger_size).or(as_stated),
        };
        unpacked.map(|(bytes, _)| bytes)
    }

    /// Also says how many bytes of the payload were not needed.
    fn unpack_to(&self, size: usize) -> FormatResult<(Vec<u8>, usize)> {
        let damaged =
            |how| FormatError::at_byte(self.offset, format!("the section that starts here is damaged: {how}"));
        let mut bits = Bits::new(self.payload, self.bits_in_last_byte);
        let bytes = decode(&mut bits, size).map_err(damaged)?;
        // The original sums only the bytes that it reaches.
        if self.payload[bits.untouched_bytes()..].iter().fold(0, |sum, byte| sum ^ byte) != self.checksum {
            return Err(damaged("its checksum is wrong"));
        }
        Ok((bytes, bits.untouched_bytes()))
    }
}

type Decoded<T> = Result<T, &'static str>;

/// The output is made from its last byte to its first, so it is built reversed and turned at the end.
fn decode(bits: &mut Bits, size: usize) -> Decoded<Vec<u8>> {
    let mut output = Vec::with_capacity(size);
    while output.len() < size {
        let (count, distance_bits) = match bits.take(2)? {
            0b00 => (bits.take(3)? + 1, None),
            0b01 => (2, Some(8)),
            first => match (first, bits.take(1)?) {
                (0b10, 0) => (3, Some(9)),
                (0b10, _) => (4, Some(10)),
                (_, 0) => (bits.take(8)? + 1, Some(12)),
                _ => (bits.take(8)? + 9, None),
            },
        };
        if output.len() + count > size {
            return Err("it holds more than its header says");
        }
        if let Some(width) = distance_bits {
            let from = output.len().checked_sub(bits.take(width)? + 1).ok_or("it copies from outside itself")?;
            (from..from + count).for_each(|at| output.push(output[at]));
        } else {
            for _ in 0..count {
                output.push(bits.take(8)? as u8);
            }
        }
    }
    output.reverse();
    Ok(output)
}

/// A payload, read from its last byte to its first and each byte from bit 0 up.
struct Bits<'a> {
    unread: &'a [u8],
    /// The next bit is the highest.
    buffer: u32,
    buffered: u32,
}

impl<'a> Bits<'a> {
    fn new(payload: &'a [u8], bits_in_last_byte: u8) -> Self {
        let (&last, unread) = payload.split_last().unwrap_or((&0, &[]));
        let used = u32::from(last) & ((1 << bits_in_last_byte) - 1);
        Self { unread, buffer: used.reverse_bits(), buffered: bits_in_last_byte.into() }
    }

    #[inline]
    fn take(&mut self, width: u32) -> Decoded<usize> {
        while self.buffered < width {
            let (&byte, unread) = self.unread.split_last().ok_or("it ends too soon")?;
            self.buffer |= u32::from(byte).reverse_bits() >> self.buffered;
            self.buffered += 8;
            self.unread = unread;
        }
        let field = self.buffer >> (32 - width);
        self.buffer <<= width;
        self.buffered -= width;
        Ok(field as usize)
    }

    fn untouched_bytes(&self) -> usize {
        self.unread.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two literals, then a copy of four that overlaps itself.
    const ABABAB: [u8; 15] = [2, 0xAA, 0, 0, 0, 6, 0, 0, 0, 15, 0x80, 0x2C, 0x12, 0x14, 0];

    #[test]
    fn a_copy_may_overlap_what_it_writes() {
        assert_eq!(unpack(&[ABABAB, ABABAB].concat(), 1).unwrap(), b"ABABAB");
    }

    #[test]
    fn a_size_that_has_wrapped_round_is_made_good() {
        // One literal, then 257 copies of 256 bytes each.
        let bits = format!("0000001000001{}", "11011111111000000000000".repeat(257));
        let (first, rest) = bits.as_bytes().split_at(bits.len() % 8);
        let byte = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit & 1);
        let payload: Vec<u8> = rest.chunks(8).rev().chain([first]).map(byte).collect();
        let checksum = payload.iter().fold(0, |sum, byte| sum ^ byte);
        let section = Section {
            offset: 0,
            bits_in_last_byte: first.len() as u8,
            checksum,
            unpacked_size: 257,
            larger_size: 257 + WORD_RANGE,
            payload: &payload,
        };
        assert_eq!(section.unpack().unwrap().len(), WORD_RANGE + 257);
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        let cause = |at: usize, value: u8| {
            let mut file = ABABAB;
            file[at] = value;
            unpack(&file, 0).unwrap_err().cause
        };
        assert!(cause(0, 9).contains("not the start of a section"));
        assert!(cause(1, 0).contains("checksum"));
        assert!(cause(5, 5).contains("holds more"));
        assert!(cause(5, 7).contains("ends too soon"));
        assert!(cause(9, 16).contains("cut short"));
        assert!(cause(10, 0xC0).contains("copies from outside"));
        assert!(unpack(&ABABAB, 1).unwrap_err().cause.contains("section 1 is missing"));
    }
}
