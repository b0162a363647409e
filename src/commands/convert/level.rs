//! Converting one level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use lemmus_convert::LevelConverter;
use lemmus_files::text::one_of;
use lemmus_library::{DocumentFormat, EditableFile, Files, Level, Library, PackManifest};

use crate::commands::writer::Writer;
use crate::commands::{Exit, output};

pub fn run(query: &str, path: &Path, library: &Library, writer: &Writer) -> Result<Exit> {
    let (folder, name) = Files::around(path);
    let format = format_for(library, Some(&folder), &name)?;
    let (file, level) = open(query, library)?;
    writer.protect([query]);
    writer.check(path)?;
    let solution = level.as_ref().and_then(|level| level.solution.as_ref());
    let converted = LevelConverter::to(format.clone()).convert(query, &file, solution)?;
    for (name, bytes) in &converted.art {
        let path = art_folder(path.parent().unwrap_or(path)).join(name);
        // Its name comes from its content, so one that is there is the same.
        if !path.exists() {
            writer.write(&path, bytes)?;
        }
        output::note(format_args!("The level needs {}.", path.display()));
    }
    writer.write(path, &converted.bytes)?;
    for loss in &converted.losses {
        output::warn_of(path.display(), loss);
    }
    if let Some(level) = level.filter(|_| file.format.id() == format.id()) {
        keep_meaning(&file, &level, path, library, writer)?;
    }
    Ok(Exit::Success)
}

pub fn format_for(library: &Library, folder: Option<&Files>, name: &str) -> Result<Arc<dyn DocumentFormat>> {
    library.format_of(folder, name).ok_or_else(|| {
        let extensions: Vec<_> =
            library.formats(None).iter().map(|format| format!(".{}", format.extension())).collect();
        anyhow!("{name}: a level can be written as {}", one_of(&extensions))
    })
}

/// Where a level in this folder looks for tiles: in the game that it lies in, or else in the folder itself.
pub fn art_folder(folder: &Path) -> PathBuf {
    let whole = std::path::absolute(folder.join(".")).unwrap_or_else(|_| folder.into());
    let levels = whole.ancestors().find(|it| it.file_name().is_some_and(|name| name.eq_ignore_ascii_case("levels")));
    let has_art = |game: &&Path| ["images", "styles"].iter().any(|name| game.join(name).is_dir());
    levels.and_then(Path::parent).filter(has_art).unwrap_or(folder).into()
}

/// A file whose tiles are missing cannot be played, and may not even be listed, but can be written again.
fn open(query: &str, library: &Library) -> Result<(EditableFile, Option<Level>)> {
    let error = match library.find(query) {
        Ok(entry) => return Ok((library.file_of(&entry)?, library.load(&entry).ok())),
        Err(error) => error,
    };
    let (folder, name) = Files::around(Path::new(query));
    let read =
        || EditableFile::read(library.format_of(Some(&folder), &name)?, folder.read(&name).ok()?, Some(&folder)).ok();
    Ok((read().ok_or(error)?, None))
}

/// The same bytes can be another level in another folder, where their tiles' names or numbers lead elsewhere.
fn keep_meaning(file: &EditableFile, level: &Level, path: &Path, library: &Library, writer: &Writer) -> Result<()> {
    let plays_alike = || library.level(&path.to_string_lossy()).is_ok_and(|copy| copy.pack() == level.pack());
    if plays_alike() {
        return Ok(());
    }
    let (settings, manifest) = (file.format.folder_settings(), path.with_file_name(PackManifest::FILE));
    let lines = file_settings(&Files::around(path).1, &settings);
    if !settings.is_empty() && file.format.own_files(&file.document).is_empty() {
        if manifest.exists() {
            let (path, manifest) = (path.display(), manifest.display());
            output::warn(format_args!("{path} plays otherwise until {manifest} has these lines:"));
            output::note(lines);
            return Ok(());
        }
        // A manifest of version 1 makes no pack of its folder.
        writer.write(&manifest, format!("version = 1\n{lines}").as_bytes())?;
        output::note(format_args!("The level needs {}, which names its rules and graphics.", manifest.display()));
    }
    if !plays_alike() {
        output::warn_of(path.display(), "it needs art that lies beside the original; copy that too");
    }
    Ok(())
}

/// The lines of a manifest that give one file its settings.
pub fn file_settings(name: &str, settings: &str) -> String {
    format!("\n[files.{}]\n{settings}", serde_json::Value::from(name))
}
