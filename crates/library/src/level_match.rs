//! Which of some levels a replay most likely means.

use std::cmp::Reverse;
use std::path::Path;

use lemmus_files::names::{slug, split};
use lemmus_files::text::folded;

use crate::index::{Index, Key};
use crate::level::{Fingerprint, LevelEntry};
use crate::replay_file::ReplayFile;
use crate::replay_format::LevelReference;

/// What a level has in common with the one that a replay means. The surest is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Content,
    NativeName,
    /// Its title, or the last part of its native name.
    Name,
}

pub(crate) struct LevelMatch<'a> {
    pub level: &'a LevelEntry,
    pub likeness: Likeness,
    /// Another level that fits just as well, and plays differently.
    pub rival: Option<&'a LevelEntry>,
}

/// `is_beside` says that the levels are those in the replay's own folder.
pub(crate) fn best<'a>(
    index: &'a Index,
    file: &ReplayFile,
    content: Option<Fingerprint>,
    is_beside: bool,
) -> Option<LevelMatch<'a>> {
    let wanted = &file.parsed.level;
    let name = wanted.title.as_deref().or(wanted.native_name.as_deref().map(|path| split(path).1)).map(folded);
    let own_file = Path::new(&file.name).file_stem().filter(|_| is_beside).map(|stem| slug(&stem.to_string_lossy()));
    let keys = [
        wanted.id.clone().map(Key::Id),
        own_file.clone().map(Key::File),
        name.clone().map(Key::Name),
        content.map(Key::Content),
    ];

    let mut ranked = Vec::new();
    for level in keys.iter().flatten().flat_map(|key| index.with_key(key)) {
        let native = level.native_name.as_ref().filter(|native| native.extension == file.format.extension());
        let has_name = match (&wanted.title, native) {
            (_, None) if wanted.native_name.is_some() => false,
            (Some(_), _) => Some(folded(&level.title)) == name,
            (None, native) => native.is_some_and(|native| Some(folded(split(&native.name).1)) == name),
        };
        let likeness = if file.parsed.rules.as_ref().is_some_and(|rules| rules.name != level.rules.name) {
            continue;
        } else if Some(level.fingerprint) == content {
            Likeness::Content
        } else if native.is_some_and(|native| Some(&native.name) == wanted.native_name.as_ref()) {
            Likeness::NativeName
        } else if has_name {
            Likeness::Name
        } else {
            continue;
        };
        let shares_file_name = own_file == Some(slug(split(&level.id).1));
        let signs = (
            wanted.id.as_ref() == Some(&level.id),
            shared_details(wanted, level),
            shares_file_name,
            has_name,
            shared_folders(wanted, level),
        );
        ranked.push(((likeness, Reverse(signs), native.map(|native| native.precedence)), level));
    }

    let &(rank, level) = ranked.iter().min_by_key(|(rank, _)| *rank)?;
    let rival = ranked.iter().find(|(other_rank, other)| *other_rank == rank && other.fingerprint != level.fingerprint);
    Some(LevelMatch { level, likeness: rank.0, rival: rival.map(|&(_, rival)| rival) })
}

/// Whether the pack, the title and the version are those that the replay gives.
fn shared_details(wanted: &LevelReference, level: &LevelEntry) -> [bool; 3] {
    let (Some(wanted), Some(found)) = (&wanted.details, level.source.details()) else { return [false; 3] };
    let is_same = |one: &str, other: &str| !one.is_empty() && slug(one) == slug(other);
    [is_same(&wanted.pack, &found.pack), is_same(&wanted.title, &found.title), wanted.version == found.version]
}

/// How many parts of two native names are alike, counted from their ends.
fn shared_folders(wanted: &LevelReference, level: &LevelEntry) -> usize {
    let (Some(wanted), Some(native)) = (&wanted.native_name, &level.native_name) else { return 0 };
    wanted.rsplit('/').zip(native.name.rsplit('/')).filter(|(one, other)| one.eq_ignore_ascii_case(other)).count()
}
