//! Packs as NeoLemmix opens them: a zip that is unpacked over NeoLemmix's own folder.

use std::collections::{BTreeMap, HashMap};

use lemmus_files::names::{join, split, stem};
use lemmus_files::text::one_line;
use lemmus_files::{Files, Result};
use lemmus_library::{LevelEntry, PackContents, PackFiles, PackLayout, PlaceInPack, portable_name, portable_path};

use crate::collection::ID;
use crate::installation::{Installation, LEVELS_FOLDER};
use crate::source::{NeoSource, TITLE};
use crate::{level, replay, syntax};

const INFO_FILE: &str = "info.nxmi";
/// What a pack or a group may have beside its levels.
const TRIMMINGS: [&str; 6] =
    ["music.nxmi", "postview.nxmi", "logo.png", "background.png", "group_graphic.png", "rank_graphic.png"];
/// What a pack may have beside `levels`.
const MEDIA_FOLDERS: [&str; 4] = ["styles", "music", "sounds", "sound"];

#[derive(Debug)]
pub(crate) struct NeoLayout;

impl PackLayout for NeoLayout {
    fn game(&self) -> &'static str {
        TITLE
    }

    fn takes(&self, level: &LevelEntry) -> bool {
        level.source_as::<NeoSource>().is_some()
    }

    fn title_and_author(&self, level: &LevelEntry) -> Option<(String, String)> {
        let source = level.source_as::<NeoSource>().filter(|source| !source.place.group.pack.is_empty())?;
        let read = |bytes: &[u8]| syntax::parse(bytes, |top| Ok(top.text("AUTHOR").to_owned()));
        let author = own_folder(source).and_then(|folder| folder.parse(INFO_FILE, read).ok());
        Some((source.place.group.pack.clone(), author.unwrap_or_default()))
    }

    fn identify(&self, level: &mut LevelEntry, place: &PlaceInPack) {
        let Some(source) = level.source_as::<NeoSource>() else { return };
        if place_below_levels(source, &source.place.files).is_none() {
            let path = join(&folder_name(&portable_name(place.title)), &level_path(place.rank, place.path));
            level.id = join(ID, stem(&path));
        }
    }

    fn lay_out(&self, pack: &PackContents, files: &mut PackFiles) -> Result<()> {
        let Some(first) = pack.levels().find_map(|level| level.entry.source_as::<NeoSource>()) else { return Ok(()) };
        let place = place_below_levels(first, &pack.folder).filter(|path| !path.is_empty());
        let top = join(LEVELS_FOLDER, &place.unwrap_or_else(|| folder_name(&portable_name(&pack.title))));
        let own = own_folder(first).unwrap_or_else(|| pack.folder.clone());
        add_trimmings(&own, &top, files)?;
        files.add(join(&top, INFO_FILE), syntax::encode(info(pack, &own)?))?;

        // The text of each group's `levels.nxmi`.
        let mut lists = BTreeMap::from([(top.clone(), "BASE\n".to_owned())]);
        for rank in &pack.ranks {
            let group = add_groups(&mut lists, &top, &rank.name);
            let sources: Vec<_> = rank.levels.iter().filter_map(|it| it.entry.source_as::<NeoSource>()).collect();
            for NeoSource { place, .. } in &sources {
                let name = level_path("", &place.path);
                files.add(join(&group, &name), syntax::encode(place.files.read(&place.path)?))?;
                *lists.entry(group.clone()).or_default() += &format!("LEVEL {name}\n");
            }
            let folder = sources.first().and_then(|it| it.place.files.within(split(&it.place.path).0));
            if let Some(folder) = folder.filter(|folder| folder.identity() != own.identity()) {
                add_trimmings(&folder, &group, files)?;
            }
        }
        for (group, list) in lists {
            files.add(join(&group, "levels.nxmi"), syntax::encode(list))?;
        }
        files.warnings.extend(shared_ids(pack));
        add_media(first, files)
    }
}

