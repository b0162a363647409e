//! Changing a level's file only where the level has changed, so that its comments and layout stay.

mod lists;
mod pairing;

use std::collections::HashMap;

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::read::plain;
use super::{Level, Shape, parse_with, write};
use crate::text;

/// The text of `new`, as like as it can be to `file`, which holds `old`.
pub fn rewrite(file: &[u8], old: &Level, new: &Level) -> String {
    let source = text::decode(file).unwrap_or_default();
    let mut text = revised(&source, old, new).filter(|text| holds(text, new)).unwrap_or_else(|| write(new));
    keep_comments(&source, &mut text);
    if file.windows(2).any(|pair| pair == b"\r\n") { text.replace('\n', "\r\n") } else { text }
}

fn revised(source: &str, old: &Level, new: &Level) -> Option<String> {
    let mut document: DocumentMut = source.parse().ok()?;
    let keys_before = document.len();
    let mut old_settings = write::settings(old);
    if old.quirks != new.quirks {
        // The file may have come to its quirks from another set of rules, so neither key can be left as it is.
        old_settings.extend([("rules", ""), ("quirks", "")]);
    }
    update(document.as_table_mut(), &old_settings, &write::settings(new));
    if document.len() > keys_before {
        put_lists_last(&mut document);
    }
    for ((key, old), (_, new)) in write::lists(old).into_iter().zip(write::lists(new)) {
        lists::update(&mut document, key, &old, &new);
    }
    Some(document.to_string())
}

fn put_lists_last(table: &mut Table) {
    table.sort_values_by(|_, one, _, other| one.is_array().cmp(&other.is_array()));
}

/// Sets the keys in which `new` differs from `old`.
fn update(written: &mut dyn TableLike, old: &InlineTable, new: &InlineTable) {
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        written.remove(&spelling(written, key));
    }
    for (key, value) in new.iter().filter(|&(key, value)| !old.get(key).is_some_and(|old| is_same(old, value))) {
        let name = spelling(written, key);
        match (written.get_mut(&name), old.get(key), value) {
            (Some(item), Some(Value::InlineTable(old)), Value::InlineTable(new)) => update_item(item, old, new),
            (Some(Item::Value(written)), ..) => set(written, value),
            _ => drop(written.insert(&name, Item::Value(value.clone()))),
        }
    }
}

fn update_item(item: &mut Item, old: &InlineTable, new: &InlineTable) {
    match item {
        Item::Value(Value::InlineTable(table)) => update_inline(table, old, new),
        Item::Table(table) => update(table, old, new),
        _ => {}
    }
}

fn update_inline(written: &mut InlineTable, old: &InlineTable, new: &InlineTable) {
    let keys = |table: &InlineTable| table.iter().map(|(key, _)| key.to_owned()).collect::<Vec<_>>();
    let keys_before = keys(written);
    update(written, old, new);
    // The space before the closing brace belongs to the last value.
    let mut bare = written.clone();
    bare.decor_mut().clear();
    if keys(written) != keys_before && !bare.to_string().contains('\n') {
        written.fmt();
    }
}

/// Keeps what is round a value, and if it is a list that stays as long, what is round each of its parts.
fn set(written: &mut Value, value: &Value) {
    match (written, value) {
        (Value::Array(written), Value::Array(parts)) if written.len() == parts.len() => {
            written.iter_mut().zip(parts).for_each(|(written, part)| set(written, part));
        }
        (written, _) => {
            let decor = written.decor().clone();
            *written = value.clone();
            *written.decor_mut() = decor;
        }
    }
}

/// How the file spells a key, if it has it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(written, _)| written).find(|written| plain(written) == key).unwrap_or(key).to_owned()
}

fn is_same(one: &Value, other: &Value) -> bool {
    one.to_string() == other.to_string()
}

fn holds(text: &str, level: &Level) -> bool {
    let read_file = |name: &str| {
        let png = level.terrain.iter().find_map(|piece| match &piece.shape {
            Shape::Picture { picture, .. } if picture.file.as_deref() == Some(name) => Some(picture.png().to_vec()),
            _ => None,
        });
        png.ok_or_else(String::new)
    };
    parse_with(text.as_bytes(), &read_file).is_ok_and(|read| read == *level)
}

/// A line of comment that has lost its place, with the key below it, goes to the end.
fn keep_comments(source: &str, text: &mut String) {
    let comments = |text| str::lines(text).map(str::trim).filter(|line| line.starts_with('#'));
    let mut kept: HashMap<_, isize> = HashMap::new();
    comments(text).for_each(|line| *kept.entry(line).or_default() += 1);
    let is_lost = |line: &_| *kept.entry(*line).and_modify(|left| *left -= 1).or_insert(-1) < 0;
    let lost: Vec<_> = comments(source).filter(is_lost).collect();
    if !lost.is_empty() {
        *text = format!("{}\n\n{}\n", text.trim_end(), lost.join("\n"));
    }
}
