//! Pictures in palette colours, and the bit planes that they are stored as.

use lemmus_engine::Plane;
use lemmus_files::{FormatError, FormatResult};
use lemmus_render::Raster;

/// Red, green and blue, each 0 to 255.
pub type Rgb = [u8; 3];
pub type Palette = [Rgb; 16];

/// An index into a [`Palette`] for each pixel. 0 is transparent.
pub type PalettePicture = Raster<u8>;

/// The shape of a stored picture: one bitmap for each bit of the colour, with the leftmost pixel in bit 7.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Planar {
    pub width: usize,
    pub height: usize,
    pub planes: usize,
}

impl Planar {
    pub const fn new(width: usize, height: usize, planes: usize) -> Self {
        Self { width, height, planes }
    }

    pub fn size(self) -> usize {
        self.plane_size() * self.planes
    }

    pub fn picture(self, data: &[u8], offset: usize) -> FormatResult<PalettePicture> {
        let mut eights = vec![0; self.plane_size()];
        for (number, plane) in self.planes_at(data, offset)?.enumerate() {
            eights.iter_mut().zip(plane).for_each(|(eight, &byte)| *eight |= spread(byte) << number);
        }
        let mut pixels = eights.into_iter().map(u64::to_le_bytes).collect::<Vec<_>>().into_flattened();
        pixels.truncate(self.width * self.height);
        Ok(Raster::from_pixels(self.width as i32, self.height as i32, pixels))
    }

    /// Pictures that follow one another.
    pub fn animation(self, data: &[u8], offset: usize, count: usize) -> FormatResult<Vec<PalettePicture>> {
        (0..count).map(|index| self.picture(data, offset + index * self.size())).collect()
    }

    /// The pixels of a colour other than 0, found without working out their colours.
    pub fn silhouette(self, data: &[u8], offset: usize, upside_down: bool) -> FormatResult<Plane> {
        let mut any = vec![0; self.plane_size()];
        for plane in self.planes_at(data, offset)? {
            any.iter_mut().zip(plane).for_each(|(any, byte)| *any |= byte);
        }
        Ok(Plane::from_fn(self.width as i32, self.height as i32, |x, y| {
            let row = if upside_down { self.height - 1 - y as usize } else { y as usize };
            bit(&any, row * self.width + x as usize) != 0
        }))
    }

    /// One pixel of a picture that is all of `data`, with a bit from each plane.
    pub fn value(self, data: &[u8], x: usize, y: usize) -> u32 {
        let planes = data.chunks(self.plane_size()).enumerate();
        planes.map(|(number, plane)| u32::from(bit(plane, y * self.width + x)) << number).sum()
    }

    fn plane_size(self) -> usize {
        (self.width * self.height).div_ceil(8)
    }

    fn planes_at(self, data: &[u8], offset: usize) -> FormatResult<impl Iterator<Item = &[u8]>> {
        let outside = || FormatError::new(format!("the picture at {offset} runs past the end of its section"));
        Ok(data.get(offset..offset + self.size()).ok_or_else(outside)?.chunks(self.plane_size().max(1)))
    }
}

/// Gives each bit a byte of its own, with bit 7 in the lowest.
fn spread(byte: u8) -> u64 {
    u64::from(byte).wrapping_mul(0x8040_2010_0804_0201) >> 7 & 0x0101_0101_0101_0101
}

#[inline]
fn bit(plane: &[u8], index: usize) -> u8 {
    plane[index / 8] >> (7 - index % 8) & 1
}

/// Widens the VGA's six bits a channel.
pub(crate) fn vga_colour(colour: [u8; 3]) -> Rgb {
    colour.map(|channel| (u16::from(channel & 63) * 255 / 63) as u8)
}

/// Eight colours from 24 bytes.
pub(crate) fn vga_colours(bytes: &[u8]) -> [Rgb; 8] {
    std::array::from_fn(|index| vga_colour(bytes.as_chunks().0[index]))
}

/// A level's sixteen colours: the fixed ones of the lemmings and the panel, the bricks' and then the terrain's.
pub(crate) fn level_palette(terrain: [Rgb; 8], is_festive: bool) -> Palette {
    const FIXED: [[u8; 3]; 7] =
        [[0, 0, 0], [16, 16, 56], [0, 44, 0], [60, 52, 52], [44, 44, 0], [60, 8, 8], [32, 32, 32]];
    let mut palette = [terrain[0]; 16];
    palette[..7].copy_from_slice(&FIXED.map(vga_colour));
    palette[8..].copy_from_slice(&terrain);
    if is_festive {
        palette.swap(1, 5);
    }
    palette
}

#[cfg(test)]
mod tests {
    use super::*;

    const TWO_PLANES: [u8; 4] = [0b1010_0000, 0, 0b0110_0000, 0b1];

    #[test]
    fn each_plane_gives_one_bit_of_the_colour() {
        let picture = Planar::new(8, 2, 2).picture(&TWO_PLANES, 0).unwrap();
        assert_eq!(picture.pixels(), [1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
        assert!(Planar::new(8, 2, 2).picture(&TWO_PLANES, 1).is_err());
    }

    #[test]
    fn a_silhouette_joins_the_planes() {
        let silhouette = Planar::new(8, 2, 2).silhouette(&TWO_PLANES, 0, true).unwrap();
        assert_eq!(silhouette, Plane::from_drawing(".......# ###....."));
    }
}
