//! The pictures in `assets`. Each is read when it is first needed.

use std::sync::OnceLock;

use lemmus_engine::{Rect, Skill};
use lemmus_render::Picture;
use lemmus_render::colour::{Colour, with_alpha};

/// Each picture's path from `assets`, and its PNG. The build lists them.
static PNGS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// By its path from `assets`, without the extension.
pub fn picture(name: &str) -> &'static Picture {
    static READ: OnceLock<Vec<OnceLock<Picture>>> = OnceLock::new();
    let place = PNGS.iter().position(|(path, _)| path.strip_suffix(".png") == Some(name));
    let place = place.unwrap_or_else(|| panic!("assets/{name}.png is missing"));
    let decode = || image::load_from_memory(PNGS[place].1).expect("a built-in picture is a valid PNG");
    READ.get_or_init(|| vec![OnceLock::new(); PNGS.len()])[place].get_or_init(|| decode().into_rgba8().into())
}

pub fn icon(skill: Skill) -> &'static Picture {
    picture(&format!("icons/{skill}"))
}

/// The frames of a strip in `assets/objects`, given the width of one.
pub fn strip(name: &str, width: i32) -> Vec<Picture> {
    let strip = picture(&format!("objects/{name}"));
    (0..strip.width() / width).map(|index| strip.cropped(Rect::new(index * width, 0, width, strip.height()))).collect()
}

pub fn enlarged(picture: &Picture, scale: i32) -> Picture {
    let mut picture = picture.clone();
    picture.enlarge(scale);
    picture
}

/// Swaps each first colour for the second, whatever its alpha.
pub fn recoloured(picture: &Picture, swaps: &[(Colour, Colour)]) -> Picture {
    picture.map(|pixel| match swaps.iter().find(|(from, _)| from[..3] == pixel[..3]) {
        Some(&(_, to)) => with_alpha(to, pixel[3]),
        None => pixel,
    })
}
