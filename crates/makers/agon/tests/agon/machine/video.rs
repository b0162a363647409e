//! As much of the video processor as the system and our programs use. It refuses any other command.

use std::collections::{HashMap, VecDeque};

use image::{Rgb, RgbImage};
use lemmus_render::glyphs;

/// The first sixteen colours of the text's palette, in RGBA2222.
const INKS: [u8; 16] = [0, 2, 8, 10, 32, 34, 40, 42, 21, 3, 12, 15, 48, 51, 60, 63];

#[derive(Clone, Copy)]
enum Mark {
    Bitmap(u16, i16, i16),
    Letter { letter: u8, column: u8, row: u8, ink: u8 },
}

#[derive(Default)]
pub struct Video {
    /// All that has been printed since the system's banner.
    pub text: String,
    pub has_prompted: bool,
    pub has_mouse: bool,
    pub swaps: usize,
    pub mode: u8,
    pub replies: VecDeque<u8>,
    buffers: HashMap<u16, Vec<Vec<u8>>>,
    widths: HashMap<u16, usize>,
    /// What has been drawn on the buffer that shows and on the other. Pixels are made only when they are asked for.
    shown: Vec<Mark>,
    hidden: Vec<Mark>,
    command: Vec<u8>,
    bitmap: u16,
    cursor: (u8, u8),
    ink: u8,
}

impl Video {
    pub fn receive(&mut self, byte: u8) {
        self.command.push(byte);
        if self.command.len() >= length(&self.command) {
            let mut command = std::mem::take(&mut self.command);
            self.obey(&command);
            command.clear();
            self.command = command;
        }
    }

    fn obey(&mut self, command: &[u8]) {
        let word = |at: usize| u16::from_le_bytes([command[at], command[at + 1]]);
        match *command {
            [7] => (self.text, self.has_prompted) = Default::default(),
            [12] => self.hidden.clear(),
            [17, ink] => self.ink = ink,
            [22, mode] => (self.mode, self.ink, self.shown, self.hidden) = (mode, 15, Vec::new(), Vec::new()),
            [31, column, row] => self.cursor = (column, row),
            [23, 0, 0x80, echo] => self.replies.extend([0x80, 1, echo]),
            [23, 0, 0x86] => {
                self.replies.extend([0x86, 8, 128, 2, 224, 1, 80, 60, 16, 0]);
                self.has_prompted |= self.text.ends_with('>');
            }
            [23, 0, 0x89, switch @ (0 | 1)] => self.has_mouse = switch == 0,
            [23, 0, 0x94, colour] => self.replies.extend([0x84, 4, 0, 0, 0, colour & 15]),
            [23, 0, 160, _, _, ref rest @ ..] => self.obey_buffer(word(3), rest),
            [23, 0, 0xC3] => {
                std::mem::swap(&mut self.shown, &mut self.hidden);
                self.swaps += 1;
            }
            [23, 27, 3, ..] => {
                assert!(self.widths.contains_key(&self.bitmap), "there is no bitmap {}", self.bitmap);
                self.hidden.push(Mark::Bitmap(self.bitmap, word(3) as i16, word(5) as i16));
            }
            [23, 27, 32, ..] => self.bitmap = word(3),
            [23, 27, 33, _, _, _, _, 1] => {
                let (width, height) = (usize::from(word(3)), usize::from(word(5)));
                assert!(matches!(&self.buffers[&self.bitmap][..], [block] if block.len() == width * height));
                self.widths.insert(self.bitmap, width);
            }
            [letter @ (10 | 13)] => self.text.push(letter.into()),
            [letter @ 32..=255] => {
                self.text.push(letter.into());
                let (column, row) = self.cursor;
                assert!(self.mode != 136 || column < 40 && row < 30, "text has left the screen: {}", self.last_text());
                self.hidden.push(Mark::Letter { letter, column, row, ink: self.ink });
                self.cursor.0 = column.saturating_add(1);
            }
            // The text cursor, the mouse's arrow, and how coordinates are counted.
            [0 | 15] | [23, 1 | 16, ..] | [23, 0, 0x89, 3, ..] | [23, 0, 0xC0, _] => {}
            _ => panic!("unknown command {command:?} after {}", self.last_text()),
        }
    }

