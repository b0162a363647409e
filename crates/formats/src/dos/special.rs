//! `VGASPECn.DAT`: one large picture that stands in for a level's terrain pieces.

use lemmus_engine::{Blend, Plane, Point};

use super::dat;
use super::picture::{Colour, Picture, Planar, vga_colour, vga_colours};
use crate::{Error, Result};

const STRIP: Planar = Planar::new(960, 40, 3);
const STRIPS: usize = 4;
const PALETTES_SIZE: usize = 40;

#[derive(Debug)]
pub struct SpecialPicture {
    /// Colours 8 to 15.
    pub colours: [Colour; 8],
    strips: Vec<Vec<u8>>,
}

impl SpecialPicture {
    /// Where its top left corner goes on the map.
    pub(super) const CORNER: Point = Point::new(304, 0);

    pub fn read(file: &[u8]) -> Result<Self> {
        let data = dat::unpack(file, 0)?;
        let damaged = || Error::new("this is not a special picture, or its strips are damaged");
        let (palettes, mut coded) = data.split_at_checked(PALETTES_SIZE).ok_or_else(damaged)?;
        let strips = (0..STRIPS).map(|_| decode_strip(&mut coded)).collect::<Option<_>>().ok_or_else(damaged)?;
        let mut colours = vga_colours(palettes);
        // The picture's first colour is its background, which would make bricks invisible.
        colours[0] = vga_colour([31, 31, 0]);
        Ok(Self { colours, strips })
    }

    /// In the level's palette, so in colours 9 to 15.
    pub fn picture(&self) -> Result<Picture> {
        let mut pixels = Vec::new();
        for strip in &self.strips {
            pixels.extend(STRIP.picture(strip, 0)?.pixels);
        }
        Ok(Picture { width: STRIP.width, height: STRIP.height * STRIPS, pixels }.recoloured(|colour| colour + 8))
    }

    pub(super) fn stamp_on(&self, map: &mut Plane) -> Result<()> {
        for (top, strip) in (0..).step_by(STRIP.height).zip(&self.strips) {
            map.stamp(&STRIP.silhouette(strip, 0, false)?, Self::CORNER.offset(0, top), Blend::Set);
        }
        Ok(())
    }
}

fn decode_strip(coded: &mut &[u8]) -> Option<Vec<u8>> {
    let mut strip = Vec::with_capacity(STRIP.size());
    while strip.len() <= STRIP.size() {
        match usize::from(*coded.split_off_first()?) {
            128 => break,
            code @ ..128 => strip.extend(coded.split_off(..code + 1)?),
            code => strip.resize(strip.len() + 257 - code, *coded.split_off_first()?),
        }
    }
    (strip.len() == STRIP.size()).then_some(strip)
}
