//! A level's terrain as the rules see it.

use lemmus_engine::{Arrow, Plane, Point, Rect, Terrain};
use lemmus_files::FormatResult;
use lemmus_neo_rules::with_arrows;
use lemmus_render::Raster;
use lemmus_render::colour::mix_channel;

use crate::level::{NeoLevel, TerrainUse};
use crate::pieces::{Pieces, Stamp};
use crate::styles::Styles;

/// `arrows` are the trigger areas of the one-way gadgets.
pub fn terrain(level: &NeoLevel, styles: &Styles, arrows: &[(Arrow, Rect)]) -> FormatResult<Terrain> {
    let mut pieces = Pieces::of(level, styles, |piece| Ok(piece.alpha.clone()))?;
    let mut cover = Raster::new(level.width, level.height);
    // Most levels need neither, so each is made when it would first differ from 0.
    let (mut steel, mut markable) = (None, None);
    for used in &level.terrain {
        let Some(stamp) = pieces.stamp(used, cover.bounds())? else { continue };
        let is_markable = used.is_markable && !stamp.is_steel && !arrows.is_empty();
        for (numbers, has_quality) in [(&mut steel, stamp.is_steel), (&mut markable, is_markable)] {
            if has_quality || numbers.is_some() {
                let numbers = numbers.get_or_insert_with(|| Raster::new(level.width, level.height));
                apply(numbers, &cover, &stamp, used, if has_quality { 255 } else { 0 });
            }
        }
        let goal = if used.erases { 0 } else { 255 };
        cover.blend(&stamp.picture, stamp.corner, |cover, alpha| mix_channel(cover, goal, alpha));
    }

    let solid = plane(&cover);
    let steel = steel.map(|mut steel| {
        steel.blend(&cover, Point::default(), u8::min);
        steel
    });
    let mut terrain = Terrain::new(solid);
    if let Some(mut markable) = markable {
        markable.blend(&cover, Point::default(), u8::min);
        if let Some(steel) = &steel {
            markable.blend(steel, Point::default(), |markable, steel| markable.min(!steel));
        }
        terrain = with_arrows(terrain, &plane(&markable), arrows);
    }
    Ok(match steel {
        Some(steel) => terrain.with_steel(plane(&steel)),
        None => terrain,
    })
}

/// Brings a piece's `value` for steel or for markable into the map's numbers for that. `cover` is still the old one.
fn apply(numbers: &mut Raster<u8>, cover: &Raster<u8>, stamp: &Stamp<u8>, used: &TerrainUse, value: u8) {
    if used.erases {
        blend_with_cover(numbers, cover, stamp, |number, cover, alpha| {
            if alpha > 0 && mix_channel(cover, 0, alpha) == 0 { 0 } else { mix_channel(number, 0, alpha) }
        });
    } else if used.placement.goes_behind {
        blend_with_cover(numbers, cover, stamp, |number, cover, _| mix_channel(value, number, cover));
    } else {
        numbers.blend(&stamp.picture, stamp.corner, |number, alpha| mix_channel(number, value, alpha));
    }
}

fn blend_with_cover(numbers: &mut Raster<u8>, cover: &Raster<u8>, stamp: &Stamp<u8>, blend: impl Fn(u8, u8, u8) -> u8) {
    let area = stamp.picture.bounds().offset(stamp.corner.x, stamp.corner.y).intersection(cover.bounds());
    for y in area.rows() {
        let alphas = &stamp.picture.row(y - stamp.corner.y)[(area.x - stamp.corner.x) as usize..];
        let (numbers, covers) = (&mut numbers.row_mut(y)[area.x as usize..], &cover.row(y)[area.x as usize..]);
        for ((number, &cover), &alpha) in numbers.iter_mut().zip(covers).zip(alphas) {
            *number = blend(*number, cover, alpha);
        }
    }
}

/// A pixel is solid, steel or markable if its number for that comes to 128.
fn plane(numbers: &Raster<u8>) -> Plane {
    Plane::from_top_bits(numbers.width(), numbers.height(), numbers.pixels())
}
