//! DOS games and custom packs as a source of levels.

mod folder;
mod listing;

use std::sync::Arc;

pub(crate) use folder::Folder;
use folder::{MAIN_DAT, ground_file, pictures_file, special_file};
use lemmus_engine::Point;
use lemmus_formats::dos::{self, MAP_HEIGHT, MainDat, Picture, Release, Scene};
pub(crate) use listing::{Pack, collections, is_without_levels, list_release, starts_with_level};

use crate::discovery::Collection;
use crate::{Error, Files, Level, LevelEntry, Library, MadeFor, Result, Source};

const VIEW_WIDTH: i32 = 320;

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub folder: Arc<Folder>,
    pub level: dos::Level,
    pub numbering: Numbering,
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

/// A DOS level with its graphics.
#[derive(Clone, Debug)]
pub struct DosSource {
    pub scene: Scene,
    set_files: Files,
    set_number: u8,
    /// Where `MAIN.DAT` is, or should be.
    main_files: Files,
}

impl DosSource {
    /// The lemmings and the panel, from the level's folder or another game's.
    pub fn main_dat(&self) -> Result<MainDat> {
        if !self.main_files.contains(MAIN_DAT) {
            let cause = "there is no such file; add any DOS Lemmings game, as it has the lemmings' pictures";
            return Err(self.main_files.blame(MAIN_DAT, cause));
        }
        self.main_files.parse(MAIN_DAT, MainDat::read)
    }

    /// The whole map at the start, in the colours of the scene's palette.
    pub fn terrain_picture(&self) -> Result<Picture> {
        self.scene.terrain_picture().map_err(|error| self.blame_set(error))
    }

    /// The pictures of each of the graphic set's types of object.
    pub fn object_pictures(&self) -> Result<Vec<Vec<Picture>>> {
        self.scene.set.object_pictures().map_err(|error| self.blame_set(error))
    }

    fn blame_set(&self, error: lemmus_formats::Error) -> Error {
        self.set_files.blame(&pictures_file(self.set_number), error)
    }
}

impl Origin {
    /// The game that the level is part of.
    pub fn release(&self) -> Option<Release> {
        match self.numbering {
            Numbering::Own(release) => Some(release),
            Numbering::Custom { .. } => None,
        }
    }

    pub fn missing_files(&self, library: &Library) -> Vec<String> {
        let (folder, set) = self.find_set(library).unwrap_or((&self.folder, self.level.graphic_set()));
        let mut needed = vec![(folder, ground_file(set)), (folder, pictures_file(set))];
        for name in self.level.special_picture().map(special_file).into_iter().chain([MAIN_DAT.to_owned()]) {
            needed.push((self.find_file(&name, library), name));
        }
        needed.into_iter().filter(|(folder, name)| !folder.files.contains(name)).map(|(_, name)| name).collect()
    }

    /// The folder that has the level's graphic set, and the set's number there.
    fn find_set<'a>(&'a self, library: &'a Library) -> Result<(&'a Folder, u8)> {
        let Numbering::Custom { graphics, offset } = self.numbering else {
            return Ok((&self.folder, self.level.graphic_set()));
        };
        let number = self.level.graphic_set().saturating_add(offset);
        let custom = graphics.release().and_then(|release| release.custom_number(number)).unwrap_or(number);
        let in_folder = |folder: &'a Folder| Some((folder, folder.own_number(custom)?));
        let as_numbered = || (self.folder.release.is_none() && self.folder.has_set(number)).then_some(number);
        let own = in_folder(&self.folder).or_else(|| Some((&self.folder, as_numbered()?)));
        own.or_else(|| lenders(library).find_map(in_folder)).ok_or_else(|| {
            let owner = Release::ALL.into_iter().find(|it| (0..5).any(|set| it.custom_number(set) == Some(custom)));
            let advice = owner.map(|it| format!("; add {}, which has these graphics", it.title())).unwrap_or_default();
            let cause = format!("there is no such file, and \"{}\" needs it{advice}", self.level.title());
            self.folder.files.blame(&ground_file(number), cause)
        })
    }

    /// The level's own folder, unless only another has the file.
    fn find_file<'a>(&'a self, name: &str, library: &'a Library) -> &'a Folder {
        let own = &*self.folder;
        std::iter::once(own).chain(lenders(library)).find(|folder| folder.files.contains(name)).unwrap_or(own)
    }
}

/// The folders whose graphics others may use: the Original's first.
fn lenders(library: &Library) -> impl Iterator<Item = &Folder> {
    let folders = library.games().iter().filter_map(|game| match &game.collection {
        Collection::Release(folder, _) | Collection::Pack(Pack { folder, .. }) => Some(&**folder),
        Collection::Loose(_) => None,
    });
    let mut folders: Vec<_> = folders.collect();
    folders.sort_by_key(|folder| (folder.release.is_none(), folder.release));
    folders.into_iter().filter(|folder| folder.can_lend())
}

pub(crate) fn load(entry: &LevelEntry, origin: &Origin, library: &Library) -> Result<Level> {
    let (set_folder, set_number) = origin.find_set(library)?;
    let special = origin.level.special_picture();
    let special = special.map(|number| origin.find_file(&special_file(number), library).special(number));
    let made_for = match origin.numbering {
        Numbering::Own(release) => Some(release),
        Numbering::Custom { graphics, .. } => graphics.release(),
    };
    let scene = Scene {
        level: origin.level.clone(),
        set: set_folder.set(set_number)?,
        special: special.transpose()?,
        is_festive: made_for.is_some_and(Release::is_festive),
    };
    let main_files = origin.find_file(MAIN_DAT, library).files.clone();
    let source = DosSource { scene, set_files: set_folder.files.clone(), set_number, main_files };
    let setup = source.scene.setup().map_err(|error| source.blame_set(error))?;
    let mut level = Level::with_dos_rules(entry.clone(), Source::Dos(source), setup);
    level.start_view = Some(Point::new(origin.level.view_left() + VIEW_WIDTH / 2, MAP_HEIGHT / 2));
    Ok(level)
}
