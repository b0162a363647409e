//! The versions of the driver, and where each keeps its tables.

use std::ops::Range;

#[derive(Debug)]
pub struct Version {
    /// Of the unpacked file, which is all that tells the versions apart.
    pub length: usize,
    /// The tables of volumes, frequencies and notes.
    pub tables: usize,
    /// The list of tunes. Offsets within a tune count from here.
    pub tunes: usize,
    /// The effects' instruments, and then the list of effects.
    pub effects: usize,
    pub tune_count: u8,
    /// From this channel on, instruments are the effects', whatever the channel is playing.
    pub first_effect_channel: usize,
    pub first_instrument_code: u8,
    pub volume_codes: Range<u8>,
    /// The depth of tremolo and vibrato.
    pub depth: u8,
}

const FIRST: Version = Version {
    length: 22125,
    tables: 0x08A7,
    tunes: 0x0B6E,
    effects: 0x54E3,
    tune_count: 21,
    first_effect_channel: 4,
    first_instrument_code: 0xC0,
    volume_codes: 0xB0..0xC0,
    depth: 0xC0,
};

const FIRST_DEMO: Version = Version { length: 22107, tables: 0x0895, tunes: 0x0B5C, effects: 0x54D1, ..FIRST };

/// Holiday Lemmings 1994 has this one too.
const OH_NO: Version = Version {
    length: 11064,
    tables: 0x07B5,
    tunes: 0x0A7C,
    effects: 0x29A4,
    tune_count: 6,
    first_effect_channel: 6,
    first_instrument_code: 0xA0,
    volume_codes: 0x88..0x89,
    depth: 0x00,
};

const CHRISTMAS: Version = Version {
    length: 5494,
    tables: 0x05EC,
    tunes: 0x08B2,
    effects: 0x13EC,
    tune_count: 3,
    first_effect_channel: 5,
    first_instrument_code: 0xA0,
    volume_codes: 0..0,
    depth: 0xC0,
};

pub static VERSIONS: [Version; 4] = [FIRST, FIRST_DEMO, OH_NO, CHRISTMAS];

impl Version {
    /// Whether it has the tunes of the first game.
    pub fn is_first(&self) -> bool {
        self.tune_count == FIRST.tune_count
    }
}
