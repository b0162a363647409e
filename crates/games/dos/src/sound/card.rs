//! The driver and an emulated chip, as a stream.

use lemmus_library::sound::{SAMPLE_RATE, Sample, Stream};
use oplon::Opl2;

use super::channel::{FREQUENCY_REGISTER, KEY_ON, KEY_REGISTER, Role, Write};
use super::driver::Driver;
use super::image::CHANNELS;

/// The games have the PC's timer count this far for each tick, which makes 72.83 ticks a second.
const TIMER_COUNT: i64 = 16_384;
const TIMER_RATE: i64 = 1_193_182;
/// The chip's samples have 16 bits. One voice at its loudest gives an eighth of this.
const FULL_SCALE: f32 = 32_768.0;
/// Some of the chip's waves lie wholly above zero. Their mean is taken away, as a capacitor would, below about 15 Hz.
const MEAN_SHARE: f32 = 0.002;

/// Music and effects have volumes of their own, so each has a card on which only its own notes sound.
pub struct Card {
    pub driver: Driver,
    heard: Role,
    chip: Opl2,
    /// The channels' registers for frequency and key, as the chip has them.
    frequencies: [u8; CHANNELS],
    is_key_on: [bool; CHANNELS],
    /// In counts of the timer, times samples a second.
    until_tick: i64,
    mean: f32,
}

impl Card {
    pub fn new(driver: Driver, heard: Role) -> Self {
        let chip = Opl2::new(SAMPLE_RATE);
        Self { driver, heard, chip, frequencies: [0; CHANNELS], is_key_on: [false; CHANNELS], until_tick: 0, mean: 0.0 }
    }

    pub fn samples_in(ticks: usize) -> usize {
        (ticks as i64 * TIMER_COUNT * i64::from(SAMPLE_RATE) / TIMER_RATE) as usize
    }

    pub fn tick(&mut self) {
        for write in self.driver.tick() {
            self.write(write);
        }
    }

    fn write(&mut self, (register, mut value): Write) {
        let channel = usize::from(register & 0x0F);
        match register & 0xF0 {
            _ if channel >= CHANNELS => {}
            FREQUENCY_REGISTER => self.frequencies[channel] = value,
            KEY_REGISTER => {
                if self.driver.role(channel) != self.heard {
                    value &= !KEY_ON;
                }
                let was_on = std::mem::replace(&mut self.is_key_on[channel], value & KEY_ON != 0);
                // A slide writes "key on" again and again. The chip only changes pitch, but the emulator would restart
                // the note.
                if was_on && self.is_key_on[channel] {
                    let frequency = u16::from_le_bytes([self.frequencies[channel], value & 3]);
                    return self.chip.set_frequency(channel, frequency, value >> 2 & 7);
                }
            }
            // The emulator takes the upper bits for a later chip's stereo.
            0xC0 => value &= 0x0F,
            _ => {}
        }
        self.chip.write_reg(register, value);
    }
}

impl Stream for Card {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        for sum in block {
            if self.until_tick <= 0 {
                self.until_tick += TIMER_COUNT * i64::from(SAMPLE_RATE);
                self.tick();
            }
            self.until_tick -= TIMER_RATE;
            let level = self.chip.render_frame().0 as f32;
            self.mean += MEAN_SHARE * (level - self.mean);
            let sample = (level - self.mean) / FULL_SCALE;
            *sum = sum.map(|side| side + sample);
        }
        self.heard == Role::Music || self.driver.has_effect() || self.chip.any_active() || self.mean.abs() >= 1.0
    }
}
