//! The TOML file that describes a set of sprites.

use std::collections::BTreeMap;

use lemmus_files::text::{line_at, one_line, toml_error};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use crate::limits::{MAX_MANIFEST_BYTES, MAX_SPRITES, MAX_TABLE_COLOURS};
use crate::pipeline::check_name;
use crate::settings::as_flag;
use crate::version::Versioned;
use crate::{ColourTable, Error, Result, Rgb, SpriteSettings, Symbol};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manifest {
    pub colours: Option<ColourTable>,
    /// In the file's order.
    pub sprites: Vec<ManifestEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManifestEntry {
    pub name: String,
    /// The source's path from the manifest: `NAME.png` unless it says otherwise.
    pub image: String,
    /// With the manifest's defaults filled in.
    pub settings: SpriteSettings,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ManifestFile {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(alias = "colors")]
    colours: Option<BTreeMap<String, Spanned<Value>>>,
    defaults: SpriteSettings,
    sprites: BTreeMap<Spanned<String>, SpriteSettings>,
}

impl Manifest {
    /// The text of a manifest that holds a table and no sprites.
    pub fn text_of(table: &ColourTable) -> String {
        let mut groups = BTreeMap::<Symbol, Vec<String>>::new();
        for (symbol, colour) in table.entries() {
            groups.entry(*symbol).or_default().push(format!("\"{}\"", colour.hex()));
        }
        let lines: String =
            groups.iter().map(|(symbol, colours)| format!("{symbol} = [{}]\n", colours.join(", "))).collect();
        format!("version = {VERSION}\n\n[colours]\n{lines}")
    }

    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_MANIFEST_BYTES {
            return Err(Error::ManifestTooLarge);
        }
        // Text pasted from a web page often has no-break spaces, which TOML does not count as spaces.
        let text = &text.replace('\u{A0}', " ");
        read::<Versioned>(text)?.allow(VERSION)?;
        let document: ManifestFile = read(text)?;
        let mut sprites: Vec<_> = document.sprites.into_iter().collect();
        sprites.sort_by_key(|(name, _)| name.span().start);
        if let Some((name, _)) = sprites.get(MAX_SPRITES) {
            return Err(fault(text, name.span().start, format!("a manifest may have at most {MAX_SPRITES} sprites")));
        }
        let entry = |(name, settings): (Spanned<String>, SpriteSettings)| {
            check_name(name.get_ref()).map_err(|error| fault(text, name.span().start, error))?;
            let (name, settings) = (name.into_inner(), settings.or(&document.defaults));
            let image = settings.image.as_ref().map_or_else(|| format!("{name}.png"), |path| path.replace('\\', "/"));
            Ok(ManifestEntry { name, image, settings })
        };
        Ok(Self {
            colours: document.colours.map(|colours| colour_table(text, &colours)).transpose()?,
            sprites: sprites.into_iter().map(entry).collect::<Result<_>>()?,
        })
    }
}

fn colour_table(text: &str, colours: &BTreeMap<String, Spanned<Value>>) -> Result<ColourTable> {
    let mut entries: Vec<(Symbol, Rgb)> = Vec::new();
    for (name, value) in colours {
        let here = |cause: String| fault(text, value.span().start, cause);
        let symbol = name.parse().map_err(here)?;
        // A list of numbers is one colour; any other list is several.
        let list = value.get_ref().as_array().filter(|items| !items.iter().any(Value::is_integer));
        for item in list.map_or(std::slice::from_ref(value.get_ref()), Vec::as_slice) {
            let colour: Rgb = as_flag(item).parse().map_err(here)?;
            if let Some((other, _)) = entries.iter().find(|entry| entry.1 == colour && entry.0 != symbol) {
                return Err(here(format!("{} is listed for both {other} and {symbol}", colour.hex())));
            }
            if entries.len() == MAX_TABLE_COLOURS {
                return Err(here(format!("a table may have at most {MAX_TABLE_COLOURS} colours")));
            }
            entries.push((symbol, colour));
        }
    }
    Ok(entries.into_iter().collect())
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text)
        .map_err(|error| fault(text, error.span().map_or(0, |span| span.start), toml_error(text, &error, None).cause))
}

fn fault(text: &str, offset: usize, cause: impl ToString) -> Error {
    let line = line_at(text.as_bytes(), offset);
    Error::Manifest { line, cause: one_line(&cause.to_string()) }
}
