//! An Agon Light that runs the real system firmware and BBC BASIC: an eZ80, its memory and ports, a card and a screen.

mod board;
mod card;
mod video;

use ez80::{Cpu, Environment};
use lemmus_agon::basic::Program;

use self::board::Board;
pub use self::video::Video;
use crate::corpus;

pub const SECOND: u64 = 18_432_000;
const FRAME: u64 = SECOND / 60;
const SERIAL_INTERRUPT: u32 = 0x18;
const FRAME_INTERRUPT: u32 = 0x32;
/// Where BASIC's 64 KB lie.
const BASIC: usize = 0x40000;

pub struct Agon {
    cpu: Cpu,
    board: Board,
    next_frame: u64,
    /// Makes `TIME` run fast and the serial line take none, for a test that measures neither.
    pub hurries: bool,
}

impl Agon {
    /// Switches on, and runs a program as `autoexec.txt` would.
    pub fn running(program: &str, files: &[(String, Vec<u8>)]) -> Self {
        let start = format!("load bbcbasic.bin\r\nrun . {program}\r\n");
        let system =
            [("bbcbasic.bin".into(), corpus::bytes("firmware/bbcbasic.bin")), ("autoexec.txt".into(), start.into())];
        let board = Board::new(&corpus::bytes("firmware/mos.bin"), card::Card::holding(system.iter().chain(files)));
        Self { cpu: Cpu::new_ez80(), board, next_frame: FRAME, hurries: false }
    }

    /// What a program prints. A short one is run both as text and tokenised, and a long one, to save time, only so.
    pub fn printed_by(program: &Program, others: &[(String, Vec<u8>)]) -> String {
        let printed = Self::printed_by_file("program.bbc", program.tokenised.clone(), others);
        if program.text.len() < 2000 {
            assert_eq!(Self::printed_by_file("program.bas", program.bytes(), others), printed, "{}", program.text);
        }
        printed
    }

    pub fn printed_by_file(name: &str, program: Vec<u8>, others: &[(String, Vec<u8>)]) -> String {
        let mut agon = Self::running(name, &[&[(name.to_owned(), program)], others].concat());
        agon.hurries = true;
        agon.run_until(20, |agon| agon.video().has_prompted);
        let text = agon.video().text.replace("\r\n", "\n");
        text.strip_suffix('>').unwrap_or(&text).to_owned()
    }

    /// Since it was switched on.
    pub fn seconds(&self) -> f64 {
        self.board.cycles.get() as f64 / SECOND as f64
    }

    pub fn video(&self) -> &Video {
        &self.board.video
    }

    /// From an address of BASIC's.
    pub fn memory(&self, address: usize) -> &[u8] {
        &self.board.memory[BASIC + address..]
    }

    /// Makes [`Agon::run_until`] look at its condition after each write to this address of BASIC's too.
    pub fn watch(&mut self, address: usize) {
        self.board.watched = BASIC + address;
    }

    /// The condition is looked at whenever the screen's buffers are swapped, and with each frame.
    #[track_caller]
    pub fn run_until(&mut self, most_seconds: u64, mut is_done: impl FnMut(&Self) -> bool) {
        let end = self.board.cycles.get() + most_seconds * SECOND;
        self.board.byte_cycles = if self.hurries { 0 } else { board::BYTE_CYCLES };
        while !is_done(self) {
            assert!(self.board.cycles.get() < end, "still waiting, with this printed:\n{}", self.video().last_text());
            self.run_to_event();
        }
    }

    fn run_to_event(&mut self) {
        let end = self.board.cycles.get() + SECOND;
        while !std::mem::take(&mut self.board.has_news) && self.board.cycles.get() < end {
            self.cpu.fast_execute_instruction(&mut self.board);
            let is_frame_due = self.board.cycles.get() >= self.next_frame;
            if is_frame_due || !self.board.video.replies.is_empty() {
                self.interrupt();
            }
        }
    }

    fn interrupt(&mut self) {
        if !self.cpu.state.reg.get_iff1() {
            return;
        }
        let number = if self.board.video.replies.is_empty() {
            let period = if self.hurries { FRAME / 16 } else { FRAME };
            self.next_frame = (self.board.cycles.get() + 1).next_multiple_of(period);
            self.board.has_news = true;
            FRAME_INTERRUPT
        } else {
            SERIAL_INTERRUPT
        };
        Environment::new(&mut self.cpu.state, &mut self.board).interrupt(number);
    }

    /// Runs until the buffers have been swapped so many more times.
    #[track_caller]
    pub fn run_swaps(&mut self, count: usize) {
        let last = self.video().swaps + count;
        self.run_until(10 + count as u64, |agon| agon.video().swaps >= last);
    }

    /// `code` is the video processor's own number for the key, by which the system knows which are held.
    pub fn key(&mut self, character: u8, code: u8, is_down: bool) {
        self.board.video.replies.extend([0x81, 4, character, 0, code, is_down.into()]);
    }

    pub fn mouse(&mut self, x: i32, y: i32, buttons: u8) {
        assert!(self.video().has_mouse, "the mouse is switched on");
        let [x, y] = [x as u16, y as u16].map(u16::to_le_bytes);
        self.board.video.replies.extend([&[0x89, 10], &x[..], &y, &[buttons, 0, 0, 0, 0, 0]].concat());
    }
}
