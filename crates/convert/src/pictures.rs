//! A level's terrain as pictures, for a format that lacks its pieces.

use lemmus_engine::{Plane, Point};
use lemmus_files::Result;
use lemmus_library::document::limits::{PICTURE_HEIGHT, PICTURE_WIDTH};
use lemmus_library::document::{Document, Piece, PieceMaterial, PiecePicture, PlacedTile, Shape, Stack};
use lemmus_library::{ArtFiles, DocumentFormat};

use crate::original::{Mapping, Original};
use crate::pieces::parts_of;

/// `None` if the format cannot have pictures of a level's own.
pub fn lay(
    original: &Original,
    steel: &Plane,
    mapping: Mapping,
    format: &dyn DocumentFormat,
    document: &mut Document,
) -> Result<Option<ArtFiles>> {
    let (colours, solid) = (original.level.landscape()?.terrain, original.start.terrain().solid());
    let (mut files, whole) = (Vec::new(), mapping.area(solid.bounds()));
    for is_steel in [false, true] {
        let shows = |at: Point| solid.get(at.x, at.y) && steel.get(at.x, at.y) == is_steel;
        for part in parts_of(whole, PICTURE_WIDTH as i32, PICTURE_HEIGHT as i32) {
            let Some(part) = part.trimmed(|at| shows(mapping.back(at))) else { continue };
            let colour_at = |at: Point| {
                let at = mapping.back(at.offset(part.x, part.y));
                // Lix takes pure pink for air.
                shows(at).then(|| colours.get(at.x, at.y)).map(|[red, green, blue, _]| [red, green.max(1), blue])
            };
            let picture = PiecePicture::from_fn(part, colour_at);
            if format.has_shapes() {
                let piece = Piece::new(Shape::Picture { picture, at: part.corner() });
                document.terrain.push(Piece { material: is_steel.then_some(PieceMaterial::Steel), ..piece });
            } else if let Some((tile, more)) = format.tile_of_picture(picture.png(), is_steel) {
                document[Stack::Terrain].push(PlacedTile { at: part.corner(), ..tile });
                files.extend(more);
            } else {
                return Ok(None);
            }
        }
    }
    Ok(Some(files))
}
