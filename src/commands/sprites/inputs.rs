//! From the paths on the command line to a list of sprites to build.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, anyhow, ensure};
use lemmus_files::text;
use lemmus_library::{has_extension, read_file};
use lemmus_sprites::{ColourTable, Manifest, ManifestEntry, SourceImage, SpriteSettings, aseprite, atlas};

use super::main_dat;
use super::outputs::CONTACT_SHEET;
use crate::commands::output;
use crate::commands::writer::is_earlier_output;

/// A folder that holds this file is built as it says.
const FOLDER_MANIFEST: &str = "sprites.toml";
/// What a build may write beside its sprites' folders.
const EXTRAS: [&str; 3] = [CONTACT_SHEET, atlas::PICTURE, atlas::JSON];
const IMAGE_EXTENSIONS: [&str; 3] = ["png", "gif", "bmp"];

pub struct SpriteRequest {
    pub name: String,
    pub image: PathBuf,
    pub table: ColourTable,
    pub settings: SpriteSettings,
    /// No file says how it is cut.
    pub is_bare_image: bool,
}

impl fmt::Display for SpriteRequest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.image.display())?;
        if stem(&self.image) != self.name {
            write!(f, ", sprite {:?}", self.name)?;
        }
        Ok(())
    }
}

pub struct SpriteRequests {
    flags: SpriteSettings,
    table: Option<ColourTable>,
    found: Vec<SpriteRequest>,
}

impl SpriteRequests {
    pub fn new(flags: SpriteSettings, table: Option<ColourTable>) -> Self {
        Self { flags, table, found: Vec::new() }
    }

    pub fn add(&mut self, input: &Path) -> Result<()> {
        if input.is_dir() {
            self.add_folder(input)?;
        } else if is_a(input, "toml") {
            self.add_manifest(input)?;
        } else if is_a(input, "json") {
            self.add_entries(input, read_json(input)?, None);
        } else if is_a(input, "dat") {
            let (_, sprites) = read_as(input, main_dat::read)?;
            let image = input.file_name().unwrap_or_default().to_string_lossy();
            let entry = |(name, settings)| ManifestEntry { name, image: image.to_string(), settings };
            self.add_entries(input, sprites.into_iter().map(entry).collect(), None);
        } else {
            self.add_image(input.to_owned());
        }
        Ok(())
    }

    pub fn images(&self) -> impl Iterator<Item = &Path> {
        self.found.iter().map(|request| request.image.as_path())
    }

    /// A sprite that would overwrite an earlier one is an error, even where only letter case tells them apart.
    pub fn finish(mut self, name: Option<&str>) -> Result<impl Iterator<Item = Result<SpriteRequest>>> {
        if let Some(name) = name {
            ensure!(self.found.len() <= 1, "--name needs a single sprite, but there are {}", self.found.len());
            for request in &mut self.found {
                request.name = name.to_owned();
            }
        }
        let mut sources = HashMap::new();
        Ok(self.found.into_iter().map(move |request| match sources.get(&request.name.to_lowercase()) {
            Some(first) => Err(anyhow!("{request}: the name {:?} is already taken by {first}", request.name)),
            None => {
                sources.insert(request.name.to_lowercase(), request.image.display().to_string());
                Ok(request)
            }
        }))
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = entries.with_context(|| folder.display().to_string())?;
        paths.retain(|path| !path.is_dir() && !stem(path).starts_with('.'));
        paths.retain(|path| !(EXTRAS.iter().any(|name| path.ends_with(name)) && is_earlier_output(path)));
        paths.sort();
        let is_manifest = |path: &&PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(FOLDER_MANIFEST));
        if let Some(manifest) = paths.iter().find(is_manifest) {
            return self.add_manifest(manifest);
        }
        let is_image = |path: &PathBuf| IMAGE_EXTENSIONS.iter().any(|extension| is_a(path, extension));
        let (mut images, others): (Vec<_>, _) = paths.into_iter().partition(is_image);
        ensure!(
            !images.is_empty(),
            "{}: the folder holds no PNG, GIF or BMP and no {FOLDER_MANIFEST}",
            folder.display()
        );
        for other in others {
            if !is_a(&other, "json") {
                output::warn_of(other.display(), "skipped, since it is not a PNG, GIF or BMP");
                continue;
            }
            match read_json(&other) {
                Ok(entries) => {
                    images.retain(|image| entries.iter().all(|entry| !image.ends_with(&entry.image)));
                    self.add_entries(&other, entries, None);
                }
                Err(error) => output::warn(format_args!("{error:#}; it is skipped")),
            }
        }
        for image in images {
            self.add_image(image);
        }
        Ok(())
    }

    fn add_image(&mut self, image: PathBuf) {
        let (table, settings) = (self.table.clone().unwrap_or_default(), self.flags.clone());
        self.found.push(SpriteRequest { name: stem(&image), image, table, settings, is_bare_image: true });
    }

    fn add_manifest(&mut self, path: &Path) -> Result<()> {
        let manifest = read_manifest(path)?;
        ensure!(
            !manifest.sprites.is_empty(),
            "{}: there are no sprites; add a [sprites.NAME] for each",
            path.display()
        );
        self.add_entries(path, manifest.sprites, manifest.colours);
        Ok(())
    }

    fn add_entries(&mut self, path: &Path, entries: Vec<ManifestEntry>, table: Option<ColourTable>) {
        let table = self.table.clone().or(table).unwrap_or_default();
        self.found.extend(entries.into_iter().map(|entry| SpriteRequest {
            name: entry.name,
            image: path.with_file_name(entry.image),
            table: table.clone(),
            settings: self.flags.clone().or(&entry.settings),
            is_bare_image: false,
        }));
    }
}

pub fn read_image(path: &Path) -> Result<SourceImage> {
    read_as(path, |bytes| Ok(SourceImage::decode(bytes)?))
}

/// An image, or the sheet that a game's file amounts to.
pub fn read_sheet(path: &Path) -> Result<SourceImage> {
    if is_a(path, "dat") { Ok(read_as(path, main_dat::read)?.0) } else { read_image(path) }
}

fn read_json(path: &Path) -> Result<Vec<ManifestEntry>> {
    read_as(path, |bytes| Ok(aseprite::sprites(&stem(path), &text::decode(bytes)?)?))
}

pub fn read_table(path: &Path) -> Result<ColourTable> {
    read_manifest(path)?.colours.with_context(|| format!("{}: there is no [colours] table", path.display()))
}

fn read_manifest(path: &Path) -> Result<Manifest> {
    read_as(path, |bytes| Ok(Manifest::parse(&text::decode(bytes)?)?))
}

fn read_as<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    parse(&read_file(path)?).with_context(|| path.display().to_string())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_a(path: &Path, extension: &str) -> bool {
    has_extension(&path.to_string_lossy(), extension)
}
