//! The DOS games and their demos: how to tell them apart, and where each keeps its levels.

use lemmus_dos_rules::Quirks;
use lemmus_files::Files;
use strum::VariantArray;

use crate::DosLevel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Release {
    // In the order in which Lemmix searches them for a replay's level.
    Original,
    OhNo,
    Holiday94,
    Holiday93,
    Xmas91,
    Xmas92,
    OriginalDemo,
    Holiday94Demo,
    Holiday93Demo,
}

/// Where a game keeps a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub file: usize,
    pub section: usize,
    /// The record of `ODDTABLE.DAT` that replaces its numbers and title.
    pub odd_record: Option<usize>,
}

/// Marks a level that takes its `ODDTABLE.DAT` record. The rest of a table's entry is 10 x file + section.
const ODD: u16 = 1000;

#[rustfmt::skip]
const ORIGINAL_ORDER: [u16; 120] = [
    91, 95, 96, 92, 93, 94, 97, ODD + 6, ODD + 12, ODD + 32,
    ODD + 42, ODD + 7, 16, ODD + 17, ODD + 22, ODD + 24, ODD + 27, ODD + 43, ODD + 51, ODD + 63,
    ODD + 84, 13, ODD + 41, ODD + 57, ODD + 60, ODD + 71, ODD + 46, ODD + 61, ODD + 65, ODD + 82,

    0, ODD + 16, ODD + 21, ODD + 30, ODD + 31, ODD + 33, ODD + 34, ODD + 47, ODD + 62, ODD + 73,
    ODD + 77, ODD + 80, ODD + 83, 2, ODD + 91, ODD + 93, ODD + 94, ODD + 95, ODD + 97, 3,
    5, 6, 7, 10, 11, 12, 14, 15, 20, 17,

    22, 23, 24, 25, 26, 27, 30, 31, 32, 33, 34, 35, 36, 37, 1, 40, 41, 42, 43, 44,
    45, 46, 47, 50, 51, 52, 53, 54, 21, 67,

    55, 56, 57, 60, 61, 62, 63, 64, 65, 66, ODD + 67, 70, 71, 72, 73, 74, 75, 76, 77, ODD + 92,
    80, 4, 81, 82, 83, 84, 85, 86, 87, 90,
];

#[rustfmt::skip]
const OH_NO_ORDER: [u16; 100] = [
    100, 101, 102, 103, 104, 105, 106, 107, 110, 111, 112, 113, 114, 115, 116, 117, 120, 121, 122, 123,
    1, 10, 14, 20, 21, 30, 31, 35, 51, 54, 57, 67, 4, 15, 16, 26, 34, 37, 43, 64,
    92, 70, 71, 72, 73, 75, 86, 7, 22, 25, 33, 36, 40, 42, 44, 50, 63, 65, 66, 47,
    96, 46, 90, 91, 5, 94, 61, 6, 12, 87, 41, 55, 60, 62, 77, 81, 97, 93, 80, 76,
    74, 53, 32, 27, 24, 23, 52, 17, 11, 3, 2, 0, 45, 85, 13, 82, 83, 56, 84, 95,
];

const SECTIONS_IN_FILE: usize = 8;

impl Release {
    /// The game whose first level file starts with this level. File names alone prove nothing: fan packs reuse them.
    /// `only_levels` is how many levels that file has, if there is no second one.
    pub fn starting_with(level: &DosLevel, only_levels: Option<usize>) -> Option<Self> {
        let title = level.title();
        let fits = |release: &&Self| !release.is_demo() || only_levels == Some(release.levels_in_rank());
        // A demo may start as its full game does, so the demos are tried first.
        Self::VARIANTS.iter().rev().filter(fits).find(|release| release.first_title() == title).copied()
    }

    /// Whether over half of its level files are there. Fewer make a pack, and not a game with files missing.
    pub fn is_mostly_in(self, files: &Files) -> bool {
        let count = self.slots().map(|slot| slot.file + 1).max().unwrap_or(0);
        2 * (0..count).filter(|&file| files.contains(&self.level_file(file))).count() > count
    }

    /// The game whose rules and graphics it has.
    pub fn full_game(self) -> Self {
        match self {
            Self::OriginalDemo => Self::Original,
            Self::Holiday94Demo => Self::Holiday94,
            Self::Holiday93Demo => Self::Holiday93,
            _ => self,
        }
    }

