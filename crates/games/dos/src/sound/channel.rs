//! One of the chip's nine voices, and the writes that work it.

use super::image::{Adlib, CHANNELS};
use super::score::Place;

/// Each channel's first operator. Its second, the carrier, is three further on.
const MODULATORS: [u8; CHANNELS] = [0x00, 0x01, 0x02, 0x08, 0x09, 0x0A, 0x10, 0x11, 0x12];
pub const FREQUENCY_REGISTER: u8 = 0xA0;
pub const KEY_REGISTER: u8 = 0xB0;
pub const KEY_ON: u8 = 0x20;

/// An instrument's bytes that go straight to an operator's register, in the order in which they are written. The
/// one that goes to the channel's register for feedback comes between them.
const EARLY_BYTES: [(usize, u8); 6] = [(0, 0x60), (1, 0x63), (2, 0x80), (3, 0x83), (6, 0xE0), (7, 0xE3)];
const LATE_BYTES: [(usize, u8); 2] = [(4, 0x20), (5, 0x23)];
const TRANSPOSITION: usize = 8;
const FEEDBACK: usize = 9;
const LEVEL: usize = 10;
const CARRIER_BOOST: usize = 11;
const KEY_SCALING: usize = 12;
const EARLY_RELEASE: usize = 14;

/// A register of the chip, and its new value.
pub type Write = (u8, u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Idle,
    Music,
    Effect,
}

/// Its bytes wrap round, and outlast the tune or effect that set them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Channel {
    pub number: u8,
    pub role: Role,
    pub place: Place,
    pub has_looped: bool,
    pub note: u8,
    pub transposition: u8,
    /// Of a beat, in steps.
    pub length: u8,
    /// The steps left until the next beat.
    pub wait: u8,
    pub slide: u8,
    instrument: Option<[u8; 16]>,
    /// The octave and the frequency's top bits, which share a register with the key.
    pitch: u8,
}

impl Channel {
    pub fn new(number: usize) -> Self {
        Self { number: number as u8, ..Self::default() }
    }

    pub fn modulator(&self) -> u8 {
        MODULATORS[usize::from(self.number)]
    }

    pub fn key_off(&self, writes: &mut Vec<Write>) {
        writes.push((KEY_REGISTER + self.number, self.pitch));
    }

    pub fn key_on(&mut self, adlib: &Adlib, writes: &mut Vec<Write>) {
        let (frequency, octave) = adlib.pitch(self.note.wrapping_add(self.transposition));
        let [low, high] = frequency.to_le_bytes();
        self.pitch = high & 3 | octave << 2;
        writes.extend([(FREQUENCY_REGISTER + self.number, low), (KEY_REGISTER + self.number, self.pitch | KEY_ON)]);
    }

    pub fn is_due_for_release(&self) -> bool {
        self.instrument.is_some_and(|instrument| instrument[EARLY_RELEASE] == self.wait)
    }

    pub fn take_instrument(&mut self, instrument: [u8; 16], writes: &mut Vec<Write>) {
        let modulator = self.modulator();
        let write = |(byte, register): (usize, u8)| (register + modulator, instrument[byte]);
        writes.extend(EARLY_BYTES.map(write));
        writes.push((0xC0 + self.number, instrument[FEEDBACK]));
        writes.extend(LATE_BYTES.map(write));
        (self.instrument, self.transposition) = (Some(instrument), instrument[TRANSPOSITION]);
        self.set_levels(modulator, instrument[LEVEL], writes);
    }

    /// The level is the modulator's alone. The carrier keeps its instrument's.
    pub fn set_levels(&self, modulator: u8, level: u8, writes: &mut Vec<Write>) {
        let instrument = self.instrument.unwrap_or_default();
        let value = |level: u8, scaling: u8| scaling << 6 | (63 - level % 128 / 2);
        let carrier_level = instrument[LEVEL].wrapping_add(instrument[CARRIER_BOOST]);
        writes.push((0x40 + modulator, value(level, instrument[KEY_SCALING] >> 4)));
        writes.push((0x43 + modulator, value(carrier_level, instrument[KEY_SCALING])));
    }
}
