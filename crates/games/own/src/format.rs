//! Our format as the editor sees it.

use lemmus_engine::{Game, Point, RuleSet, TalismanSet};
use lemmus_files::{Files, FormatError, FormatResult, Result};
use lemmus_library::document::limits::SIZE;
use lemmus_library::document::{
    Document, Laying, PlacedTile, Property, Quota, Stack, Subject, TileEntry, TileFreedom, TileLook, TileRole, Value,
    Values, keys,
};
use lemmus_library::{DocumentFormat, Level};
use strum::VariantArray;

use crate::kind::ObjectKind;
use crate::object::{LEMMING, Object, panel};
use crate::physics::Physics;
use crate::rules::{PRESETS, all_quirks_of, blank, is_for_teams};
use crate::settings::{self, LOCKED, ONCE, PHYSICS, SPEED_X, Setting, settled};
use crate::{art, checks, editing, faults, parse, parse_with, rewrite, source, write};

pub const EXTENSION: &str = "toml";

#[derive(Debug)]
pub struct OwnFormat;

impl DocumentFormat for OwnFormat {
    fn id(&self) -> &'static str {
        "own"
    }

    fn title(&self) -> &'static str {
        "Lemmus"
    }

    fn extension(&self) -> &'static str {
        EXTENSION
    }

    fn blank(&self) -> Document {
        Document { lemmings: 10, required: 5, ..blank() }
    }

    fn read(&self, bytes: &[u8], folder: Option<&Files>) -> FormatResult<Document> {
        match folder {
            Some(folder) => parse_with(bytes, &|name| folder.read(name).map_err(|error| error.cause)),
            None => parse(bytes),
        }
    }

    fn write(&self, document: &Document) -> Vec<u8> {
        write(document).into()
    }

    fn rewrite(&self, file: &[u8], old: &Document, new: &Document) -> Vec<u8> {
        rewrite(file, old, new).into()
    }

    fn level(&self, document: &Document) -> Result<Level> {
        Ok(source::level(document))
    }

    fn tidy(&self, document: &mut Document) {
        editing::tidy(document);
    }

    fn check(&self, document: &Document) -> FormatResult<()> {
        checks::check(document)
    }

    fn quotas(&self, document: &Document) -> Vec<Quota> {
        checks::quotas(document)
    }

    fn faults(&self, document: &Document, start: &Game) -> Vec<(Subject, String)> {
        faults::faults(document, start)
    }

    fn rule_presets(&self) -> Vec<(&'static str, RuleSet)> {
        PRESETS.map(|(name, quirks)| (name, quirks.into())).into()
    }

    fn all_quirks(&self) -> RuleSet {
        all_quirks_of(Physics::Dos)
    }

    fn properties(&self, document: &Document, subject: Subject) -> Vec<Property> {
        let physics = Physics::of(&document.rules);
        let settings = match subject {
            Subject::Level => return level_properties(document, physics),
            Subject::Tile(Stack::Lemmings, _) => settings::of_lemming(physics),
            Subject::Tile(stack, index) => Object::of(&document[stack][index], physics)
                .map_or(Vec::new(), |object| settings::of_object(object.kind, physics)),
            Subject::Talisman(index) => {
                let is_of_use = |cap: &Setting| {
                    let key = cap.property.key;
                    panel(document).any(|(skill, _)| skill.name() == key)
                        || document.talismans[index].number(key).is_some()
                };
                let caps = settings::caps(physics).into_iter().filter(is_of_use);
                settings::of_challenge().into_iter().chain(caps).collect()
            }
        };
        settings.into_iter().map(|setting| setting.property).collect()
    }

    fn set(&self, document: &mut Document, subject: Subject, property: &Property, value: &Value) {
        if subject == Subject::Level && property.key == PHYSICS {
            let chosen = Physics::VARIANTS.iter().find(|physics| physics.name() == value.text());
            if let Some(&physics) = chosen.filter(|&&physics| physics != Physics::of(&document.rules)) {
                *document = editing::under(document, physics);
            }
            return;
        }
        document.set(subject, property.key, property.fit(value));
        if subject == Subject::Level {
            editing::follow(document, property.key);
        }
    }

    fn new_talisman(&self, document: &Document) -> Option<Values> {
        let has_room = document.talismans.len() < TalismanSet::CAPACITY && !is_for_teams(document);
        has_room.then(|| settled(&Values::default(), &settings::of_challenge()))
    }

    fn has_shapes(&self) -> bool {
        true
    }

    fn shelves(&self, _: &Document) -> Vec<String> {
        vec!["Objects".into()]
    }

    fn tiles(&self, document: &Document, _: &str) -> Vec<TileEntry> {
        let physics = Physics::of(&document.rules);
        let entry = |tile: PlacedTile, role, stack| TileEntry { label: tile.name.replace('-', " "), tile, role, stack };
        let mut tiles = Vec::new();
        for &kind in ObjectKind::VARIANTS.iter().filter(|kind| kind.is_in(physics)) {
            let is_pad = matches!(kind, ObjectKind::SplatPad | ObjectKind::AntiSplatPad);
            let size = [32, if is_pad { 6 } else { 16 }].map(|side| side * physics.scale());
            let mut tile = PlacedTile { size, ..PlacedTile::new(kind.name(), Point::default()) };
            editing::tidy_object(&mut tile, physics);
            tiles.push(entry(tile.clone(), kind.role(), Stack::Gadgets));
            // A setting that changes the role is offered as a tile of its own.
            for key in settings::of_object(kind, physics).iter().map(|setting| setting.property.key) {
                let values = tile.values.clone().with(key, true);
                let role = role_of(kind, &values);
                if role != kind.role() {
                    let (label, tile) = (format!("{} ({key})", kind.name()), PlacedTile { values, ..tile.clone() });
                    tiles.push(TileEntry { label, tile, role, stack: Stack::Gadgets });
                }
            }
        }
        if physics != Physics::Lix {
            tiles.push(entry(PlacedTile::new(LEMMING, Point::default()), TileRole::Lemming, Stack::Lemmings));
        }
        tiles
    }

    fn look(&self, document: &Document, stack: Stack, tile: &PlacedTile) -> FormatResult<TileLook> {
        let physics = Physics::of(&document.rules);
        if stack == Stack::Lemmings {
            let still = art::lemming_still(tile, physics);
            let freedom = TileFreedom { mirrors: true, ..TileFreedom::default() };
            return Ok(TileLook { offset: still.offset, freedom, ..TileLook::new(still.picture, TileRole::Lemming) });
        }
        let mut tile = tile.unplaced();
        tile.size = tile.size.map(|side| side.min(*SIZE.end()));
        editing::tidy_object(&mut tile, physics);
        let lacking = || FormatError::new(format!("the physics of {} has no such object", physics.title()));
        let object = Object::of(&tile, physics).ok_or_else(lacking)?;
        let (kind, still) = (object.kind, art::object_still(&object));
        let mut traits = Values::default().with(keys::BUSY, object.busy_frames().map(i64::from));
        for key in [keys::SPEED_X, keys::SPEED_Y, keys::ONWARD, keys::TURNS] {
            traits.set(key, tile.values.get(key).clone());
        }
        Ok(TileLook {
            traits,
            offset: still.offset,
            laying: match kind {
                ObjectKind::Steel | ObjectKind::Nothing => Laying::Over,
                _ if kind.arrow().is_some() => Laying::OnTerrain,
                _ => Laying::Behind,
            },
            trigger: Some(object.trigger_area()),
            freedom: TileFreedom {
                mirrors: kind.has_facing(physics) || kind.mirror_image().is_some() || object.number(SPEED_X).is_some(),
                sizes: [(); 2].map(|()| kind.is_box().then_some(SIZE)),
                ..TileFreedom::default()
            },
            ..TileLook::new(still.picture, role_of(kind, &tile.values))
        })
    }

    fn looks_key(&self, document: &Document) -> String {
        document.rules.name.into()
    }
}

fn role_of(kind: ObjectKind, values: &Values) -> TileRole {
    match kind.role() {
        TileRole::Exit if values.is_on(LOCKED) => TileRole::LockedExit,
        TileRole::Trap if values.is_on(ONCE) => TileRole::OneShotTrap,
        role => role,
    }
}

fn level_properties(level: &Document, physics: Physics) -> Vec<Property> {
    let mut numbers = settings::members(physics);
    numbers.extend(settings::of_level(physics).into_iter().map(|setting| setting.property));
    let unused = if is_for_teams(level) { keys::REQUIRED } else { keys::OVERTIME };
    numbers.retain(|property| property.key != unused);
    numbers.sort_by_key(|property| property.section);
    let stocks = physics.skills().iter().map(|&skill| settings::stock(skill, physics));
    settings::words().into_iter().chain([settings::physics_choice()]).chain(numbers).chain(stocks).collect()
}
