//! Changing the keys of one table, with their spelling and spacing kept.

use toml_edit::{InlineTable, Item, TableLike, Value};

use crate::read::plain;

/// Sets the keys in which `new` differs from `old`.
pub fn update_keys(written: &mut dyn TableLike, old: &InlineTable, new: &InlineTable) {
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
        Item::Table(table) => update_keys(table, old, new),
        _ => {}
    }
}

pub fn update_inline(written: &mut InlineTable, old: &InlineTable, new: &InlineTable) {
    let keys = |table: &InlineTable| table.iter().map(|(key, _)| key.to_owned()).collect::<Vec<_>>();
    let keys_before = keys(written);
    update_keys(written, old, new);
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
pub fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(written, _)| written).find(|written| plain(written) == key).unwrap_or(key).to_owned()
}

fn is_same(one: &Value, other: &Value) -> bool {
    one.to_string() == other.to_string()
}
