//! The `.nxlv` format as the editor sees it.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use lemmus_engine::{Game, Point, TalismanSet};
use lemmus_files::names::slug;
use lemmus_files::{Files, FormatError, FormatResult, Result};
use lemmus_library::document::{
    Document, GroupList, PlacedTile, Property, Quota, Stack, Subject, TileEntry, TileLook, Value, Values, keys,
};
use lemmus_library::{ArtFiles, DocumentFormat, Lenders, Level, LevelFolder, grouping, patching};
use lemmus_neo_rules::{MOST_LEMMINGS, SKILLS, STARTING_SKILLS};
use md5::{Digest, Md5};

use super::catalogue::{DEFAULT_STYLE, StyleCatalogue};
use super::vocabulary::*;
use super::{looks, properties, read, write};
use crate::aliases::PieceName;
use crate::collection::ID;
use crate::definition::Effect;
use crate::installation::Installation;
use crate::level::{EXTENSION, NeoLevel};
use crate::place::NeoPlace;
use crate::skills::PANEL_SLOTS;
use crate::source::{self, LevelHeader, RULES, TITLE};
use crate::survey::StyleSurvey;
use crate::{limits, skills, styles, syntax};

/// The style that holds the terrain of levels from other games.
const CONVERTED_STYLE: &str = "lemmus_converted";
/// NeoLemmix crashes when a teleporter beyond so many gadgets sends a lemming.
const GADGETS_THAT_CAN_SEND: usize = 256;

#[derive(Debug)]
pub struct NeoFormat {
    installation: Option<Installation>,
    catalogue: StyleCatalogue,
}

impl NeoFormat {
    /// For levels that lie in this installation, or in none.
    pub fn new(installation: Option<Installation>, lenders: &Lenders) -> Self {
        Self { catalogue: StyleCatalogue::new(Installation::styles(installation.as_ref(), lenders)), installation }
    }

    fn effects(&self) -> impl Fn(&str) -> Option<Effect> {
        |name| self.catalogue.effect(name)
    }

    fn outline(&self, document: &Document, version: u64) -> patching::Outline {
        let mut document = document.clone();
        self.tidy(&mut document);
        write::outline(&document, version, &self.effects())
    }

    /// A level with nothing but one tile, at 0, 0.
    fn level_of_tile(&self, document: &Document, stack: Stack, tile: &PlacedTile) -> FormatResult<NeoLevel> {
        let mut alone = Document::blank(RULES, &[]);
        alone.values.set(STYLE, document.values.get(STYLE).clone());
        alone[stack].push(PlacedTile { at: Point::default(), ..tile.clone() });
        NeoLevel::read(&self.write(&alone))
    }

    /// The level that the document is, laid out from what is `played` if that is less.
    fn start(&self, document: &Document, played: Option<&Document>) -> Result<Level> {
        let (path, styles) = (format!("{}.{EXTENSION}", slug(&document.title)), &self.catalogue.styles);
        let bytes: Arc<[u8]> = self.write(document).into();
        let files = Files::in_memory("", [(path.clone(), bytes.clone())]);
        let place = NeoPlace { files, path, installation: self.installation.clone(), group: Arc::default(), turn: 0 };
        let start = || {
            let header = LevelHeader::read(&place.path, &bytes, &mut StyleSurvey::new(styles.clone()))?;
            let entry = header.into_entry(LevelFolder::listed_as("draft", &place.path, 1), place.clone());
            let file = played.map_or_else(|| NeoLevel::read(&bytes), |played| NeoLevel::read(&self.write(played)));
            source::build(entry, file?, styles.clone(), &place)
        };
        start().map_err(|error| place.blame(error))
    }

