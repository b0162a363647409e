//! Where one of our levels is, and loading it.

use std::sync::Arc;

use lemmus_engine::{Point, Talisman};
use lemmus_files::names::{join, slug, split, stem};
use lemmus_files::{Files, Result};
use lemmus_library::document::limits::HEIGHT;
use lemmus_library::document::{Document, Stack, keys};
use lemmus_library::{
    Fingerprint, Lenders, Level, LevelEntry, LevelFolder, LevelPlace, LevelSource, ListedAs, ReplayPlace, replay_text,
};

use crate::challenges::talismans;
use crate::fingerprint::fingerprint;
use crate::kind::ObjectKind;
use crate::loaded::LoadedOwn;
use crate::object::objects;
use crate::parse_with;
use crate::physics::Physics;
use crate::rules::parse_solution;
use crate::settings::SOLUTION;
use crate::setup::{LevelSetup, headcounts, rules_of_play};

#[derive(Debug)]
pub(crate) struct OwnSource {
    pub files: Files,
    pub path: String,
    /// The level, if it is in no file.
    pub draft: Option<Arc<Document>>,
    /// The replays that the level's file holds.
    solution: Option<ReplayPlace>,
    talisman_solutions: Vec<(usize, ReplayPlace)>,
    talismans: Vec<Talisman>,
}

/// A level that is in no library, such as one that is being edited.
pub fn level(document: &Document) -> Level {
    let path = format!("{}.toml", slug(&document.title));
    let document = Arc::new(document.clone());
    let source =
        OwnSource { draft: Some(document.clone()), ..OwnSource::new(&Files::in_memory("", []), &path, &document) };
    source.build(LevelFolder::listed_as("draft", &path, 1), document)
}

/// A fingerprint that is known spares building the terrain, which is nearly all the work of listing a level.
pub(crate) fn entry(
    known: Option<u64>,
    listed_as: ListedAs,
    files: &Files,
    path: &str,
    bytes: &[u8],
) -> Result<LevelEntry> {
    let document = parse_file(files, path, bytes)?;
    let fingerprint = known.unwrap_or_else(|| fingerprint(&document, &LevelSetup::of(&document)));
    Ok(OwnSource::new(files, path, &document).describe(listed_as, &document, fingerprint))
}

impl LevelSource for OwnSource {
    fn load(&self, entry: &LevelEntry, _: &Lenders) -> Result<Level> {
        // The file may have been edited since it was listed.
        let document = parse_file(&self.files, &self.path, &self.files.read(&self.path)?)?;
        let physics = Physics::of(&document.rules);
        let mut level = Self::new(&self.files, &self.path, &document).build(entry.listed_as(), document.into());
        let solution = level.entry.source.solution().and_then(|place| place.files.read(&place.path).ok());
        level.solution = solution.and_then(|bytes| parse_solution(&bytes, physics).ok());
        Ok(level)
    }

    fn talismans(&self) -> &[Talisman] {
        &self.talismans
    }

    fn talisman_solutions(&self) -> Vec<(usize, ReplayPlace)> {
        self.talisman_solutions.clone()
    }

    fn place(&self) -> Option<LevelPlace> {
        Some(LevelPlace::of_file(&self.files, &self.path))
    }

    /// It is in the level's file, or else in a replay of the same name beside that.
    fn solution(&self) -> Option<ReplayPlace> {
        if self.solution.is_some() {
            return self.solution.clone();
        }
        let path = format!("{}.{}", stem(&self.path), replay_text::EXTENSION);
        self.files.contains(&path).then(|| ReplayPlace { files: self.files.clone(), path })
    }
}

fn parse_file(files: &Files, path: &str, bytes: &[u8]) -> Result<Document> {
    let read_file = |name: &str| files.read(&join(split(path).0, name)).map_err(|error| error.cause);
    parse_with(bytes, &read_file).map_err(|error| files.blame(path, error))
}

impl OwnSource {
    fn new(files: &Files, path: &str, document: &Document) -> Self {
        let held = |name: String, text: &str| ReplayPlace {
            files: Files::in_memory(&files.describe(path), [(name.clone(), text.as_bytes().into())]),
            path: name,
        };
        let texts = document.talismans.iter().map(|challenge| challenge.text(SOLUTION)).enumerate();
        let texts = texts.filter(|(_, text)| !text.is_empty());
        Self {
            files: files.clone(),
            path: path.to_owned(),
            draft: None,
            solution: document.solution.as_ref().map(|text| held("solution".into(), text)),
            talisman_solutions: texts.map(|(at, text)| (at, held(format!("challenge-{}", at + 1), text))).collect(),
            talismans: talismans(document),
        }
    }

    fn describe(self, listed_as: ListedAs, document: &Document, fingerprint: u64) -> LevelEntry {
        let ListedAs { game, id, rank, number } = listed_as;
        let (lemmings, required) = headcounts(document);
        LevelEntry {
            id,
            title: document.title.clone(),
            author: document.author.clone(),
            game,
            rank,
            number,
            rules: rules_of_play(document),
            lemmings,
            required,
            fingerprint: Fingerprint(fingerprint),
            native_name: None,
            source: Arc::new(self),
        }
    }

    fn build(self, listed_as: ListedAs, document: Arc<Document>) -> Level {
        let setup = LevelSetup::of(&document);
        let (hint, view) = (Some(document.hint.clone()).filter(|hint| !hint.is_empty()), first_view(&document));
        let entry = self.describe(listed_as, &document, fingerprint(&document, &setup));
        let mut level = Level::new(entry, LoadedOwn { document, setup });
        (level.hint, level.start_view) = (hint, view);
        level
    }
}

/// In a match, each player starts at their own team's hatch.
fn first_view(level: &Document) -> Option<Point> {
    let hatch = objects(level).find(|object| object.kind == ObjectKind::Hatch).map(|hatch| hatch.at());
    let first = hatch.or(level[Stack::Lemmings].first().map(|tile| tile.at)).unwrap_or(level.bounds().centre());
    // One screen shows all of a level that is no higher than usual.
    let is_tall = level.height > HEIGHT * Physics::of(&level.rules).scale();
    let y = level.values.number(keys::VIEW_Y).map(|y| y as i32).or(is_tall.then_some(first.y));
    let view = Point::new(level.view.unwrap_or(first.x), y.unwrap_or(level.height / 2));
    (!rules_of_play(level).is_battle()).then_some(view)
}
