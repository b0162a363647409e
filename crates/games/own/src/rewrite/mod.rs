//! Changing a level's file only where the level has changed, so that its comments and layout stay.

mod lists;
mod pairing;
mod tables;

use std::collections::HashMap;

use toml_edit::{DocumentMut, Table};

use lemmus_library::document::{Document, Shape};

use crate::settings::SOLUTION;
use crate::{parse_with, write};
use lemmus_files::text;

/// The text of `new`, as like as it can be to `file`, which holds `old`.
pub fn rewrite(file: &[u8], old: &Document, new: &Document) -> String {
    let source = text::decode(file).unwrap_or_default();
    let mut text = revised(&source, old, new).filter(|text| holds(text, new)).unwrap_or_else(|| write(new));
    let solutions = old.talismans.iter().map(|challenge| challenge.text(SOLUTION)).chain(old.solution.as_deref());
    keep_comments(&source, &Vec::from_iter(solutions).join("\n"), &mut text);
    if file.windows(2).any(|pair| pair == b"\r\n") { text.replace('\n', "\r\n") } else { text }
}

fn revised(source: &str, old: &Document, new: &Document) -> Option<String> {
    let mut document: DocumentMut = source.parse().ok()?;
    let keys_before = document.len();
    let mut old_settings = write::settings(old);
    if old.rules != new.rules {
        // The file may have come to its quirks from another set of rules, so neither key can be left as it is.
        old_settings.extend([("rules", ""), ("quirks", "")]);
    }
    tables::update_keys(document.as_table_mut(), &old_settings, &write::settings(new));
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

fn holds(text: &str, level: &Document) -> bool {
    let read_file = |name: &str| {
        let png = level.terrain.iter().find_map(|piece| match &piece.shape {
            Shape::Picture { picture, .. } if picture.file.as_deref() == Some(name) => Some(picture.png().to_vec()),
            _ => None,
        });
        png.ok_or_else(String::new)
    };
    parse_with(text.as_bytes(), &read_file).is_ok_and(|read| read == *level)
}

/// A line of comment that has lost its place, with the key below it, goes to the end. Those of the old solution go with it.
fn keep_comments(source: &str, old_solution: &str, text: &mut String) {
    let comments = |text| str::lines(text).map(str::trim).filter(|line| line.starts_with('#'));
    let mut kept: HashMap<_, isize> = HashMap::new();
    for line in comments(text).chain(comments(old_solution)) {
        *kept.entry(line).or_default() += 1;
    }
    let is_lost = |line: &_| *kept.entry(*line).and_modify(|left| *left -= 1).or_insert(-1) < 0;
    let lost: Vec<_> = comments(source).filter(is_lost).collect();
    if !lost.is_empty() {
        *text = format!("{}\n\n{}\n", text.trim_end(), lost.join("\n"));
    }
}