    fn obey_buffer(&mut self, number: u16, command: &[u8]) {
        let blocks = self.buffers.entry(number).or_default();
        match *command {
            [0, _, _, ref block @ ..] => blocks.push(block.to_vec()),
            [2] => {
                blocks.clear();
                self.widths.remove(&number);
            }
            [14] => *blocks = vec![blocks.concat()],
            [5, 0x52, a, b, c, count, 0, 0, value] => {
                blocks[0][u32::from_le_bytes([a, b, c, 0]) as usize..][..count.into()].fill(value);
            }
            _ => panic!("unknown buffer command {command:?}"),
        }
    }

    pub fn last_text(&self) -> String {
        self.text.chars().skip(self.text.chars().count().saturating_sub(300)).collect()
    }

    pub fn bitmap(&self, number: u16) -> &[u8] {
        &self.buffers[&number][0]
    }

    /// The bitmaps on the screen, with their corners.
    pub fn bitmaps_shown(&self) -> Vec<(u16, i16, i16)> {
        self.shown
            .iter()
            .filter_map(|mark| if let Mark::Bitmap(n, x, y) = *mark { Some((n, x, y)) } else { None })
            .collect()
    }

    /// The letters on the screen, run together.
    pub fn words_shown(&self) -> String {
        let letter =
            |mark: &Mark| if let Mark::Letter { letter, .. } = *mark { Some(char::from(letter)) } else { None };
        self.shown.iter().filter_map(letter).collect()
    }

    /// The screen, with our own small lettering in place of the Agon's.
    pub fn picture(&self) -> RgbImage {
        let mut screen = RgbImage::new(320, 240);
        let mut plot = |x: i32, y: i32, colour: u8| {
            if let Some(pixel) = screen.get_pixel_mut_checked(x as u32, y as u32) {
                *pixel = Rgb([0, 2, 4].map(|shift| 85 * (colour >> shift & 3)));
            }
        };
        for &mark in &self.shown {
            match mark {
                Mark::Bitmap(number, left, top) => {
                    for (y, row) in (top.into()..).zip(self.bitmap(number).chunks(self.widths[&number])) {
                        let drawn = (left.into()..).zip(row).filter(|(_, colour)| *colour >> 6 != 0);
                        drawn.for_each(|(x, &colour)| plot(x, y, colour));
                    }
                }
                Mark::Letter { letter, column, row, ink } => {
                    let (left, top) = (8 * i32::from(column), 8 * i32::from(row));
                    (0..64).for_each(|pixel| plot(left + pixel % 8, top + pixel / 8, 0));
                    for (x, y) in glyphs::pixels(&char::from(letter).to_uppercase().to_string()) {
                        (0..2).for_each(|half| {
                            plot(left + 2 * x as i32 + half, top + 1 + y as i32, INKS[usize::from(ink)])
                        });
                    }
                }
            }
        }
        screen
    }
}

/// How long a command is, as far as its first bytes tell.
fn length(command: &[u8]) -> usize {
    match *command {
        [23, 0, 160, _, _, 0, low, high, ..] => 8 + usize::from(u16::from_le_bytes([low, high])),
        [23, 0, 160, _, _, 0, ..] | [23, 27, 33, ..] => 8,
        [23, 0, 160, _, _, 5, ..] => 14,
        [23, 27, 3, ..] => 7,
        [23, 0, 160, ..] | [23, 0, 0x89, 3, ..] => 6,
        [23, 27, 32, ..] => 5,
        [23, 0, 0x80 | 0x89 | 0x94 | 0xC0, ..] | [23, 16, ..] => 4,
        [23 | 31, ..] => 3,
        [17 | 22, ..] => 2,
        _ => 1,
    }
}
