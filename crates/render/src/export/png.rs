//! Writing a picture as a PNG.

use png::{ColorType, Encoder, Filter};

use super::ExportError;
use super::palette::Palette;
use crate::Picture;

/// The colours are exact. An opaque picture with few of them gets a palette, which makes the file much smaller.
pub fn to_png(picture: &Picture) -> Result<Vec<u8>, ExportError> {
    let pixels = picture.pixels();
    let is_opaque = pixels.iter().all(|pixel| pixel[3] == u8::MAX);
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    let indices: Vec<u8>;
    let data = match Palette::exact(pixels.iter().copied(), 256).filter(|_| is_opaque) {
        Some(palette) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.to_rgb());
            encoder.set_filter(Filter::NoFilter);
            indices = pixels.iter().copied().map(palette.indexer()).collect();
            &indices
        }
        None => {
            encoder.set_color(ColorType::Rgba);
            picture.as_bytes()
        }
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(data)?;
    writer.finish()?;
    Ok(bytes)
}
