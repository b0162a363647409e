//! Giving the levels of a pack the ranks, order and ids of its manifest, however they were reached.

use std::collections::HashMap;

use lemmus_files::names::{join, split, stem};
use lemmus_files::{Error, Files};

use crate::level::LevelEntry;
use crate::lineage::Lineages;
use crate::listing::Listing;
use crate::pack_layout::PlaceInPack;
use crate::pack_manifest::{ManifestRank, PackManifest};

/// The rank of a level that lies in a pack's folder and is in none of its ranks.
pub const LEFT_OUT: &str = "Not in the pack";

/// `root` is the folder of the collection that was listed.
pub(crate) fn arrange(listing: &mut Listing, root: &Files, lineages: &Lineages) {
    let mut finder = PackFinder { lineages, packs: Vec::new(), by_folder: HashMap::new(), problems: Vec::new() };
    let mut members: Vec<Vec<PackMember>> = Vec::new();
    for (index, level) in listing.levels.iter().enumerate() {
        let Some(place) = level.source.place() else { continue };
        let (folder, name) = split(&place.path);
        if let Some((pack, folder)) = finder.pack_of(&place.files, folder) {
            members.resize_with(finder.packs.len(), Vec::new);
            members[pack].push(PackMember { index, path: join(&folder, name), part: place.part });
        }
    }
    for (pack, members) in finder.packs.iter().zip(&members) {
        pack.arrange(members, &mut listing.levels, root, lineages);
    }
    let is_known = |problem: &Error| listing.problems.iter().any(|known| known.subject == problem.subject);
    finder.problems.retain(|problem| !is_known(problem));
    listing.problems.extend(finder.problems);
}

/// A level that lies in a pack's folder.
struct PackMember {
    /// In the listing.
    index: usize,
    path: String,
    part: Option<usize>,
}

struct FoundPack {
    folder: Files,
    manifest: PackManifest,
}

impl FoundPack {
    /// The members only change places with each other.
    fn arrange(&self, members: &[PackMember], levels: &mut [LevelEntry], root: &Files, lineages: &Lineages) {
        let (title, positions) = (self.manifest.title_in(&self.folder), self.manifest.positions());
        let is_one_of_several = !root.identity().starts_with(self.folder.identity());
        let position = |member: &PackMember| {
            let names = [ManifestRank::level_name(&member.path, member.part), member.path.clone()];
            names.iter().find_map(|name| positions.get(&ManifestRank::key(name)).copied())
        };
        let mut ordered: Vec<_> = members.iter().map(|it| (position(it), it, levels[it.index].clone())).collect();
        ordered.sort_by_key(|(position, ..)| (position.is_none(), *position));

        let mut before = None;
        for ((position, member, mut level), slot) in ordered.into_iter().zip(members) {
            // A name that was not listed counts as one level, and a file may count as several.
            let (rank, place) = position.unwrap_or((usize::MAX, 0));
            let number = match before {
                Some((same_rank, last_place, number)) if same_rank == rank => number + 1.max(place - last_place),
                _ => place + 1,
            };
            before = Some((rank, place, number));
            let name = self.manifest.ranks.get(rank).map(|rank| rank.name.trim());
            let folder = if member.part.is_some() { stem(&member.path) } else { split(&member.path).0 };
            let (path, rank) = (&member.path, name.unwrap_or(folder));
            if let Some(layout) = lineages.pack_layout_of(&level) {
                layout.identify(&mut level, &PlaceInPack { title: &title, path, rank, number: name.map(|_| number) });
            }
            if !self.manifest.ranks.is_empty() {
                let pack = if is_one_of_several { title.replace('/', "-") } else { String::new() };
                (level.rank, level.number) = (join(&pack, name.unwrap_or(LEFT_OUT)), number);
            }
            if level.author.is_empty() {
                level.author.clone_from(&self.manifest.author);
            }
            levels[slot.index] = level;
        }
    }
}

struct PackFinder<'a> {
    lineages: &'a Lineages,
    packs: Vec<FoundPack>,
    /// What [`PackFinder::pack_of`] has answered.
    by_folder: HashMap<String, Option<(usize, String)>>,
    problems: Vec<Error>,
}

impl PackFinder<'_> {
    /// The nearest pack that a folder is or lies in, and the path from there to the folder.
    fn pack_of(&mut self, files: &Files, folder: &str) -> Option<(usize, String)> {
        let key = files.describe(folder);
        if let Some(known) = self.by_folder.get(&key) {
            return known.clone();
        }
        let (outer, name) = split(folder);
        let found = match files.within(folder).and_then(|folder| self.open(folder)) {
            Some(pack) => Some((pack, String::new())),
            None if folder.is_empty() => PackManifest::around(files).and_then(|(top, it)| Some((self.open(top)?, it))),
            None => self.pack_of(files, outer).map(|(pack, path)| (pack, join(&path, name))),
        };
        self.by_folder.entry(key).or_insert(found).clone()
    }

    /// A fault in a manifest is reported, and the levels are listed all the same.
    fn open(&mut self, folder: Files) -> Option<usize> {
        if !folder.contains(PackManifest::FILE) {
            return None;
        } else if let Some(known) = self.packs.iter().position(|pack| pack.folder.identity() == folder.identity()) {
            return Some(known);
        }
        let manifest = PackManifest::of(&folder).map_err(|problem| self.problems.push(problem)).ok()?;
        let keys = self.lineages.manifest_keys();
        self.problems.extend(folder.parse(PackManifest::FILE, |bytes| PackManifest::check_keys(bytes, &keys)).err());
        let manifest = manifest?;
        for name in manifest.ranks.iter().flat_map(|rank| &rank.levels) {
            if !folder.contains(ManifestRank::file_of(name)) {
                let cause = format!("it names `{name:.80}`, which is not in its folder");
                self.problems.push(folder.blame(PackManifest::FILE, cause));
            }
        }
        self.packs.push(FoundPack { folder, manifest });
        Some(self.packs.len() - 1)
    }
}
