//! The pieces and objects of a graphic set, and how each shows.

use lemmus_dos_rules::{Effect, HATCH_TYPE};
use lemmus_engine::{Arrow, Direction, Point, Rect};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::document::{Laying, PlacedTile, Stack, TileEntry, TileFreedom, TileLook, TileRole, keys};
use lemmus_render::{Picture, colour};

use super::slots::{STEEL_AREA, STEEL_CELL, STEEL_SIZES, steel_size};
use crate::art::coloured;
use crate::{GraphicSet, Palette};

/// By the numbers that custom levels use.
pub const SET_NAMES: [&str; 10] =
    ["dirt", "fire", "marble", "pillar", "crystal", "brick", "rock", "snow", "bubble", "Christmas"];
/// From the corner of a hatch to where lemmings appear.
const HATCH_MOUTH: Rect = Rect::new(24, 14, 1, 1);

pub fn tiles(set: &GraphicSet) -> Vec<TileEntry> {
    let entry = |number: usize, word: &str, role, stack| {
        let mut tile = PlacedTile::new(&number.to_string(), Point::default());
        tile.values.set(keys::ONLY_ON_TERRAIN, matches!(role, TileRole::Arrows(_)));
        tile.values.set(keys::NO_OVERWRITE, matches!(role, TileRole::Hatch | TileRole::Exit | TileRole::Water));
        TileEntry { tile, label: format!("{word} {number}"), role, stack }
    };
    let pieces = (0..set.ground.pieces.len()).filter(|&number| set.has_piece(number));
    let mut entries: Vec<_> = pieces.map(|number| entry(number, "piece", TileRole::Earth, Stack::Terrain)).collect();
    for number in 0..set.ground.objects.len() {
        let role = role(set, number);
        entries.push(entry(number, role.name(), role, Stack::Gadgets));
    }
    let (tile, role) =
        (PlacedTile { size: [16; 2], ..PlacedTile::new(STEEL_AREA, Point::default()) }, TileRole::SteelArea);
    entries.push(TileEntry { tile, label: role.name().into(), role, stack: Stack::Steel });
    entries
}

pub fn role(set: &GraphicSet, number: usize) -> TileRole {
    match set.ground.objects.get(number).map(|kind| Effect::from_number(kind.effect)) {
        None => TileRole::Other,
        _ if number == HATCH_TYPE => TileRole::Hatch,
        Some(Effect::Nothing) => TileRole::Scenery,
        Some(Effect::Exit) => TileRole::Exit,
        Some(Effect::PushLeft) => TileRole::ForceField(Direction::Left),
        Some(Effect::PushRight) => TileRole::ForceField(Direction::Right),
        Some(Effect::Trap) => TileRole::Trap,
        Some(Effect::Water) => TileRole::Water,
        Some(Effect::Fire) => TileRole::Fire,
        Some(Effect::LeftArrows) => TileRole::Arrows(Arrow::Left),
        Some(Effect::RightArrows) => TileRole::Arrows(Arrow::Right),
        Some(Effect::Steel) => TileRole::SteelArea,
        Some(Effect::BlockerCentre) => TileRole::Other,
    }
}

pub fn look_of_piece(tile: &PlacedTile, set: &GraphicSet, palette: &Palette) -> FormatResult<TileLook> {
    let number =
        tile.name.parse().ok().filter(|&number| set.has_piece(number)).ok_or_else(|| missing("piece", tile))?;
    let laying = match (tile.values.is_on(keys::NO_OVERWRITE), tile.values.is_on(keys::ERASES)) {
        (true, _) => Laying::Behind,
        (false, true) => Laying::Erase,
        (false, false) => Laying::Over,
    };
    Ok(TileLook { laying, ..flippable(tile, coloured(&set.piece(number)?, palette), TileRole::Earth) })
}

pub fn look_of_object(tile: &PlacedTile, set: &GraphicSet, palette: &Palette) -> FormatResult<TileLook> {
    let number = tile.name.parse().unwrap_or(usize::MAX);
    let kind = set.ground.objects.get(number).ok_or_else(|| missing("object", tile))?;
    let picture = coloured(set.still(number)?.ok_or_else(|| missing("object", tile))?, palette);
    let mut look = flippable(tile, picture, role(set, number));
    look.laying = match (tile.values.is_on(keys::ONLY_ON_TERRAIN), tile.values.is_on(keys::NO_OVERWRITE)) {
        (true, _) => Laying::OnTerrain,
        (false, true) => Laying::Behind,
        (false, false) => Laying::Over,
    };
    (look.trigger, look.trigger_grid) = match look.role {
        TileRole::Hatch => (Some(HATCH_MOUTH), 1),
        TileRole::Scenery => (None, 1),
        _ => (Some(kind.trigger).filter(|area| !area.is_empty()), STEEL_CELL),
    };
    look.traits.set(keys::BUSY, (look.role == TileRole::Trap).then_some(kind.pictures.max(1) as i64));
    // The DOS programs draw objects on whole bytes of the screen.
    look.freedom.step.x = 8;
    Ok(look)
}

/// Play shows nothing of it, so this is hatching that lets the terrain through.
pub fn look_of_steel(tile: &PlacedTile) -> TileLook {
    let [width, height] = steel_size(tile);
    let ink = |x, y| {
        let is_line = x == 0 || y == 0 || x == width - 1 || y == height - 1 || (x + y) % STEEL_CELL == 0;
        colour::with_alpha(colour::rgb(0x9FC4E8), if is_line { 150 } else { 30 })
    };
    let (sizes, step) = ([Some(STEEL_SIZES), Some(STEEL_SIZES)], Point::new(STEEL_CELL, STEEL_CELL));
    TileLook {
        trigger: Some(Rect::new(0, 0, width, height)),
        freedom: TileFreedom { sizes, step, ..TileFreedom::default() },
        ..TileLook::new(Picture::from_fn(width, height, ink), TileRole::SteelArea)
    }
}

fn flippable(tile: &PlacedTile, picture: Picture, role: TileRole) -> TileLook {
    let picture = if tile.facing.upside_down { picture.upside_down() } else { picture };
    TileLook { freedom: TileFreedom { flips: true, ..TileFreedom::default() }, ..TileLook::new(picture, role) }
}

fn missing(what: &str, tile: &PlacedTile) -> FormatError {
    FormatError::new(format!("the graphic set has no {what} {}", tile.name))
}
