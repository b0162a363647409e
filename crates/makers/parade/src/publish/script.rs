//! Joins the element's modules, its WebAssembly and its sprites into one script.

use std::ops::RangeInclusive;

use base64::prelude::{BASE64_STANDARD, Engine};
use lemmus_sprites::{Sprite, stored};

use super::SpriteSet;

pub const SCRIPT_NAME: &str = "lemmus-parade.js";

const MODULE: &[u8] = include_bytes!("../../assets/parade.wasm");
const PAGE: &str = include_str!("../../assets/page.html");
const ATTRIBUTES: &str = "{{attributes}}";

/// Each comes after those that it imports. They share one scope, so their top-level names all differ.
const SOURCES: [&str; 9] = [
    include_str!("../../assets/element/settings.js"),
    include_str!("../../assets/element/sprites.js"),
    include_str!("../../assets/element/engine.js"),
    include_str!("../../assets/element/stage.js"),
    include_str!("../../assets/element/terrain.js"),
    include_str!("../../assets/element/clock.js"),
    include_str!("../../assets/element/show.js"),
    include_str!("../../assets/element/troupe.js"),
    include_str!("../../assets/element/element.js"),
];

pub const MAX_SCALE: u8 = 32;

/// The element's attributes of the same names.
#[derive(Clone, Debug)]
pub struct Attributes {
    pub lemmings: usize,
    /// Within 1 to [`MAX_SCALE`].
    pub scales: RangeInclusive<u8>,
    /// Without one, a page is different each time, and a GIF takes 0.
    pub seed: Option<u32>,
}

/// The script that defines `<lemmus-parade>`, with these sprites as its default. It fetches nothing, so it works from
/// a file as from a server, and as a classic script or a module.
pub fn script(sprite_set: &SpriteSet) -> String {
    let lines = SOURCES.iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with("import "));
    let code: Vec<&str> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    let sprites: Vec<String> = sprite_set.sprites().iter().map(sprite_json).collect();
    format!(
        "// <lemmus-parade> {version}, from Lemmus, under the MIT licence. After an idea of Sam Pikesley's.\n\
         (() => {{\n\"use strict\";\n{code}\n\ndefineParade(\"{module}\", [\n{sprites}\n]);\n}})();\n",
        version = env!("CARGO_PKG_VERSION"),
        code = code.join("\n"),
        module = BASE64_STANDARD.encode(MODULE),
        sprites = sprites.join(",\n"),
    )
}

fn sprite_json(sprite: &Sprite) -> String {
    // With no `<` left in a name, the script is safe inside a page too.
    let name = serde_json::Value::from(sprite.name.as_str()).to_string().replace('<', "\\u003c");
    let (metadata, frames) = (stored::metadata_json(sprite), stored::runs_json(sprite).replace(' ', ""));
    format!(r#"{{"name":{name},"metadata":{},"frames":{frames}}}"#, metadata.trim_end())
}

/// A page to go beside the script.
pub fn page(Attributes { lemmings, scales, seed }: &Attributes) -> String {
    let seed = seed.map(|seed| format!(" seed=\"{seed}\"")).unwrap_or_default();
    PAGE.replace(ATTRIBUTES, &format!("lemmings=\"{lemmings}\" scales=\"{}-{}\"{seed}", scales.start(), scales.end()))
}

/// Whether a page came from [`page`] and has had nothing but its attributes changed, so that it may be replaced.
pub fn is_page(html: &str) -> bool {
    PAGE.split_once(ATTRIBUTES).is_some_and(|(before, after)| html.starts_with(before) && html.ends_with(after))
}
