//! The campaign's English is in its levels' files, and the ids of its translations are made from that.

use std::collections::BTreeSet;

use lemmus_files::names::slug;
use lemmus_library::{Library, Lineages};

use crate::{assert_none, translations};

pub fn is_its_kind(id: &str) -> bool {
    ["rank_", "title_", "hint_", "challenge_"].iter().any(|prefix| id.starts_with(prefix))
}

#[test]
fn every_language_has_each_rank_title_hint_and_challenge_and_no_others() {
    let (library, mut wanted) = (Library::built_in(Lineages::new(vec![Box::new(lemmus_own::Own)])), BTreeSet::new());
    for entry in library.levels() {
        let (level, title) = (library.load(entry).unwrap(), slug(&entry.title));
        wanted.insert(format!("rank_{}", slug(&entry.rank)));
        assert!(wanted.insert(format!("title_{title}")), "two levels would share the words of {title}");
        wanted.extend(level.hint.iter().map(|_| format!("hint_{title}")));
        for challenge in level.start().talismans().iter().filter(|challenge| !challenge.title.is_empty()) {
            wanted.insert(format!("challenge_{title}_{}", slug(&challenge.title)));
        }
    }
    assert_none(translations().flat_map(|language| {
        let found = BTreeSet::from_iter(language.ids().filter(|id| is_its_kind(id)).map(String::from));
        let lacking = wanted.difference(&found).map(|id| format!("{} lacks {id}", language.tag()));
        let unused = found.difference(&wanted).map(|id| format!("{}: nothing uses {id}", language.tag()));
        Vec::from_iter(lacking.chain(unused))
    }));
}
