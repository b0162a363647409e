//! The pieces that the styles at hand have. No picture is read to list them.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use lemmus_engine::Point;
use lemmus_files::Entry;
use lemmus_files::names::{has_extension, stem};
use lemmus_library::document::{PlacedTile, Stack, TileEntry, TileRole, keys};
use rustc_hash::FxHashMap;

use super::vocabulary::LEMMING;
use crate::aliases::PieceName;
use crate::definition::Effect;
use crate::styles::{self, Styles};
use crate::syntax::{self, Section};

pub const DEFAULT_STYLE: &str = "default";

#[derive(Debug)]
pub struct StyleCatalogue {
    pub styles: Arc<Styles>,
    names: OnceLock<Vec<String>>,
    backgrounds: OnceLock<Vec<String>>,
    effects: Mutex<FxHashMap<String, Option<Effect>>>,
}

impl StyleCatalogue {
    pub fn new(styles: Arc<Styles>) -> Self {
        Self { styles, names: OnceLock::new(), backgrounds: OnceLock::new(), effects: Mutex::default() }
    }

    /// Of the styles, in lower case.
    pub fn names(&self) -> &[String] {
        self.names.get_or_init(|| self.list("styles", |entry| entry.is_folder.then_some(&entry.name)))
    }

    /// Each as `style:piece`.
    pub fn backgrounds(&self) -> &[String] {
        let of = |style: &String| -> Vec<_> {
            self.pieces(style, "backgrounds", "png").iter().map(|piece| format!("{style}:{piece}")).collect()
        };
        self.backgrounds.get_or_init(|| self.names().iter().flat_map(of).collect())
    }

    /// The one that a new level starts with.
    pub fn first_theme(&self) -> &str {
        let has_terrain = |style: &&str| *style != DEFAULT_STYLE && !self.pieces(style, "terrain", "png").is_empty();
        ["orig_dirt"].into_iter().chain(self.names().iter().map(|it| &**it)).find(has_terrain).unwrap_or(DEFAULT_STYLE)
    }

    /// `None` if the gadget is missing.
    pub fn effect(&self, name: &str) -> Option<Effect> {
        let mut effects = self.effects.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&effect) = effects.get(name) {
            return effect;
        }
        *effects.entry(name.to_owned()).or_insert(self.styles.effect(&PieceName::split(name, "")))
    }

    pub fn tiles(&self, style: &str) -> Vec<TileEntry> {
        let mut entries = Vec::new();
        let mut add = |stack, piece: &str, role| {
            let name = if stack == Stack::Lemmings { LEMMING.to_owned() } else { format!("{style}:{piece}") };
            entries.push(TileEntry { tile: first_placed(&name, role), label: piece.to_owned(), role, stack });
        };
        // Styles keep retired pieces for the sake of old levels.
        let flags = |piece: &str, folder, extension| {
            let read = |top: Section| Ok((top.has("DEPRECATED") || top.has("EDITOR_HIDE"), top.has("STEEL")));
            let path = styles::path_of(&PieceName::new(style, piece), folder, extension);
            self.styles.parse(&path, |bytes| syntax::parse(bytes, read)).ok().flatten().unwrap_or_default()
        };
        for piece in self.pieces(style, "terrain", "png") {
            if let (false, is_steel) = flags(&piece, "terrain", "nxmt") {
                add(Stack::Terrain, &piece, if is_steel { TileRole::Steel } else { TileRole::Earth });
            }
        }
        for piece in self.pieces(style, "objects", "nxmo") {
            if let Some(effect) =
                self.effect(&format!("{style}:{piece}")).filter(|_| !flags(&piece, "objects", "nxmo").0)
            {
                add(Stack::Gadgets, &piece, role_of(effect));
            }
        }
        if style == DEFAULT_STYLE {
            add(Stack::Lemmings, LEMMING, TileRole::Lemming);
        }
        entries
    }

    fn pieces(&self, style: &str, folder: &str, extension: &str) -> Vec<String> {
        self.list(&format!("styles/{style}/{folder}"), |it| has_extension(&it.name, extension).then(|| stem(&it.name)))
    }

    /// In lower case, as NeoLemmix's own editor writes them.
    fn list(&self, path: &str, name_of: impl Fn(&Entry) -> Option<&str>) -> Vec<String> {
        let entries = self.styles.folders().iter().filter_map(|folder| folder.within(path)?.list().ok()).flatten();
        let names: BTreeSet<_> = entries.filter_map(|entry| name_of(&entry).map(str::to_lowercase)).collect();
        names.into_iter().collect()
    }
}

fn first_placed(name: &str, role: TileRole) -> PlacedTile {
    let mut tile = PlacedTile::new(name, Point::default());
    match role {
        TileRole::Earth => tile.values.set(keys::ONE_WAY, true),
        TileRole::Hatch | TileRole::Exit | TileRole::LockedExit => tile.values.set(keys::NO_OVERWRITE, true),
        TileRole::Arrows(_) => tile.values.set(keys::ONLY_ON_TERRAIN, true),
        TileRole::Teleporter | TileRole::Receiver | TileRole::Portal => tile.values.set(keys::PAIRING, 0),
        TileRole::Pickup => tile.values = tile.values.with(keys::SKILL, "builder").with(keys::COUNT, 1),
        TileRole::SkillAdder => tile.values.set(keys::SKILL, "climber"),
        _ => {}
    }
    tile
}

pub fn role_of(effect: Effect) -> TileRole {
    match effect {
        Effect::Hatch => TileRole::Hatch,
        Effect::Exit { is_locked: false } => TileRole::Exit,
        Effect::Exit { is_locked: true } => TileRole::LockedExit,
        Effect::Button => TileRole::Button,
        Effect::Pickup => TileRole::Pickup,
        Effect::Trap { is_one_shot: false } => TileRole::Trap,
        Effect::Trap { is_one_shot: true } => TileRole::OneShotTrap,
        Effect::Water => TileRole::Water,
        Effect::Fire => TileRole::Fire,
        Effect::OneWay(arrow) => TileRole::Arrows(arrow),
        Effect::Teleporter => TileRole::Teleporter,
        Effect::Receiver => TileRole::Receiver,
        Effect::Portal => TileRole::Portal,
        Effect::Splitter => TileRole::Splitter,
        Effect::Updraft => TileRole::Updraft,
        Effect::ForceField(way) => TileRole::ForceField(way),
        Effect::SplatPad => TileRole::SplatPad,
        Effect::AntiSplatPad => TileRole::AntiSplatPad,
        Effect::Neutralizer => TileRole::Neutralizer,
        Effect::Deneutralizer => TileRole::Deneutralizer,
        Effect::SkillAdder => TileRole::SkillAdder,
        Effect::SkillRemover => TileRole::SkillRemover,
        Effect::Decoration { .. } | Effect::Background | Effect::Paint | Effect::Scenery => TileRole::Scenery,
    }
}
