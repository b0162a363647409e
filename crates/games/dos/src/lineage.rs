//! DOS Lemmings as the library sees it.

use std::any::Any;
use std::sync::Arc;

use lemmus_dos_rules::{Quirk, Quirks, Setup};
use lemmus_engine::{Game, RuleSet};
use lemmus_files::names::has_extension;
use lemmus_files::{Entry, Error, Files, Result};
use lemmus_library::{
    Availability, Collection, DocumentFormat, EditableFile, Lenders, Lineage, PackLayout, Price, ReplayFormat,
};
use strum::VariantArray;

use crate::collections::{self, Pack};
use crate::editing::DosFormat;
use crate::folder::Folder;
use crate::lrb::LrbFormat;
use crate::pack_layout::DosLayout;
use crate::sound::ADLIB_DAT;
use crate::source::DosSource;
use crate::{PackSettings, Release};

#[derive(Debug, Default)]
pub struct Dos {
    /// Choices for custom levels, which go before those in a pack's own settings file.
    pub pack_settings: PackSettings,
}

impl Lineage for Dos {
    fn title(&self) -> &'static str {
        "DOS Lemmings"
    }

    fn rules(&self) -> RuleSet {
        Quirks::from_iter(Quirk::ALL).into()
    }

    fn start_packed(&self, packed: &[u8]) -> Game {
        let (setup, quirks): (Setup, _) = postcard::from_bytes(packed).expect("both sides are the same build");
        lemmus_dos_rules::start(&setup, quirks)
    }

    fn availability(&self) -> Option<Availability> {
        Some(Availability {
            price: Price::FreeDemos,
            page: None,
            name_parts: &["lemm", "ohno", "onml"],
            signs: &[&["level000.dat"], &["dlvel000.dat"]],
        })
    }

    fn games_in(&self, folder: &Files, entries: &[Entry]) -> Vec<Arc<dyn Collection>> {
        collections::in_folder(folder, entries, &self.pack_settings)
    }

    fn pack_in(&self, folder: &Files, name: &str) -> Option<Result<Arc<dyn Collection>>> {
        if collections::is_without_levels(name) && !collections::starts_with_level(folder, name) {
            return Some(Err(folder.blame(name, "this part of a DOS game or pack holds no levels; give its folder")));
        } else if !has_extension(name, "lvl") && !has_extension(name, "dat") {
            return None;
        }
        Some(Ok(Arc::new(Pack::new(Folder::open(folder), vec![name.to_owned()], &self.pack_settings))))
    }

    fn game_title(&self, id: &str) -> Option<&'static str> {
        Release::VARIANTS.iter().copied().find(|release| release.id() == id).map(Release::title)
    }

    fn pack_layout(&self) -> Option<&'static dyn PackLayout> {
        Some(&DosLayout)
    }

    fn document_formats(&self, folder: Option<&Files>, lenders: &Lenders) -> Vec<Arc<dyn DocumentFormat>> {
        vec![Arc::new(DosFormat::in_folder(folder, &self.pack_settings, lenders))]
    }

    fn editable(&self, source: &dyn Any, lenders: &Lenders) -> Option<Result<EditableFile>> {
        let DosSource { folder, level, numbering, rules, .. } = source.downcast_ref()?;
        let format = Arc::new(DosFormat::new(folder.clone(), *numbering, *rules, lenders));
        Some(EditableFile::read(format, level.bytes().to_vec(), None).map_err(|error| Error::new(level.title(), error)))
    }

    fn replay_format(&self) -> Option<&'static dyn ReplayFormat> {
        Some(&LrbFormat)
    }
}

/// The DOS folders at hand that have an `ADLIB.DAT`.
pub fn folders_with_sound(at_hand: &Lenders) -> Vec<Files> {
    at_hand.all::<Folder>().map(|folder| folder.files.clone()).filter(|files| files.contains(ADLIB_DAT)).collect()
}

/// An error for each file that the settings name and no DOS folder at hand has.
pub fn unused_settings(settings: &PackSettings, at_hand: &Lenders) -> Vec<Error> {
    let unused = settings.files.keys().filter(|name| !at_hand.all::<Folder>().any(|it| it.files.contains(name)));
    unused.map(|name| Error::new(name, "a setting names this file, but no pack has it")).collect()
}