    fn gadget_faults(&self, document: &Document) -> Vec<(Subject, String)> {
        let gadgets: Vec<_> = document[Stack::Gadgets].iter().map(|it| (self.catalogue.effect(&it.name), it)).collect();
        let pairing = |tile: &PlacedTile| tile.values.number(keys::PAIRING).unwrap_or(0);
        let count =
            |wanted, tile| gadgets.iter().filter(|it| it.0 == Some(wanted) && pairing(it.1) == pairing(tile)).count();
        let panel = write::listed_skills(document, &self.effects());
        let has_slot = |tile: &PlacedTile| {
            let skill = skills::named(tile.values.text(keys::SKILL)).unwrap_or(SKILLS[0]);
            panel.iter().take(PANEL_SLOTS).any(|&listed| listed == skill)
        };
        let mut faults = Vec::new();
        for (index, &(effect, tile)) in gadgets.iter().enumerate() {
            let text = match effect {
                Some(Effect::Teleporter) if count(Effect::Receiver, tile) == 0 => "This teleporter has no receiver.",
                Some(Effect::Teleporter) if index >= GADGETS_THAT_CAN_SEND => {
                    "NeoLemmix crashes on a teleporter that is not among the first 256 gadgets. Send it to the back."
                }
                Some(Effect::Receiver) if count(Effect::Teleporter, tile) == 0 => "This receiver has no teleporter.",
                Some(Effect::Portal) if count(Effect::Portal, tile) == 1 => "This portal has no partner.",
                Some(Effect::Pickup) if !has_slot(tile) => {
                    "This pickup's skill is not on the panel, so it gives nothing."
                }
                _ => continue,
            };
            faults.push((Subject::Tile(Stack::Gadgets, index), text.to_owned()));
        }
        faults
    }
}

