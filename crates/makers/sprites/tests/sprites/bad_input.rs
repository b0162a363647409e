//! Damaged and outsized input is refused, and never panics.

use std::io::{Cursor, Write};

use image::{ImageFormat, RgbaImage};
use lemmus_sprites::limits::{MAX_FILE_BYTES, MAX_FRAMES, MAX_MANIFEST_BYTES, MAX_SIDE};
use lemmus_sprites::{ColourTable, Error, Manifest, SourceImage, build, creature, stored};

use crate::{build_picture, image, sprite};

const MANIFEST: &str = "[colours]\nhr = ['#00b300']\nsk = [255, 235, 223]\nbg = '0,0,0'\n[sprites.a]\n\
    frame = '2x1'\norigin = 1\ngap = [1, 0]\ncells = '0-1'\nscale = 1\nanchor = [1, 2]\n[sprites.b]\ncut_at_gaps = true";

/// Tries seeded changes of a few bytes. Some must be accepted and some refused, or the test proves little.
fn mutate(original: &[u8], accepts: impl Fn(&[u8]) -> bool) {
    let mut random = fastrand::Rng::with_seed(3);
    let mut outcomes = [0; 2];
    for _ in 0..500 {
        let mut bytes = original.to_vec();
        for _ in 0..random.usize(1..3) {
            bytes[random.usize(..original.len())] = if random.bool() { random.u8(b'0'..=b'9') } else { random.u8(..) };
        }
        outcomes[usize::from(accepts(&bytes))] += 1;
    }
    assert!(!outcomes.contains(&0), "{outcomes:?}");
}

fn encoded(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn damaged_images() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp] {
        mutate(&encoded(&image("hs.h .sh."), format), |bytes| {
            SourceImage::decode(bytes).and_then(|picture| build_picture(&picture, "")).is_ok()
        });
    }
}

#[test]
fn damaged_manifests() {
    let picture = image("...... .hs.sh ..h.s.").into();
    mutate(MANIFEST.as_bytes(), |bytes| {
        let Ok(manifest) = Manifest::parse(&String::from_utf8_lossy(bytes)) else { return false };
        let table: ColourTable = manifest.colours.unwrap_or_default();
        manifest.sprites.iter().all(|entry| build(&entry.name, &picture, &table, &entry.settings).is_ok())
    });
}

#[test]
fn an_oversized_manifest_is_not_parsed() {
    assert_eq!(Manifest::parse(&"#".repeat(MAX_MANIFEST_BYTES + 1)).err(), Some(Error::ManifestTooLarge));
}

#[test]
fn damaged_sprites() {
    let original = creature().sprite("ascender").unwrap();
    let (runs, metadata) = (stored::runs_json(original).into_bytes(), stored::metadata_json(original).into_bytes());
    let draws = |runs: &[u8], metadata: &[u8]| {
        stored::read("a", runs, Some(metadata)).is_ok_and(|sprite| !sprite.inverted().pixels(0, None).is_empty())
    };
    mutate(&runs, |runs| draws(runs, &metadata));
    mutate(&metadata, |metadata| draws(&runs, metadata));
}

#[test]
fn limits_hold() {
    let wide = encoded(&RgbaImage::new(MAX_SIDE + 1, 1), ImageFormat::Png);
    assert_eq!(SourceImage::decode(&wide).unwrap_err(), Error::ImageTooLarge);
    assert_eq!(sprite(&"h".repeat(MAX_FRAMES + 1), "frame = 1"), Err(Error::SpriteTooLarge));
    assert_eq!(sprite("h", "frame = '16384x16384'"), Err(Error::SpriteTooLarge));

    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![b' '; MAX_FILE_BYTES + 1]).unwrap();
    assert_eq!(stored::read("a", &bomb.finish().unwrap(), None), Err(Error::FileTooLarge));
}
