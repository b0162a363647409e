//! Packing sections for a DAT file, as [`crate::dat`] reads them.

use crate::dat::HEADER_SIZE;

/// A way to say that some bytes are a copy of earlier ones.
struct CopyCode {
    /// With its width in bits.
    prefix: (usize, u32),
    /// `None` if the code is followed by the count.
    count: Option<usize>,
    distance_bits: u32,
}

const COPY_CODES: [CopyCode; 4] = [
    CopyCode { prefix: (0b01, 2), count: Some(2), distance_bits: 8 },
    CopyCode { prefix: (0b100, 3), count: Some(3), distance_bits: 9 },
    CopyCode { prefix: (0b101, 3), count: Some(4), distance_bits: 10 },
    CopyCode { prefix: (0b110, 3), count: None, distance_bits: 12 },
];
const LONGEST_COPY: usize = 256;
const FARTHEST_COPY: usize = 1 << 12;
const SHORT_LITERALS: usize = 8;
const LONG_LITERALS: usize = 264;

/// One section with its header. Both of its sizes must fit a word, as those of a level do many times over.
pub(crate) fn section(bytes: &[u8]) -> Vec<u8> {
    // A section is unpacked from its last byte to its first.
    let reversed: Vec<u8> = bytes.iter().rev().copied().collect();
    let (mut stream, mut literals_from, mut at) = (BitStream::default(), 0, 0);
    while at < reversed.len() {
        let Some((code, count, distance)) = best_copy(&reversed, at) else {
            at += 1;
            continue;
        };
        stream.put_literals(&reversed[literals_from..at]);
        stream.put(code.prefix.0, code.prefix.1);
        if code.count.is_none() {
            stream.put(count - 1, 8);
        }
        stream.put(distance - 1, code.distance_bits);
        at += count;
        literals_from = at;
    }
    stream.put_literals(&reversed[literals_from..]);

    let (bits_in_last_byte, payload) = stream.finish();
    let checksum = payload.iter().fold(0, |sum, byte| sum ^ byte);
    let field = |size: usize| u32::from(u16::try_from(size).expect("a level is small")).to_be_bytes();
    [&[bits_in_last_byte, checksum][..], &field(bytes.len()), &field(HEADER_SIZE + payload.len()), &payload].concat()
}

/// The code, count and distance of the copy that saves the most bits here, if any saves some.
fn best_copy(bytes: &[u8], at: usize) -> Option<(&'static CopyCode, usize, usize)> {
    let ahead = &bytes[at..bytes.len().min(at + LONGEST_COPY)];
    let (mut best, mut most_saved, mut longest) = (None, 0, 1);
    for distance in 1..=at.min(FARTHEST_COPY) {
        let alike = ahead.iter().zip(&bytes[at - distance..]).take_while(|(one, other)| one == other).count();
        // A farther copy costs no less, so it must be longer.
        if alike <= longest {
            continue;
        }
        longest = alike;
        for code in &COPY_CODES {
            let count = code.count.unwrap_or(alike);
            let cost = code.prefix.1 + if code.count.is_none() { 8 } else { 0 } + code.distance_bits;
            let saved = (8 * count).saturating_sub(cost as usize);
            if count <= alike && distance <= 1 << code.distance_bits && saved > most_saved {
                (best, most_saved) = (Some((code, count, distance)), saved);
            }
        }
        if alike == ahead.len() {
            break;
        }
    }
    best
}

/// Bits in the order in which they will be read.
#[derive(Default)]
struct BitStream(Vec<bool>);

impl BitStream {
    fn put(&mut self, value: usize, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn put_literals(&mut self, bytes: &[u8]) {
        for run in bytes.chunks(LONG_LITERALS) {
            if run.len() <= SHORT_LITERALS {
                self.put(0b00, 2);
                self.put(run.len() - 1, 3);
            } else {
                self.put(0b111, 3);
                self.put(run.len() - SHORT_LITERALS - 1, 8);
            }
            for &byte in run {
                self.put(byte.into(), 8);
            }
        }
    }

    /// The payload's last byte is read first, and has the bits that fill no whole byte. As in the original files it
    /// is there even if it has none.
    fn finish(self) -> (u8, Vec<u8>) {
        let (odd, whole) = self.0.split_at(self.0.len() % 8);
        let byte = |bits: &[bool]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        (odd.len() as u8, whole.chunks(8).rev().chain([odd]).map(byte).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_become_a_copy_that_overlaps_itself() {
        assert_eq!(section(b"ABABAB"), [2, 0xAA, 0, 0, 0, 6, 0, 0, 0, 15, 0x80, 0x2C, 0x12, 0x14, 0]);
    }
}
