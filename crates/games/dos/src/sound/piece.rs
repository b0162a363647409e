//! A tune or an effect on its own, from a driver that has just been loaded.

use std::fmt::Write;
use std::sync::Arc;

use lemmus_files::{FormatError, FormatResult};
use lemmus_library::sound::{Sample, Stream};

use super::card::Card;
use super::channel::Role;
use super::driver::Driver;
use super::image::Adlib;

/// Ten minutes. The longest real tune loops after two.
const MOST_TICKS: usize = 43_700;
/// Two seconds, which show how a tune goes on.
const TICKS_AFTER_TUNE: usize = 146;
/// Enough for an effect's last note to die away.
const TICKS_AFTER_EFFECT: usize = 73;

pub struct Piece {
    adlib: Arc<Adlib>,
    role: Role,
    number: u8,
}

impl Piece {
    pub fn tune(adlib: Arc<Adlib>, number: u32) -> FormatResult<Self> {
        Ok(Self { number: among(number, adlib.tune_count(), "tune")?, role: Role::Music, adlib })
    }

    pub fn effect(adlib: Arc<Adlib>, number: u32) -> FormatResult<Self> {
        Ok(Self { number: among(number, Adlib::EFFECT_COUNT, "effect")?, role: Role::Effect, adlib })
    }

    /// A line for each write to the chip: its tick in decimal, and the register and the value in hexadecimal.
    pub fn register_log(&self) -> String {
        let (mut driver, mut log) = (self.driver(), String::new());
        for tick in 0..self.ticks() {
            for (register, value) in driver.tick() {
                let _ = writeln!(log, "{tick} {register:02x} {value:02x}");
            }
        }
        log
    }

    pub fn samples(&self) -> Vec<Sample> {
        let mut samples = vec![[0.0; 2]; Card::samples_in(self.ticks())];
        Card::new(self.driver(), self.role).add_to(&mut samples);
        samples
    }

    fn driver(&self) -> Driver {
        let mut driver = Driver::new(Arc::clone(&self.adlib));
        if self.role == Role::Music {
            driver.request_tune(self.number);
        } else {
            driver.request_effect(self.number);
        }
        driver
    }

    fn ticks(&self) -> usize {
        let mut driver = self.driver();
        let mut ticks = 0;
        while ticks == 0 || ticks < MOST_TICKS && (driver.has_effect() || !driver.has_looped()) {
            driver.tick();
            ticks += 1;
        }
        ticks + if self.role == Role::Music { TICKS_AFTER_TUNE } else { TICKS_AFTER_EFFECT }
    }
}

fn among(number: u32, count: u8, kind: &str) -> FormatResult<u8> {
    let found = u8::try_from(number).ok().filter(|number| (1..=count).contains(number));
    found.ok_or_else(|| FormatError::new(format!("there is no {kind} {number}; its {kind}s are 1 to {count}")))
}
