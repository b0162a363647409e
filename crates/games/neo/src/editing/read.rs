//! From a `.nxlv` to a document.

use lemmus_engine::{Point, Skill, Stock};
use lemmus_files::FormatResult;
use lemmus_library::document::{Document, Facing, GroupList, PlacedTile, Stack, Value, Values, keys};
use lemmus_neo_rules::{SKILLS, STARTING_SKILLS};
use rustc_hash::FxHashMap;

use super::blocks::{Entries, LineBlock, lines_of};
use super::vocabulary::*;
use crate::definition::Effect;
use crate::level::NeoLevel;
use crate::source::RULES;
use crate::{skills, syntax};

pub fn document(bytes: &[u8], effects: EffectOf) -> FormatResult<Document> {
    let level = NeoLevel::read(bytes)?;
    let text = syntax::decode(bytes);
    let lines = lines_of(&text);
    let mut top = Entries::of(&lines);
    let mut document = Document {
        title: level.title,
        author: level.author,
        width: level.width,
        height: level.height,
        view: top.number(&["START_X"]).map(|x| x as i32),
        lemmings: level.lemmings - level.placed.len() as u16,
        required: level.required as u16,
        seconds: level.seconds,
        ..Document::blank(RULES, &SKILLS)
    };
    let values = &mut document.values;
    values.set(keys::ID, level.id as i64);
    values.set(keys::VIEW_Y, top.number(&["START_Y"]));
    values.set(keys::INTERVAL, i64::from(level.interval));
    values.set(keys::INTERVAL_LOCKED, level.is_interval_locked);
    for (key, words) in LEVEL_TEXTS {
        values.set(key, top.value(words).unwrap_or_default());
    }
    for (word, key, others) in TEXTS {
        let Some(mut section) = top.all(word).pop().map(|block| block.inner()) else { continue };
        let lines: Vec<_> = section.all("LINE").iter().map(|line| line.value).collect();
        values.set(key, lines.join("\n").as_str());
        values.set(others, section.rest().as_str());
    }
    document.talismans = top.all("$TALISMAN").iter().map(talisman).collect();

    let mut reader = TileReader { effects, groups: FxHashMap::default() };
    let mut groups = GroupList::default();
    for mut section in top.all("$TERRAINGROUP").iter().map(LineBlock::inner) {
        let name = section.value(&["NAME"]).unwrap_or_default();
        let members = reader.tiles(&mut section, "$TERRAIN", Stack::Terrain);
        let group = groups.define(name, members, Values::default().with(OTHER_LINES, section.rest().as_str()))?;
        reader.groups.entry(name.to_lowercase()).or_insert(group);
    }
    let gadget_word = if top.has("$GADGET") { "$GADGET" } else { "$OBJECT" };
    for (stack, word) in [(Stack::Terrain, "$TERRAIN"), (Stack::Gadgets, gadget_word), (Stack::Lemmings, "$LEMMING")] {
        document[stack] = reader.tiles(&mut top, word, stack);
    }
    document.groups = groups.finish(&document[Stack::Terrain])?;
    read_skills(&mut document, top.all("$SKILLSET").pop().map_or(Entries::of(&[]), |it| it.inner()), effects);
    Ok(document)
}

/// The skills that a level's pickups give, in the panel's order.
pub fn pickup_skills(document: &Document, effects: EffectOf) -> Vec<Skill> {
    let pickups = document[Stack::Gadgets].iter().filter(|tile| effects(&tile.name) == Some(Effect::Pickup));
    let given: Vec<_> = pickups.map(|it| skills::named(it.values.text(keys::SKILL)).unwrap_or(Skill::Walker)).collect();
    SKILLS.into_iter().filter(|skill| given.contains(skill)).collect()
}

fn read_skills(document: &mut Document, mut section: Entries, effects: EffectOf) {
    let (pickups, mut idle, mut unlisted) = (pickup_skills(document, effects), Vec::new(), Vec::new());
    for (skill, stock) in &mut document.skills {
        let line = section.value(&[skill.name()]);
        let count = |text: &str| if text.eq_ignore_ascii_case("infinite") { Some(100) } else { syntax::number(text) };
        *stock = match line.and_then(count).unwrap_or(0) {
            100.. if *skill != Skill::Cloner => Stock::Unlimited,
            count => Stock::Limited(count.clamp(0, 99) as u32),
        };
        match (line, pickups.contains(skill)) {
            (Some(_), false) if stock.is_empty() => idle.push(*skill),
            (None, true) => unlisted.push(*skill),
            _ => {}
        }
    }
    document.values.set(IDLE_SKILLS, Value::Skills(idle));
    document.values.set(UNLISTED_SKILLS, Value::Skills(unlisted));
    document.values.set(OTHER_SKILL_LINES, section.rest().as_str());
}

