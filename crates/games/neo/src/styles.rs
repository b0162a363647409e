//! The styles at hand. A piece is read when a level first uses it.

use std::io::Cursor;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use image::{ImageFormat, ImageReader};
use lemmus_files::{Files, FormatError, FormatResult};
use lemmus_render::{Picture, Raster};
use rustc_hash::FxHashMap;

use crate::aliases::{self, Alias, Named, PieceName, Resolved};
use crate::animation::Source;
use crate::definition::{Definition, Effect};
use crate::limits::{CACHE_BYTES, PICTURE_PIXELS};
use crate::resizing::{Resizing, SliceMargins};
use crate::syntax::{self, Section, quoted};

#[derive(Debug)]
pub struct TerrainPiece {
    pub resolved: Resolved,
    pub alpha: Arc<Raster<u8>>,
    pub is_steel: bool,
    pub resizing: Resizing,
    pub margins: SliceMargins,
}

#[derive(Debug)]
pub struct GadgetPiece {
    pub resolved: Resolved,
    pub definition: Definition,
    /// One for each of its animations.
    pub frame_sizes: Vec<[i32; 2]>,
}

impl GadgetPiece {
    pub fn size(&self) -> [i32; 2] {
        self.frame_sizes[0]
    }
}

#[derive(Debug)]
pub struct Styles {
    /// Each is laid out as an installation. A file comes from the first that has it.
    folders: Vec<Files>,
    cache: Mutex<Cache>,
}

/// By the names that levels use.
#[derive(Debug, Default)]
struct Cache {
    aliases: FxHashMap<String, Arc<[Alias]>>,
    terrain: FxHashMap<PieceName, Arc<TerrainPiece>>,
    gadgets: FxHashMap<PieceName, Arc<GadgetPiece>>,
    bytes: usize,
}

pub fn path_of(name: &PieceName, folder: &str, extension: &str) -> String {
    format!("styles/{}/{folder}/{}.{extension}", name.style, name.piece)
}

impl Styles {
    pub fn new(folders: Vec<Files>) -> Self {
        Self { folders, cache: Mutex::default() }
    }

    pub fn folders(&self) -> &[Files] {
        &self.folders
    }

    pub fn has_style(&self, style: &str) -> bool {
        !style.is_empty() && self.folders.iter().any(|folder| folder.contains(&format!("styles/{style}")))
    }

    /// Makes a value of any file of the installation, if it is there. An error names the file.
    pub fn parse<T>(&self, path: &str, parse: impl FnOnce(&[u8]) -> FormatResult<T>) -> FormatResult<Option<T>> {
        for folder in &self.folders {
            if let Some(bytes) = folder.read_if_present(path).map_err(|error| FormatError::new(error.to_string()))? {
                return parse(&bytes)
                    .map(Some)
                    .map_err(|error| FormatError::new(folder.blame(path, error).to_string()));
            }
        }
        Ok(None)
    }

    /// The same for a file that a pack may have in a `folder` of its own. Otherwise it is that in `data`.
    pub fn pack_file<T>(&self, folder: Option<&Files>, name: &str, read: impl FnOnce(Section) -> T) -> Option<T> {
        let parse = |bytes: &[u8]| syntax::parse(bytes, |top| Ok(read(top)));
        match folder {
            Some(folder) => folder.parse(name, parse).ok(),
            None => self.parse(&format!("data/{name}"), parse).ok().flatten(),
        }
    }

    pub fn picture(&self, path: &str) -> FormatResult<Option<Picture>> {
        self.parse(path, decode)
    }

    pub fn resolve(&self, kind: Named, name: &PieceName) -> FormatResult<Resolved> {
        aliases::resolve(kind, name, |style| {
            if let Some(known) = self.cache().aliases.get(style) {
                return Ok(known.clone());
            }
            let read = self.parse(&format!("styles/{style}/alias.nxmi"), |bytes| aliases::read(bytes, style))?;
            Ok(self.cache().aliases.entry(style.to_owned()).or_insert(read.unwrap_or_default()).clone())
        })
    }

