//! The TOML file that describes a set of sprites.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use crate::limits::{MAX_MANIFEST_BYTES, MAX_SPRITES, MAX_TABLE_COLOURS};
use crate::pipeline::check_name;
use crate::settings::spelling;
use crate::{ColourTable, Error, Result, Rgb, Settings, Symbol};

pub(crate) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manifest {
    pub colours: Option<ColourTable>,
    /// In the file's order.
    pub sprites: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// The source's path from the manifest: `NAME.png` unless it says otherwise.
    pub image: String,
    /// With the manifest's defaults filled in.
    pub settings: Settings,
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Document {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(alias = "colors")]
    colours: Option<BTreeMap<String, Spanned<Value>>>,
    defaults: Settings,
    sprites: BTreeMap<Spanned<String>, Settings>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_MANIFEST_BYTES {
            return Err(Error::ManifestTooLarge);
        }
        // Text pasted from a web page often has no-break spaces, which TOML does not count as spaces.
        let text = &text.replace('\u{A0}', " ");
        // The version comes first, since a newer file is likely to have keys that are unknown here.
        if let Some(version) = read::<Header>(text)?.version.filter(|&version| version > VERSION) {
            return Err(Error::NewerVersion(version));
        }
        let document: Document = read(text)?;
        let mut sprites: Vec<_> = document.sprites.into_iter().collect();
        sprites.sort_by_key(|(name, _)| name.span().start);
        if let Some((name, _)) = sprites.get(MAX_SPRITES) {
            return Err(fault(text, name.span().start, format!("a manifest may have at most {MAX_SPRITES} sprites")));
        }
        let entry = |(name, settings): (Spanned<String>, Settings)| {
            check_name(name.get_ref()).map_err(|error| fault(text, name.span().start, error))?;
            let (name, settings) = (name.into_inner(), settings.or(&document.defaults));
            let image = settings.image.as_ref().map_or_else(|| format!("{name}.png"), |path| path.replace('\\', "/"));
            Ok(Entry { name, image, settings })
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
            let colour: Rgb = spelling(item).parse().map_err(here)?;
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
    toml::from_str(text).map_err(|error| fault(text, error.span().map_or(0, |span| span.start), error.message()))
}

fn fault(text: &str, offset: usize, cause: impl ToString) -> Error {
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    Error::Manifest { line, cause: cause.to_string().replace(char::is_control, " ") }
}
