//! As much of the Agon's video processor as the walker uses. It refuses any other command.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Sprite {
    pub frames: Vec<u16>,
    pub frame: u8,
    pub corner: (i16, i16),
    pub shown: bool,
}

#[derive(Default)]
pub struct Video {
    pub text: String,
    pub buffers: BTreeMap<u16, Vec<u8>>,
    pub bitmap_sizes: BTreeMap<u16, (u16, u16)>,
    pub last_drawn: Option<u16>,
    /// The active sprites at each redraw.
    pub redraws: Vec<Vec<Sprite>>,
    sprites: BTreeMap<u8, Sprite>,
    active: u8,
    bitmap: u16,
    sprite: u8,
}

impl Video {
    /// A command that is cut short at the end is ignored.
    pub fn after(mut bytes: &[u8]) -> Self {
        const LONGEST_COMMAND: usize = 8 + 320;
        let mut video = Self::default();
        while bytes.len() > LONGEST_COMMAND {
            bytes = &bytes[video.obey(bytes)..];
        }
        video
    }

    /// Returns the command's length.
    fn obey(&mut self, bytes: &[u8]) -> usize {
        match *bytes {
            [0 | 12 | 15, ..] => 1,
            // Brandy spools a 16 of its own after a change of mode.
            [22, 8, 16, ..] => 3,
            [23, 1, 0, ..] | [31, ..40, ..30, ..] => 3,
            [23, 0, 160, low, high, ref command @ ..] => 5 + self.obey_buffer(u16::from_le_bytes([low, high]), command),
            [23, 27, ref command @ ..] => 2 + self.obey_sprite(command),
            [letter @ b' '..=b'~', ..] => {
                self.text.push(letter.into());
                1
            }
            _ => panic!("unknown command {:?} after {:?}", &bytes[..8], self.text),
        }
    }

    fn obey_buffer(&mut self, id: u16, command: &[u8]) -> usize {
        let buffer = self.buffers.entry(id).or_default();
        match *command {
            [0, low, high, ref block @ ..] => {
                let length = u16::from_le_bytes([low, high]).into();
                buffer.extend(&block[..length]);
                return 3 + length;
            }
            [2, ..] => buffer.clear(),
            [14, ..] => {}
            _ => panic!("unknown buffer command {}", command[0]),
        }
        1
    }

    fn obey_sprite(&mut self, command: &[u8]) -> usize {
        let word = |at: usize| u16::from_le_bytes([command[at], command[at + 1]]);
        let sprite = self.sprites.entry(self.sprite).or_default();
        let (length, ()) = match *command {
            [3, 0, 0, 0, 0, ..] => (5, self.last_drawn = Some(self.bitmap)),
            [4, number, ..] => (2, self.sprite = number),
            [5, ..] => (1, sprite.frames.clear()),
            [7, count, ..] => (2, self.active = count),
            [10, frame, ..] => (2, sprite.frame = frame),
            [11, ..] => (1, sprite.shown = true),
            [13, ..] => (5, sprite.corner = (word(1) as i16, word(3) as i16)),
            [15, ..] => (1, self.redraws.push(self.sprites.values().take(self.active.into()).cloned().collect())),
            [32, ..] => (3, self.bitmap = word(1)),
            [33, _, _, _, _, 1, ..] => (6, self.bitmap_sizes.extend([(self.bitmap, (word(1), word(3)))])),
            [38, ..] => (3, sprite.frames.push(word(1))),
            _ => panic!("unknown sprite command {}", command[0]),
        };
        length
    }
}