    /// `None` if the piece is missing.
    pub fn terrain(&self, name: &PieceName) -> FormatResult<Option<Arc<TerrainPiece>>> {
        if let Some(known) = self.cache().terrain.get(name) {
            return Ok(Some(known.clone()));
        }
        let resolved = self.resolve(Named::Terrain, name)?;
        let Some(picture) = self.picture(&path_of(&resolved.name, "terrain", "png"))? else { return Ok(None) };
        let read = |bytes: &[u8]| {
            syntax::parse(bytes, |top| Ok((top.has("STEEL"), Resizing::read(top)?, SliceMargins::read(top)?)))
        };
        let (is_steel, resizing, margins) =
            self.parse(&path_of(&resolved.name, "terrain", "nxmt"), read)?.unwrap_or_default();
        let alpha = Arc::new(picture.map(|[.., alpha]| alpha));
        let piece = Arc::new(TerrainPiece { resolved, alpha, is_steel, resizing, margins });
        self.cache_with_room(piece.alpha.pixels().len()).terrain.insert(name.clone(), piece.clone());
        Ok(Some(piece))
    }

    /// What a gadget does, for which no picture is read. `None` if it is missing or cannot be read.
    pub fn effect(&self, name: &PieceName) -> Option<Effect> {
        let resolved = self.resolve(Named::Gadget, name).ok()?;
        Some(self.definition(&resolved.name).ok()??.effect)
    }

    fn definition(&self, resolved: &PieceName) -> FormatResult<Option<Definition>> {
        self.parse(&path_of(resolved, "objects", "nxmo"), Definition::read)
    }

    /// Only the sizes of its pictures are read.
    pub fn gadget(&self, name: &PieceName) -> FormatResult<Arc<GadgetPiece>> {
        if let Some(known) = self.cache().gadgets.get(name) {
            return Ok(known.clone());
        }
        let resolved = self.resolve(Named::Gadget, name)?;
        let definition = self.definition(&resolved.name)?.ok_or_else(|| missing(&resolved.name))?;
        let mut sizes = Vec::new();
        for animation in &definition.animations {
            let file = PieceName::new(&resolved.name.style, &animation.file(&resolved.name.piece));
            let path = path_of(&file, "objects", "png");
            let lacking = || FormatError::new(format!("the picture {} is missing", quoted(&path)));
            let strip = match animation.source {
                Source::File { .. } => self.parse(&path, size_of)?.ok_or_else(lacking)?,
                _ => [0; 2],
            };
            sizes.push(animation.frame_size(strip));
        }
        let piece = Arc::new(GadgetPiece { resolved, definition, frame_sizes: sizes });
        self.cache_with_room(256 * piece.frame_sizes.len()).gadgets.insert(name.clone(), piece.clone());
        Ok(piece)
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn cache_with_room(&self, bytes: usize) -> MutexGuard<'_, Cache> {
        let mut cache = self.cache();
        if cache.bytes > CACHE_BYTES {
            *cache = Cache::default();
        }
        cache.bytes += bytes + 256;
        cache
    }
}

pub fn missing(name: &PieceName) -> FormatError {
    FormatError::new(format!("the piece {name} is missing; a newer copy of its style may have it"))
}

fn size_of(png: &[u8]) -> FormatResult<[i32; 2]> {
    let (width, height) =
        ImageReader::with_format(Cursor::new(png), ImageFormat::Png).into_dimensions().map_err(damaged)?;
    if u64::from(width) * u64::from(height) > PICTURE_PIXELS {
        return Err(FormatError::new(format!("the picture has more than the limit of {PICTURE_PIXELS} pixels")));
    }
    Ok([width as i32, height as i32])
}

fn decode(png: &[u8]) -> FormatResult<Picture> {
    size_of(png)?;
    Ok(image::load_from_memory_with_format(png, ImageFormat::Png).map_err(damaged)?.into_rgba8().into())
}

fn damaged(error: image::ImageError) -> FormatError {
    FormatError::new(format!("the picture is damaged, or is no PNG: {error}"))
}