fn place_below_levels(source: &NeoSource, folder: &Files) -> Option<String> {
    source.place.installation.as_ref()?.path_below_levels(folder)
}

/// The nearest folder above a level that has NeoLemmix's own description of a pack.
fn own_folder(source: &NeoSource) -> Option<Files> {
    let mut path = source.place.path.as_str();
    while !path.is_empty() {
        path = split(path).0;
        if let Some(folder) = source.place.files.within(path).filter(|folder| folder.contains(INFO_FILE)) {
            return Some(folder);
        }
    }
    None
}

/// By NeoLemmix's custom a folder's name has no spaces.
fn folder_name(name: &str) -> String {
    name.replace(' ', "_")
}

/// From the pack's folder.
fn level_path(rank: &str, file: &str) -> String {
    join(&folder_name(&portable_path(rank)), &format!("{}.{}", portable_name(stem(split(file).1)), level::EXTENSION))
}

/// Lists a rank's group, and each that it lies in, in the group above. Returns its folder.
fn add_groups(lists: &mut BTreeMap<String, String>, top: &str, rank: &str) -> String {
    let mut outer = top.to_owned();
    for name in rank.split('/').map(str::trim).filter(|name| !name.is_empty()) {
        let folder = folder_name(&portable_name(name));
        let inner = join(&outer, &folder);
        if !lists.contains_key(&inner) {
            lists.insert(inner.clone(), String::new());
            let section = format!("$GROUP\n  NAME {}\n  FOLDER {folder}\n$END\n", one_line(name));
            *lists.entry(outer).or_default() += &section;
        }
        outer = inner;
    }
    outer
}

/// The pack's title and author, and all else that its own file has, such as a version and the scroller's lines.
fn info(pack: &PackContents, own: &Files) -> Result<String> {
    let heading = [("TITLE", &pack.title), ("AUTHOR", &pack.author)];
    let mut text = String::new();
    for (key, value) in heading.iter().filter(|(_, value)| !value.trim().is_empty()) {
        text += &format!("{key} {}\n", one_line(value).trim());
    }
    let is_in_heading = |line: &str| {
        let key = line.trim_start().split(' ').next().unwrap_or_default();
        heading.iter().any(|(known, _)| known.eq_ignore_ascii_case(key))
    };
    let old = own.read_if_present(INFO_FILE)?.unwrap_or_default();
    for line in syntax::decode(&old).split(['\n', '\r']).filter(|line| !line.is_empty() && !is_in_heading(line)) {
        text += &format!("{line}\n");
    }
    Ok(text)
}

fn add_trimmings(from: &Files, group: &str, files: &mut PackFiles) -> Result<()> {
    TRIMMINGS.into_iter().try_for_each(|name| files.copy(from, name, join(group, name)))
}

/// Copies the styles and music of a pack that is laid out as an installation, but not those of NeoLemmix itself.
fn add_media(source: &NeoSource, files: &mut PackFiles) -> Result<()> {
    let own = source.place.installation.as_ref().filter(|own| !own.files.contains("styles/default"));
    let Some(Installation { files: own, .. }) = own else { return Ok(()) };
    for (name, folder) in MEDIA_FOLDERS.into_iter().filter_map(|name| Some((name, own.within(name)?))) {
        for path in folder.walk(|_, _| ()) {
            let path = path?;
            files.copy(&folder, &path, join(name, &path))?;
        }
    }
    Ok(())
}

/// A replay finds its level by the `ID` alone.
fn shared_ids(pack: &PackContents) -> Vec<String> {
    let (mut first_with, mut warnings) = (HashMap::new(), Vec::new());
    for level in pack.levels() {
        let (Some(id), name) = (&level.entry.native_name, &level.name) else { continue };
        let first = *first_with.entry(&id.name).or_insert(name);
        if id.name == replay::hex(0) {
            warnings.push(format!("{name} has no ID, so NeoLemmix's replays cannot find it"));
        } else if first != name {
            warnings.push(format!("{name} has the ID of {first}, so NeoLemmix's replays cannot tell them apart"));
        }
    }
    warnings
}
