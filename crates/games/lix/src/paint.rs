//! The terrain in colour.

use std::rc::Rc;

use image::RgbaImage;
use lemmus_engine::{Point, Topology};
use lemmus_files::FormatResult;
use rustc_hash::FxHashMap;

use crate::Tiles;
use crate::piece::{LandPiece, Makeup, Placed};
use crate::tiles::TRANSPARENT;

pub(crate) fn paint(pieces: &[Placed], map: Topology, tiles: &Tiles) -> FormatResult<RgbaImage> {
    Painter { tiles, pictures: FxHashMap::default() }.sheet(pieces, map)
}

struct Painter<'a> {
    tiles: &'a Tiles,
    pictures: FxHashMap<*const LandPiece, Rc<RgbaImage>>,
}

impl Painter<'_> {
    fn sheet(&mut self, pieces: &[Placed], size: Topology) -> FormatResult<RgbaImage> {
        let mut sheet = RgbaImage::new(size.width as u32, size.height as u32);
        for placed in pieces {
            let picture = self.picture(&placed.piece)?;
            for corner in placed.corners(size) {
                draw(&mut sheet, size, &picture, placed, corner);
            }
        }
        Ok(sheet)
    }

    fn picture(&mut self, piece: &LandPiece) -> FormatResult<Rc<RgbaImage>> {
        if let Some(picture) = self.pictures.get(&std::ptr::from_ref(piece)) {
            return Ok(picture.clone());
        }
        let picture = Rc::new(match &piece.source {
            Makeup::Tile(name) => self.tiles.picture(name)?,
            Makeup::Group(members) => {
                self.sheet(members, Topology::flat(piece.bounds().width, piece.bounds().height))?
            }
        });
        self.pictures.insert(piece, picture.clone());
        Ok(picture)
    }
}

fn draw(sheet: &mut RgbaImage, size: Topology, picture: &RgbaImage, placed: &Placed, corner: Point) {
    let upright = placed.piece.bounds();
    let area = placed.bounds().offset(corner.x - placed.at.x, corner.y - placed.at.y).intersection(size.bounds());
    for y in area.rows() {
        for x in area.columns() {
            let from = placed.orientation.source(x - corner.x, y - corner.y, upright);
            // The file may have shrunk since its shape was read.
            let colour = picture.get_pixel_checked(from.x as u32, from.y as u32);
            if let Some(&colour) = colour.filter(|&&colour| colour != TRANSPARENT) {
                sheet[(x as u32, y as u32)] = if placed.erases { TRANSPARENT } else { colour };
            }
        }
    }
}
