//! Finding, decoding and remembering the tiles of a Lix folder.

use std::fmt;
use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use image::{ImageError, ImageReader, Limits, Rgba, RgbaImage};
use lemmus_engine::Plane;
use lemmus_files::{FormatError, FormatResult};
use rustc_hash::FxHashMap;

use crate::folder::{TILES_FOLDER, confine};
use crate::kind::Kind;
use crate::line::quoted;
use crate::piece::LandPiece;
use crate::{GadgetTile, limits};

type Read = dyn Fn(&str) -> FormatResult<Option<Vec<u8>>> + Send + Sync;

/// The tiles of one Lix folder. Threads can share it. It remembers tiles' shapes, and never their colours.
pub struct Tiles {
    read: Box<Read>,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    tiles: FxHashMap<String, Tile>,
    bytes: usize,
}

#[derive(Clone)]
pub(crate) enum Tile {
    Terrain(Arc<LandPiece>),
    Gadget(Arc<GadgetTile>),
}

impl Tiles {
    /// `read` is given paths such as `images/simon/crystal.png`, which never lead out of the Lix folder. It answers
    /// `None` where there is no such file.
    pub fn new(read: impl Fn(&str) -> FormatResult<Option<Vec<u8>>> + Send + Sync + 'static) -> Self {
        Self { read: Box::new(read), cache: Mutex::default() }
    }

    /// A tile's whole picture. Pink has become transparent, and every transparent pixel is all zeros.
    pub fn picture(&self, name: &str) -> FormatResult<RgbaImage> {
        let mut found = picture_paths(name).filter_map(|path| self.picture_at(&path).transpose());
        found.next().unwrap_or_else(|| Err(missing(name)))
    }

    /// As [`Tiles::picture`] for any picture in the Lix folder, such as `data/images/lixsprites.png`, if it is there.
    pub fn picture_at(&self, path: &str) -> FormatResult<Option<RgbaImage>> {
        self.parse(path, decode)
    }

    pub(crate) fn tile(&self, name: &str) -> FormatResult<Tile> {
        let cache = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tile) = cache().tiles.get(name) {
            return Ok(tile.clone());
        }
        let tile = self.load(name)?;
        cache().insert(name, tile.clone());
        Ok(tile)
    }

    fn load(&self, name: &str) -> FormatResult<Tile> {
        let kind = Kind::of(name).ok_or_else(|| missing(name))?;
        let picture = self.picture(name)?;
        if kind.is_gadget() {
            let defined = |definition: &[u8]| GadgetTile::new(name, kind, &picture, definition);
            let gadget = self.parse(&definition_path(name), defined)?.map_or_else(|| defined(b""), Ok)?;
            return Ok(Tile::Gadget(Arc::new(gadget)));
        }
        let (width, height) = (picture.width() as i32, picture.height() as i32);
        let solid: Vec<_> = picture.pixels().map(|pixel| if pixel[3] == 0 { 0 } else { u8::MAX }).collect();
        let solid = Plane::from_top_bits(width, height, &solid);
        Ok(Tile::Terrain(Arc::new(LandPiece::tile(name, solid, kind == Kind::Steel))))
    }

    fn parse<T>(&self, path: &str, parse: impl Fn(&[u8]) -> FormatResult<T>) -> FormatResult<Option<T>> {
        confine(path)?;
        let parsed = (self.read)(path).and_then(|bytes| bytes.as_deref().map(parse).transpose());
        parsed.map_err(|error| FormatError::new(format!("{}: {error}", quoted(path))))
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Tiles").finish_non_exhaustive()
    }
}

impl Tile {
    pub fn pixels(&self) -> u64 {
        match self {
            Self::Terrain(piece) => piece.pixels(),
            Self::Gadget(gadget) => gadget.cells.picture_pixels(),
        }
    }
}

impl Cache {
    /// All of Lix's own tiles fit many times over, so a full cache simply starts afresh.
    fn insert(&mut self, name: &str, tile: Tile) {
        const BOOKKEEPING_BYTES: usize = 4096;
        // A bit a pixel in each of eight orientations.
        let bytes = tile.pixels() as usize + BOOKKEEPING_BYTES;
        if self.bytes + bytes > limits::CACHE_BYTES {
            *self = Self::default();
        }
        self.bytes += bytes;
        self.tiles.insert(name.to_owned(), tile);
    }
}

pub(crate) const PICTURE_EXTENSIONS: [&str; 4] = ["png", "bmp", "tga", "pcx"];
pub(crate) const TRANSPARENT: Rgba<u8> = Rgba([0; 4]);
const PINK: Rgba<u8> = Rgba([255, 0, 255, 255]);

/// Where a tile's picture may be, in the order of trying.
pub(crate) fn picture_paths(name: &str) -> impl Iterator<Item = String> {
    let spellings =
        PICTURE_EXTENSIONS.into_iter().map(str::to_owned).chain(PICTURE_EXTENSIONS.into_iter().map(str::to_uppercase));
    spellings.map(move |extension| format!("{TILES_FOLDER}/{name}.{extension}"))
}

pub(crate) fn definition_path(name: &str) -> String {
    format!("{TILES_FOLDER}/{name}.txt")
}

pub(crate) fn missing(name: &str) -> FormatError {
    FormatError::new(format!("the tile {} is missing", quoted(name)))
}

fn decode(bytes: &[u8]) -> FormatResult<RgbaImage> {
    let mut bounds = Limits::default();
    (bounds.max_image_width, bounds.max_image_height) = (Some(limits::PICTURE_SIDE), Some(limits::PICTURE_SIDE));
    let decoded = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(ImageError::IoError);
    let decoded = decoded.and_then(|mut reader| {
        reader.limits(bounds);
        reader.decode()
    });
    let mut picture = decoded.map_err(explain)?.into_rgba8();
    for pixel in picture.as_chunks_mut().0 {
        *pixel = if pixel[3] == 0 || *pixel == PINK.0 { TRANSPARENT.0 } else { *pixel };
    }
    Ok(picture)
}

fn explain(error: ImageError) -> FormatError {
    FormatError::new(match error {
        ImageError::Limits(_) => format!("the picture is more than {} pixels wide or high", limits::PICTURE_SIDE),
        ImageError::Unsupported(_) => "this kind of picture cannot be read; save it as a PNG".to_owned(),
        error => format!("the picture is damaged: {error}"),
    })
}
