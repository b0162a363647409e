//! A sprite's files, written and read back.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use lemmus_files::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::limits::{MAX_FILE_BYTES, MAX_FRAMES, MAX_SIDE, MAX_SPRITE_PIXELS};
use crate::sprite::steps_for;
use crate::version::Versioned;
use crate::{Anchor, ColourTable, Error, Margins, Orientation, Result, Run, Sprite, Symbol, Variant};

pub const METADATA_FILE: &str = "metadata.json";
const VERSION: u32 = 1;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

/// Something to be written into a sprite's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpriteFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

/// Every key is written, but any may be missing from a file that was made by hand.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    version: u32,
    orientation: Orientation,
    width: Option<u16>,
    height: Option<u16>,
    frames: Option<usize>,
    steps_per_frame: Option<Vec<u8>>,
    margins: Margins,
    anchor: Option<Anchor>,
    colours: BTreeMap<Symbol, String>,
}

/// Both variants, gzipped, and the metadata. The same sprite always gives the same bytes.
pub fn files(sprite: &Sprite) -> [SpriteFile; 3] {
    let file = |path: &str, bytes| SpriteFile { path: path.to_owned(), bytes };
    [
        file(Variant::Regular.file_name(), gzip(&runs_json(sprite))),
        file(Variant::Inverted.file_name(), gzip(&runs_json(&sprite.inverted()))),
        file(METADATA_FILE, metadata_json(sprite).into_bytes()),
    ]
}

/// The frames as lists of `[symbol, x, length, y]`, spaced as Python's `json.dumps` spaces them.
pub fn runs_json(sprite: &Sprite) -> String {
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let run = |Run { symbol, x, length, y }: &Run| format!("[\"{symbol}\", {x}, {length}, {y}]");
    list(sprite.frames.iter().map(|runs| list(runs.iter().map(run).collect())).collect())
}

pub fn metadata_json(sprite: &Sprite) -> String {
    let metadata = Metadata {
        version: VERSION,
        orientation: sprite.orientation,
        width: Some(sprite.width),
        height: Some(sprite.height),
        frames: Some(sprite.frames.len()),
        steps_per_frame: Some(sprite.steps.clone()),
        margins: sprite.margins,
        anchor: Some(sprite.anchor),
        colours: sprite.colours.iter().map(|(&symbol, colour)| (symbol, colour.hex())).collect(),
    };
    serde_json::to_string(&metadata).expect("metadata is plain data") + "\n"
}

/// Reads a built sprite from its regular variant, gzipped or not.
///
/// With no metadata it is just large enough for its runs, has the standard colours and moves across by 1 a frame.
pub fn read(name: &str, regular: &[u8], metadata: Option<&[u8]>) -> Result<Sprite> {
    let metadata = metadata.map(read_metadata).transpose()?.unwrap_or_default();
    let frames = read_frames(&gunzip(regular)?)?;
    let (width, height) = size(&frames, &metadata)?;
    let mut colours = ColourTable::default().colours_of(&frames);
    for (symbol, colour) in metadata.colours {
        colours.insert(symbol, colour.parse().map_err(damaged)?);
    }
    let anchor = metadata.anchor.unwrap_or(Anchor::underfoot(width, height));
    // An anchor is given in 16 bits, and trimming may then move it left by a margin.
    if i16::try_from(anchor.x / 2).and(i16::try_from(anchor.y)).is_err() {
        return Err(damaged("its anchor is far outside it"));
    }
    Ok(Sprite {
        name: name.to_owned(),
        width,
        height,
        margins: metadata.margins,
        anchor,
        orientation: metadata.orientation,
        steps: steps_for(frames.len(), metadata.steps_per_frame)?,
        colours,
        frames,
    })
}

fn read_metadata(json: &[u8]) -> Result<Metadata> {
    parse::<Versioned>(json)?.allow(VERSION)?;
    parse(json)
}

fn read_frames(json: &[u8]) -> Result<Vec<Vec<Run>>> {
    let frames: Vec<Vec<(Symbol, u16, u16, u16)>> = parse(json)?;
    let in_reading_order = |runs: Vec<_>| {
        let mut runs: Vec<_> = runs.into_iter().map(|(symbol, x, length, y)| Run { symbol, x, length, y }).collect();
        runs.retain(|run| run.symbol.is_drawn() && run.length > 0);
        runs.sort_by_key(|run| (run.y, run.x));
        runs
    };
    if frames.len() > MAX_FRAMES {
        return Err(Error::SpriteTooLarge);
    }
    Ok(frames.into_iter().map(in_reading_order).collect())
}

/// The frame size, checked against the runs so that drawing never needs to.
fn size(frames: &[Vec<Run>], metadata: &Metadata) -> Result<(u16, u16)> {
    let runs = || frames.iter().flatten();
    let right = runs().map(|run| u32::from(run.x) + u32::from(run.length)).max().ok_or(Error::Blank)?;
    let bottom = runs().map(|run| u32::from(run.y) + 1).max().ok_or(Error::Blank)?;
    let (width, height) = (metadata.width.map_or(right, u32::from), metadata.height.map_or(bottom, u32::from));
    if right > width || bottom > height {
        return Err(damaged(format!("its runs need {right}x{bottom} pixels, but its metadata says {width}x{height}")));
    }
    if width.max(height) > MAX_SIDE || u64::from(width * height) * frames.len() as u64 > MAX_SPRITE_PIXELS {
        return Err(Error::SpriteTooLarge);
    }
    Ok((width as u16, height as u16))
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_str(&text::decode(json).map_err(damaged)?).map_err(damaged)
}

/// The header has no name and a time stamp of 0.
fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

fn gunzip(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    let mut unpacked = Cow::Borrowed(bytes);
    if bytes.starts_with(&GZIP_MAGIC) {
        let mut text = Vec::new();
        GzDecoder::new(bytes).take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut text).map_err(damaged)?;
        unpacked = text.into();
    }
    if unpacked.len() > MAX_FILE_BYTES { Err(Error::FileTooLarge) } else { Ok(unpacked) }
}

fn damaged(cause: impl ToString) -> Error {
    Error::DamagedSprite(text::one_line(&cause.to_string()))
}
