//! Packs as Lix opens them: a zip that is unpacked over Lix's own folder.

use std::collections::BTreeMap;
use std::sync::Arc;

use lemmus_files::Result;
use lemmus_files::names::{join, split, stem};
use lemmus_library::{
    LevelEntry, ManifestRank, PackContents, PackFiles, PackLayout, PackManifest, PlaceInPack, portable_name,
    portable_path,
};

use crate::folder::{LEVELS_FOLDER, ORDER_FILE};
use crate::installation::Installation;
use crate::source::LixSource;
use crate::tiles::{definition_path, picture_paths};

#[derive(Debug)]
pub(crate) struct LixLayout;

impl PackLayout for LixLayout {
    fn game(&self) -> &'static str {
        "Lix"
    }

    fn takes(&self, level: &LevelEntry) -> bool {
        level.source_as::<LixSource>().is_some()
    }

    /// Of a folder that is laid out as Lix is, the pack is the folder in `levels`.
    fn title_and_author(&self, level: &LevelEntry) -> Option<(String, String)> {
        let source = level.source_as::<LixSource>()?;
        let below = source.installation.as_ref()?.path_to(&source.files)?;
        Some((source.path.split_once('/').filter(|_| below.is_empty())?.0.to_owned(), String::new()))
    }

    fn identify(&self, level: &mut LevelEntry, place: &PlaceInPack) {
        let Some(source) = level.source_as::<LixSource>() else { return };
        if source.installation.as_ref().is_some_and(|lix| lix.path_to(&source.files).is_some()) {
            return;
        }
        // A zip with no tiles is not known as Lix's, but its pack lies in `levels` all the same.
        let laid_out = source.path.strip_prefix("levels/").filter(|path| path.len() > place.path.len());
        let published = || join(&portable_name(place.title), &level_path(place.rank, place.path));
        let replay_path = laid_out.map_or_else(published, str::to_owned);
        let source = LixSource { replay_path, ..source.clone() };
        level.id = LixSource::id_at(&source.replay_path);
        if let Some(native) = &mut level.native_name {
            native.name.clone_from(&source.replay_path);
        }
        level.source = Arc::new(source);
    }

    fn lay_out(&self, pack: &PackContents, files: &mut PackFiles) -> Result<()> {
        // Replays name a level by its path, so a pack that lies in a Lix keeps its place.
        let place = Installation::around(&pack.folder, &pack.lenders).and_then(|lix| lix.path_to(&pack.folder));
        let top = place.filter(|path| !path.is_empty()).unwrap_or_else(|| portable_name(&pack.title));
        let top = join(LEVELS_FOLDER, &top);
        let (mut ranks, mut orders) = (Vec::new(), BTreeMap::new());
        for rank in &pack.ranks {
            let mut levels = Vec::new();
            for source in rank.levels.iter().filter_map(|level| level.entry.source_as::<LixSource>()) {
                let path = level_path(&rank.name, &source.path);
                files.add(join(&top, &path), source.files.read(&source.path)?)?;
                add_tiles(source, pack, files)?;
                add_to_orders(&mut orders, &path);
                levels.push(path);
            }
            ranks.push(ManifestRank { name: rank.name.clone(), levels });
        }
        for (folder, names) in orders {
            files.add(join(&join(&top, &folder), ORDER_FILE), names.join("\n") + "\n")?;
        }
        files.add(join(&top, PackManifest::FILE), pack.manifest(ranks))
    }
}

/// From the pack's folder.
fn level_path(rank: &str, file: &str) -> String {
    join(&portable_path(rank), &format!("{}.txt", portable_name(stem(split(file).1))))
}

/// Notes a file, and each folder on the way to it, in the order of the folder that holds it.
fn add_to_orders(orders: &mut BTreeMap<String, Vec<String>>, path: &str) {
    let mut folder = String::new();
    for name in path.split_inclusive('/') {
        let names = orders.entry(folder.trim_end_matches('/').to_owned()).or_default();
        if !name.ends_with('/') || !names.iter().any(|known| known == name) {
            names.push(name.to_owned());
        }
        folder += name;
    }
}

/// Copies the tiles that a level takes from its own pack, and not from Lix.
fn add_tiles(source: &LixSource, pack: &PackContents, files: &mut PackFiles) -> Result<()> {
    let own = source.installation.as_ref().filter(|own| !own.is_whole()).map(Installation::files);
    let at_hand = Installation::completed(source.installation.as_ref(), &pack.lenders);
    for tile in source.read()?.tiles {
        for path in picture_paths(&tile.name).chain([definition_path(&tile.name)]) {
            own.map_or(Ok(()), |own| files.copy(own, &path, path.clone()))?;
        }
        let spelled = at_hand.as_ref().and_then(|lix| picture_paths(&tile.name).find_map(|path| lix.spelling(&path)));
        let is_copied = own.is_some_and(|own| picture_paths(&tile.name).any(|path| own.contains(&path)));
        if let Some(spelled) = spelled.filter(|it| !is_copied && !picture_paths(&tile.name).any(|path| path == *it)) {
            let (file, name) = (source.files.describe(&source.path), &tile.name);
            files.warnings.push(format!("{file} calls {spelled} `{name}`, and Lix minds letter case on Linux"));
        }
    }
    Ok(())
}
