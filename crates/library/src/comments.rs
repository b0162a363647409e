//! Changing a TOML file that a person may have written, with their comments and layout kept.

use toml_edit::{Decor, DocumentMut, Item, Table, TableLike, TomlError};

/// Makes the changes in `written` that lead from `before` to `after`. Those two are as the program would write them.
pub fn apply_changes(written: &str, before: &str, after: &str) -> Result<String, TomlError> {
    let mut document: DocumentMut = written.parse()?;
    let (before, after): (DocumentMut, DocumentMut) = (before.parse()?, after.parse()?);
    let mut orphans = String::new();
    change(document.as_table_mut(), before.as_table(), after.as_table(), &mut orphans);
    Ok(format!("{document}{orphans}"))
}

/// `orphans` gathers the comments of keys that are removed.
fn change(written: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike, orphans: &mut String) {
    for (name, _) in before.iter().filter(|(name, _)| !after.contains_key(name)) {
        let name = spelling(written, name);
        orphans.extend(written.key(&name).map(|key| comments_in(key.leaf_decor())));
        orphans.extend(written.remove(&name).as_ref().and_then(Item::as_value).map(|value| comments_in(value.decor())));
    }
    for (name, new) in after.iter() {
        let old = before.get(name);
        let name = spelling(written, name);
        if let Some(new) = new.as_table_like() {
            let (nothing, mut fresh) = (Table::new(), Table::new());
            let old = old.and_then(Item::as_table_like).unwrap_or(&nothing);
            // A table with nothing of its own gets no heading.
            fresh.set_implicit(true);
            if let Some(table) = written.entry(&name).or_insert(fresh.into()).as_table_like_mut() {
                change(table, old, new, orphans);
            }
        } else if old.is_none_or(|old| old.to_string() != new.to_string()) {
            let place = written.entry(&name).or_insert(new.clone());
            let mut new = new.clone();
            if let Some((value, replaced)) = new.as_value_mut().zip(place.as_value()) {
                *value.decor_mut() = replaced.decor().clone();
            }
            *place = new;
        }
    }
}

/// The names of actions are read in any letter case.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|(known, _)| known).find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name).into()
}

fn comments_in(decor: &Decor) -> String {
    let texts = [decor.prefix(), decor.suffix()].into_iter().filter_map(|text| text?.as_str());
    texts.flat_map(str::lines).filter(|line| line.contains('#')).map(|line| format!("{}\n", line.trim())).collect()
}
