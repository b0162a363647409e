//! The groups that a level's file defines, each before any that uses it.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use lemmus_files::{FormatError, FormatResult};

use super::limits::{GROUP_DEPTH, GROUP_MEMBERS};
use super::{Document, PlacedTile, Stack, Values};

/// Marks a group that its file defines and never uses. Any other goes when its last use does.
const SPARE: &str = "spare";

#[derive(Default)]
pub struct GroupList {
    groups: Vec<PlacedTile>,
    /// By name in lower case.
    places: HashMap<String, usize>,
    members: usize,
}

impl GroupList {
    /// Adds a group that a file defines, and gives a tile that uses it.
    pub fn define(&mut self, name: &str, members: Vec<PlacedTile>, kept: Values) -> FormatResult<PlacedTile> {
        count(&members, 1, &mut self.members)?;
        let mut group = PlacedTile { name: name.into(), members: Some(members.into()), ..PlacedTile::default() };
        while group.name.is_empty() || self.places.contains_key(&group.name.to_lowercase()) {
            group.name = name_for(&group, self.groups.len());
        }
        self.push(PlacedTile { kept, ..group.clone() });
        Ok(group)
    }

    /// All that a file has defined.
    pub fn finish(self, terrain: &[PlacedTile]) -> FormatResult<Vec<PlacedTile>> {
        Self::check(terrain)?;
        Ok(self.pruned(terrain, true))
    }

    /// Names and defines the groups that are new, and forgets those that are no longer used.
    pub fn tidy(document: &mut Document) {
        let mut list = Self::default();
        for group in document.groups.drain(..) {
            list.push(group);
        }
        for tile in &mut document[Stack::Terrain] {
            list.adopt(tile);
        }
        document.groups = list.pruned(&document[Stack::Terrain], false);
    }

    pub fn check(terrain: &[PlacedTile]) -> FormatResult<()> {
        count(terrain, 0, &mut 0)
    }

    fn push(&mut self, group: PlacedTile) {
        self.places.insert(group.name.to_lowercase(), self.groups.len());
        self.groups.push(group);
    }

    fn named(&self, name: &str) -> Option<&PlacedTile> {
        self.places.get(&name.to_lowercase()).map(|&place| &self.groups[place])
    }

    fn adopt(&mut self, tile: &mut PlacedTile) {
        let Some(members) = &tile.members else { return };
        let is_known = |known: &PlacedTile| {
            known.name == tile.name
                && known.members.as_ref().is_some_and(|it| Arc::ptr_eq(it, members) || it == members)
        };
        if self.named(&tile.name).is_some_and(is_known) {
            return;
        }
        let mut members = members.to_vec();
        for member in &mut members {
            self.adopt(member);
        }
        tile.members = Some(members.into());
        tile.name = name_for(tile, 0);
        if self.named(&tile.name).is_none() {
            self.push(PlacedTile { name: tile.name.clone(), members: tile.members.clone(), ..PlacedTile::default() });
        }
    }

    fn pruned(mut self, terrain: &[PlacedTile], keeps_all: bool) -> Vec<PlacedTile> {
        let names = |tiles: &[PlacedTile]| -> Vec<_> {
            tiles.iter().filter(|tile| tile.members.is_some()).map(|tile| tile.name.clone()).collect()
        };
        let mut used: HashSet<_> = names(terrain).into_iter().collect();
        self.groups.reverse();
        self.groups.retain_mut(|group| {
            let is_used = used.contains(&group.name);
            let stays = is_used || keeps_all || group.kept.is_on(SPARE);
            if stays {
                group.kept.set(SPARE, !is_used);
                used.extend(names(group.members.as_deref().unwrap_or_default()));
            }
            stays
        });
        self.groups.reverse();
        self.groups
    }
}

/// NeoLemmix mistakes a group for one of the same name in another level, so a name comes from the members.
fn name_for(group: &PlacedTile, salt: usize) -> Arc<str> {
    let salt = (salt > 0).then_some((salt, &group.name));
    format!("g{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one((&group.members, salt))).into()
}

fn count(tiles: &[PlacedTile], depth: usize, total: &mut usize) -> FormatResult<()> {
    *total += tiles.len();
    if depth > GROUP_DEPTH {
        return Err(FormatError::new(format!("groups cannot lie more than {GROUP_DEPTH} deep within each other")));
    } else if *total > GROUP_MEMBERS {
        return Err(FormatError::new(format!(
            "a level cannot have over {GROUP_MEMBERS} pieces, counting groups' members"
        )));
    }
    tiles.iter().filter_map(|tile| tile.members.as_deref()).try_for_each(|members| count(members, depth + 1, total))
}
