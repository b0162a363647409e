//! A sprite's files and previews.

use lemmus_sprites::{Error, Rgb, SourceImage, Sprite, Symbol, creature, preview, stored};

use crate::{gunzip, sprite};

/// As version 1 writes it. Every later version must read it.
const METADATA: &str = concat!(
    r#"{"version":1,"orientation":"vertical","width":2,"height":2,"frames":2,"stepsPerFrame":[0,3],"#,
    r##""margins":{"left":1,"right":0},"anchor":{"x":0,"y":2},"colours":{"hr":"#00b300","sk":"#ffebdf"}}"##,
    "\n"
);

fn example() -> Sprite {
    sprite(".hs.h. ......", "frame = 3; orientation = 'vertical'; steps = [0, 3]").unwrap()
}

#[test]
fn files_hold_the_runs_and_metadata_and_no_time_or_name() {
    let [regular, inverted, metadata] = stored::files(&example());
    assert_eq!(gunzip(&regular.bytes), r#"[[["hr", 0, 1, 0], ["sk", 1, 1, 0]], [["hr", 0, 1, 0]]]"#);
    assert_eq!(gunzip(&inverted.bytes), r#"[[["sk", 0, 1, 0], ["hr", 1, 1, 0]], [["hr", 1, 1, 0]]]"#);
    assert_eq!(regular.bytes[3..8], [0; 5], "the flags and the time stamp");
    assert_eq!(metadata.bytes, METADATA.as_bytes());
}

#[test]
fn a_sprite_reads_back_gzipped_or_plain() {
    let [regular, ..] = stored::files(&example());
    for bytes in [regular.bytes, stored::runs_json(&example()).into_bytes()] {
        assert_eq!(stored::read("a", &bytes, Some(METADATA.as_bytes())), Ok(example()));
    }
}

#[test]
fn without_metadata_the_size_comes_from_the_runs() {
    let sprite = stored::read("a", br#"[[["hr", 1, 2, 4]], []]"#, None).unwrap();
    assert_eq!((sprite.width, sprite.height, sprite.steps), (3, 5, vec![1, 1]));
}

#[test]
fn metadata_that_is_newer_or_does_not_fit_is_refused() {
    let read = |metadata: &str| stored::read("a", br#"[[["hr", 1, 2, 4]]]"#, Some(metadata.as_bytes()));
    assert_eq!(read(r#"{"version": 2, "width": "wide"}"#), Err(Error::NewerVersion(2)));
    assert_eq!(read(r#"{"width": 9000, "height": 9000}"#), Err(Error::SpriteTooLarge));
    assert!(matches!(read(r#"{"width": 2}"#), Err(Error::DamagedSprite(_))));
}

#[test]
fn an_outfit_recolours_the_five_parts_and_not_the_eyes() {
    let walker = creature().sprite("walker").unwrap();
    let outfit = lemmus_sprites::Outfit { hair: Rgb([1, 2, 3]), ..creature().outfit };
    let pixels = walker.pixels(0, Some(&outfit));
    assert!(pixels.contains(&[1, 2, 3, 255]) && !pixels.contains(&creature().outfit.hair.opaque()));
    assert!(pixels.contains(&walker.colours[&Symbol::DETAIL].opaque()));
}

#[test]
fn previews_show_every_frame_enlarged() {
    let frames = SourceImage::decode(&preview::animation(&example()).unwrap()).unwrap();
    assert_eq!((frames.width(), frames.height()), (2 * 2 * 4, 2 * 4));
    let sheet = image::load_from_memory(&preview::contact_sheet(&[example()]).unwrap()).unwrap().into_rgba8();
    assert_eq!(sheet.pixels().filter(|pixel| pixel.0 == [0, 179, 0, 255]).count(), 2 * 4 * 4);
}
