//! What can be set in a level and its tiles.

use lemmus_engine::Skill;
use lemmus_library::document::{Document, Property, PropertyKind, keys};

use super::vocabulary::*;

pub fn of_level(document: &Document) -> Vec<Property> {
    let bombs = [Skill::Exploder, Skill::Imploder].map(|skill| (skill.name().to_owned(), skill.name().to_owned()));
    let mut properties = vec![
        Property::text(keys::TITLE, "Title", 100, 1),
        Property::text(keys::AUTHOR, "Author", 100, 1),
        Property::number(keys::WIDTH, "Width", 160..=3200).help("Lix needs an even width."),
        Property::number(keys::HEIGHT, "Height", 160..=2000),
        Property::switch(keys::WRAPS_X, "Wraps left to right"),
        Property::switch(keys::WRAPS_Y, "Wraps top to bottom"),
        Property::number(keys::LEMMINGS, "Lix", 1..=999),
        Property::number(keys::REQUIRED, "To be saved", 1..=999),
        Property::number(keys::INTERVAL, "Spawn interval", 1..=96).help("The frames from one lix to the next."),
    ];
    properties.extend(document.skills.iter().map(|&(skill, _)| Property::stock(skill, 999, true)));
    properties.extend([
        Property::new(BOMB, "Kind of bomb", PropertyKind::Choice(bombs.into()))
            .help("An exploder flings the lix that are near, and an imploder does not.")
            .under("Skills"),
        Property::number(keys::TEAMS, "Players", 1..=8).under("Matches"),
        Property::number(keys::OVERTIME, "Overtime", 0..=3600)
            .help("The seconds that are left once a team is done. With none, the first to score wins.")
            .under("Matches"),
        Property::new(BACKGROUND, "Background", PropertyKind::Colour).under("Look and search"),
        Property::text(GERMAN_TITLE, "German title", 100, 1).under("Look and search"),
        Property::text(TAGS, "Tags", 40, 20).help("Write one on each line.").under("Look and search"),
    ]);
    properties
}

pub fn of_terrain() -> Vec<Property> {
    vec![
        Property::switch(keys::ERASES, "Erase").help("Lix calls this a dark tile."),
        Property::switch(keys::NO_OVERWRITE, "No overwrite")
            .help("It goes behind the terrain that is there. This has no effect within a group."),
    ]
}