impl DocumentFormat for NeoFormat {
    fn id(&self) -> &'static str {
        ID
    }

    fn title(&self) -> &'static str {
        TITLE
    }

    fn extension(&self) -> &'static str {
        EXTENSION
    }

    fn lack(&self) -> Option<&'static str> {
        self.catalogue.names().is_empty().then_some("Add your copy of NeoLemmix, which has the styles.")
    }

    fn blank(&self) -> Document {
        // A browser gives `RandomState` little that is random, so the time is mixed in.
        let id = RandomState::new().hash_one(chrono::Utc::now()) | 1;
        let values = Values::default().with(keys::ID, id as i64).with(keys::INTERVAL, 28);
        let values = values.with(STYLE, self.catalogue.first_theme());
        Document { width: 320, lemmings: 10, required: 5, values, ..Document::blank(RULES, &SKILLS) }
    }

    fn read(&self, bytes: &[u8], _: Option<&Files>) -> FormatResult<Document> {
        read::document(bytes, &self.effects())
    }

    fn write(&self, document: &Document) -> Vec<u8> {
        syntax::encode(format!("# A NeoLemmix level\n{}", patching::fresh(&self.outline(document, 0))))
    }

    fn rewrite(&self, file: &[u8], old: &Document, new: &Document) -> Vec<u8> {
        if old == new {
            return file.to_vec();
        }
        let version = syntax::parse(file, |top| top.number("VERSION")).ok().flatten().unwrap_or(0) as u64;
        let (text, old) = (syntax::decode(file), self.outline(old, version));
        let reads_right = |text: &str| self.read(text.as_bytes(), None).is_ok_and(|read| read == *new);
        let new = self.outline(new, version.wrapping_add(1));
        let patched = patching::patched(&write::passages(&text, &old), &old, &new, reads_right);
        syntax::encode(if text.contains("\r\n") { patched.replace('\n', "\r\n") } else { patched })
    }

    fn level(&self, document: &Document) -> Result<Level> {
        let styles = &self.catalogue.styles;
        let is_there = |stack, tile: &PlacedTile| match stack {
            Stack::Terrain => styles.terrain(&PieceName::split(&tile.name, "")).is_ok_and(|piece| piece.is_some()),
            Stack::Gadgets => styles.gadget(&PieceName::split(&tile.name, "")).is_ok(),
            _ => true,
        };
        self.start(document, None).or_else(|_| self.start(document, Some(&grouping::keeping(document, &is_there))))
    }

    fn tidy(&self, document: &mut Document) {
        GroupList::tidy(document);
        for stack in [Stack::Gadgets, Stack::Lemmings] {
            for PlacedTile { facing, values, kept, .. } in &mut document[stack] {
                if facing.mirrored != kept.is_on(FACED_LEFT) {
                    *kept = kept.clone().with(FACING_LINES, "").with(FACED_LEFT, false);
                }
                let gifts = values.skills(keys::SKILLS);
                let in_order = STARTING_SKILLS.into_iter().filter(|skill| gifts.contains(skill)).collect();
                values.set(keys::SKILLS, Value::Skills(in_order));
            }
        }
        let pickups = read::pickup_skills(document, &self.effects());
        for (key, has_pickup) in [(IDLE_SKILLS, false), (UNLISTED_SKILLS, true)] {
            let mut skills = document.values.skills(key).to_vec();
            skills.retain(|skill| document.stock(*skill).is_empty() && pickups.contains(skill) == has_pickup);
            document.values.set(key, Value::Skills(skills));
        }
        for (_, key, _) in TEXTS {
            let lines: Vec<_> = document.values.text(key).split('\n').map(str::trim_ascii).collect();
            document.values.set(key, lines.join("\n").as_str());
        }
    }

    fn check(&self, document: &Document) -> FormatResult<()> {
        let refuse = |excess: String| Err(FormatError::new(format!("a level cannot have {excess}")));
        let members = document.groups.iter().filter_map(|group| group.members.as_ref()).map(|members| members.len());
        let is_far = |tile: &PlacedTile| {
            [tile.at.x, tile.at.y].into_iter().chain(tile.size).any(|it| it.saturating_abs() > limits::COORDINATE)
        };
        if document[Stack::Terrain].len() + members.sum::<usize>() > limits::PIECES {
            refuse(format!("over {} pieces", limits::PIECES))
        } else if document[Stack::Gadgets].len() > limits::GADGETS {
            refuse(format!("over {} gadgets", limits::GADGETS))
        } else if document.total_lemmings() > MOST_LEMMINGS.into() {
            refuse(format!("over {MOST_LEMMINGS} lemmings"))
        } else if document.talismans.len() > TalismanSet::CAPACITY {
            refuse(format!("over {} talismans", TalismanSet::CAPACITY))
        } else if document.width as u64 * document.height as u64 > limits::MAP_PIXELS {
            refuse(format!("over {} pixels", limits::MAP_PIXELS))
        } else if document.tiles().any(|(.., tile)| is_far(tile)) {
            refuse(format!("a position or a size of over {} pixels", limits::COORDINATE))
        } else {
            GroupList::check(&document[Stack::Terrain])
        }
    }

    fn quotas(&self, document: &Document) -> Vec<Quota> {
        let used = write::listed_skills(document, &self.effects()).len();
        let reason = "NeoLemmix's panel has ten slots, and drops any later skills. A pickup's skill takes a slot too.";
        vec![Quota { what: "Kinds of skill", used, most: PANEL_SLOTS, reason }]
    }

    fn faults(&self, document: &Document, _: &Game) -> Vec<(Subject, String)> {
        let mut faults = self.gadget_faults(document);
        let texts =
            [&document.title, &document.author, document.values.text(TEXTS[0].1), document.values.text(TEXTS[1].1)];
        if texts.iter().any(|text| !text.is_ascii()) {
            let text = "NeoLemmix shows only plain English letters, and will leave others out.";
            faults.push((Subject::Level, text.into()));
        }
        faults
    }

    fn properties(&self, document: &Document, subject: Subject) -> Vec<Property> {
        match subject {
            Subject::Level => properties::of_level(document, self.catalogue.names(), self.catalogue.backgrounds()),
            Subject::Tile(Stack::Gadgets, index) => {
                properties::of_gadget(self.catalogue.effect(&document[Stack::Gadgets][index].name))
            }
            Subject::Tile(Stack::Lemmings, _) => properties::of_lemming(&STARTING_SKILLS),
            Subject::Tile(..) => properties::of_terrain(),
            Subject::Talisman(_) => properties::of_talisman(&write::listed_skills(document, &self.effects())),
        }
    }

    fn set(&self, document: &mut Document, subject: Subject, property: &Property, value: &Value) {
        let value = property.fit(value);
        let is_set = value.number().is_some();
        document.set(subject, property.key, value);
        match (subject, property.key) {
            // NeoLemmix heeds the first view only if it has both numbers.
            (Subject::Level, keys::VIEW | keys::VIEW_Y) => {
                let y = document.values.number(keys::VIEW_Y).unwrap_or((document.height / 2).into());
                document.view = is_set.then(|| document.view.unwrap_or(document.width / 2));
                document.values.set(keys::VIEW_Y, is_set.then_some(y));
            }
            (Subject::Level, key) if skills::named(key).is_some() => document.values.set(IDLE_SKILLS, Value::Unset),
            (Subject::Tile(..), keys::SKILL) => document.values.set(UNLISTED_SKILLS, Value::Unset),
            _ => {}
        }
    }

    fn new_talisman(&self, document: &Document) -> Option<Values> {
        let last_id = document.talismans.iter().filter_map(|talisman| talisman.number(keys::ID)).max().unwrap_or(0);
        let talisman = Values::default().with(keys::ID, last_id.wrapping_add(1)).with(keys::GRADE, "bronze");
        let talisman = talisman.with(keys::REQUIRED, i64::from(document.total_lemmings()));
        (document.talismans.len() < TalismanSet::CAPACITY).then_some(talisman)
    }

    fn shelves(&self, document: &Document) -> Vec<String> {
        let (theme, mut names) = (document.values.text(STYLE).to_lowercase(), self.catalogue.names().to_vec());
        if !names.iter().any(|name| name == DEFAULT_STYLE) {
            names.push(DEFAULT_STYLE.into());
        }
        names.sort_by_key(|name| (*name != theme, name != DEFAULT_STYLE));
        names
    }

    fn tiles(&self, _: &Document, shelf: &str) -> Vec<TileEntry> {
        self.catalogue.tiles(shelf)
    }

    fn look(&self, document: &Document, stack: Stack, tile: &PlacedTile) -> FormatResult<TileLook> {
        let (level, styles) = (self.level_of_tile(document, stack, tile)?, &self.catalogue.styles);
        match stack {
            Stack::Terrain => looks::of_terrain(&level, styles),
            Stack::Gadgets => looks::of_gadget(&level, styles),
            Stack::Lemmings => looks::of_lemming(&level, styles),
            Stack::Steel => Err(FormatError::new("NeoLemmix has no steel areas")),
        }
    }

    fn looks_key(&self, document: &Document) -> String {
        document.values.text(STYLE).to_owned()
    }

    fn every_shelf(&self) -> Vec<(String, Document)> {
        let blank = self.blank();
        let themed = |style: &str| Document { values: blank.values.clone().with(STYLE, style), ..self.blank() };
        self.shelves(&blank).into_iter().map(|style| (style.clone(), themed(&style))).collect()
    }

    fn tile_of_picture(&self, png: &[u8], is_steel: bool) -> Option<(PlacedTile, ArtFiles)> {
        let digest = u128::from_be_bytes(Md5::digest(png).into()) as u64;
        let name =
            PieceName::new(CONVERTED_STYLE, &format!("{}_{digest:016x}", if is_steel { "steel" } else { "earth" }));
        let mut tile = PlacedTile::new(&format!("{}:{}", name.style, name.piece), Point::default());
        tile.values.set(keys::ONE_WAY, !is_steel);
        let mut files = vec![(styles::path_of(&name, "terrain", "png"), png.to_vec())];
        files.extend(is_steel.then(|| (styles::path_of(&name, "terrain", "nxmt"), b"STEEL\n".to_vec())));
        Some((tile, files))
    }

    fn has_groups(&self) -> bool {
        true
    }

    fn group_position(&self, document: &Document, members: &[PlacedTile]) -> FormatResult<Point> {
        if members.iter().all(|member| member.values.is_on(keys::ERASES)) {
            return Err(FormatError::new("a group needs a piece that does not erase"));
        }
        let group = PlacedTile { members: Some(members.into()), ..PlacedTile::default() };
        looks::group_position(&self.level_of_tile(document, Stack::Terrain, &group)?, &self.catalogue.styles)
    }
}
