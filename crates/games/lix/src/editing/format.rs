//! Lix's format for levels, as the editor sees it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use lemmus_engine::{Game, Point, Skill};
use lemmus_files::names::slug;
use lemmus_files::{Files, FormatError, FormatResult, Result};
use lemmus_library::document::{
    Document, GroupList, PlacedTile, Property, Stack, Subject, TileEntry, TileLook, TileRole, Value, keys,
};
use lemmus_library::{ArtFiles, DocumentFormat, Lenders, Level, LevelFolder, grouping, patching};
use lemmus_lix_rules::{Bomb, Effect};
use md5::{Digest, Md5};

use super::vocabulary::*;
use super::{catalogue, properties, read, write};
use crate::folder::{CONVERTED_TILES, TILES_FOLDER};
use crate::installation::Installation;
use crate::source::LixSource;
use crate::tiles::Tile;
use crate::{Layout, LevelHeader, LixLevel, LoadedLix, limits};

#[derive(Debug)]
pub(crate) struct LixFormat {
    /// The Lix or pack that its levels lie in.
    own: Option<Installation>,
    tiles_from: Installation,
    is_at_hand: bool,
    shelves: OnceLock<BTreeMap<String, Vec<TileEntry>>>,
}

impl LixFormat {
    pub fn new(own: Option<Installation>, lenders: &Lenders) -> Self {
        let whole = Installation::completed(own.as_ref(), lenders);
        let is_at_hand = whole.is_some();
        let tiles_from = whole.unwrap_or_else(|| Installation::of(vec![Files::in_memory("Lix", [])]));
        Self { own, tiles_from, is_at_hand, shelves: OnceLock::new() }
    }

    fn outline(&self, document: &Document, built: &str) -> patching::Outline {
        let mut document = document.clone();
        self.tidy(&mut document);
        write::outline(&document, built)
    }

    fn all_tiles(&self) -> &BTreeMap<String, Vec<TileEntry>> {
        self.shelves.get_or_init(|| catalogue::shelves(self.tiles_from.folders()))
    }
}

