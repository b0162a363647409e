//! Carrying numbers, words and flags over by their keys.

use std::mem::discriminant;

use lemmus_engine::{Skill, Stock};
use lemmus_library::DocumentFormat;
use lemmus_library::document::{Document, Property, PropertyKind, Subject, Value, keys};

use crate::losses::Losses;
use crate::original::{Mapping, Original};

/// Each stands in for the others where they are lacking.
const ALIKE: [&[&str]; 2] = [&[keys::HINT, keys::TEXT_BEFORE], &["bomber", "imploder", "exploder"]];
/// How something is drawn, which each game's gadgets settle for themselves.
const LAYERS: [&str; 2] = [keys::NO_OVERWRITE, keys::ONLY_ON_TERRAIN];

/// A setting of the original.
pub struct OldSetting {
    pub property: Property,
    pub value: Value,
    /// Whether the level would miss it.
    pub counts: bool,
}

pub fn of(original: &Original, subject: Subject) -> Vec<OldSetting> {
    let (Original { format, document, .. }, blank) = (original, original.format.blank());
    let setting = |property: Property| {
        let value = document.get(subject, property.key);
        let is_nothing =
            matches!(value, Value::Unset | Value::Switch(false) | Value::Stock(Stock::NONE)) || value == "".into();
        let is_usual = subject == Subject::Level && value == blank.get(subject, property.key);
        OldSetting { counts: !is_nothing && !is_usual && !LAYERS.contains(&property.key), property, value }
    };
    format.properties(document, subject).into_iter().map(setting).collect()
}

/// The level's settings, in the terms of a format that has these.
pub fn of_level(original: &Original, wanted: &[Property], mapping: Mapping) -> Vec<OldSetting> {
    let (mut settings, document) = (of(original, Subject::Level), &original.document);
    let has = |key: &str| wanted.iter().any(|property| property.key == key);
    // The map has been settled before these, and the tiles stand for what chooses among tiles.
    let chooses_look = |it: &Property| matches!(it.kind, PropertyKind::Choice(_)) && it.key != keys::SKILL;
    settings.retain(|it| ![keys::WIDTH, keys::HEIGHT].contains(&it.property.key) && !chooses_look(&it.property));
    for OldSetting { property, value, counts } in &mut settings {
        let number = value.number();
        let (key, new) = match property.key {
            keys::VIEW => (keys::VIEW, number.map(|x| i64::from(mapping.length(x as i32) + mapping.shift.x))),
            keys::VIEW_Y => (keys::VIEW_Y, number.map(|y| i64::from(mapping.length(y as i32) + mapping.shift.y))),
            keys::RELEASE_RATE if !has(keys::RELEASE_RATE) => (keys::INTERVAL, number.map(|rate| (99 - rate) / 2 + 4)),
            keys::INTERVAL if !has(keys::INTERVAL) => (keys::RELEASE_RATE, number.map(|frames| 99 - 2 * (frames - 4))),
            keys::MINUTES => (keys::SECONDS, document.seconds.map(i64::from)),
            keys::SECONDS if has(keys::MINUTES) => (keys::MINUTES, number.map(|seconds| (seconds + 59) / 60)),
            _ => continue,
        };
        *counts |= key == keys::SECONDS;
        (property.key, property.kind, *value) = (key, PropertyKind::Number(0..=0), new.into());
    }
    settings
}

/// `whose` starts a sentence, as in "The level's".
pub fn carry(
    settings: &[OldSetting],
    whose: &str,
    (format, document, subject): (&dyn DocumentFormat, &mut Document, Subject),
    losses: &mut Losses,
) {
    let properties = format.properties(document, subject);
    let find =
        |key: &str, old: &Property| properties.iter().find(|new| new.key == key && are_of_a_kind(&new.kind, &old.kind));
    for OldSetting { property: old, value, counts } in settings.iter().filter(|it| !LAYERS.contains(&it.property.key)) {
        let stand_ins = ALIKE.iter().filter(|keys| *counts && keys.contains(&old.key)).flat_map(|keys| keys.iter());
        let label = old.label.to_lowercase();
        let Some(new) = [&old.key].into_iter().chain(stand_ins).find_map(|key| find(key, old)) else {
            if *counts {
                losses.add(match Skill::from_name(old.key).filter(|_| subject == Subject::Level) {
                    Some(skill) => format!("There is no {skill} in {}.", format.title()),
                    None => format!("{whose} setting \"{label}\" is lost."),
                });
            }
            continue;
        };
        let value = match (&new.kind, value) {
            // No limit comes nearest to the highest.
            (PropertyKind::Number(range), Value::Unset) if new.key == keys::MINUTES => &Value::Number(*range.end()),
            (PropertyKind::Number(_), Value::Unset) => continue,
            (PropertyKind::Text { columns, lines: 2.. }, _) => &wrapped(value.text(), *columns).as_str().into(),
            (PropertyKind::Stock { .. }, Value::Stock(Stock::NONE)) => continue,
            _ => value,
        };
        format.set(document, subject, new, value);
        let is_empty = |value: &Value| matches!(value, Value::Unset | Value::Switch(false)) || *value == "".into();
        let now = document.get(subject, new.key);
        if now != *value && !(is_empty(&now) && is_empty(value)) {
            losses.add(match (&now, value) {
                (Value::Number(now), Value::Number(was)) => {
                    format!("{whose} \"{}\" is {now}, and not {was}.", new.label.to_lowercase())
                }
                _ => format!("{whose} \"{label}\" is cut to what {} allows.", format.title()),
            });
        }
    }
}

fn are_of_a_kind(one: &PropertyKind, other: &PropertyKind) -> bool {
    let is_number = |kind: &PropertyKind| matches!(kind, PropertyKind::Number(_) | PropertyKind::OptionalNumber(_));
    discriminant(one) == discriminant(other) || is_number(one) && is_number(other)
}

fn wrapped(text: &str, columns: usize) -> String {
    let mut lines = Vec::new();
    for paragraph in text.trim().lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && line.chars().count() + word.chars().count() > columns {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line = format!("{line}{word} ");
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
