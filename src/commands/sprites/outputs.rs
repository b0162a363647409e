//! Writing what was built.

use std::collections::HashSet;

use anyhow::Result;
use lemmus_sprites::stored::SpriteFile;
use lemmus_sprites::{BuiltSprite, Sprite, Variant, preview};

use crate::commands::writer::OutputFolder;

pub const CONTACT_SHEET: &str = "contact-sheet.png";
const PREVIEW: &str = "preview.gif";

pub fn preview(sprite: &Sprite) -> Result<SpriteFile> {
    Ok(SpriteFile { path: PREVIEW.to_owned(), bytes: preview::animation(sprite)? })
}

/// Writes a sprite's files, then clears away the preview and stages of an earlier build.
pub fn replace(folder: &mut OutputFolder, files: &[SpriteFile]) -> Result<()> {
    let runs = Variant::Regular.file_name();
    let was_built_without_record = folder.path_of(runs).exists() && !folder.is_recorded(runs);
    folder.write(&Vec::from_iter(files.iter().map(|file| (&file.path, &file.bytes))))?;
    let written: HashSet<_> = files.iter().map(|file| &file.path).collect();
    for name in optional_files(folder) {
        if written.contains(&name) {
            continue;
        }
        folder.remove_if_earlier_output(&name)?;
        if was_built_without_record {
            folder.move_aside_if_unknown(&name)?;
        }
    }
    Ok(())
}

/// The files in a sprite's folder that are named as a preview or a stage's frame is.
fn optional_files(folder: &OutputFolder) -> Vec<String> {
    let mut names = vec![PREVIEW.to_owned()];
    for (stage, extension) in BuiltSprite::STAGES {
        for name in folder.names_in(stage) {
            let Some((number, ending)) = name.split_once('.') else { continue };
            if number.len() >= 2 && number.parse::<u16>().is_ok() && ending == extension {
                names.push(format!("{stage}/{name}"));
            }
        }
    }
    names
}
