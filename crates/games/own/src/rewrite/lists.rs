//! Rewriting the terrain, the objects, the placed lemmings or the challenges.
//!
//! The comments above an entry move with it, and outlast it, since they often head a whole group. One at the end of
//! its line is about it alone, and goes when it does.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, RawString, Table, Value};

use super::pairing;
use super::tables::{spelling, update_inline, update_keys};

const NEW_LINE: &str = "\n    ";

pub fn update(document: &mut Table, key: &str, old: &[InlineTable], new: &[InlineTable]) {
    let origins = pairing::origins(old, new);
    let keeps_order = origins.iter().copied().eq((0..old.len()).map(Some));
    let pairs = origins.iter().zip(new).filter_map(|(&origin, new)| Some((origin?, new)));
    let name = spelling(document, key);
    if !document.contains_key(&name) && !new.is_empty() {
        document.insert(&name, Item::Value(Array::new().into()));
        if let Some(mut key) = document.key_mut(&name) {
            key.leaf_decor_mut().set_prefix("\n");
        }
    }
    match document.get_mut(&name) {
        Some(Item::Value(Value::Array(list))) => {
            for (origin, new) in pairs {
                if let Some(Value::InlineTable(written)) = list.get_mut(origin) {
                    update_inline(written, &old[origin], new);
                }
            }
            if !keeps_order {
                rearrange_lines(list, &origins, new);
            }
        }
        Some(Item::ArrayOfTables(list)) => {
            for (origin, new) in pairs {
                if let Some(written) = list.get_mut(origin) {
                    update_keys(written, &old[origin], new);
                }
            }
            rearrange_headings(list, &origins, new);
        }
        _ => {}
    }
}

/// An entry of a list in square brackets.
struct ListLine {
    /// From the end of the line before, to the entry.
    above: String,
    value: Value,
    /// From its comma to the end of its line.
    remark: String,
}

fn rearrange_lines(list: &mut Array, origins: &[Option<usize>], new: &[InlineTable]) {
    let mut values: Vec<_> = list.iter().cloned().collect();
    let mut gaps: Vec<_> = values.iter().map(|value| text_of(value.decor().prefix())).collect();
    let mut last_gap = text_of(Some(list.trailing()));
    if let Some(last) = values.last_mut().filter(|_| !list.trailing_comma()) {
        last_gap.insert_str(0, &text_of(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    gaps.push(last_gap);
    let (remarks, mut aboves): (Vec<_>, Vec<_>) = gaps.iter().map(|gap| split_gap(gap)).unzip();
    let indent = aboves.first().filter(|_| !values.is_empty()).and_then(|above| Some(&above[above.rfind('\n')?..]));
    let indent = indent.unwrap_or(NEW_LINE).to_owned();
    for gone in (0..values.len()).filter(|&index| !origins.contains(&Some(index))) {
        let comments = aboves[gone].rsplit_once('\n').map_or("", |(comments, _)| comments).to_owned();
        aboves[gone + 1].insert_str(0, &comments);
    }

    list.clear();
    let mut remark = remarks[0].clone();
    for (origin, new) in origins.iter().zip(new) {
        let mut line = match origin.filter(|&index| index < values.len()) {
            Some(index) => ListLine {
                above: aboves[index].clone(),
                value: values[index].clone(),
                remark: remarks[index + 1].clone(),
            },
            None => ListLine { above: indent.clone(), value: new.clone().into(), remark: String::new() },
        };
        line.value.decor_mut().set_prefix(std::mem::replace(&mut remark, line.remark) + &line.above);
        list.push_formatted(line.value);
    }
    list.set_trailing_comma(!new.is_empty());
    list.set_trailing(remark + aboves[values.len()].trim_end_matches([' ', '\t']));
}

/// The rest of one line, and what follows. Entries that shared a line get one each.
fn split_gap(gap: &str) -> (String, String) {
    let (remark, above) = gap.find('\n').map_or(("", NEW_LINE), |end| gap.split_at(end));
    (remark.into(), above.into())
}

fn rearrange_headings(list: &mut ArrayOfTables, origins: &[Option<usize>], new: &[InlineTable]) {
    let mut tables: Vec<_> = list.iter().cloned().collect();
    for gone in (0..tables.len().saturating_sub(1)).filter(|&index| !origins.contains(&Some(index))) {
        let [comments, own] = [gone, gone + 1].map(|index| text_of(tables[index].decor().prefix()));
        if comments.contains('#') {
            tables[gone + 1].decor_mut().set_prefix(comments + own.trim_start_matches('\n'));
        }
    }
    list.clear();
    for (place, (origin, new)) in origins.iter().zip(new).enumerate() {
        let mut table = origin.and_then(|index| tables.get(index)).cloned().unwrap_or_else(|| new.clone().into_table());
        // Headings are written in the order of their positions, whatever their order in the list.
        table.set_position(tables.get(place).or(tables.last()).and_then(Table::position));
        list.push(table);
    }
}

fn text_of(space: Option<&RawString>) -> String {
    space.and_then(RawString::as_str).unwrap_or_default().to_owned()
}
