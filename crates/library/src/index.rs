//! Looking a level up among many, in a time that does not grow with their number.

use std::collections::HashMap;
use std::sync::OnceLock;

use lemmus_files::names::{slug, split};
use lemmus_files::text::{self, folded};

use crate::level::{Fingerprint, LevelEntry};
use crate::listing::Listing;

/// How many levels with one key are looked at.
const MOST_ALIKE: usize = 64;
/// How many names on each side of a mistyped one are compared with it.
const NEIGHBOURS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Id(String),
    Content(Fingerprint),
    /// A folded title, or the folded last part of a native name.
    Name(String),
    /// The slug of the last part of an id, which for a level in a file of its own is that file's name.
    File(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Index {
    pub listing: Listing,
    by_key: OnceLock<HashMap<Key, Vec<usize>>>,
    /// Titles and ids in lower case: sorted, and then spelled backwards and sorted.
    spellings: OnceLock<[Vec<String>; 2]>,
}

impl Index {
    pub fn of(listing: Listing) -> Self {
        Self { listing, by_key: OnceLock::new(), spellings: OnceLock::new() }
    }

    pub fn with_key(&self, key: &Key) -> impl Iterator<Item = &LevelEntry> + use<'_> {
        let numbers = self.by_key.get_or_init(|| by_key(&self.listing.levels)).get(key);
        numbers.into_iter().flatten().take(MOST_ALIKE).map(|&number| &self.listing.levels[number])
    }

    /// The title or id that a mistyped one most likely stands for. A slip leaves a name's start or its end whole, so
    /// the right one is near it in one of the two orders.
    pub fn nearest_name(&self, typed: &str) -> Option<String> {
        let [forwards, backwards] = self.spellings.get_or_init(|| spellings(&self.listing.levels));
        let typed = folded(typed);
        let mut names = around(forwards, &typed).to_vec();
        names.extend(around(backwards, &reversed(&typed)).iter().map(|name| reversed(name)));
        text::nearest(&typed, names.iter().map(String::as_str)).filter(|name| *name != typed).map(str::to_owned)
    }
}

fn by_key(levels: &[LevelEntry]) -> HashMap<Key, Vec<usize>> {
    let mut by_key: HashMap<Key, Vec<usize>> = HashMap::new();
    for (number, level) in levels.iter().enumerate() {
        let native = level.native_name.as_ref().map(|native| Key::Name(folded(split(&native.name).1)));
        let keys = [
            Key::Id(level.id.clone()),
            Key::Content(level.fingerprint),
            Key::Name(folded(&level.title)),
            Key::File(slug(split(&level.id).1)),
        ];
        for key in keys.into_iter().chain(native) {
            let numbers = by_key.entry(key).or_default();
            if numbers.last() != Some(&number) {
                numbers.push(number);
            }
        }
    }
    by_key
}

fn spellings(levels: &[LevelEntry]) -> [Vec<String>; 2] {
    let forwards: Vec<_> = levels.iter().flat_map(|level| [folded(&level.title), folded(&level.id)]).collect();
    let backwards = forwards.iter().map(|name| reversed(name)).collect();
    [forwards, backwards].map(|mut names: Vec<String>| {
        names.sort();
        names.dedup();
        names
    })
}

fn around<'a>(sorted: &'a [String], name: &str) -> &'a [String] {
    let place = sorted.partition_point(|known| known.as_str() < name);
    &sorted[place.saturating_sub(NEIGHBOURS)..sorted.len().min(place + NEIGHBOURS)]
}

fn reversed(name: &str) -> String {
    name.chars().rev().collect()
}