    pub fn is_demo(self) -> bool {
        self != self.full_game()
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::OhNo => "ohno",
            Self::Holiday94 => "holiday94",
            Self::Holiday93 => "holiday93",
            Self::Xmas91 => "xmas91",
            Self::Xmas92 => "xmas92",
            Self::OriginalDemo => "original-demo",
            Self::Holiday94Demo => "holiday94-demo",
            Self::Holiday93Demo => "holiday93-demo",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Original => "Lemmings",
            Self::OhNo => "Oh No! More Lemmings",
            Self::Holiday94 => "Holiday Lemmings 1994",
            Self::Holiday93 => "Holiday Lemmings 1993",
            Self::Xmas91 => "Xmas Lemmings 1991",
            Self::Xmas92 => "Xmas Lemmings 1992",
            Self::OriginalDemo => "Lemmings demo",
            Self::Holiday94Demo => "Holiday Lemmings 1994 demo",
            Self::Holiday93Demo => "Holiday Lemmings 1993 demo",
        }
    }

    pub fn ranks(self) -> &'static [&'static str] {
        match self {
            Self::Original => &["Fun", "Tricky", "Taxing", "Mayhem"],
            Self::OhNo => &["Tame", "Crazy", "Wild", "Wicked", "Havoc"],
            Self::Holiday94 => &["Frost", "Hail", "Flurry", "Blitz"],
            Self::Holiday93 => &["Flurry", "Blitz"],
            Self::Xmas91 | Self::Xmas92 => &["Xmas"],
            Self::OriginalDemo | Self::Holiday94Demo | Self::Holiday93Demo => &["Demo"],
        }
    }

    pub fn levels_in_rank(self) -> usize {
        match self {
            Self::Original => 30,
            Self::OhNo => 20,
            Self::Holiday94 | Self::Holiday93 => 16,
            Self::Xmas91 | Self::Xmas92 | Self::OriginalDemo | Self::Holiday94Demo | Self::Holiday93Demo => 4,
        }
    }

    /// Every level, in order of play through all the ranks.
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        (0..self.ranks().len() * self.levels_in_rank()).map(move |index| {
            let entry = match self {
                Self::Original => ORIGINAL_ORDER[index],
                Self::OhNo => OH_NO_ORDER[index],
                _ => (index / SECTIONS_IN_FILE * 10 + index % SECTIONS_IN_FILE) as u16,
            };
            let (file, section) = (usize::from(entry % ODD / 10), usize::from(entry % 10));
            Slot { file, section, odd_record: (entry >= ODD).then_some(file * SECTIONS_IN_FILE + section) }
        })
    }

    pub fn level_file(self, number: usize) -> String {
        format!("{}{number:03}.DAT", if self == Self::OhNo { "DLVEL" } else { "LEVEL" })
    }

    /// As its full game's program plays it.
    pub fn quirks(self) -> Quirks {
        if self.full_game() == Self::Original { Quirks::ORIGINAL_PROGRAM } else { Quirks::OH_NO_PROGRAM }
    }

    pub fn is_festive(self) -> bool {
        !matches!(self.full_game(), Self::Original | Self::OhNo)
    }

    /// The number that custom levels use for one of this game's graphic sets.
    pub fn custom_number(self, set: u8) -> Option<u8> {
        match (self.full_game(), set) {
            (Self::Original, 0..=4) => Some(set),
            (Self::OhNo, 0..=3) | (Self::Xmas91, 0) | (Self::Holiday94 | Self::Holiday93, 1) => Some(set + 5),
            (_, 2) => Some(9),
            _ => None,
        }
    }

    fn first_title(self) -> &'static str {
        match self {
            Self::Original => "This should be a doddle!",
            Self::OhNo => "It's all a matter of timing",
            Self::OriginalDemo => "Just dig!",
            Self::Holiday94 | Self::Holiday94Demo => "Chains of Command",
            Self::Holiday93 | Self::Holiday93Demo => "Climbing to the Top!",
            Self::Xmas91 => "Merry Christmas Mr Lemming",
            Self::Xmas92 => "Jingle Lemming",
        }
    }
}
