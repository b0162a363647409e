//! The `.lvl` format as the editor sees it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use lemmus_dos_rules::{Quirk, RIGHT_MARGIN, SKILLS, WIDTH, WORKING_OBJECTS};
use lemmus_engine::Game;
use lemmus_files::names::slug;
use lemmus_files::{Files, FormatError, FormatResult, Result};
use lemmus_library::document::{
    Document, PlacedTile, Property, PropertyKind, Quota, Stack, Subject, TileEntry, TileLook, TileRole, Values, keys,
};
use lemmus_library::{ArtFiles, DocumentFormat, EditableFile, Lenders, Level, LevelFolder, LevelSource};

use super::bytes::{GRAPHIC_SET, Reading, SPECIAL_PICTURE, graphic_set};
use super::catalogue::{self, SET_NAMES};
use super::slots::LISTS;
use crate::collections::{self, Pack};
use crate::folder::{Folder, ground_file, pictures_file, special_file};
use crate::picture::level_palette;
use crate::source::{DosSource, Numbering};
use crate::{DosLevel, GraphicSet, LoadedDos, MadeFor, PackSettings};

const MOST_LEMMINGS: usize = 80;
const MOST_HATCHES: usize = 4;
/// Sets and special pictures are looked for up to this number.
const LAST_SET: u8 = 99;

#[derive(Debug)]
pub(crate) struct DosFormat {
    folder: Arc<Folder>,
    numbering: Numbering,
    rules: MadeFor,
    lenders: Lenders,
    sets: Mutex<HashMap<u8, Result<Arc<GraphicSet>>>>,
    choices: OnceLock<Vec<(String, String)>>,
    specials: OnceLock<Vec<(String, String)>>,
}

impl DosFormat {
    /// For custom levels in a folder, or in none.
    pub fn in_folder(folder: Option<&Files>, chosen: &PackSettings, lenders: &Lenders) -> Self {
        let folder = Folder::open(&folder.cloned().unwrap_or_else(|| Files::in_memory("", [])));
        let (folder, numbering, rules) = Pack::new(folder, Vec::new(), chosen).for_new_levels();
        Self::new(folder, numbering, rules, lenders)
    }

    pub fn new(folder: Arc<Folder>, numbering: Numbering, rules: MadeFor, lenders: &Lenders) -> Self {
        Self {
            folder,
            numbering,
            rules,
            lenders: lenders.clone(),
            sets: Mutex::default(),
            choices: OnceLock::new(),
            specials: OnceLock::new(),
        }
    }

    fn source(&self, level: DosLevel) -> DosSource {
        let Self { numbering, rules, .. } = *self;
        DosSource { folder: self.folder.clone(), level, numbering, rules, file: None, in_game: None }
    }

    fn set(&self, number: u8) -> Result<Arc<GraphicSet>> {
        let read = || {
            let source = self.source(DosLevel::with_set(number));
            source.find_set(&self.lenders).and_then(|(folder, number)| folder.set(number))
        };
        self.sets.lock().unwrap_or_else(PoisonError::into_inner).entry(number).or_insert_with(read).clone()
    }

    fn reading(&self, set: u8) -> Reading {
        Reading {
            quirks: self.rules.quirks(),
            has_second_bank: self.set(set).is_ok_and(|it| it.ground.has_second_bank()),
        }
    }

    fn set_name(&self, set: u8) -> String {
        let is_packs_own = self.folder.release.is_none() && self.folder.has_set(set) && !self.folder.can_lend();
        let name = SET_NAMES.get(usize::from(self.numbering.custom_number(set))).filter(|_| !is_packs_own);
        name.map_or_else(|| format!("set {set}"), |&name| name.to_owned())
    }

    /// The sets that are at hand.
    fn choices(&self) -> &[(String, String)] {
        let is_there = |&set: &u8| {
            self.source(DosLevel::with_set(set)).find_set(&self.lenders).is_ok_and(|(it, set)| it.has_set(set))
        };
        self.choices
            .get_or_init(|| (0..=LAST_SET).filter(is_there).map(|it| (it.to_string(), self.set_name(it))).collect())
    }

