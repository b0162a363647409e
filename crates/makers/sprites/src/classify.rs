//! From colours to symbols.

use image::{Rgba, RgbaImage};

use crate::bitmap::Bitmap;
use crate::cell::{Area, Cell};
use crate::{ColourTable, Error, Result, Rgb, SourceImage, SpriteSettings, Symbol};

/// A picture at its true scale, with the table that explains it.
///
/// Pixels are classified only when asked for, so grid lines and unused cells may have any colour.
pub(crate) struct SymbolSheet<'a> {
    pub picture: &'a SourceImage,
    table: ColourTable,
    scale: u32,
}

impl<'a> SymbolSheet<'a> {
    pub fn new(picture: &'a SourceImage, table: &ColourTable, settings: &SpriteSettings) -> Self {
        let scale = settings.scale.map_or(1, |scale| scale.get());
        let picture = picture.reduced(scale);
        let background = settings.background.or_else(|| unlisted_background(picture, table));
        let table = background.map_or_else(|| table.clone(), |colour| table.with_background(colour));
        Self { picture, table, scale: scale.into() }
    }

    /// Whether an area holds anything but background. An unknown colour counts as something.
    pub fn holds_anything(&self, area: Area) -> bool {
        area.points().any(|(x, y)| self.symbol(x, y) != Ok(Symbol::BACKGROUND))
    }

    pub fn bitmap(&self, cell: Cell) -> Result<Bitmap> {
        let mut bitmap = Bitmap::blank(cell.width, cell.height);
        for ((x, y), (across, down)) in cell.pixels() {
            bitmap.set(across, down, self.symbol(x, y)?);
        }
        Ok(bitmap)
    }

    /// A cell in its own colours.
    pub fn crop(&self, cell: Cell) -> RgbaImage {
        let mut crop = RgbaImage::new(cell.width, cell.height);
        for ((x, y), (across, down)) in cell.pixels() {
            let pixel = self.picture.image.get_pixel_checked(x, y).copied();
            crop.put_pixel(across, down, pixel.unwrap_or(Rgba([0; 4])));
        }
        crop
    }

    fn symbol(&self, x: u32, y: u32) -> Result<Symbol> {
        let Some(colour) = self.picture.colour(x, y) else { return Ok(Symbol::BACKGROUND) };
        // The position is given in the file's own pixels, where the artist will look for it.
        self.table.symbol(colour).ok_or(Error::UnknownColour { colour, x: x * self.scale, y: y * self.scale })
    }
}

/// An opaque picture's commonest colour, if the table has nothing like it.
fn unlisted_background(picture: &SourceImage, table: &ColourTable) -> Option<Rgb> {
    picture.commonest_if_opaque().filter(|&colour| table.symbol(colour).is_none())
}
