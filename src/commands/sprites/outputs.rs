//! Writing what was built.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lemmus_library::write_atomically;
use lemmus_sprites::{Built, File, Sprite, preview};

const CONTACT_SHEET: &str = "contact-sheet.png";
const PREVIEW: &str = "preview.gif";

pub fn preview(sprite: &Sprite) -> Result<File> {
    Ok(File { path: PREVIEW.to_owned(), bytes: preview::animation(sprite)? })
}

pub fn write_contact_sheet(folder: &Path, sprites: &[Sprite]) -> Result<()> {
    let path = folder.join(CONTACT_SHEET);
    let sheet = preview::contact_sheet(sprites).with_context(|| path.display().to_string())?;
    Ok(write_atomically(&path, &sheet)?)
}

/// Writes a sprite's files, then removes those that only an earlier build wrote. Anything else is left alone.
pub fn replace(folder: &Path, files: &[File]) -> Result<()> {
    let mut stale = optional_files(folder);
    for file in files {
        let path = folder.join(&file.path);
        write_atomically(&path, &file.bytes)?;
        stale.remove(&path);
    }
    for path in &stale {
        fs::remove_file(path).with_context(|| path.display().to_string())?;
    }
    for stage in Built::STAGES {
        // This fails, as it should, unless the folder is empty.
        fs::remove_dir(folder.join(stage)).ok();
    }
    Ok(())
}

/// The preview and the numbered frames that are in a sprite's folder now.
fn optional_files(folder: &Path) -> HashSet<PathBuf> {
    let is_frame = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        matches!(name.split_once('.'), Some((number, "png" | "json")) if number.parse::<u16>().is_ok())
    };
    let entries = Built::STAGES.iter().flat_map(|stage| fs::read_dir(folder.join(stage))).flatten().flatten();
    let frames = entries.map(|entry| entry.path()).filter(is_frame);
    frames.chain([folder.join(PREVIEW)]).filter(|path| path.is_file()).collect()
}
