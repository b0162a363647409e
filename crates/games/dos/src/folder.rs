//! A folder of DOS files, and the graphics that it can give to levels.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use lemmus_files::{Files, Result};

use crate::{DosLevel, GraphicSet, GroundFile, Release, SpecialPicture, dat};

pub(crate) const ODD_TABLE: &str = "ODDTABLE.DAT";
pub(crate) const MAIN_DAT: &str = "MAIN.DAT";
/// How many graphic sets custom levels can count on.
const CUSTOM_SETS: u8 = 10;

#[derive(Debug)]
pub(crate) struct Folder {
    pub files: Files,
    /// The game that its files come from, if any. It may hold only a part of that game.
    pub release: Option<Release>,
    sets: Mutex<HashMap<u8, Result<Arc<GraphicSet>>>>,
}

impl Folder {
    pub fn open(files: &Files) -> Arc<Self> {
        Arc::new(Self { files: files.clone(), release: recognise(files), sets: Mutex::default() })
    }

    /// A graphic set by the number in its files' names. It is read once.
    pub fn set(&self, number: u8) -> Result<Arc<GraphicSet>> {
        let read = || {
            let ground = self.files.parse(&ground_file(number), GroundFile::read)?;
            let pictures = pictures_file(number);
            self.files.parse(&pictures, |bytes| GraphicSet::read(ground, bytes.to_vec())).map(Arc::new)
        };
        self.sets.lock().unwrap_or_else(PoisonError::into_inner).entry(number).or_insert_with(read).clone()
    }

    pub fn has_set(&self, number: u8) -> bool {
        self.files.contains(&ground_file(number))
    }

    /// The number that this folder's files give to a set of the custom numbering, if it has that set.
    pub fn own_number(&self, custom: u8) -> Option<u8> {
        let meaning = |own| self.release.and_then(|release| release.custom_number(own)).unwrap_or(own);
        (0..CUSTOM_SETS).chain([custom]).find(|&own| meaning(own) == custom && self.has_set(own))
    }

    /// Whether it is known what its files show, so that others may use them. A fan pack's set 0 can be anything.
    pub fn can_lend(&self) -> bool {
        self.release.is_some() || (0..CUSTOM_SETS).all(|number| self.has_set(number))
    }

    pub fn special(&self, number: u8) -> Result<Arc<SpecialPicture>> {
        self.files.parse(&special_file(number), SpecialPicture::read).map(Arc::new)
    }
}

pub(crate) fn ground_file(set: u8) -> String {
    format!("GROUND{set}O.DAT")
}

pub(crate) fn pictures_file(set: u8) -> String {
    format!("VGAGR{set}.DAT")
}

pub(crate) fn special_file(number: u8) -> String {
    format!("VGASPEC{number}.DAT")
}

fn recognise(files: &Files) -> Option<Release> {
    // Where the first level is lost, a file that only one game has must do.
    let by_family = [(Release::OhNo, Release::OhNo.level_file(12)), (Release::Original, ODD_TABLE.to_owned())];
    by_family.into_iter().find_map(|(family, telling_file)| {
        let first_file = family.level_file(0);
        let start = |file: &[u8]| Ok((DosLevel::read(&dat::unpack(file, 0)?)?, dat::sections(file).count()));
        let Ok((first_level, levels)) = files.parse(&first_file, start) else {
            return files.contains(&telling_file).then_some(family);
        };
        let only_levels = Some(levels).filter(|_| !files.contains(&family.level_file(1)));
        let found = Release::starting_with(&first_level, only_levels).filter(|it| it.level_file(0) == first_file);
        // Many a pack starts with the demo's first level, and has no use for this table.
        found.filter(|&release| release != Release::OriginalDemo || files.contains(ODD_TABLE))
    })
}