fn talisman(block: &LineBlock) -> Values {
    let (mut section, mut values) = (block.inner(), Values::default());
    values.set(keys::TITLE, section.value(&["TITLE"]).unwrap_or_default());
    values.set(keys::ID, section.number(&["ID"]).unwrap_or(0));
    let grade = section.value(&["COLOR"]).unwrap_or_default().to_ascii_lowercase();
    values.set(keys::GRADE, if grade == "gold" || grade == "silver" { grade.as_str() } else { "bronze" });
    values.set(ONLY_SKILL, section.value(&["USE_ONLY_SKILL"]).and_then(skills::named).map_or("", Skill::name));
    for (key, words) in TALISMAN_NUMBERS {
        values.set(key, section.number(words).filter(|&limit| limit >= 0));
    }
    for skill in SKILLS {
        values.set(skill.name(), section.number(&[&format!("{skill}_LIMIT")]).filter(|&limit| limit >= 0));
    }
    values.with(OTHER_LINES, section.rest().as_str())
}

struct TileReader<'a> {
    effects: EffectOf<'a>,
    /// By name in lower case.
    groups: FxHashMap<String, PlacedTile>,
}

impl TileReader<'_> {
    fn tiles(&self, within: &mut Entries, word: &str, stack: Stack) -> Vec<PlacedTile> {
        within.all(word).iter().map(|block| self.tile(block.inner(), stack)).collect()
    }

    fn tile(&self, mut section: Entries, stack: Stack) -> PlacedTile {
        let mut pixels = |word| section.number(&[word]).unwrap_or(0) as i32;
        let (at, size) = (Point::new(pixels("X"), pixels("Y")), [pixels("WIDTH"), pixels("HEIGHT")]);
        let mut tile = PlacedTile { size, ..PlacedTile::new(LEMMING, at) };
        if stack != Stack::Lemmings {
            let style = section.value(&["STYLE", "COLLECTION"]).unwrap_or_default();
            let piece = section.value(&["PIECE"]).unwrap_or_default();
            let is_group = stack == Stack::Terrain && style.eq_ignore_ascii_case("*group");
            match is_group.then(|| self.groups.get(&piece.to_lowercase())).flatten() {
                Some(group) => (tile.name, tile.members) = (group.name.clone(), group.members.clone()),
                None => tile.name = format!("{style}:{piece}").into(),
            }
        }
        let (turned, upside_down) = (section.flag("ROTATE"), section.flag("FLIP_VERTICAL"));
        tile.facing = Facing { turned, mirrored: section.flag("FLIP_HORIZONTAL"), upside_down };
        for (key, word) in TILE_FLAGS {
            tile.values.set(key, section.flag(word));
        }
        if stack != Stack::Terrain {
            self.read_older_facing(&mut tile, &mut section, stack);
            for (key, words) in TILE_NUMBERS {
                tile.values.set(key, section.number(words));
            }
            tile.values.set(keys::SKILL, section.value(&["SKILL"]).unwrap_or_default().to_ascii_lowercase().as_str());
            let gifts = STARTING_SKILLS.into_iter().filter(|skill| section.flag(skill.name()));
            tile.values.set(keys::SKILLS, Value::Skills(gifts.collect()));
        }
        tile.kept.set(OTHER_LINES, section.rest().as_str());
        tile
    }

    fn read_older_facing(&self, tile: &mut PlacedTile, section: &mut Entries, stack: Stack) {
        let direction = section.value(&["DIRECTION"]).filter(|word| !word.is_empty());
        let (turns_passengers, is_flipped) = (section.flag("FLIP_LEMMING"), tile.facing.mirrored);
        if direction.is_none() && !turns_passengers {
            return;
        }
        let points = |letters: [char; 2]| direction.is_some_and(|word| word.starts_with(letters));
        let effect = if stack == Stack::Lemmings { Some(Effect::Hatch) } else { (self.effects)(&tile.name) };
        tile.facing.mirrored = match effect {
            Some(Effect::Splitter) if points(['r', 'R']) => false,
            Some(Effect::Hatch | Effect::Splitter) => is_flipped || points(['l', 'L']),
            Some(Effect::Teleporter) => is_flipped || turns_passengers,
            _ => is_flipped,
        };
        let mut lines = direction.map(|word| format!("  DIRECTION {word}\n")).unwrap_or_default();
        lines.extend(turns_passengers.then_some("  FLIP_LEMMING\n"));
        lines.extend(is_flipped.then_some("  FLIP_HORIZONTAL\n"));
        tile.kept.set(FACING_LINES, lines.as_str());
        tile.kept.set(FACED_LEFT, tile.facing.mirrored);
    }
}
