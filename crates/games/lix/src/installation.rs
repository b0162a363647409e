//! Folders that have Lix's tiles.

use std::sync::{Arc, OnceLock};

use lemmus_files::names::stem;
use lemmus_files::{Files, FormatError};
use lemmus_library::Lenders;
use lemmus_library::sound::GameSound;

use crate::Tiles;
use crate::folder::{CONVERTED_TILES, LEVELS_FOLDER, TILES_FOLDER};
use crate::kind::Kind;
use crate::sound::{self, EffectFiles};

const SPRITES: &str = "data/images/lixsprites.png";

/// Where tiles come from. Copies share the tiles that have been read.
#[derive(Clone, Debug)]
pub(crate) struct Installation {
    /// A Lix, or a pack that is laid out as one and then the Lix that gives what the pack lacks.
    folders: Vec<Files>,
    pub tiles: Arc<Tiles>,
    effects: Arc<OnceLock<Arc<EffectFiles>>>,
}

impl Installation {
    pub fn of(folders: Vec<Files>) -> Self {
        let searched = folders.clone();
        let read = move |path: &str| {
            let found = searched.iter().find_map(|folder| folder.read_if_present(path).transpose());
            found.transpose().map_err(|error| FormatError::new(error.to_string()))
        };
        Self { folders, tiles: Arc::new(Tiles::new(read)), effects: Arc::default() }
    }

    /// What gives tiles to the levels in a folder: the Lix or the pack around it.
    pub fn around(folder: &Files, lenders: &Lenders) -> Option<Self> {
        let listed = lenders.all::<Self>().find(|lix| lix.path_to(folder).is_some()).cloned();
        listed.or_else(|| Some(Self::of(vec![folder.ancestors().into_iter().find(lends_tiles)?])))
    }

    /// The same with a Lix behind it, unless it is a whole Lix itself.
    pub fn completed(own: Option<&Self>, lenders: &Lenders) -> Option<Self> {
        if own.is_some_and(Self::is_whole) {
            return own.cloned();
        }
        let others = || lenders.all::<Self>().filter(|lix| own.is_none_or(|own| !Arc::ptr_eq(&own.tiles, &lix.tiles)));
        match (own, others().min_by_key(|lix| !lix.is_whole())) {
            (Some(own), Some(other)) => Some(Self::of(vec![own.files().clone(), other.files().clone()])),
            (own, other) => own.or(other).cloned(),
        }
    }

    pub fn folders(&self) -> &[Files] {
        &self.folders
    }

    pub fn files(&self) -> &Files {
        &self.folders[0]
    }

    /// Whether it is Lix itself, and not a pack.
    pub fn is_whole(&self) -> bool {
        self.files().contains(SPRITES)
    }

    pub fn spelling(&self, path: &str) -> Option<String> {
        self.folders.iter().find_map(|folder| folder.spelling(path))
    }

    pub fn contains(&self, path: &str) -> bool {
        self.folders.iter().any(|folder| folder.contains(path))
    }

    /// Any number picks a tune.
    pub fn sound(&self, tune: usize) -> impl GameSound + use<> {
        let effects = self.effects.get_or_init(|| Arc::new(EffectFiles::read(&self.folders)));
        sound::of_level(&self.folders, Arc::clone(effects), tune)
    }

    /// The path from Lix's level folder to a folder within it.
    pub fn path_to(&self, folder: &Files) -> Option<String> {
        let (levels, folder) = (self.files().within(LEVELS_FOLDER)?.identity(), folder.identity());
        Some(folder.strip_prefix(levels).ok()?.to_string_lossy().replace('\\', "/"))
    }
}

/// Many projects have folders named `images` and `levels`, so a Lix must show its sprites or a gadget's picture.
pub(crate) fn is_installation(files: &Files) -> bool {
    let is_gadget = |path: &String| Kind::of(stem(path)).is_some_and(Kind::is_gadget);
    let has_gadget = |tiles: Files| tiles.walk(|_, _| ()).iter().flatten().any(is_gadget);
    is_laid_out_as_lix(files) && (files.contains(SPRITES) || files.within(TILES_FOLDER).is_some_and(has_gadget))
}

/// `convert` puts a level's terrain beside it.
fn lends_tiles(files: &Files) -> bool {
    is_laid_out_as_lix(files) || files.contains(&format!("{TILES_FOLDER}/{CONVERTED_TILES}"))
}

fn is_laid_out_as_lix(files: &Files) -> bool {
    files.contains(TILES_FOLDER) && files.contains(LEVELS_FOLDER)
}
