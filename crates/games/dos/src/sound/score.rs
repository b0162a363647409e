//! The codes in which tunes and effects are written.

use lemmus_files::{FormatError, FormatResult};

use super::version::Version;

/// The most codes from one beat to the next. With no limit, a list of streams that have no note would never end.
const MOST_CODES_IN_READING: usize = 256;

/// The unpacked file.
#[derive(Debug)]
pub struct Score {
    pub version: &'static Version,
    pub bytes: Vec<u8>,
}

/// Where a channel has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    code: usize,
    /// The next entry of a tune's list of streams. An effect has one stream, and no list.
    entry: Option<usize>,
}

impl Place {
    pub fn start_of_effect(stream: usize) -> Self {
        Self { code: stream, entry: None }
    }
}

/// What a channel does before its next beat.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Transposition(u8),
    /// Semitones a step, as a byte that wraps round.
    Slide(u8),
    Volume(u8),
    Instrument(u8),
    Length(u8),
    /// The list has ended, and goes on from an earlier entry.
    Looped,
}

/// What ends a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Note(u8),
    Rest,
    Tie,
    Halt,
    End,
}

const TIE: u8 = 0x82;

impl Score {
    pub fn byte(&self, at: usize) -> FormatResult<u8> {
        self.bytes.get(at).copied().ok_or_else(|| damaged(at, "the file has ended"))
    }

    pub fn word(&self, at: usize) -> FormatResult<usize> {
        Ok(u16::from_le_bytes([self.byte(at)?, self.byte(at + 1)?]).into())
    }

    /// Follows an offset within a tune.
    pub fn follow(&self, at: usize) -> FormatResult<usize> {
        Ok(self.version.tunes + self.word(at)?)
    }

    pub fn start_of_list(&self, list: usize) -> FormatResult<Place> {
        Ok(Place { code: self.follow(list)?, entry: Some(list + 2) })
    }

    pub fn is_tie(&self, place: Place) -> bool {
        self.bytes.get(place.code) == Some(&TIE)
    }

    /// Moves on to the next beat, showing `apply` each setting on the way.
    pub fn read(&self, place: &mut Place, mut apply: impl FnMut(Setting)) -> FormatResult<Beat> {
        for _ in 0..MOST_CODES_IN_READING {
            match self.take(place)? {
                note @ ..0x80 => return Ok(Beat::Note(note)),
                0x80 => {
                    let mut entry = place.entry.ok_or_else(|| damaged(place.code - 1, "an effect has no end"))?;
                    if self.word(entry)? == 0 {
                        entry = self.follow(entry + 2)?;
                        apply(Setting::Looped);
                    }
                    *place = self.start_of_list(entry)?;
                }
                0x81 => return Ok(Beat::Rest),
                TIE => return Ok(Beat::Tie),
                0x83 => return Ok(Beat::Halt),
                0x84 => apply(Setting::Transposition(self.take(place)?)),
                0x85 => return Ok(Beat::End),
                0x86 => apply(Setting::Slide(1)),
                0x87 => apply(Setting::Slide(u8::MAX)),
                code @ 0xE0.. => apply(Setting::Length(code - 0xDF)),
                code if code >= self.version.first_instrument_code => {
                    apply(Setting::Instrument((code - self.version.first_instrument_code).wrapping_sub(1) % 32));
                }
                code if self.version.volume_codes.contains(&code) => apply(Setting::Volume(self.take(place)?)),
                code => return Err(damaged(place.code - 1, &format!("there is the unknown code {code:02X}"))),
            }
        }
        Err(damaged(place.code, "a stream goes on and on with no note"))
    }

    fn take(&self, place: &mut Place) -> FormatResult<u8> {
        place.code += 1;
        self.byte(place.code - 1)
    }
}

pub fn damaged(at: usize, what: &str) -> FormatError {
    FormatError::new(format!("it is damaged: at byte {at} of the unpacked driver {what}"))
}