    /// None, and then the special pictures that are at hand.
    fn specials(&self) -> &[(String, String)] {
        self.specials.get_or_init(|| {
            let source = self.source(DosLevel::with_set(0));
            let is_there = |name: &String| source.find_file(name, &self.lenders).files.contains(name);
            let found = (0..=LAST_SET).map(|it| (it.to_string(), special_file(it))).filter(|(_, name)| is_there(name));
            [(String::new(), "none".to_owned())].into_iter().chain(found).collect()
        })
    }

    /// For each object that the set has: its place in the document, its role, and whether the rules let it act.
    fn objects(&self, document: &Document) -> Vec<(usize, TileRole, bool)> {
        let (Ok(set), Ok(level)) = (self.set(graphic_set(document)), self.level(document)) else { return Vec::new() };
        let Some(LoadedDos { map, .. }) = level.loaded() else { return Vec::new() };
        let (quirks, setup) = (self.rules.quirks(), map.setup(self.rules.quirks()));
        let numbers = document[Stack::Gadgets].iter().map(|tile| tile.name.parse().unwrap_or(usize::MAX)).enumerate();
        let present = numbers.filter(|&(_, number)| number < set.ground.objects.len()).zip(setup.objects_under(quirks));
        present.map(|((index, number), (_, acts))| (index, catalogue::role(&set, number), acts)).collect()
    }

    fn level_properties(&self) -> Vec<Property> {
        let mut properties = vec![
            Property::text(keys::TITLE, "Title", 32, 1),
            Property::new(GRAPHIC_SET, "Graphic set", PropertyKind::Choice(self.choices().into()))
                .help("A level has one set. Pieces keep their numbers when it changes."),
            Property::number(keys::LEMMINGS, "Lemmings", 1..=255),
            Property::number(keys::REQUIRED, "To be saved", 1..=255),
            Property::number(keys::RELEASE_RATE, "Release rate", 1..=99),
            Property::number(keys::MINUTES, "Minutes", 1..=99),
        ];
        properties.extend(SKILLS.map(|skill| Property::stock(skill, 99, false)));
        let rest = [
            Property::number(keys::VIEW, "First view, x", 160..=i64::from(WIDTH) - 160),
            Property::new(SPECIAL_PICTURE, "Special picture", PropertyKind::Choice(self.specials().into()))
                .help("It replaces all the pieces."),
            Property::switch(keys::FAST, "Superlemming speed"),
        ];
        properties.extend(rest.map(|property| property.under("Look and pace")));
        properties
    }
}

fn needs_trigger(role: TileRole) -> bool {
    !matches!(role, TileRole::Hatch | TileRole::Scenery)
}

