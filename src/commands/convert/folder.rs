//! Converting all the levels of a folder.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use lemmus_convert::LevelConverter;
use lemmus_files::names::{join, split, stem};
use lemmus_files::real_path;
use lemmus_library::{
    DocumentFormat, Files, LevelEntry, LevelPlace, Library, ManifestRank, PackManifest, file_stem, portable_path,
    replay_text,
};

use super::level::{art_folder, file_settings, format_for};
use crate::commands::writer::{FileStems, OutputFolder, Writer};
use crate::commands::{Exit, output};

pub fn run(input: &Path, path: &Path, extension: &str, library: &Library, writer: &Writer) -> Result<Exit> {
    let format = format_for(library, None, &format!(".{}", extension.trim_start_matches('.')))?;
    ensure!(!path.is_file(), "{} is a file; with --format, -o names a folder", path.display());
    let is_inside = real_path(path).starts_with(real_path(input));
    ensure!(!is_inside, "{} lies in what is converted; give -o another folder", path.display());
    let mut source = library.apart();
    source.add_path(input)?;
    source.problems().iter().for_each(output::error);
    ensure!(!source.levels().is_empty(), "{} holds no level that can be read", input.display());
    let stored = if input.is_dir() { PackManifest::of(&Files::folder(input)).unwrap_or_default() } else { None };
    let title = source.games().first().map(|game| game.title.clone()).unwrap_or_default();
    let manifest =
        PackManifest { ranks: Vec::new(), ..stored.unwrap_or(PackManifest { title, ..PackManifest::default() }) };

    let converter = LevelConverter::to(format.clone());
    let mut work = FolderWork {
        source: &source,
        format: &*format,
        converter,
        writer,
        manifest,
        settings: String::new(),
        stems: FileStems::default(),
        own_files: BTreeMap::new(),
    };
    let (total, bar) = (source.levels().len(), output::progress(source.levels().len(), "Converting"));
    let written = writer.in_folder(path, |folder| {
        let mut written = 0;
        for entry in source.levels() {
            let result = work.convert(entry, folder);
            written += usize::from(result.is_ok());
            bar.suspend(|| match result {
                Ok(losses) => losses.iter().for_each(output::warn),
                Err(error) => output::error(error),
            });
            bar.inc(1);
        }
        if written > 0 {
            folder.write(&[(PackManifest::FILE, work.manifest.to_text() + &work.settings)])?;
        }
        Ok(written)
    })?;
    drop(bar);
    output::line(format_args!("Wrote {written} of {} to {}.", output::counted(total, "level"), path.display()))?;
    Ok(if written == total && source.problems().is_empty() { Exit::Success } else { Exit::BadInput })
}

struct FolderWork<'a> {
    source: &'a Library,
    format: &'a dyn DocumentFormat,
    converter: LevelConverter,
    writer: &'a Writer,
    /// It keeps the ranks and the order, which files' names do not.
    manifest: PackManifest,
    /// The manifest's lines for single files.
    settings: String,
    stems: FileStems,
    /// Those that levels have brought along, such as a DOS pack's graphics.
    own_files: BTreeMap<String, Vec<u8>>,
}

impl FolderWork<'_> {
    /// Returns what was lost.
    fn convert(&mut self, entry: &LevelEntry, folder: &mut OutputFolder) -> Result<Vec<String>> {
        let (file, level) = (self.source.file_of(entry)?, self.source.load(entry).ok());
        let solution = level.as_ref().and_then(|level| level.solution.as_ref());
        let mut converted = self.converter.convert(&entry.id, &file, solution)?;
        let (name, is_same_format) = (self.free_name(entry), file.format.id() == self.format.id());
        let mut files = Vec::new();
        for (path, bytes) in converted.art {
            let place = art_folder(&folder.path_of("")).join(&path);
            if place.starts_with(folder.path_of("")) {
                files.push((path, bytes));
            } else if !place.exists() {
                self.writer.write(&place, &bytes)?;
            }
        }
        for (path, bytes) in if is_same_format { file.format.own_files(&file.document) } else { Vec::new() } {
            if *self.own_files.entry(path.clone()).or_insert_with(|| bytes.clone()) == bytes {
                files.push((path, bytes));
            } else {
                let loss = format!("It needs another {path} than an earlier level does, so convert its folder alone.");
                converted.losses.push(loss);
            }
        }
        if let Some((level, replay)) = level.as_ref().zip(solution).filter(|_| converted.keeps_solution) {
            let reread = || self.format.level(&self.format.read(&converted.bytes, None).ok()?).ok();
            let new = if is_same_format { None } else { reread() };
            let text = new.as_ref().unwrap_or(level).replay_text(replay);
            let start = if self.format.has_shapes() { stem(&name) } else { &name };
            files.push((format!("{start}.{}", replay_text::EXTENSION), text.into()));
        }
        files.push((name.clone(), converted.bytes));
        folder.write(&files)?;

        let settings = if is_same_format { file.format.folder_settings() } else { self.format.folder_settings() };
        if !settings.is_empty() {
            self.settings += &file_settings(&name, &settings);
        }
        let rank = self.rank_of(entry);
        match self.manifest.ranks.iter_mut().find(|known| known.name.eq_ignore_ascii_case(&rank)) {
            Some(known) => known.levels.push(name.clone()),
            None => self.manifest.ranks.push(ManifestRank { name: rank, levels: vec![name.clone()] }),
        }
        Ok(converted.losses.iter().map(|loss| format!("{name}: {loss}")).collect())
    }

    fn rank_of(&self, entry: &LevelEntry) -> String {
        let game = if self.source.games().len() > 1 { entry.game.as_str() } else { "" };
        join(game, &entry.rank).trim_end_matches('/').to_owned()
    }

    /// A level that is a file keeps its name. Any other is named by its number and its title.
    fn free_name(&mut self, entry: &LevelEntry) -> String {
        let own = match entry.source.place() {
            Some(LevelPlace { path, part: None, .. }) => stem(split(&path).1).to_owned(),
            _ => format!("{:02}-{}", entry.number, file_stem(&entry.title)),
        };
        let wanted = join(&portable_path(&self.rank_of(entry)), &own);
        format!("{}.{}", self.stems.take(&wanted), self.format.extension())
    }
}
