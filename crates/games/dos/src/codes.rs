//! Ten-letter level codes: those of the DOS games, worked out by Herman Perk, and those of Lemmix 3.

use crate::Release;

/// What bit i of the level's index adds to letter i.
const INDEX_WEIGHTS: [u8; 7] = [8, 4, 4, 1, 2, 1, 4];

/// Only the Original's key has been held against published codes. The others are from Thomas Zeugner's Lemmings.js.
fn key(release: Release) -> &'static [u8; 10] {
    match release {
        Release::Original | Release::OriginalDemo | Release::Xmas91 | Release::Xmas92 => b"AJHLDHBBCJ",
        Release::OhNo => b"AHPTDHBBAD",
        Release::Holiday93 | Release::Holiday93Demo => b"AJHLDHBBAD",
        Release::Holiday94 | Release::Holiday94Demo => b"AJPLDHBBCD",
    }
}

/// The level that a code of the DOS game stands for. Letter case is ignored.
pub fn dos_code_index(release: Release, code: &str) -> Option<usize> {
    let code: [u8; 10] = code.to_ascii_uppercase().into_bytes().try_into().ok()?;
    let added = |place: usize, letter: usize| code[place].checked_sub(key(release)[letter]).filter(|&it| it < 16);
    let index = added(7, 7)? + 16 * added(8, 8)?;
    let mut copy = 0;
    for (bit, weight) in INDEX_WEIGHTS.into_iter().enumerate() {
        copy |= u8::from(added(place(bit, index), bit)? & weight != 0) << bit;
    }
    (copy == index && added(9, 9)? == checksum(&code)).then_some(index.into())
}

fn place(letter: usize, index: u8) -> usize {
    (letter + 8 - usize::from(index % 8)) % 7
}

fn checksum(code: &[u8; 10]) -> u8 {
    code[..9].iter().fold(0u8, |sum, &letter| sum.wrapping_add(letter)) % 16
}

/// The code that Lemmix 3 makes from a level's hash.
pub fn lemmix_code(hash: u64) -> String {
    const ALPHABETS: [&[u8]; 2] = [b"BCDFGHJKLMNPRSTVWXYZ", b"AEIOU"];
    let bytes = hash.to_le_bytes();
    let parity = bytes.iter().fold(0, |parity, byte| parity ^ usize::from(byte & 1));
    let tail = if parity == 1 { [0, 2] } else { [6, 4] }.map(|at| bytes[at] ^ bytes[at + 1]);
    let letters = bytes.into_iter().chain(tail).enumerate().map(|(place, byte)| {
        let alphabet = ALPHABETS[(place + parity) % 2];
        char::from(alphabet[usize::from(byte) % alphabet.len()])
    });
    letters.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERCENT_WEIGHTS: [u8; 7] = [4, 1, 2, 2, 8, 4, 1];

    /// A code of the DOS game for a level, counted from 0 through all ranks, after a score on the one before.
    fn dos_code(release: Release, index: u8, percent: u8) -> String {
        let mut code = *key(release);
        for (bit, letter) in key(release)[..7].iter().enumerate() {
            let added = (index >> bit & 1) * INDEX_WEIGHTS[bit] + (percent >> bit & 1) * PERCENT_WEIGHTS[bit];
            code[place(bit, index)] = letter + added;
        }
        code[7] += index % 16;
        code[8] += index / 16;
        code[9] += checksum(&code);
        code.map(char::from).iter().collect()
    }

    #[test]
    fn published_codes_match() {
        // The published code also sets one of the bits that say nothing of the level, in its sixth letter.
        assert_eq!(dos_code_index(Release::Original, "IJJLDNCCCN"), Some(1));
        assert_eq!(dos_code(Release::Original, 1, 100), "IJJLDLCCCL");
        assert_eq!(lemmix_code(0x52B7_714B_04CF_95E5), "MUKUVOFIMO");
    }

    #[test]
    fn every_code_reads_back_and_a_slip_does_not() {
        for &release in <Release as strum::VariantArray>::VARIANTS {
            for index in 0..120 {
                assert_eq!(dos_code_index(release, &dos_code(release, index, 73).to_lowercase()), Some(index.into()));
            }
        }
        assert_eq!(dos_code_index(Release::Original, "IJJLDNCCCO"), None);
    }
}
