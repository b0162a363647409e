//! What can be set in a level, its tiles and its talismans.

use lemmus_engine::Skill;
use lemmus_library::document::{Document, Property, PropertyKind, TileRole, keys};
use lemmus_neo_rules::{ABILITY_SKILLS, MOST_LEMMINGS, SKILLS};

use super::vocabulary::*;
use crate::definition::Effect;
use crate::limits;
use crate::skills::PANEL_SLOTS;

const LEMMINGS: i64 = MOST_LEMMINGS as i64;
const SIDE: i64 = limits::MAP_SIDE as i64;
/// What NeoLemmix's screens have room for.
const TEXT_LINES: usize = 21;
const COLUMNS: usize = 62;

pub fn of_level(document: &Document, styles: &[String], backgrounds: &[String]) -> Vec<Property> {
    let (width, height) = (i64::from(document.width), i64::from(document.height));
    let backgrounds = choice_or("none", backgrounds.iter().map(String::as_str));
    let mut properties = vec![
        Property::text(keys::TITLE, "Title", COLUMNS, 1),
        Property::text(keys::AUTHOR, "Author", COLUMNS, 1),
        Property::number(keys::WIDTH, "Width", 1..=SIDE),
        Property::number(keys::HEIGHT, "Height", 1..=SIDE),
        Property::number(keys::LEMMINGS, "Lemmings", 0..=LEMMINGS).help("Those that are placed come on top of these."),
        Property::number(keys::REQUIRED, "To be saved", 0..=LEMMINGS),
        Property::number(keys::INTERVAL, "Spawn interval", 4..=102).help("The frames from one lemming to the next."),
        Property::switch(keys::INTERVAL_LOCKED, "Lock the interval"),
        Property::optional(keys::SECONDS, "Seconds", 1..=5999),
    ];
    properties.extend(SKILLS.map(|skill| Property::stock(skill, 99, skill != Skill::Cloner)));
    let looks = [
        Property::choice(STYLE, "Theme", styles).help("The style that gives the colours and the lemmings' sprites."),
        Property::new(BACKGROUND, "Background", backgrounds),
        Property::text(MUSIC, "Music", 200, 1).help("A file in NeoLemmix's music folder, without its extension."),
        Property::optional(keys::VIEW, "First view, x", 0..=width - 1),
        Property::optional(keys::VIEW_Y, "First view, y", 0..=height - 1),
    ];
    properties.extend(looks.map(|property| property.under("Look and sound")));
    let texts = [(keys::TEXT_BEFORE, "Before the level"), (keys::TEXT_AFTER, "After a win")];
    properties.extend(texts.map(|(key, label)| Property::text(key, label, COLUMNS, TEXT_LINES).under("Texts")));
    properties
}

pub fn of_terrain() -> Vec<Property> {
    vec![
        Property::switch(keys::ERASES, "Erase"),
        Property::switch(keys::NO_OVERWRITE, "No overwrite").help("It goes behind the terrain that is there."),
        Property::switch(keys::ONE_WAY, "One-way").help("One-way arrows can take hold on it."),
    ]
}

pub fn of_lemming(gifts: &[Skill]) -> Vec<Property> {
    vec![
        Property::new(keys::SKILLS, "Starts as", PropertyKind::Skills(gifts.into())),
        Property::switch(keys::ZOMBIE, "Zombie"),
        Property::switch(keys::NEUTRAL, "Neutral").help("A neutral can be saved, but takes no skills."),
    ]
}

pub fn of_gadget(effect: Option<Effect>) -> Vec<Property> {
    let limit = Property::optional(keys::LEMMINGS, "Most lemmings", 1..=LEMMINGS);
    let link = |role| vec![Property::new(keys::PAIRING, "Pairing", PropertyKind::Link(role))];
    let skill = |skills: &[Skill]| Property::choice(keys::SKILL, "Skill", skills.iter().map(|skill| skill.name()));
    let mut properties = match effect {
        Some(Effect::Hatch) => [vec![limit], of_lemming(ABILITY_SKILLS)].concat(),
        Some(Effect::Exit { .. }) => vec![limit],
        Some(Effect::Teleporter) => link(TileRole::Receiver),
        Some(Effect::Receiver) => link(TileRole::Teleporter),
        Some(Effect::Portal) => link(TileRole::Portal),
        Some(Effect::Pickup) => vec![skill(&SKILLS), Property::number(keys::COUNT, "How many", 1..=99)],
        Some(Effect::SkillAdder) => vec![skill(ABILITY_SKILLS)],
        Some(Effect::Background) => vec![
            Property::number(ANGLE, "Drifts towards", 0..=359).help("In degrees, clockwise from straight up."),
            Property::number(SPEED, "Speed", 0..=255),
        ],
        _ => Vec::new(),
    };
    properties.push(Property::switch(keys::NO_OVERWRITE, "No overwrite").help("It is drawn behind the terrain."));
    properties.push(Property::switch(keys::ONLY_ON_TERRAIN, "Only on terrain"));
    properties
}

/// `skills` are those on the level's panel.
pub fn of_talisman(skills: &[Skill]) -> Vec<Property> {
    let mut properties = vec![
        Property::text(keys::TITLE, "Title", COLUMNS, 1),
        Property::choice(keys::GRADE, "Grade", ["bronze", "silver", "gold"]),
        Property::optional(keys::REQUIRED, "To be saved", 0..=LEMMINGS),
        Property::optional(keys::BEFORE_FRAME, "Before frame", 0..=101_983).help("A second has 17 frames."),
        Property::optional(keys::MOST_SKILLS, "Most skills", 0..=9999),
        Property::optional(keys::MOST_KINDS, "Most kinds of skill", 0..=PANEL_SLOTS as i64),
        Property::optional(MOST_OF_EACH, "Most of each skill", 0..=999).help("This replaces the skills' own limits."),
        Property::new(ONLY_SKILL, "Only skill", choice_or("any", skills.iter().map(|skill| skill.name()))),
    ];
    properties.extend(skills.iter().map(|it| Property::optional(it.name(), it.name(), 0..=999).under("Most uses")));
    properties
}

/// One of the names, or else the empty text under this label.
fn choice_or<'a>(label: &'a str, names: impl Iterator<Item = &'a str>) -> PropertyKind {
    let choices = [("", label)].into_iter().chain(names.map(|name| (name, name)));
    PropertyKind::Choice(choices.map(|(name, label)| (name.into(), label.into())).collect())
}
