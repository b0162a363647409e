//! Where one of our levels is, and loading it.

use std::sync::Arc;

use lemmus_dos_rules::Setup;
use lemmus_engine::Point;
use lemmus_files::names::{join, slug, split, stem};
use lemmus_files::{Files, Result};
use lemmus_library::document::Document;
use lemmus_library::{
    Fingerprint, Lenders, Level, LevelEntry, LevelFolder, LevelPlace, LevelSource, ListedAs, ReplayPlace, replay_text,
};

use crate::loaded::LoadedOwn;
use crate::rules::all_quirks;
use crate::{fingerprint, parse_with, setup};

#[derive(Debug)]
pub(crate) struct OwnSource {
    pub files: Files,
    pub path: String,
    /// The replay that the level's file holds.
    solution: Option<Arc<[u8]>>,
}

/// A level that is in no library, such as one that is being edited.
pub fn level(document: &Document) -> Level {
    let path = format!("{}.toml", slug(&document.title));
    build(LevelFolder::listed_as("draft", &path, 1), &Files::in_memory("", []), &path, document.clone())
}

pub(crate) fn entry(listed_as: ListedAs, files: &Files, path: &str, bytes: &[u8]) -> Result<LevelEntry> {
    let document = parse_file(files, path, bytes)?;
    Ok(describe(listed_as, files, path, &document, &setup(&document)))
}

impl LevelSource for OwnSource {
    fn load(&self, entry: &LevelEntry, _: &Lenders) -> Result<Level> {
        // The file may have been edited since it was listed.
        let document = parse_file(&self.files, &self.path, &self.files.read(&self.path)?)?;
        let mut level = build(entry.listed_as(), &self.files, &self.path, document);
        let solution = level.entry.source.solution().and_then(|place| place.files.read(&place.path).ok());
        level.solution = solution.and_then(|bytes| Some(replay_text::parse(&bytes, &[all_quirks()]).ok()?.replay));
        Ok(level)
    }

    fn place(&self) -> Option<LevelPlace> {
        Some(LevelPlace::of_file(&self.files, &self.path))
    }

    /// It is in the level's file, or else in a replay of the same name beside that.
    fn solution(&self) -> Option<ReplayPlace> {
        if let Some(solution) = &self.solution {
            let files = Files::in_memory(&self.files.describe(&self.path), [("solution".into(), solution.clone())]);
            return Some(ReplayPlace { files, path: "solution".into() });
        }
        let path = format!("{}.{}", stem(&self.path), replay_text::EXTENSION);
        self.files.contains(&path).then(|| ReplayPlace { files: self.files.clone(), path })
    }
}

fn parse_file(files: &Files, path: &str, bytes: &[u8]) -> Result<Document> {
    let read_file = |name: &str| files.read(&join(split(path).0, name)).map_err(|error| error.cause);
    parse_with(bytes, &read_file).map_err(|error| files.blame(path, error))
}

fn describe(listed_as: ListedAs, files: &Files, path: &str, document: &Document, setup: &Setup) -> LevelEntry {
    let ListedAs { game, id, rank, number } = listed_as;
    let solution = document.solution.as_ref().map(|text| text.as_bytes().into());
    LevelEntry {
        id,
        title: document.title.clone(),
        author: document.author.clone(),
        game,
        rank,
        number,
        rules: document.rules.clone(),
        lemmings: document.total_lemmings(),
        required: document.required.into(),
        fingerprint: Fingerprint(fingerprint(document, setup)),
        native_name: None,
        source: Arc::new(OwnSource { files: files.clone(), path: path.to_owned(), solution }),
    }
}

fn build(listed_as: ListedAs, files: &Files, path: &str, document: Document) -> Level {
    let setup = setup(&document);
    let hint = Some(document.hint.clone()).filter(|hint| !hint.is_empty());
    let start_view = Some(Point::new(document.start_x(), document.bounds().centre().y));
    let mut level = Level::new(describe(listed_as, files, path, &document, &setup), LoadedOwn { document, setup });
    (level.hint, level.start_view) = (hint, start_view);
    level
}
