//! The processor's memory and ports, and the time that they take.

use std::cell::Cell;

use super::card::Card;
use super::video::Video;

/// The flash memory ends here. It cannot be written, and is slower to read.
const FLASH: u32 = 0x20000;
/// A byte on the serial line to the video processor.
pub const BYTE_CYCLES: u64 = 160;

pub struct Board {
    pub memory: Vec<u8>,
    pub cycles: Cell<u64>,
    pub video: Video,
    pub byte_cycles: u64,
    pub watched: usize,
    pub has_news: bool,
    card: Card,
    from_card: u8,
    line_control: u8,
    line_free_at: u64,
}

impl Board {
    pub fn new(firmware: &[u8], card: Card) -> Self {
        let mut memory = vec![0; 1 << 24];
        memory[..firmware.len()].copy_from_slice(firmware);
        Self {
            memory,
            cycles: Cell::new(0),
            video: Video::default(),
            byte_cycles: BYTE_CYCLES,
            watched: 0,
            has_news: false,
            card,
            from_card: 0xFF,
            line_control: 0,
            line_free_at: 0,
        }
    }
}

impl ez80::Machine for Board {
    fn peek(&self, address: u32) -> u8 {
        self.cycles.set(self.cycles.get() + 1 + u64::from(address < FLASH));
        self.memory[address as usize & 0xFF_FFFF]
    }

    fn poke(&mut self, address: u32, value: u8) {
        self.use_cycles(1);
        if address >= FLASH {
            self.memory[address as usize & 0xFF_FFFF] = value;
            self.has_news |= address as usize == self.watched;
        }
    }

    fn use_cycles(&self, cycles: i32) {
        self.cycles.set(self.cycles.get().wrapping_add_signed(cycles.into()));
    }

    fn port_in(&mut self, address: u16) -> u8 {
        self.use_cycles(1);
        match address as u8 {
            // The timer has run out, and the card is ready.
            0x80 | 0xBB => 0x80,
            0xBC => self.from_card,
            0xC0 => self.video.replies.pop_front().unwrap_or(0),
            0xC3 => self.line_control,
            0xC5 => {
                u8::from(!self.video.replies.is_empty()) | (0x60 * u8::from(self.cycles.get() >= self.line_free_at))
            }
            _ => 0,
        }
    }

    fn port_out(&mut self, address: u16, value: u8) {
        self.use_cycles(1);
        match address as u8 {
            0xBC => self.from_card = self.card.exchange(value),
            0xC0 if self.line_control < 0x80 => {
                let swaps = self.video.swaps;
                self.video.receive(value);
                self.has_news |= self.video.swaps > swaps;
                self.line_free_at = self.cycles.get() + self.byte_cycles;
            }
            0xC3 => self.line_control = value,
            _ => {}
        }
    }
}
