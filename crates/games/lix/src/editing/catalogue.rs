//! The tiles of a Lix: their folders, and how each shows.

use std::collections::BTreeMap;

use lemmus_engine::{Point, Rect, Topology};
use lemmus_files::names::{has_extension, split, stem};
use lemmus_files::{Files, FormatError, FormatResult};
use lemmus_library::document::{Laying, PlacedTile, Stack, TileEntry, TileFreedom, TileLook, TileRole, Values, keys};
use lemmus_lix_rules::{Effect, HATCH_FRAME};
use lemmus_render::Picture;

use super::vocabulary::orientation_of;
use crate::folder::TILES_FOLDER;
use crate::group::{self, Cost};
use crate::kind::Kind;
use crate::piece::Placed;
use crate::tiles::{self, Tile};
use crate::{Tiles, paint};

/// By folder. No picture is read.
pub fn shelves(folders: &[Files]) -> BTreeMap<String, Vec<TileEntry>> {
    let paths = folders.iter().filter_map(|lix| lix.within(TILES_FOLDER)).flat_map(|tiles| tiles.walk(|_, _| ()));
    let is_picture = |path: &String| tiles::PICTURE_EXTENSIONS.iter().any(|extension| has_extension(path, extension));
    let mut shelves = BTreeMap::<String, Vec<TileEntry>>::new();
    for path in paths.flatten().filter(is_picture) {
        let (name, (folder, label)) = (stem(&path), split(stem(&path)));
        let Some(kind) = Kind::of(name) else { continue };
        let role = match kind {
            Kind::Hatch => TileRole::Hatch,
            Kind::Goal => TileRole::Exit,
            Kind::Trap => TileRole::Trap,
            Kind::Water => TileRole::Water,
            Kind::Fire => TileRole::Fire,
            Kind::Earth => TileRole::Earth,
            Kind::Steel => TileRole::Steel,
        };
        let stack = if kind.is_gadget() { Stack::Gadgets } else { Stack::Terrain };
        let label = if kind == Kind::Earth { label } else { stem(label) }.to_owned();
        let shelf = shelves.entry(if folder.is_empty() { TILES_FOLDER } else { folder }.to_owned()).or_default();
        if shelf.iter().all(|known| *known.tile.name != *name) {
            shelf.push(TileEntry { tile: PlacedTile::new(name, Point::default()), label, role, stack });
        }
    }
    shelves
}

pub fn look_of_gadget(tile: &PlacedTile, tiles: &Tiles) -> FormatResult<TileLook> {
    let Tile::Gadget(gadget) = tiles.tile(&tile.name)? else { return Err(tiles::missing(&tile.name)) };
    let role = match gadget.effect {
        Effect::Hatch(_) => TileRole::Hatch,
        Effect::Goal => TileRole::Exit,
        Effect::Water => TileRole::Water,
        Effect::Fire => TileRole::Fire,
        Effect::Trap { .. } => TileRole::Trap,
        Effect::Steam(_) | Effect::Catapult { .. } => TileRole::Flinger,
    };
    let mut traits = Values::default();
    if let Effect::Trap { busy } | Effect::Catapult { busy, .. } = gadget.effect {
        traits.set(keys::BUSY, i64::from(busy));
    }
    if let Effect::Steam(fling) | Effect::Catapult { fling, .. } = gadget.effect {
        traits.set(keys::SPEED_X, i64::from(fling.x));
        traits.set(keys::SPEED_Y, i64::from(fling.y));
        traits.set(keys::ONWARD, !fling.fixed_direction);
    }
    let is_hatch = role == TileRole::Hatch;
    let cell = gadget.cell_in(if is_hatch { 10 * HATCH_FRAME } else { 0 }, None);
    Ok(TileLook {
        laying: Laying::Behind,
        traits,
        trigger: Some(if is_hatch { Rect { width: 1, height: 1, ..gadget.area } } else { gadget.area }),
        freedom: TileFreedom { mirrors: is_hatch, ..TileFreedom::default() },
        ..TileLook::new(Picture::from(tiles.picture(&tile.name)?).cropped(cell), role)
    })
}

pub fn look_of_terrain(tile: &PlacedTile, tiles: &Tiles) -> FormatResult<TileLook> {
    let placed = placed(tile, tiles, &mut Cost::default())?.ok_or_else(nothing_left)?;
    let placed = Placed { at: Point::default(), erases: false, ..placed };
    let (size, shape) = (placed.bounds(), placed.shape());
    let is_steel = shape.steel.as_ref().is_some_and(|steel| 2 * steel.count() > shape.solid.count());
    let picture = Picture::from(paint::paint(&[placed], Topology::flat(size.width, size.height), tiles)?);
    Ok(TileLook {
        laying: match (tile.values.is_on(keys::ERASES), tile.values.is_on(keys::NO_OVERWRITE)) {
            (true, _) => Laying::Erase,
            (false, true) => Laying::Behind,
            (false, false) => Laying::Over,
        },
        freedom: TileFreedom { turns: true, mirrors: true, flips: true, ..TileFreedom::default() },
        ..TileLook::new(picture, if is_steel { TileRole::Steel } else { TileRole::Earth })
    })
}

pub fn group_position(members: &[PlacedTile], tiles: &Tiles) -> FormatResult<Point> {
    Ok(merged(members, tiles, &mut Cost::default())?.ok_or_else(nothing_left)?.at)
}

/// `None` for a group with no solid pixel.
fn placed(tile: &PlacedTile, tiles: &Tiles, cost: &mut Cost) -> FormatResult<Option<Placed>> {
    let piece = match &tile.members {
        Some(members) => merged(members, tiles, cost)?.map(|group| group.piece),
        None => match tiles.tile(&tile.name)? {
            Tile::Terrain(piece) => Some(piece),
            Tile::Gadget(_) => return Err(tiles::missing(&tile.name)),
        },
    };
    let (orientation, erases) = (orientation_of(tile.facing), tile.values.is_on(keys::ERASES));
    Ok(piece.map(|piece| Placed { piece, at: tile.at, orientation, erases }))
}

fn merged(members: &[PlacedTile], tiles: &Tiles, cost: &mut Cost) -> FormatResult<Option<Placed>> {
    let members = members.iter().filter_map(|member| placed(member, tiles, cost).transpose());
    group::merge(members.collect::<FormatResult<_>>()?, cost)
}

fn nothing_left() -> FormatError {
    FormatError::new("nothing solid is left of the group")
}
