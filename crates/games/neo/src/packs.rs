//! Packs and their groups: which levels they hold, and in what order.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use lemmus_files::names::join;
use lemmus_files::{Error, Files, FormatError, FormatResult, Result, limits};
use lemmus_library::folder_title;

use crate::level;
use crate::syntax::{self, Section};

/// What the levels of one group have in common.
#[derive(Clone, Debug, Default)]
pub struct GroupInfo {
    pub pack: String,
    pub name: String,
    /// The names of the groups that it lies in and its own, with `/` between them.
    pub rank: String,
    /// The nearest folders that have a `music.nxmi` and a `postview.nxmi`.
    pub music_folder: Option<Files>,
    pub remarks_folder: Option<Files>,
    /// How many levels come before the first of those that share its rotation of music.
    pub rotation_start: usize,
}

pub struct LevelGroup {
    pub info: Arc<GroupInfo>,
    /// Those of its own levels, from the folder that was searched.
    pub paths: Vec<String>,
    /// Otherwise they go by title.
    pub is_ordered: bool,
    /// How many levels come before its own in the order of play.
    pub start: usize,
}

/// The groups in a folder in the order of play, in which a group's own levels follow its groups. The folder is one
/// pack, or else it holds packs.
pub fn groups_in(folder: &Files, is_pack: bool) -> Vec<Result<LevelGroup>> {
    let mut search = GroupSearch { seen: HashSet::new(), levels: 0, found: Vec::new() };
    let top =
        GroupName { folder: String::new(), name: if is_pack { folder_title(folder) } else { String::new() }, is_pack };
    search.enter(folder, "", top, &GroupInfo::default(), 0);
    search.found
}

/// The title in a folder's `info.nxmi`.
fn title_of(folder: &Files) -> Option<String> {
    let title = folder.parse("info.nxmi", |bytes| syntax::parse(bytes, |top| Ok(top.text("TITLE").to_owned())));
    title.ok().filter(|title| !title.is_empty())
}

struct GroupName {
    folder: String,
    name: String,
    is_pack: bool,
}

struct GroupContents {
    groups: Vec<GroupName>,
    levels: Vec<String>,
    is_ordered: bool,
    is_pack: bool,
}

struct GroupSearch {
    seen: HashSet<PathBuf>,
    levels: usize,
    found: Vec<Result<LevelGroup>>,
}

impl GroupSearch {
    fn enter(&mut self, folder: &Files, path: &str, member: GroupName, outer: &GroupInfo, depth: usize) {
        if self.seen.len() + self.levels + self.found.len() > limits::ENTRIES || !self.seen.insert(folder.identity()) {
            return;
        }
        let contents = match contents(folder, depth) {
            Ok(contents) => contents,
            Err(error) => return self.found.push(Err(error)),
        };
        let mut info = GroupInfo { name: member.name, ..outer.clone() };
        if member.is_pack || contents.is_pack {
            info.name = title_of(folder).unwrap_or_else(|| info.name.replace('_', " "));
            (info.pack, info.rotation_start) = (info.name.clone(), self.levels);
        }
        info.rank = join(&outer.rank, &info.name.replace('/', "-"));
        if folder.contains("music.nxmi") {
            (info.music_folder, info.rotation_start) = (Some(folder.clone()), self.levels);
        }
        if folder.contains("postview.nxmi") {
            info.remarks_folder = Some(folder.clone());
        }
        for group in contents.groups {
            match folder.within(&group.folder).zip(folder.spelling(&group.folder)) {
                Some((inner, spelled)) => {
                    let group = GroupName { is_pack: depth == 0 && !member.is_pack, ..group };
                    self.enter(&inner, &join(path, &spelled), group, &info, depth + 1);
                }
                None => self
                    .found
                    .push(Err(folder.blame(&group.folder, "levels.nxmi names this folder, but it is missing"))),
            }
        }
        let paths: Vec<_> = contents.levels.iter().map(|name| join(path, name)).collect();
        let start = self.levels;
        self.levels += paths.len();
        self.found.push(Ok(LevelGroup { info: Arc::new(info), paths, is_ordered: contents.is_ordered, start }));
    }
}

fn contents(folder: &Files, depth: usize) -> Result<GroupContents> {
    if depth > limits::FOLDER_DEPTH {
        return Err(Error::new(folder, format!("groups are searched only {} deep", limits::FOLDER_DEPTH)));
    } else if folder.contains("levels.nxmi") {
        return folder.parse("levels.nxmi", |bytes| syntax::parse(bytes, |top| listed(top, folder)));
    }
    let mut entries = folder.list()?;
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    let mut contents = GroupContents { groups: Vec::new(), levels: Vec::new(), is_ordered: false, is_pack: false };
    for entry in entries {
        if entry.is_folder {
            contents.groups.push(GroupName { folder: entry.name.clone(), name: entry.name, is_pack: false });
        } else if level::is_named_as_level(&entry.name) {
            contents.levels.push(entry.name);
        }
    }
    Ok(contents)
}

fn listed(top: Section, folder: &Files) -> FormatResult<GroupContents> {
    if top.is_empty() {
        return Err(FormatError::new("it is empty; delete it to have all the levels of its folder listed"));
    }
    let member = |group: Section| {
        let name = group.text(group.key_or("NAME", "FOLDER")).to_owned();
        GroupName { folder: group.text("FOLDER").to_owned(), name, is_pack: false }
    };
    let names = top.texts("LEVEL").into_iter().filter(|name| !name.is_empty()).take(lemmus_library::limits::LEVELS);
    Ok(GroupContents {
        groups: top.sections_or("GROUP", "RANK").take(lemmus_library::limits::LEVELS).map(member).collect(),
        levels: names.map(|name| folder.spelling(&name).unwrap_or(name)).collect(),
        is_ordered: true,
        is_pack: top.has("BASE"),
    })
}
