//! Our own levels as a source: the built-in campaign, and any that a user has written.

use std::path::PathBuf;
use std::sync::Arc;

use lemmus_engine::Point;
use lemmus_formats::{own, text};

use crate::discovery::{Collection, slug};
use crate::level::{self, Position};
use crate::loose::{Loose, Scope};
use crate::{Files, Fingerprint, Level, LevelEntry, ReplayFormat, ReplayPlace, Result, RuleSet, Source};
use lemmus_files::names::{join, split, stem};

/// The id of the built-in campaign.
pub(crate) const CAMPAIGN: &str = "lemmus";

static CAMPAIGN_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/campaign.rs"));

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub files: Files,
    pub path: String,
    /// The replay that the level's file holds.
    solution: Option<Arc<[u8]>>,
}

/// One of our own levels, with any pictures that it names.
#[derive(Clone, Debug)]
pub struct OwnSource {
    pub level: Arc<own::Level>,
}

pub(crate) fn campaign() -> Collection {
    let files = CAMPAIGN_FILES.iter().map(|&(path, bytes)| (path.to_owned(), bytes.into()));
    let files = Files::in_memory("campaign", files);
    Collection::Loose(Loose { files, scope: Scope::Tree, names: Some((CAMPAIGN, "Lemmus")), lix: None })
}

/// A rank's folder is named like `1-stroll`.
pub(crate) fn campaign_position(folder: &str, number: usize) -> Position {
    let name = folder.split_once('-').map_or(folder, |(_, name)| name);
    let mut letters = name.chars().map(|letter| if letter == '-' { ' ' } else { letter });
    let rank = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    Position { game: CAMPAIGN.to_owned(), id: format!("{CAMPAIGN}/{}/{number}", slug(name)), rank, number }
}

pub(crate) fn looks_like_level(bytes: &[u8]) -> bool {
    let text = text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned()).to_lowercase();
    let is_ours = |line: &str| {
        let key = line.split('=').next().unwrap_or_default().trim_matches(['[', ']', ' ', '\t']);
        ["lemmings", "required", "terrain", "skills"].contains(&key)
    };
    text.lines().any(is_ours)
}

pub(crate) fn entry(position: Position, files: &Files, path: &str, bytes: &[u8]) -> Result<LevelEntry> {
    let origin = Origin { files: files.clone(), path: path.to_owned(), solution: None };
    Ok(describe(position, &origin.parse(bytes)?, origin))
}

pub(crate) fn load(entry: &LevelEntry, origin: &Origin) -> Result<Level> {
    // The file may have been edited since it was listed.
    let level = origin.parse(&origin.files.read(&origin.path)?)?;
    let mut level = build(describe(entry.position(), &level, origin.clone()), level);
    level.solution = level.entry.solution_place().and_then(|place| place.read().ok()).map(|file| file.replay);
    Ok(level)
}

impl Level {
    /// A level that is in no library, such as one that is being edited.
    pub fn from_own(level: own::Level) -> Self {
        let name = slug(&level.title);
        let origin = Origin { files: Files::in_memory("", []), path: format!("{name}.toml"), solution: None };
        let position = Position { game: "draft".into(), id: format!("draft/{name}"), rank: String::new(), number: 1 };
        build(describe(position, &level, origin), level)
    }
}

impl LevelEntry {
    /// The solution that is stored with the level: in its file, or else as a replay of the same name beside that.
    pub fn solution_place(&self) -> Option<ReplayPlace> {
        let level::Origin::Own(Origin { files, path, solution }) = &self.origin else { return None };
        if let Some(solution) = solution {
            let inside = Files::in_memory(&files.describe(path), [("solution".into(), solution.clone())]);
            return Some(ReplayPlace::new(&inside, "solution".into()));
        }
        let path = format!("{}.{}", stem(path), ReplayFormat::Lemmus.extension());
        files.contains(&path).then(|| ReplayPlace::new(files, path))
    }
}

impl Origin {
    pub fn picture_files(&self, level: &own::Level) -> impl Iterator<Item = PathBuf> {
        level.terrain.iter().filter_map(|piece| match &piece.shape {
            own::Shape::Picture { picture, .. } => self.files.on_disk(&self.beside(picture.file.as_ref()?)),
            _ => None,
        })
    }

    fn beside(&self, name: &str) -> String {
        join(split(&self.path).0, name)
    }

    fn parse(&self, bytes: &[u8]) -> Result<own::Level> {
        let read_file = |name: &str| self.files.read(&self.beside(name)).map_err(|error| error.cause);
        own::parse_with(bytes, &read_file).map_err(|error| self.files.blame(&self.path, error))
    }
}

fn describe(position: Position, level: &own::Level, origin: Origin) -> LevelEntry {
    let Position { game, id, rank, number } = position;
    LevelEntry {
        id,
        title: level.title.clone(),
        author: level.author.clone(),
        game,
        rank,
        number,
        rules: RuleSet::Dos(level.quirks),
        lemmings: level.total_lemmings(),
        required: level.required.into(),
        fingerprint: Fingerprint(level.fingerprint()),
        origin: level::Origin::Own(Origin {
            solution: level.solution.as_ref().map(|text| text.as_bytes().into()),
            ..origin
        }),
    }
}

fn build(entry: LevelEntry, level: own::Level) -> Level {
    let level = Arc::new(level);
    let mut built = Level::with_dos_rules(entry, Source::Own(OwnSource { level: level.clone() }), level.setup());
    built.hint = Some(level.hint.clone()).filter(|hint| !hint.is_empty());
    built.start_view = Some(Point::new(level.start_x(), own::HEIGHT / 2));
    built
}
