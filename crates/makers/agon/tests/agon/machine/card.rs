//! An SD card that can be read.

use std::collections::VecDeque;
use std::io::{Cursor, Write};

use fatfs::{FileSystem, FormatVolumeOptions, FsOptions, format_volume};

const BYTES: usize = 16 << 20;
const SECTOR: usize = 512;

pub struct Card {
    image: Vec<u8>,
    command: Vec<u8>,
    answer: VecDeque<u8>,
}

impl Card {
    pub fn holding<'a>(files: impl Iterator<Item = &'a (String, Vec<u8>)>) -> Self {
        let mut image = vec![0; BYTES];
        format_volume(Cursor::new(&mut image), FormatVolumeOptions::new()).unwrap();
        let volume = FileSystem::new(Cursor::new(&mut image), FsOptions::new()).unwrap();
        for (path, bytes) in files {
            if let Some((folder, _)) = path.split_once('/') {
                volume.root_dir().create_dir(folder).unwrap();
            }
            volume.root_dir().create_file(path).unwrap().write_all(bytes).unwrap();
        }
        volume.unmount().unwrap();
        Self { image, command: Vec::new(), answer: VecDeque::new() }
    }

    pub fn exchange(&mut self, byte: u8) -> u8 {
        let given = self.answer.pop_front().unwrap_or(0xFF);
        if byte != 0xFF || !self.command.is_empty() {
            self.command.push(byte);
        }
        if let [number, a, b, c, d, _checksum] = self.command[..] {
            let start = u32::from_be_bytes([a, b, c, d]) as usize * SECTOR;
            self.answer = match number - 0x40 {
                0 | 55 => [1].into(),
                8 => [1, 0, 0, 1, d].into(),
                41 => [0].into(),
                58 => [0, 0xC0, 0xFF, 0x80, 0].into(),
                17 => [&[0, 0xFE], &self.image[start..start + SECTOR], &[0, 0]].concat().into(),
                other => panic!("the card has no command {other}"),
            };
            self.command.clear();
        }
        given
    }
}
