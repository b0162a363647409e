//! Making one tile of several, and taking it apart again.

use lemmus_engine::Point;
use lemmus_files::{FormatError, FormatResult};

use strum::VariantArray;

use crate::document::{Document, PlacedTile, Stack, keys};
use crate::document_format::DocumentFormat;

/// A group that lies just where its members do. Its format names it when the document is tidied.
pub fn group(format: &dyn DocumentFormat, document: &Document, members: &[PlacedTile]) -> FormatResult<PlacedTile> {
    let at = format.group_position(document, members)?;
    let within = members.iter().map(|member| PlacedTile { at: member.at.offset(-at.x, -at.y), ..member.clone() });
    let is_one_way = members.iter().any(|member| member.values.is_on(keys::ONE_WAY));
    let mut group = PlacedTile { at, members: Some(within.collect()), ..PlacedTile::default() };
    group.values.set(keys::ONE_WAY, is_one_way);
    Ok(group)
}

/// A group's members, each lying as it did within it.
pub fn ungroup(format: &dyn DocumentFormat, document: &Document, group: &PlacedTile) -> FormatResult<Vec<PlacedTile>> {
    let members = group.members.as_deref().ok_or_else(|| FormatError::new("this is no group"))?;
    let origin = format.group_position(document, members)?;
    let placed = format.look(document, Stack::Terrain, group)?.bounds(group.at);
    let size = group.facing.size([placed.width, placed.height]);
    let freed = |member: &PlacedTile| {
        let area = format.look(document, Stack::Terrain, member)?.bounds(member.at).offset(-origin.x, -origin.y);
        let corner = group.facing.area(area, size).corner();
        let mut tile = PlacedTile {
            at: Point::new(placed.x + corner.x, placed.y + corner.y),
            size: group.facing.size(member.size),
            facing: member.facing.then(group.facing),
            ..member.clone()
        };
        if !member.values.is_on(keys::ERASES) {
            tile.values.set(keys::ONE_WAY, group.values.is_on(keys::ONE_WAY));
            for flag in [keys::ERASES, keys::NO_OVERWRITE].into_iter().filter(|flag| group.values.is_on(flag)) {
                tile.values.set(flag, true);
            }
        }
        Ok(tile)
    };
    members.iter().map(freed).collect()
}

/// The same level without the tiles that fail a test, in groups or out of them.
pub fn keeping(document: &Document, is_kept: &dyn Fn(Stack, &PlacedTile) -> bool) -> Document {
    fn sift(stack: Stack, tiles: &[PlacedTile], is_kept: &dyn Fn(Stack, &PlacedTile) -> bool) -> Vec<PlacedTile> {
        let sifted = |tile: &PlacedTile| match &tile.members {
            Some(members) => Some(PlacedTile { members: Some(sift(stack, members, is_kept).into()), ..tile.clone() }),
            None => is_kept(stack, tile).then(|| tile.clone()),
        };
        tiles.iter().filter_map(sifted).collect()
    }
    let stacks = std::array::from_fn(|place| sift(Stack::VARIANTS[place], &document.stacks[place], is_kept));
    Document { stacks, groups: Vec::new(), ..document.clone() }
}
