//! A level's 2048 bytes as a document, and back.

use lemmus_dos_rules::{HEIGHT, Quirk, Quirks, SKILLS, WIDTH};
use lemmus_engine::Stock;
use lemmus_library::document::keys::MINUTES;
use lemmus_library::document::{Document, Values};

use super::slots::{Bit28, LISTS, SlotList};
use crate::DosLevel;
use crate::level::{LEVEL_SIZE, TITLE};

pub const GRAPHIC_SET: &str = "graphic-set";
/// The number in its file's name, or empty.
pub const SPECIAL_PICTURE: &str = "special-picture";
/// The bytes that it was read from, each as a character. They say which slots are empty, how the title is padded, and
/// what lies past the end of the list of pieces.
const FRAME: &str = "frame";

/// What the bytes of a level mean.
#[derive(Clone, Copy)]
pub struct Reading {
    pub quirks: Quirks,
    pub has_second_bank: bool,
}

impl Reading {
    pub fn bit_28(self) -> Bit28 {
        match self {
            Self { has_second_bank: true, .. } => Bit28::SecondBank,
            Self { quirks, .. } if quirks.has(Quirk::ListEnd) => Bit28::PartOfX,
            _ => Bit28::Nothing,
        }
    }

    pub fn document(self, level: &DosLevel) -> Document {
        let mut document = self.numbers(level);
        document.values.set(FRAME, level.bytes().iter().copied().map(char::from).collect::<String>().as_str());
        for list in &LISTS {
            let slots: Vec<_> = level.bytes()[list.bytes.clone()].chunks(list.slot_size).collect();
            let taken = self.taken(list, level.bytes());
            document[list.stack] = taken.into_iter().map(|slot| list.tile(slots[slot], self.bit_28())).collect();
        }
        document
    }

    /// Tiles that no slot can hold are left out.
    pub fn bytes(self, document: &Document) -> Vec<u8> {
        let frame: Vec<_> = document.values.text(FRAME).chars().map(|byte| byte as u8).collect();
        let old = DosLevel::read(&frame).ok().map(|level| words(&self.numbers(&level)));
        let mut bytes = if old.is_some() { frame } else { empty_level() };
        let (numbers, title) = words(document);
        for (place, word) in numbers.into_iter().enumerate() {
            if old.as_ref().is_none_or(|(numbers, _)| numbers[place] != word) {
                bytes[2 * place..][..2].copy_from_slice(&word.to_be_bytes());
            }
        }
        if old.is_none_or(|(_, old)| old != title) {
            bytes[TITLE..].copy_from_slice(title.as_bytes());
        }
        for list in &LISTS {
            self.fill(list, document, &mut bytes);
        }
        bytes
    }

    /// Gaps stay while the list is as long as it was. Otherwise it is closed up, so that nothing new lies past its end.
    fn fill(self, list: &SlotList, document: &Document, bytes: &mut [u8]) {
        let new: Vec<_> = document[list.stack].iter().filter_map(|tile| list.slot(tile, self.bit_28())).collect();
        let mut taken = self.taken(list, bytes);
        let mut slots: Vec<_> = bytes[list.bytes.clone()].chunks_mut(list.slot_size).collect();
        if taken.len() != new.len() {
            let end = taken.last().map_or(0, |last| last + 1).max(new.len() + 1);
            slots.iter_mut().take(end).for_each(|slot| slot.fill(list.empty));
            taken = (0..slots.len()).collect();
        }
        for (slot, new) in taken.into_iter().zip(new) {
            slots[slot].copy_from_slice(&new);
        }
    }

    /// The numbers of the slots that the level's program reads a tile from.
    fn taken(self, list: &SlotList, bytes: &[u8]) -> Vec<usize> {
        let slots = bytes[list.bytes.clone()].chunks(list.slot_size).enumerate();
        let read = slots.take_while(|(_, slot)| !(self.quirks.has(Quirk::ListEnd) && list.ends_list(slot)));
        read.filter(|(_, slot)| slot.iter().any(|&byte| byte != list.empty)).map(|(number, _)| number).collect()
    }

    fn numbers(self, level: &DosLevel) -> Document {
        let numbers = level.numbers(self.quirks);
        let values = Values::default()
            .with(GRAPHIC_SET, level.graphic_set().to_string().as_str())
            .with(
                SPECIAL_PICTURE,
                level.special_picture().map(|number| number.to_string()).unwrap_or_default().as_str(),
            )
            .with(MINUTES, i64::from(numbers.minutes));
        Document {
            title: level.title(),
            width: WIDTH,
            height: HEIGHT,
            view: Some(level.view_middle()),
            lemmings: numbers.lemmings.into(),
            required: numbers.required.into(),
            release_rate: numbers.release_rate,
            seconds: Some(60 * u32::from(numbers.minutes)),
            fast: level.is_superlemming(),
            skills: SKILLS.into_iter().zip(numbers.skills.map(|count| Stock::Limited(count.into()))).collect(),
            values,
            ..Document::blank(self.quirks.into(), &[])
        }
    }
}

pub fn graphic_set(document: &Document) -> u8 {
    document.values.text(GRAPHIC_SET).parse().unwrap_or(0)
}

/// The numbers at the start of the file, and the title at its end.
fn words(document: &Document) -> (Vec<u16>, String) {
    let number = |key| document.values.number(key).unwrap_or(0) as u16;
    let mut words = vec![document.release_rate.into(), document.lemmings, document.required, number(MINUTES)];
    words.extend(SKILLS.map(|skill| document.stock(skill).at_most(255) as u16));
    let view = (document.view.unwrap_or(0) - 160).max(0) as u16;
    let special = document.values.text(SPECIAL_PICTURE).parse().map_or(0, |number: u8| u16::from(number) + 1);
    words.extend([view, graphic_set(document).into(), special, if document.fast { 0xFFFF } else { 0 }]);
    let letter = |letter| match letter {
        '\'' => '`',
        ' '..='~' => letter,
        _ => '?',
    };
    (words, format!("{:^32.32}", document.title.chars().map(letter).collect::<String>()))
}

fn empty_level() -> Vec<u8> {
    let mut bytes = vec![0; LEVEL_SIZE];
    for list in &LISTS {
        bytes[list.bytes.clone()].fill(list.empty);
    }
    bytes
}
