//! From a document to a Lix level's file.

use lemmus_engine::Stock;
use lemmus_library::document::{Document, PlacedTile, Stack, keys};
use lemmus_library::patching::Outline;
use lemmus_lix_rules::Bomb;

use super::read::{GADGETS, GROUPS, TERRAIN};
use super::vocabulary::*;
use crate::flags::Flags;
use crate::header::skill_word;
use crate::level::GROUP_PREFIX;

/// The document must be tidy. The date of its last change is no part of it, since saving changes that.
pub fn outline(document: &Document, built: &str) -> Outline {
    let values = &document.values;
    let texts = |word: &'static str, text: &str| (word, text.lines().map(|line| format!("${word} {line}\n")).collect());
    let unless = |word: &'static str, number: i64, usual| {
        (word, Vec::from_iter((Some(number) != usual).then(|| format!("#{word} {number}\n"))))
    };
    let value = |key| values.number(key).unwrap_or(0);
    let mut outline = vec![
        texts("BUILT", built),
        texts("AUTHOR", &document.author),
        texts("GERMAN", values.text(GERMAN_TITLE)),
        texts("ENGLISH", &document.title),
        texts("TAG", values.text(TAGS)),
        unless("INTENDED_NUMBER_OF_PLAYERS", value(keys::TEAMS), None),
        unless("SIZE_X", document.width.into(), None),
        unless("SIZE_Y", document.height.into(), None),
        unless("TORUS_X", document.wraps_x.into(), Some(0)),
        unless("TORUS_Y", document.wraps_y.into(), Some(0)),
    ];
    outline.extend(
        CHANNELS.into_iter().zip([16, 8, 0]).map(|(word, bit)| unless(word, value(BACKGROUND) >> bit & 255, Some(0))),
    );
    outline.extend([
        unless("SECONDS", value(keys::OVERTIME), Some(0)),
        unless("INITIAL", document.lemmings.into(), None),
        unless("REQUIRED", document.required.into(), None),
        unless("SPAWN_INTERVAL", value(keys::INTERVAL), None),
    ]);
    for &(skill, stock) in &document.skills {
        let count = if let Stock::Limited(count) = stock { i64::from(count) } else { -1 };
        // The bomb's line says which kind the level has, even if there are none.
        let is_bomb = Bomb::of(skill).is_some();
        let line = (count != 0 || is_bomb).then(|| format!("#{} {count}\n", skill_word(skill)));
        outline.push((if is_bomb { BOMB } else { skill.name() }, Vec::from_iter(line)));
    }
    outline.extend([
        (GADGETS, document[Stack::Gadgets].iter().map(gadget).collect()),
        (GROUPS, document.groups.iter().map(group).collect()),
        (TERRAIN, document[Stack::Terrain].iter().map(terrain).collect()),
    ]);
    outline
}

fn gadget(tile: &PlacedTile) -> String {
    line(tile, &[if tile.facing.mirrored { "r" } else { "" }, tile.kept.text(IDLE_FLAGS)].concat())
}

fn group(group: &PlacedTile) -> String {
    let members: String = group.members.iter().flat_map(|members| members.iter()).map(terrain).collect();
    format!("$BEGIN_TILE_GROUP {}\n{members}$END_TILE_GROUP\n", group.name)
}

fn terrain(tile: &PlacedTile) -> String {
    let (erases, goes_behind) = (tile.values.is_on(keys::ERASES), tile.values.is_on(keys::NO_OVERWRITE));
    line(tile, &Flags { orientation: orientation_of(tile.facing), erases, goes_behind }.to_string())
}

fn line(tile: &PlacedTile, flags: &str) -> String {
    let prefix = if tile.members.is_some() { GROUP_PREFIX } else { "" };
    format!(":{prefix}{}: {} {} {flags}", tile.name, tile.at.x, tile.at.y).trim_end().to_owned() + "\n"
}