impl DocumentFormat for LixFormat {
    fn id(&self) -> &'static str {
        "lix"
    }

    fn title(&self) -> &'static str {
        "Lix"
    }

    fn extension(&self) -> &'static str {
        "txt"
    }

    fn lack(&self) -> Option<&'static str> {
        (!self.is_at_hand).then_some("Add your copy of Lix, which has the tiles.")
    }

    fn blank(&self) -> Document {
        Document { title: "Untitled".into(), lemmings: 10, required: 5, ..read::of_header(&LevelHeader::default()) }
    }

    fn read(&self, bytes: &[u8], _: Option<&Files>) -> FormatResult<Document> {
        // Lix passes over whatever it does not know, so any text would be an empty level, and be saved over.
        if !LixLevel::is_level(bytes) && !LixLevel::read(bytes)?.has_tiles() {
            return Err(FormatError::new("this is no Lix level"));
        }
        read::document(bytes)
    }

    fn write(&self, document: &Document) -> Vec<u8> {
        patching::fresh(&self.outline(document, "")).into()
    }

    fn rewrite(&self, file: &[u8], old: &Document, new: &Document) -> Vec<u8> {
        if old == new {
            return file.to_vec();
        }
        let now = chrono::Local::now().format("%Y-%m-%d %H:%M:%S").to_string();
        let (old, changed) = (self.outline(old, "earlier"), self.outline(new, &now));
        let passages = read::passages(file, &Vec::from_iter(old.iter().map(|&(topic, _)| topic))).unwrap_or_default();
        let reads_right = |text: &str| read::document(text.as_bytes()).is_ok_and(|read| read == *new);
        let text = patching::patched(&passages, &old, &changed, reads_right);
        if file.windows(2).any(|pair| pair == b"\r\n") { text.replace('\n', "\r\n") } else { text }.into()
    }

    fn level(&self, document: &Document) -> Result<Level> {
        let (path, bytes, tiles) =
            (format!("{}.txt", slug(&document.title)), self.write(document), &self.tiles_from.tiles);
        let files = Files::in_memory("", [(path.clone(), bytes.into())]);
        let source = LixSource { files, path: path.clone(), replay_path: path.clone(), installation: self.own.clone() };
        let level = source.read()?;
        let without_missing = |_| {
            let rest = grouping::keeping(document, &|_, tile| tiles.tile(&tile.name).is_ok());
            Layout::unfinished(&LixLevel::read(&self.write(&rest))?, tiles)
        };
        let layout = Layout::unfinished(&level, tiles).or_else(without_missing);
        let layout = layout.map_err(|error| source.files.blame(&path, error))?;
        let entry = source.entry(LevelFolder::listed_as("draft", &path, 1), &level);
        Ok(Level::new(entry, LoadedLix { layout, level, installation: self.tiles_from.clone(), path }))
    }

    fn tidy(&self, document: &mut Document) {
        GroupList::tidy(document);
        document.values.set(TAGS, read::tags(document.values.text(TAGS)).as_str());
        let chosen = Skill::from_name(document.values.text(BOMB)).and_then(Bomb::of).unwrap_or_default().skill();
        document.values.set(BOMB, chosen.name());
        for (skill, _) in document.skills.iter_mut().filter(|(skill, _)| Bomb::of(*skill).is_some()) {
            *skill = chosen;
        }
    }

    fn check(&self, document: &Document) -> FormatResult<()> {
        let members = document.groups.iter().filter_map(|group| group.members.as_ref()).map(|members| members.len());
        let is_far = |at: Point| at.x.saturating_abs().max(at.y.saturating_abs()) > limits::COORDINATE;
        let excess = if document.tiles().count() + members.sum::<usize>() > limits::TILES {
            format!("over {} tiles", limits::TILES)
        } else if document[Stack::Gadgets].len() > limits::GADGETS {
            format!("over {} gadgets", limits::GADGETS)
        } else if document.tiles().any(|(.., tile)| is_far(tile.at)) {
            format!("a position of over {} pixels", limits::COORDINATE)
        } else {
            return GroupList::check(&document[Stack::Terrain]);
        };
        Err(FormatError::new(format!("a level cannot have {excess}")))
    }

    fn faults(&self, document: &Document, _: &Game) -> Vec<(Subject, String)> {
        let effect = |tile: &PlacedTile| match self.tiles_from.tiles.tile(&tile.name) {
            Ok(Tile::Gadget(gadget)) => Some(gadget.effect),
            _ => None,
        };
        let effects: Vec<_> = document[Stack::Gadgets].iter().filter_map(effect).collect();
        let hatches = effects.iter().filter(|effect| matches!(effect, Effect::Hatch(_))).count();
        let goals = effects.iter().filter(|&&effect| effect == Effect::Goal).count();
        let players = document.values.number(keys::TEAMS).unwrap_or(1).max(1) as usize;
        let faults = [
            (document.width % 2 == 1, "Lix needs an even width.".to_owned()),
            (hatches % players != 0, format!("{hatches} hatches cannot be dealt evenly to {players} players.")),
            (goals % players != 0, format!("{goals} goals cannot be dealt evenly to {players} players.")),
        ];
        faults.into_iter().filter_map(|(holds, text)| holds.then_some((Subject::Level, text))).collect()
    }

    fn properties(&self, document: &Document, subject: Subject) -> Vec<Property> {
        match subject {
            Subject::Level => properties::of_level(document),
            Subject::Tile(Stack::Terrain, _) => properties::of_terrain(),
            _ => Vec::new(),
        }
    }

    fn set(&self, document: &mut Document, subject: Subject, property: &Property, value: &Value) {
        let old_width = document.width;
        document.set(subject, property.key, property.fit(value));
        // A step of one goes on to the next even width.
        if property.key == keys::WIDTH && document.width % 2 == 1 {
            document.width += if document.width < old_width { -1 } else { 1 };
        }
    }

    fn shelves(&self, document: &Document) -> Vec<String> {
        let is_used =
            |shelf: &str| document.tiles().any(|(.., it)| it.name.rsplit_once('/').is_some_and(|it| it.0 == shelf));
        let mut shelves: Vec<_> = self.all_tiles().keys().cloned().collect();
        shelves.sort_by_cached_key(|shelf| !is_used(shelf));
        shelves
    }

    fn tiles(&self, _: &Document, shelf: &str) -> Vec<TileEntry> {
        let mut entries = self.all_tiles().get(shelf).cloned().unwrap_or_default();
        // Only a gadget's definition tells a flinger from a trap.
        for entry in entries.iter_mut().filter(|entry| entry.role == TileRole::Trap) {
            entry.role =
                catalogue::look_of_gadget(&entry.tile, &self.tiles_from.tiles).map_or(entry.role, |it| it.role);
        }
        entries
    }

    fn look(&self, _: &Document, stack: Stack, tile: &PlacedTile) -> FormatResult<TileLook> {
        match stack {
            Stack::Terrain => catalogue::look_of_terrain(tile, &self.tiles_from.tiles),
            Stack::Gadgets => catalogue::look_of_gadget(tile, &self.tiles_from.tiles),
            Stack::Steel | Stack::Lemmings => Err(FormatError::new("Lix has no such thing")),
        }
    }

    fn tile_of_picture(&self, png: &[u8], is_steel: bool) -> Option<(PlacedTile, ArtFiles)> {
        let digest = u128::from_be_bytes(Md5::digest(png).into()) as u64;
        let name = format!("{CONVERTED_TILES}/{digest:016x}{}", if is_steel { ".S" } else { "" });
        Some((PlacedTile::new(&name, Point::default()), vec![(format!("{TILES_FOLDER}/{name}.png"), png.to_vec())]))
    }

    fn has_groups(&self) -> bool {
        true
    }

    fn group_position(&self, _: &Document, members: &[PlacedTile]) -> FormatResult<Point> {
        catalogue::group_position(members, &self.tiles_from.tiles)
    }
}
