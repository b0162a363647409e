//! Telling which entry of a list has become which, so that each keeps its comments.

use std::collections::{HashMap, VecDeque};

use toml_edit::InlineTable;

/// For each new entry, the old one that it comes from, if any.
pub fn origins(old: &[InlineTable], new: &[InlineTable]) -> Vec<Option<usize>> {
    let mut unclaimed: HashMap<String, VecDeque<usize>> = HashMap::new();
    for (index, entry) in old.iter().enumerate() {
        unclaimed.entry(entry.to_string()).or_default().push_back(index);
    }
    let mut origins: Vec<_> = new.iter().map(|entry| unclaimed.get_mut(&entry.to_string())?.pop_front()).collect();

    let mut changed: Vec<_> = unclaimed.into_values().flatten().map(|index| (index, words(&old[index]))).collect();
    changed.sort_unstable();
    let mut next_in_line = 0;
    for (origin, entry) in origins.iter_mut().zip(new) {
        if origin.is_none() {
            let words = words(entry);
            // Of equally good ones, the last is taken, so the list is read backwards.
            let of_its_kind = changed.iter().enumerate().rev().filter(|(_, (_, old))| old.first() == words.first());
            let scored = of_its_kind.map(|(place, (index, old))| {
                let shared = old.iter().zip(&words).skip(1).filter(|(old, new)| old == new).count();
                (shared + 2 * usize::from(*index == next_in_line), place)
            });
            let best = scored.filter(|&(score, _)| score >= 2).max_by_key(|&(score, _)| score);
            *origin = best.map(|(_, place)| changed.remove(place).0);
        }
        next_in_line = origin.map_or(next_in_line, |index| index + 1);
    }
    origins
}

/// Its kind, and then its numbers, keys and names.
fn words(entry: &InlineTable) -> Vec<String> {
    let text = entry.to_string();
    text.split([' ', ',', '=', '[', ']', '{', '}']).filter(|word| !word.is_empty()).map(String::from).collect()
}
