//! Where a DOS level is, and finding its graphics.

use std::sync::Arc;

use lemmus_dos_rules::HEIGHT;
use lemmus_engine::Point;
use lemmus_files::Result;
use lemmus_library::{Lenders, Level, LevelEntry, LevelPlace, LevelSource};
use strum::VariantArray;

use crate::codes::{dos_code_index, lemmix_code};
use crate::folder::{Folder, MAIN_DAT, ground_file, pictures_file, special_file};
use crate::loaded::{LoadedDos, SetPlace};
use crate::sound::{ADLIB_DAT, SoundPlace};
use crate::{DosLevel, DosMap, MadeFor, Release};

#[derive(Debug)]
pub(crate) struct DosSource {
    pub folder: Arc<Folder>,
    pub level: DosLevel,
    pub numbering: Numbering,
    pub rules: MadeFor,
    /// A custom level's file, and its number there if that is a level file of sections.
    pub file: Option<(String, Option<usize>)>,
    /// Its game, and its place there from 0 through all the ranks. A custom level has none.
    pub in_game: Option<(Release, usize)>,
}

/// What the number of a level's graphic set means.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Numbering {
    /// It names files of the game that the level belongs to.
    Own(Release),
    Custom {
        graphics: MadeFor,
        offset: u8,
    },
}

impl Numbering {
    /// The program whose numbers the sets have, and what is added to a level's number to give those.
    pub fn graphics_and_offset(self) -> (MadeFor, u8) {
        match self {
            Self::Own(release) => (MadeFor::Game(release.full_game()), 0),
            Self::Custom { graphics, offset } => (graphics, offset),
        }
    }

    /// The number that a level's set has in that program.
    pub fn file_number(self, set: u8) -> u8 {
        set.saturating_add(self.graphics_and_offset().1)
    }

    /// The number that it has among custom levels.
    pub fn custom_number(self, set: u8) -> u8 {
        let (release, number) = (self.graphics_and_offset().0.release(), self.file_number(set));
        release.and_then(|release| release.custom_number(number)).unwrap_or(number)
    }

    pub fn is_festive(self) -> bool {
        self.graphics_and_offset().0.release().is_some_and(Release::is_festive)
    }
}

impl DosSource {
    /// The folder that has the level's graphic set, and the set's number there.
    pub fn find_set<'a>(&'a self, lenders: &'a Lenders) -> Result<(&'a Folder, u8)> {
        let set = self.level.graphic_set();
        // A demo's sets are its full game's, so that can stand in for one that is missing.
        if let Numbering::Own(release) = self.numbering
            && (!release.is_demo() || self.folder.has_set(set))
        {
            return Ok((&self.folder, set));
        }
        let (number, custom) = (self.numbering.file_number(set), self.numbering.custom_number(set));
        let in_folder = |folder: &'a Folder| Some((folder, folder.own_number(custom)?));
        let as_numbered = || (self.folder.release.is_none() && self.folder.has_set(number)).then_some(number);
        let own = in_folder(&self.folder).or_else(|| Some((&self.folder, as_numbered()?)));
        own.or_else(|| lending_folders(lenders).find_map(in_folder)).ok_or_else(|| {
            let owner =
                Release::VARIANTS.iter().copied().find(|it| (0..5).any(|set| it.custom_number(set) == Some(custom)));
            let advice = owner.map(|it| format!("; add {}, which has these graphics", it.title())).unwrap_or_default();
            let title = self.level.title();
            let needer = if title.is_empty() { "the level".to_owned() } else { format!("\"{title}\"") };
            let cause = format!("there is no such file, and {needer} needs it{advice}");
            self.folder.files.blame(&ground_file(number), cause)
        })
    }

    /// The level's own folder, unless only another has the file.
    pub fn find_file<'a>(&'a self, name: &str, lenders: &'a Lenders) -> &'a Folder {
        let own = &*self.folder;
        std::iter::once(own).chain(lending_folders(lenders)).find(|folder| folder.files.contains(name)).unwrap_or(own)
    }
}

impl LevelSource for DosSource {
    fn load(&self, entry: &LevelEntry, lenders: &Lenders) -> Result<Level> {
        let (set_folder, number) = self.find_set(lenders)?;
        let special = self.level.special_picture();
        let special = special.map(|number| self.find_file(&special_file(number), lenders).special(number));
        let set = set_folder.set(number)?;
        let set_place = SetPlace { files: set_folder.files.clone(), number };
        let map = DosMap::new(self.level.clone(), set, special.transpose()?, self.numbering.is_festive());
        let map = map.map_err(|error| set_place.blame(error))?;
        let main_files = self.find_file(MAIN_DAT, lenders).files.clone();
        // A pack without a driver has that of the game whose graphics it uses.
        let sound_place = SoundPlace {
            files: if self.folder.files.contains(ADLIB_DAT) { &self.folder } else { set_folder }.files.clone(),
            release: self.in_game.map(|(release, _)| release),
            place: self.in_game.map_or(entry.number.saturating_sub(1), |(_, place)| place),
        };
        let mut level = Level::new(entry.clone(), LoadedDos { map, set_place, main_files, sound_place });
        level.start_view = Some(Point::new(self.level.view_middle(), HEIGHT / 2));
        Ok(level)
    }

    fn place(&self) -> Option<LevelPlace> {
        self.file.clone().map(|(path, part)| LevelPlace { files: self.folder.files.clone(), path, part })
    }

    fn has_code(&self, code: &str) -> bool {
        lemmix_code(self.level.hash()).eq_ignore_ascii_case(code)
            || self
                .in_game
                .is_some_and(|(release, index)| !release.is_demo() && dos_code_index(release, code) == Some(index))
    }

    fn missing_files(&self, lenders: &Lenders) -> Vec<String> {
        let (folder, set) = self.find_set(lenders).unwrap_or((&self.folder, self.level.graphic_set()));
        let mut needed = vec![(folder, ground_file(set)), (folder, pictures_file(set))];
        for name in self.level.special_picture().map(special_file).into_iter().chain([MAIN_DAT.to_owned()]) {
            needed.push((self.find_file(&name, lenders), name));
        }
        needed.into_iter().filter(|(folder, name)| !folder.files.contains(name)).map(|(_, name)| name).collect()
    }
}

/// The folders whose graphics others may use: the Original's first.
fn lending_folders(lenders: &Lenders) -> impl Iterator<Item = &Folder> {
    let mut folders: Vec<_> = lenders.all::<Folder>().collect();
    folders.sort_by_key(|folder| (folder.release.is_none(), folder.release));
    folders.into_iter().filter(|folder| folder.can_lend())
}
