//! Changing a manifest that a designer may have written, with their comments and their game's own keys kept.

use std::collections::HashMap;

use lemmus_files::{FormatError, FormatResult};
use lemmus_library::{ManifestRank, PackManifest};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, RawString, Table, Value};

/// The comments above a level's name, each a whole line, and the one after it.
type Remarks = HashMap<String, (String, String)>;

/// Makes the changes in `text` that lead from `old` to `new`.
pub(crate) fn changed(text: &str, old: &PackManifest, new: &PackManifest) -> FormatResult<String> {
    if !text.trim().is_empty() {
        PackManifest::read(text.as_bytes())?;
    }
    let mut document: DocumentMut = text.parse().map_err(|error| FormatError::new(format!("{error}")))?;
    // Version 1 allowed its keys in any letter case.
    document.retain(|key, _| key == "version" || !key.eq_ignore_ascii_case("version"));
    set(&mut document, "version", i64::from(PackManifest::VERSION).into());
    for (key, old, new) in [("title", &old.title, &new.title), ("author", &old.author, &new.author)] {
        if old != new || !new.is_empty() && !document.contains_key(key) {
            set(&mut document, key, new.into());
        }
    }
    if old.ranks != new.ranks {
        let written = document.remove("ranks").and_then(|ranks| ranks.into_array_of_tables().ok()).unwrap_or_default();
        document.insert("ranks", rank_tables(&written, &new.ranks).into());
    }
    Ok(document.to_string())
}

fn set(table: &mut Table, key: &str, mut value: Value) {
    if let Some(old) = table.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    table[key] = value.into();
}

fn rank_tables(written: &ArrayOfTables, ranks: &[ManifestRank]) -> ArrayOfTables {
    fn name_of(table: &Table) -> &str {
        table.get("name").and_then(Item::as_str).unwrap_or_default()
    }
    let remarks = remarks_in(written);
    let mut tables = ArrayOfTables::new();
    for (index, rank) in ranks.iter().enumerate() {
        let renamed = || written.get(index).filter(|table| ranks.iter().all(|rank| rank.name != name_of(table)));
        let mut table =
            written.iter().find(|it| name_of(it) == rank.name).or_else(renamed).cloned().unwrap_or_default();
        table.set_position(None);
        set(&mut table, "name", (&rank.name).into());
        set(&mut table, "levels", level_list(&rank.levels, &remarks).into());
        tables.push(table);
    }
    tables
}

fn level_list(names: &[String], remarks: &Remarks) -> Array {
    let (mut list, mut after_last) = (Array::new(), "");
    for name in names {
        let (above, after) = remarks.get(&ManifestRank::key(name)).map_or(("", ""), |(above, after)| (above, after));
        list.push_formatted(Value::from(name).decorated(format!("{after_last}\n{above}    "), ""));
        after_last = after;
    }
    if !list.is_empty() {
        list.set_trailing_comma(true);
        list.set_trailing(format!("{after_last}\n"));
    }
    list
}

/// The parser hangs a comment that ends one line on the value of the next.
fn remarks_in(ranks: &ArrayOfTables) -> Remarks {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let mut remarks = Remarks::new();
    for list in ranks.iter().filter_map(|rank| rank.get("levels")?.as_array()) {
        // What stands before each name, and then after the last.
        let mut gaps: Vec<_> = list.iter().map(|name| text(name.decor().prefix())).collect();
        gaps.push(text(list.iter().last().and_then(|last| last.decor().suffix())) + &text(Some(list.trailing())));
        for (name, gaps) in list.iter().zip(gaps.windows(2)) {
            let above = gaps[0].lines().skip(1).filter(|line| line.contains('#')).map(|line| format!("{line}\n"));
            let after = gaps[1].lines().next().filter(|line| line.contains('#')).unwrap_or_default();
            remarks.insert(ManifestRank::key(name.as_str().unwrap_or_default()), (above.collect(), after.to_owned()));
        }
    }
    remarks
}

#[cfg(test)]
mod tests {
    use super::*;

    const WRITTEN: &str = "\
# Ann's pack
version = 1
title = \"Old\" # for now
rules = \"original\"

# The easy ones
[[ranks]]
name = \"Easy\"
levels = [
    # An opener
    \"a.lvl\", # short
    \"b.lvl\" # long
]

[[ranks]]
name = \"Hard\"
levels = []

[files.\"a.lvl\"]
set-offset = 10
";

    #[test]
    fn comments_travel_with_their_levels_and_ranks_and_a_games_keys_stay() {
        let old = PackManifest::read(WRITTEN.as_bytes()).unwrap().unwrap();
        let mut new = PackManifest { title: "New \"one\"".into(), author: "Ann".into(), ..old.clone() };
        new.ranks[1].levels = vec![new.ranks[0].levels.remove(0)];
        new.ranks[0].name = "Gentle".into();
        let text = changed(WRITTEN, &old, &new).unwrap();
        assert_eq!(PackManifest::read(text.as_bytes()).unwrap(), Some(new));
        for kept in [
            "# Ann's pack\nversion = 2\n",
            " # for now\nrules = \"original\"",
            "# The easy ones\n[[ranks]]\nname = \"Gentle\"\nlevels = [\n    \"b.lvl\", # long\n]",
            "name = \"Hard\"\nlevels = [\n    # An opener\n    \"a.lvl\", # short\n]",
            "[files.\"a.lvl\"]\nset-offset = 10",
        ] {
            assert!(text.contains(kept), "{kept}\nis not in\n{text}");
        }
    }

    #[test]
    fn a_file_that_has_been_damaged_or_is_too_new_is_not_written_over() {
        let manifest = PackManifest::default();
        for text in ["version = 2\ntitle = ", "version = 3"] {
            assert!(changed(text, &manifest, &manifest).is_err());
        }
    }
}
