//! Reading `ADLIB.DAT`.

use std::collections::HashSet;

use lemmus_files::{FormatError, FormatResult};

use super::score::{Beat, Place, Score, damaged};
use super::version::VERSIONS;
use crate::dat;

pub const ADLIB_DAT: &str = "ADLIB.DAT";
pub const CHANNELS: usize = 9;
/// The most beats in one file, with each loop counted once.
const MOST_BEATS: usize = 400_000;

/// Offsets among the tables.
const FREQUENCIES: usize = 0x80;
const OCTAVES: usize = 0x200;
const SEMITONES: usize = 0x260;
/// The offset of the list of effects from their instruments.
const EFFECT_LIST: usize = 0x100;

/// A driver of a known version, in which every tune and effect has been found to be whole.
#[derive(Debug)]
pub struct Adlib {
    pub(super) score: Score,
    tunes: Vec<Tune>,
    effects: Vec<Place>,
}

#[derive(Debug)]
pub struct Tune {
    pub instruments: usize,
    /// Ticks a step.
    pub period: u8,
    pub channels: Vec<Place>,
}

impl Adlib {
    pub const EFFECT_COUNT: u8 = 18;

    pub fn read(file: &[u8]) -> FormatResult<Self> {
        Self::unpacked(dat::unpack(file, 0)?)
    }

    pub fn unpacked(bytes: Vec<u8>) -> FormatResult<Self> {
        let known = VERSIONS.iter().filter(|version| version.length == bytes.len()).find(|version| {
            bytes[version.tables..].starts_with(&[0x3F, 0x3F, 0x3E, 0x3E])
                && bytes[version.tables + FREQUENCIES..].starts_with(&[0xB2, 0x02, 0xB4, 0x02])
        });
        let version = known.ok_or_else(|| FormatError::new("it is not a sound driver that Lemmus knows"))?;
        let score = Score { version, bytes };
        let tunes = (0..version.tune_count.into()).map(|index| read_tune(&score, index)).collect::<Result<_, _>>()?;
        let effect = |number| score.word(version.effects + EFFECT_LIST + 2 * usize::from(number));
        let effects = (1..=Self::EFFECT_COUNT).map(|number| effect(number).map(Place::start_of_effect));
        let adlib = Self { tunes, effects: effects.collect::<FormatResult<_>>()?, score };
        adlib.check_streams()?;
        Ok(adlib)
    }

    pub fn tune_count(&self) -> u8 {
        self.score.version.tune_count
    }

    /// By its number, from 1.
    pub(super) fn tune(&self, number: u8) -> Option<&Tune> {
        self.tunes.get(usize::from(number).checked_sub(1)?)
    }

    pub(super) fn effect(&self, number: u8) -> Option<Place> {
        self.effects.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// One that lies beyond the file is silent.
    pub(super) fn instrument(&self, bank: usize, number: u8) -> [u8; 16] {
        let rest = self.score.bytes.get(bank + 16 * usize::from(number)..);
        rest.and_then(|rest| rest.first_chunk()).copied().unwrap_or_default()
    }

    /// The chip's frequency number and octave. Some notes lie past the tables' ends, and read whatever follows them.
    pub(super) fn pitch(&self, note: u8) -> (i16, u8) {
        let tables = &self.score.bytes[self.score.version.tables..];
        let index = usize::from(note.wrapping_add(4));
        let at = FREQUENCIES + 2 * usize::from(tables[SEMITONES + index].wrapping_mul(16));
        let frequency = i16::from_le_bytes([tables[at], tables[at + 1]]);
        let octave = tables[OCTAVES + index].wrapping_sub(u8::from(frequency >= 0));
        if octave.cast_signed() < 0 { (frequency >> 1, octave.wrapping_add(1)) } else { (frequency, octave) }
    }

    /// Follows each channel of each tune, and each effect, until it ends or comes to where another has been.
    fn check_streams(&self) -> FormatResult<()> {
        let mut seen = HashSet::new();
        for &(mut place) in self.tunes.iter().flat_map(|tune| &tune.channels).chain(&self.effects) {
            while seen.insert(place) && !matches!(self.score.read(&mut place, drop)?, Beat::End | Beat::Halt) {
                if seen.len() > MOST_BEATS {
                    return Err(FormatError::new(format!("it is damaged: it has more than {MOST_BEATS} notes")));
                }
            }
        }
        Ok(())
    }
}

fn read_tune(score: &Score, index: usize) -> FormatResult<Tune> {
    let header = score.word(score.version.tunes + 2 * index)?;
    let count = usize::from(score.byte(header + 5)?);
    if count > CHANNELS {
        return Err(damaged(header + 5, &format!("tune {} has {count} channels", index + 1)));
    }
    let channels = (0..count).map(|channel| score.start_of_list(score.follow(header + 6 + 2 * channel)?));
    Ok(Tune {
        instruments: score.follow(header + 2)?,
        period: score.byte(header + 4)?,
        channels: channels.collect::<Result<_, _>>()?,
    })
}
