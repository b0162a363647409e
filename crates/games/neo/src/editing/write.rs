//! From a document to a `.nxlv`.

use std::fmt::Display;

use lemmus_engine::{Skill, Stock};
use lemmus_library::document::{Document, PlacedTile, Stack, Values, keys};
use lemmus_library::patching::{Outline, Passage};
use lemmus_neo_rules::SKILLS;

use super::blocks::{LineBlock, blocks, lines_of};
use super::read::pickup_skills;
use super::vocabulary::*;
use crate::replay::hex;

const OLDER_WORDS: [(&str, &str); 3] = [
    ("REQUIREMENT", "SAVE_REQUIREMENT"),
    ("RELEASE_RATE", "MAX_SPAWN_INTERVAL"),
    ("RELEASE_RATE_LOCKED", "SPAWN_INTERVAL_LOCKED"),
];

/// The document must be tidy. `VERSION` is no part of it, since saving changes that.
pub fn outline(document: &Document, version: u64, effects: EffectOf) -> Outline {
    let values = &document.values;
    let key = |word: &'static str, value: Option<String>| (word, Vec::from_iter(value.map(|it| line("", word, it))));
    let text = |word, text: &str| key(word, (!text.is_empty()).then(|| text.to_owned()));
    let number = |word, number: Option<i64>| key(word, number.map(|it| it.to_string()));
    let mut outline = vec![
        text("TITLE", &document.title),
        text("AUTHOR", &document.author),
        text("ID", &hex(values.number(keys::ID).unwrap_or(0) as u64)),
        key("VERSION", (version > 0).then(|| hex(version))),
    ];
    outline.extend(LEVEL_TEXTS.map(|(key, words)| text(words[0], values.text(key))));
    outline.extend([
        number("WIDTH", Some(document.width.into())),
        number("HEIGHT", Some(document.height.into())),
        number("START_X", document.view.map(i64::from)),
        number("START_Y", values.number(keys::VIEW_Y)),
        number("LEMMINGS", Some(document.total_lemmings().into())),
        number("SAVE_REQUIREMENT", Some(document.required.into())),
        number("TIME_LIMIT", document.seconds.map(i64::from)),
        number("MAX_SPAWN_INTERVAL", values.number(keys::INTERVAL)),
        key("SPAWN_INTERVAL_LOCKED", values.is_on(keys::INTERVAL_LOCKED).then(String::new)),
        ("$SKILLSET", vec![skillset(document, effects)]),
        ("$TALISMAN", document.talismans.iter().map(talisman).collect()),
    ]);
    for (word, key, others) in TEXTS {
        let text = values.text(key);
        let lines: String = text.split('\n').filter(|_| !text.is_empty()).map(|it| line("  ", "LINE", it)).collect();
        let lines = lines + values.text(others);
        outline.push((word, Vec::from_iter((!lines.is_empty()).then(|| section(word, &lines)))));
    }
    let tiles = |word, stack| {
        let written = |it| format!("\n{}", tile(word, it, ""));
        (word, document[stack].iter().map(written).collect())
    };
    outline.extend([
        tiles("$GADGET", Stack::Gadgets),
        tiles("$LEMMING", Stack::Lemmings),
        ("$TERRAINGROUP", document.groups.iter().map(group).collect()),
        tiles("$TERRAIN", Stack::Terrain),
    ]);
    outline
}

/// Each passage has the topic that it has in an outline. A section takes the blank line before it.
pub fn passages(text: &str, outline: &Outline) -> Vec<Passage> {
    let lines = lines_of(text);
    let blocks = blocks(&lines);
    let is_older = !blocks.iter().any(|block| block.key == "$GADGET");
    let mut passages: Vec<Passage> = Vec::new();
    for block @ LineBlock { key, .. } in &blocks {
        let newer = OLDER_WORDS.iter().find(|(older, _)| older == key).map_or(key.as_str(), |(_, newer)| newer);
        let mut topic = outline.iter().map(|&(topic, _)| topic).find(|&topic| topic == newer).unwrap_or_default();
        let mut text = block.text();
        // One section of the newer name would hide all of the older.
        if is_older && key == "$OBJECT" {
            (topic, text) = ("$GADGET", format!("$GADGET\n{}", text.split_once('\n').unwrap_or_default().1));
        }
        if topic.starts_with('$') && passages.pop_if(|last| last.text == "\n").is_some() {
            text.insert(0, '\n');
        }
        passages.push(Passage { topic, text, remarks: String::new() });
    }
    passages
}

