//! The colours of the terrain, and what is behind it.

use std::sync::Arc;

use lemmus_engine::Plane;
use lemmus_files::FormatResult;
use lemmus_render::art::Backdrop;
use lemmus_render::{Colour, Picture, colour};

use super::theme::Theme;
use crate::aliases::Named;
use crate::level::NeoLevel;
use crate::pieces::{Pieces, Stamp};
use crate::pixel::Pixel;
use crate::styles::{self, Styles, TerrainPiece};

pub fn coloured_pieces(level: &NeoLevel, styles: &Styles) -> FormatResult<Pieces<Colour>> {
    let colours_of = |TerrainPiece { resolved, .. }: &TerrainPiece| {
        let picture = styles.picture(&styles::path_of(&resolved.name, "terrain", "png"))?;
        picture.map(Arc::new).ok_or_else(|| styles::missing(&resolved.name))
    };
    Pieces::of(level, styles, colours_of)
}

pub fn paint(level: &NeoLevel, solid: &Plane, styles: &Styles) -> FormatResult<Picture> {
    let mut pieces = coloured_pieces(level, styles)?;
    let mut map = Picture::new(level.width, level.height);
    for used in &level.terrain {
        let Some(Stamp { picture, corner, .. }) = pieces.stamp(used, map.bounds())? else { continue };
        match (used.erases, used.placement.goes_behind) {
            (true, _) => map.blend(&picture, corner, Colour::erased_by),
            (false, true) => map.blend(&picture, corner, Colour::over),
            (false, false) => map.blend(&picture, corner, |old, new: Colour| new.over(old)),
        }
    }
    Ok(Picture::from_fn(level.width, level.height, |x, y| if solid.get(x, y) { map.get(x, y) } else { colour::CLEAR }))
}

/// A level plays without a background that is missing.
pub fn backdrop(level: &NeoLevel, theme: &Theme, styles: &Styles) -> FormatResult<Backdrop> {
    let sky = theme.colour("BACKGROUND");
    let Some(name) = &level.background else { return Ok(Backdrop::Plain(sky)) };
    let path = styles::path_of(&styles.resolve(Named::Background, name)?.name, "backgrounds", "png");
    let Some(tile) = styles.picture(&path)? else { return Ok(Backdrop::Plain(sky)) };
    let tile = tile.map(|pixel| pixel.over(sky));
    Ok(Backdrop::Painted(Picture::from_fn(level.width, level.height, |x, y| tile.repeated(x, y))))
}