impl DocumentFormat for DosFormat {
    fn id(&self) -> &'static str {
        "dos"
    }

    fn title(&self) -> &'static str {
        "DOS Lemmings"
    }

    fn extension(&self) -> &'static str {
        "lvl"
    }

    fn lack(&self) -> Option<&'static str> {
        self.choices().is_empty().then_some("Add your copy of a DOS Lemmings game, which has the graphics.")
    }

    fn blank(&self) -> Document {
        let set = self.choices().first().map_or("0", |(set, _)| set);
        let values = Values::default().with(GRAPHIC_SET, set).with(keys::MINUTES, 5);
        let mut document =
            Document { lemmings: 10, required: 5, values, ..Document::blank(self.rules.quirks().into(), &SKILLS) };
        self.tidy(&mut document);
        document
    }

    fn read(&self, bytes: &[u8], _: Option<&Files>) -> FormatResult<Document> {
        let level = DosLevel::read(bytes)?;
        Ok(self.reading(level.graphic_set()).document(&level))
    }

    fn write(&self, document: &Document) -> Vec<u8> {
        self.reading(graphic_set(document)).bytes(document)
    }

    fn level(&self, document: &Document) -> Result<Level> {
        let path = format!("{}.lvl", slug(&document.title));
        let level = DosLevel::read(&self.write(document)).map_err(|error| self.folder.files.blame(&path, error))?;
        let entry = collections::entry(LevelFolder::listed_as("draft", &path, 1), self.source(level.clone()));
        self.source(level).load(&entry, &self.lenders)
    }

    fn tidy(&self, document: &mut Document) {
        if let Ok(read) = self.check(document).and_then(|()| self.read(&self.write(document), None)) {
            *document = read;
        }
    }

    fn check(&self, document: &Document) -> FormatResult<()> {
        let bit_28 = self.reading(graphic_set(document)).bit_28();
        for (list, things) in LISTS.iter().zip(["objects", "pieces", "steel areas"]) {
            if document[list.stack].len() > list.capacity() {
                return Err(FormatError::new(format!("a DOS level has room for only {} {things}", list.capacity())));
            }
            if let Some(tile) = document[list.stack].iter().find(|tile| list.slot(tile, bit_28).is_none()) {
                let has_number = list.slot(&PlacedTile::new(&tile.name, Default::default()), bit_28).is_some();
                let cause =
                    if has_number { "that lie so far outside it" } else { "that its graphic set cannot number" };
                return Err(FormatError::new(format!("a DOS level cannot have {things} {cause}")));
            }
        }
        Ok(())
    }

    fn quotas(&self, document: &Document) -> Vec<Quota> {
        let [objects, pieces, steel] = LISTS.each_ref().map(|list| (document[list.stack].len(), list.capacity()));
        let quota = |what, (used, most), reason| Quota { what, used, most, reason };
        let set = self.set(graphic_set(document));
        let role = |tile: &PlacedTile| Some(catalogue::role(set.as_ref().ok()?, tile.name.parse().ok()?));
        let roles: Vec<_> = document[Stack::Gadgets].iter().filter_map(role).collect();
        let hatches = roles.iter().filter(|&&role| role == TileRole::Hatch).count();
        let working = roles.iter().rposition(|&role| needs_trigger(role));
        let is_by_slot = self.rules.quirks().has(Quirk::FileSlots) || self.rules.quirks().has(Quirk::ObjectSlots);
        let counted =
            roles[..working.map_or(0, |last| last + 1)].iter().filter(|&&it| is_by_slot || it != TileRole::Hatch);
        vec![
            quota("Pieces", pieces, "A DOS level's file has 400 slots for pieces."),
            quota("Objects", objects, "A DOS level's file has 32 slots for objects."),
            quota(
                "Working objects",
                (counted.count(), WORKING_OBJECTS),
                "Only the first 16 objects act on lemmings. Later ones are only drawn, so bring scenery and hatches to the front.",
            ),
            quota(
                "Lemmings",
                (document.lemmings.into(), MOST_LEMMINGS),
                "The DOS programs put any lemmings after the 80th outside the level. Lemmix and Lemmus play them all.",
            ),
            quota("Hatches", (hatches, MOST_HATCHES), "DOS Lemmings uses no more than four hatches."),
            quota("Steel areas", steel, "A DOS level's file has 32 slots for steel areas."),
        ]
    }

    fn faults(&self, document: &Document, _: &Game) -> Vec<(Subject, String)> {
        let mut faults = Vec::new();
        for (index, role, acts) in self.objects(document) {
            if !acts && needs_trigger(role) {
                let text = "This object does nothing, as only the first 16 act. Send it to the back.";
                faults.push((Subject::Tile(Stack::Gadgets, index), text.to_owned()));
            }
        }
        for (stack, index, tile) in document.tiles().filter(|(stack, _, tile)| *stack != Stack::Steel && tile.at.y < 0)
        {
            let area = self.look(document, stack, tile).map(|look| look.bounds(tile.at)).unwrap_or_default();
            if area.rows().end > 0 && area.columns().contains(&(WIDTH + RIGHT_MARGIN)) {
                let text = "The DOS programs may crash on what overhangs both the top and the right edge.";
                faults.push((Subject::Tile(stack, index), text.to_owned()));
            }
        }
        if !document.values.text(SPECIAL_PICTURE).is_empty() && !document[Stack::Terrain].is_empty() {
            faults.push((Subject::Level, "The special picture replaces all the pieces.".to_owned()));
        }
        faults
    }

    fn properties(&self, _: &Document, subject: Subject) -> Vec<Property> {
        let behind =
            Property::switch(keys::NO_OVERWRITE, "No overwrite").help("It goes behind the terrain that is there.");
        match subject {
            Subject::Level => self.level_properties(),
            Subject::Tile(Stack::Terrain, _) => {
                vec![Property::switch(keys::ERASES, "Erase").help("A piece that goes behind never erases."), behind]
            }
            Subject::Tile(Stack::Gadgets, _) => {
                vec![behind, Property::switch(keys::ONLY_ON_TERRAIN, "Only on terrain")]
            }
            _ => Vec::new(),
        }
    }

    fn shelves(&self, document: &Document) -> Vec<String> {
        vec![self.set_name(graphic_set(document))]
    }

    fn tiles(&self, document: &Document, _: &str) -> Vec<TileEntry> {
        self.set(graphic_set(document)).map(|set| catalogue::tiles(&set)).unwrap_or_default()
    }

    fn look(&self, document: &Document, stack: Stack, tile: &PlacedTile) -> FormatResult<TileLook> {
        if stack == Stack::Steel {
            return Ok(catalogue::look_of_steel(tile));
        }
        let set = self.set(graphic_set(document)).map_err(|error| FormatError::new(error.to_string()))?;
        let palette = level_palette(set.ground.colours, self.numbering.is_festive());
        match stack {
            Stack::Terrain => catalogue::look_of_piece(tile, &set, &palette),
            _ => catalogue::look_of_object(tile, &set, &palette),
        }
    }

    fn looks_key(&self, document: &Document) -> String {
        graphic_set(document).to_string()
    }

    fn every_shelf(&self) -> Vec<(String, Document)> {
        let with_set = |(number, name): &(String, String)| {
            let mut blank = self.blank();
            blank.values.set(GRAPHIC_SET, number.as_str());
            (name.clone(), blank)
        };
        self.choices().iter().map(with_set).collect()
    }

    /// Whatever the file's slots keep from acting is left out, and then the rules need not count slots.
    fn plain(&self, document: &Document) -> (Document, Vec<String>) {
        let (mut plain, mut notes, quirks) = (document.clone(), Vec::new(), self.rules.quirks());
        let kept = self.objects(document).into_iter().filter(|&(_, role, acts)| acts || !needs_trigger(role));
        plain[Stack::Gadgets] = kept.map(|(index, ..)| document[Stack::Gadgets][index].clone()).collect();
        plain[Stack::Terrain].retain(|tile| self.look(document, Stack::Terrain, tile).is_ok());
        plain.rules =
            quirks.without(Quirk::SixteenObjects).without(Quirk::ObjectSlots).without(Quirk::FileSlots).into();
        if plain[Stack::Gadgets].len() < document[Stack::Gadgets].len() {
            notes.push("Objects that did nothing, being past the first 16, are left out.".to_owned());
        }
        if let Some(setup) = self.level(document).ok().and_then(|it| Some(it.loaded::<LoadedDos>()?.map.setup(quirks)))
        {
            plain.fast = setup.is_fast;
            if setup.wide_terrain.is_some_and(|wide| wide.count() > setup.terrain.count()) {
                notes.push(
                    "The terrain beyond the map's sides, which lemmings can feel in DOS, is left out.".to_owned(),
                );
            }
        }
        (plain, notes)
    }

    fn own_files(&self, document: &Document) -> ArtFiles {
        let set = self.numbering.file_number(graphic_set(document));
        let special = document.values.text(SPECIAL_PICTURE).parse().map(special_file);
        let names =
            [ground_file(set), pictures_file(set)].into_iter().chain(special).filter(|_| self.folder.release.is_none());
        names.filter_map(|name| Some((name.clone(), self.folder.files.read(&name).ok()?))).collect()
    }

    fn folder_settings(&self) -> String {
        let (graphics, offset) = self.numbering.graphics_and_offset();
        let offset = if offset > 0 { format!("set-offset = {offset}\n") } else { String::new() };
        format!(
            "rules = \"{}\"\ngraphics = \"{}\"\n{offset}",
            self.rules.full_game().name(),
            graphics.full_game().name()
        )
    }

    /// A game's level becomes a custom one, with the number that its set has among those.
    fn copy_for_anywhere(&self, document: &Document) -> Option<EditableFile> {
        let Numbering::Own(_) = self.numbering else { return None };
        let mut copy = document.clone();
        copy.values.set(GRAPHIC_SET, self.numbering.custom_number(graphic_set(document)).to_string().as_str());
        let format = Self::in_folder(None, &PackSettings::default(), &self.lenders);
        EditableFile::read(Arc::new(format), self.write(&copy), None).ok()
    }
}
