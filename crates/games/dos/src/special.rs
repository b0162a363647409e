//! `VGASPECn.DAT`: one large picture that stands in for a level's terrain pieces.

use lemmus_engine::{Blend, Plane, Point};
use lemmus_files::{FormatError, FormatResult};

use crate::dat;
use crate::picture::{Planar, Rgb, vga_colour, vga_colours};

const STRIP: Planar = Planar::new(960, 40, 3);
/// The older Lemmix player's pictures can have six bits each of blue, green and red in place of a palette.
const DEEP_STRIP: Planar = Planar { planes: 18, ..STRIP };
/// What such a picture has in byte 3, where no palette could.
const DEEP_MARK: u8 = 255;
const STRIPS: usize = 4;
const PALETTES_SIZE: usize = 40;
const END_OF_STRIP: u8 = 128;

#[derive(Debug)]
pub struct SpecialPicture {
    /// Colours 8 to 15.
    pub colours: [Rgb; 8],
    shape: Planar,
    strips: Vec<Vec<u8>>,
}

impl SpecialPicture {
    /// Where its top left corner goes on the map.
    const CORNER: Point = Point::new(304, 0);

    pub fn read(file: &[u8]) -> FormatResult<Self> {
        let data = dat::unpack(file, 0)?;
        let damaged = || FormatError::new("this is not a special picture, or its strips are damaged");
        let (palettes, mut coded) = data.split_at_checked(PALETTES_SIZE).ok_or_else(damaged)?;
        let shape = if palettes[3] == DEEP_MARK { DEEP_STRIP } else { STRIP };
        let strips = (0..STRIPS).map(|_| decode_strip(&mut coded, shape.size()));
        let strips = strips.collect::<Option<_>>().ok_or_else(damaged)?;
        let mut colours = vga_colours(palettes);
        // The picture's first colour is its background, which would make bricks invisible.
        colours[0] = vga_colour([31, 31, 0]);
        Ok(Self { colours, shape, strips })
    }

    /// The colour at a point of the map, unless there is air.
    pub fn colour(&self, at: Point) -> Option<Rgb> {
        let x = usize::try_from(at.x - Self::CORNER.x).ok().filter(|&x| x < STRIP.width)?;
        let y = usize::try_from(at.y - Self::CORNER.y).ok()?;
        match self.shape.value(self.strips.get(y / STRIP.height)?, x, y % STRIP.height) {
            0 => None,
            index if self.shape.planes == STRIP.planes => Some(self.colours[index as usize]),
            bits => Some(vga_colour([12, 6, 0].map(|shift| (bits >> shift) as u8))),
        }
    }

    pub(crate) fn stamp_on(&self, map: &mut Plane) -> FormatResult<()> {
        for (top, strip) in (0..).step_by(STRIP.height).zip(&self.strips) {
            map.stamp(&self.shape.silhouette(strip, 0, false)?, Self::CORNER.offset(0, top), Blend::Set);
        }
        Ok(())
    }
}

/// Some tools leave out the code that ends a full strip.
fn decode_strip(coded: &mut &[u8], size: usize) -> Option<Vec<u8>> {
    let mut strip = Vec::with_capacity(size);
    while strip.len() < size {
        match *coded.split_off_first()? {
            END_OF_STRIP => return None,
            code @ ..END_OF_STRIP => strip.extend(coded.split_off(..usize::from(code) + 1)?),
            code => strip.resize(strip.len() + 257 - usize::from(code), *coded.split_off_first()?),
        }
    }
    *coded = coded.strip_prefix(&[END_OF_STRIP]).unwrap_or(coded);
    (strip.len() == size).then_some(strip)
}