/// The skills that have a line, in the panel's order.
pub fn listed_skills(document: &Document, effects: EffectOf) -> Vec<Skill> {
    let pickups = pickup_skills(document, effects);
    let [idle, unlisted] = [IDLE_SKILLS, UNLISTED_SKILLS].map(|key| document.values.skills(key));
    let is_listed = |skill: &Skill| {
        !document.stock(*skill).is_empty()
            || idle.contains(skill)
            || pickups.contains(skill) && !unlisted.contains(skill)
    };
    SKILLS.into_iter().filter(is_listed).collect()
}

fn skillset(document: &Document, effects: EffectOf) -> String {
    let stock = |skill| match document.stock(skill) {
        Stock::Limited(count) => line("  ", &word_of(skill), count),
        Stock::Unlimited => line("  ", &word_of(skill), "INFINITE"),
    };
    let lines: String = listed_skills(document, effects).into_iter().map(stock).collect();
    section("$SKILLSET", &(lines + document.values.text(OTHER_SKILL_LINES)))
}

fn talisman(values: &Values) -> String {
    let mut lines = String::new();
    for (word, key) in [("TITLE", keys::TITLE), ("COLOR", keys::GRADE), ("USE_ONLY_SKILL", ONLY_SKILL)] {
        lines.extend(Some(values.text(key)).filter(|text| !text.is_empty()).map(|text| line("  ", word, text)));
    }
    let limits = TALISMAN_NUMBERS.map(|(key, words)| (key, words[0].to_owned())).into_iter();
    let limits = limits.chain(SKILLS.map(|skill| (skill.name(), word_of(skill) + "_LIMIT")));
    for (key, word) in [(keys::ID, "ID".to_owned())].into_iter().chain(limits) {
        lines.extend(values.number(key).map(|number| line("  ", &word, number)));
    }
    section("$TALISMAN", &(lines + values.text(OTHER_LINES)))
}

fn group(group: &PlacedTile) -> String {
    let mut lines = line("  ", "NAME", &group.name) + group.kept.text(OTHER_LINES);
    lines.extend(group.members.iter().flat_map(|members| members.iter()).map(|it| tile("$TERRAIN", it, "  ")));
    section("$TERRAINGROUP", &lines)
}

fn tile(word: &str, tile: &PlacedTile, indent: &str) -> String {
    let (mut text, inside, values) = (line(indent, word, ""), format!("{indent}  "), &tile.values);
    let mut add = |is_wanted: bool, word: &str, value: &dyn Display| {
        text.extend(is_wanted.then(|| line(&inside, word, value)));
    };
    let name = if tile.members.is_some() { Some(("*GROUP", &*tile.name)) } else { tile.name.split_once(':') };
    let (style, piece) = name.unwrap_or_default();
    add(!style.is_empty(), "STYLE", &style);
    add(!piece.is_empty(), "PIECE", &piece);
    add(true, "X", &tile.at.x);
    add(true, "Y", &tile.at.y);
    add(tile.size[0] != 0, "WIDTH", &tile.size[0]);
    add(tile.size[1] != 0, "HEIGHT", &tile.size[1]);
    add(tile.facing.turned, "ROTATE", &"");
    add(tile.facing.mirrored && tile.kept.text(FACING_LINES).is_empty(), "FLIP_HORIZONTAL", &"");
    add(tile.facing.upside_down, "FLIP_VERTICAL", &"");
    for (key, word) in TILE_FLAGS {
        add(values.is_on(key), word, &"");
    }
    for &skill in values.skills(keys::SKILLS) {
        add(true, &word_of(skill), &"");
    }
    add(!values.text(keys::SKILL).is_empty(), "SKILL", &values.text(keys::SKILL).to_ascii_uppercase());
    for (key, words) in TILE_NUMBERS {
        add(values.number(key).is_some(), words[0], &values.number(key).unwrap_or(0));
    }
    text + tile.kept.text(FACING_LINES) + tile.kept.text(OTHER_LINES) + &line(indent, "$END", "")
}

fn section(word: &str, lines: &str) -> String {
    format!("\n{word}\n{lines}$END\n")
}

fn line(indent: &str, word: &str, value: impl Display) -> String {
    format!("{indent}{word} {value}").trim_ascii_end().to_owned() + "\n"
}

fn word_of(skill: Skill) -> String {
    skill.name().to_ascii_uppercase()
}
