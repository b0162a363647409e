//! How one tile shows. Each function is given a level that has nothing but that tile, at 0, 0.

use lemmus_engine::{Point, Rect};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::document::{Laying, TileFreedom, TileLook, TileRole, Values, keys};
use lemmus_neo_rules::GadgetKind;

use super::catalogue::role_of;
use crate::definition::Effect;
use crate::gadget::PlacedGadget;
use crate::level::{NeoLevel, PieceOrGroup, Placement};
use crate::pieces::Pieces;
use crate::resizing::Resizing;
use crate::styles::Styles;
use crate::{art, limits};

pub fn of_terrain(level: &NeoLevel, styles: &Styles) -> FormatResult<TileLook> {
    let (used, mut pieces) = (&level.terrain[0], art::coloured_pieces(level, styles)?);
    let area = within_limit(pieces.area(used))?;
    let stamp = pieces.stamp(used, area)?.ok_or_else(|| FormatError::new("its picture is empty"))?;
    let resizing = match used.what {
        PieceOrGroup::Piece(place) => styles.terrain(&level.pieces[place])?.map(|piece| piece.resizing),
        PieceOrGroup::Group(_) => None,
    };
    let role = if stamp.is_steel { TileRole::Steel } else { TileRole::Earth };
    Ok(TileLook {
        laying: match (used.erases, used.placement.goes_behind) {
            (true, _) => Laying::Erase,
            (false, true) => Laying::Behind,
            (false, false) => Laying::Over,
        },
        freedom: freedom(resizing.unwrap_or_default(), used.placement),
        ..TileLook::new(stamp.picture, role)
    })
}

/// Where the picture of a group starts, among its members.
pub fn group_position(level: &NeoLevel, styles: &Styles) -> FormatResult<Point> {
    Ok(Pieces::of(level, styles, |piece| Ok(piece.alpha.clone()))?.origin(&level.terrain[0]))
}

pub fn of_gadget(level: &NeoLevel, styles: &Styles) -> FormatResult<TileLook> {
    let used = &level.gadgets[0];
    let placed = PlacedGadget::new(styles.gadget(&used.name)?, used);
    within_limit(placed.frame)?;
    let (effect, gadget) = (placed.effect(), placed.for_rules(used));
    let (picture, offset, laying) = art::gadget_portrait(level, &placed, styles)?;
    let role = match (placed.arrows(), gadget.kind) {
        (Some((arrow, _)), _) => TileRole::Arrows(arrow),
        (_, GadgetKind::ForceField(way)) => TileRole::ForceField(way),
        _ => role_of(effect),
    };
    let (turns, mirrors, flips) = match effect {
        Effect::Pickup | Effect::Portal => (false, false, false),
        Effect::Hatch | Effect::Updraft => (false, true, false),
        Effect::Splitter | Effect::ForceField(_) => (false, true, true),
        _ => (true, true, true),
    };
    let placement = Placement { facing: placed.facing, ..used.placement };
    let freedom = TileFreedom { turns, mirrors, flips, ..freedom(placed.piece.definition.resizing, placement) };
    let trigger = Some(gadget.area).filter(|area| !area.is_empty());
    let traits = match gadget.kind {
        GadgetKind::Trap { is_one_shot } => {
            Values::default().with(keys::BUSY, i64::from(gadget.pictures) - i64::from(is_one_shot))
        }
        GadgetKind::Teleporter { is_flipped, .. } => Values::default().with(keys::TURNS, is_flipped),
        _ => Values::default(),
    };
    Ok(TileLook { offset, laying, trigger, traits, freedom, ..TileLook::new(picture, role) })
}

pub fn of_lemming(level: &NeoLevel, styles: &Styles) -> FormatResult<TileLook> {
    let sprite = art::lemming_portrait(level, styles)?;
    Ok(TileLook {
        offset: sprite.offset,
        trigger: Some(Rect::new(0, 0, 1, 1)),
        freedom: TileFreedom { mirrors: true, ..TileFreedom::default() },
        ..TileLook::new(sprite.picture, TileRole::Lemming)
    })
}

fn freedom(resizing: Resizing, placement: Placement) -> TileFreedom {
    let sizes = resizing.axes(placement.facing).map(|is_free| is_free.then_some(1..=limits::MAP_SIDE as i32));
    TileFreedom { turns: true, mirrors: true, flips: true, sizes, ..TileFreedom::default() }
}

fn within_limit(area: Rect) -> FormatResult<Rect> {
    if area.pixel_count() > limits::MAP_PIXELS {
        return Err(FormatError::new(format!("it has over {} pixels, and is too large to show", limits::MAP_PIXELS)));
    }
    Ok(area)
}
