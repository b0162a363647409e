//! Lix as a source of levels.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use lemmus_formats::lix::{self, LEVELS_FOLDER, Layout, Tiles};
use lemmus_formats::text;

use crate::discovery::Collection;
use crate::level::{self, Position};
use crate::loose::Loose;
use crate::{Blueprint, Error, Files, Fingerprint, Level, LevelEntry, Library, Result, RuleSet, Source};
use lemmus_files::names::{join, split, stem};

pub(crate) const ID: &str = "lix";
const TILES_FOLDER: &str = "images";

/// A Lix folder, whose tiles all its levels share.
pub(crate) struct Installation {
    files: Files,
    tiles: Arc<Tiles>,
}

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub files: Files,
    pub path: String,
    installation: Option<Arc<Installation>>,
}

/// A Lix level with its tiles.
#[derive(Clone)]
pub struct LixSource {
    pub level: Arc<lix::Level>,
    pub layout: Arc<Layout>,
    /// They also read any other picture of the Lix folder, such as its sprites.
    pub tiles: Arc<Tiles>,
    /// The Lix folder.
    pub files: Files,
}

pub(crate) fn is_installation(files: &Files) -> bool {
    files.contains(TILES_FOLDER) && files.contains(LEVELS_FOLDER)
}

pub(crate) fn installation_in(library: &Library) -> Option<&Arc<Installation>> {
    library.games().iter().find_map(|game| match &game.collection {
        Collection::Loose(loose) => loose.lix.as_ref(),
        _ => None,
    })
}

impl Installation {
    pub fn at(files: &Files) -> Option<Arc<Self>> {
        let reader = files.clone();
        let read =
            move |path: &str| reader.read_if_present(path).map_err(|it| lemmus_formats::Error::new(it.to_string()));
        is_installation(files).then(|| Arc::new(Self { files: files.clone(), tiles: Arc::new(Tiles::new(read)) }))
    }

    /// The path from Lix's level folder to a folder within it.
    pub fn path_to(&self, folder: &Files) -> Option<String> {
        let (levels, folder) = (self.files.within(LEVELS_FOLDER)?.identity(), folder.identity());
        Some(folder.strip_prefix(levels).ok()?.to_string_lossy().replace('\\', "/"))
    }

    /// The Lix that a folder on a disk lies within.
    pub fn above(files: &Files) -> Option<Arc<Self>> {
        let folder = Some(files.identity()).filter(|folder| folder.is_absolute())?;
        folder.ancestors().find_map(|folder| Self::at(&Files::folder(folder)))
    }
}

/// Finds missing tiles in many levels, asking after each tile once.
pub(crate) struct TileCheck<'a> {
    installation: Option<&'a Arc<Installation>>,
    known: HashMap<String, bool>,
}

impl<'a> TileCheck<'a> {
    pub fn new(installation: Option<&'a Arc<Installation>>) -> Self {
        Self { installation, known: HashMap::new() }
    }

    fn check(&mut self, level: &lix::Level) -> lemmus_formats::Result<()> {
        let Some(installation) = self.installation else { return Ok(()) };
        level.check_tiles(|path| match self.known.get(path) {
            Some(&exists) => exists,
            None => *self.known.entry(path.to_owned()).or_insert(installation.files.contains(path)),
        })
    }
}

/// Also true of a replay that carries a copy of its level.
pub(crate) fn looks_like_level(bytes: &[u8]) -> bool {
    let marks = ["#SIZE_X ", "#INITIAL ", "$ENGLISH "];
    text::any_line(bytes, |line| marks.iter().any(|mark| line.starts_with(mark)))
}

pub(crate) fn entry(
    position: Position,
    loose: &Loose,
    path: &str,
    bytes: &[u8],
    tiles: &mut TileCheck,
) -> Result<LevelEntry> {
    let level = lix::Level::read(bytes).and_then(|level| tiles.check(&level).map(|()| level));
    let level = level.map_err(|error| loose.files.blame(path, error))?;
    if !level.has_tiles() {
        return Err(loose.files.blame(path, "this is no Lix level, or one without any tile"));
    }
    Ok(describe(position, Origin::within(loose, path), &level))
}

pub(crate) fn load(entry: &LevelEntry, origin: &Origin, library: &Library) -> Result<Level> {
    build(entry.clone(), origin, origin.files.parse(&origin.path, lix::Level::read)?, library)
}

/// The level at a path from a Lix's level folder, if one has it. This lists nothing, so it does not know its number.
pub(crate) fn load_by_path(path: &str, library: &Library) -> Option<Result<Level>> {
    library.games().iter().find_map(|game| {
        let Collection::Loose(loose @ Loose { names: Some((ID, _)), .. }) = &game.collection else { return None };
        let origin = Origin::within(loose, &loose.files.spelling(path)?);
        Some(loose.files.parse(&origin.path, lix::Level::read).and_then(|level| {
            let entry = describe(loose.position(&game.id, &origin.path, 1), origin.clone(), &level);
            build(entry, &origin, level, library)
        }))
    })
}

/// The copy of a level within a replay's file.
pub(crate) fn load_embedded(name: &str, bytes: &[u8], level: lix::Level, library: &Library) -> Result<Level> {
    let (folder, path) = split(name);
    let files = Files::in_memory(folder, [(path.to_owned(), bytes.into())]);
    let origin = Origin { files, path: path.to_owned(), installation: None };
    let position =
        Position { game: "embedded".into(), id: format!("embedded/{}", stem(path)), rank: String::new(), number: 1 };
    build(describe(position, origin.clone(), &level), &origin, level, library)
}

impl Origin {
    fn within(loose: &Loose, path: &str) -> Self {
        Self { files: loose.files.clone(), path: path.to_owned(), installation: loose.lix.clone() }
    }

    /// The level's path from Lix's level folder, as a replay gives it.
    pub fn replay_path(&self) -> String {
        join(&self.installation.as_ref().and_then(|lix| lix.path_to(&self.files)).unwrap_or_default(), &self.path)
    }
}

fn describe(position: Position, origin: Origin, level: &lix::Level) -> LevelEntry {
    let (Position { game, id, rank, number }, header) = (position, &level.header);
    LevelEntry {
        id,
        title: if header.title().is_empty() { stem(split(&origin.path).1) } else { header.title() }.to_owned(),
        author: header.author.clone(),
        game,
        rank,
        number,
        rules: RuleSet::Lix,
        lemmings: header.lixes.into(),
        required: header.required.into(),
        fingerprint: Fingerprint(lix::fingerprint(level)),
        origin: level::Origin::Lix(origin),
    }
}

fn build(entry: LevelEntry, origin: &Origin, level: lix::Level, library: &Library) -> Result<Level> {
    let blame = |cause: &dyn fmt::Display| -> Error { origin.files.blame(&origin.path, cause) };
    let installation = origin.installation.as_ref().or_else(|| installation_in(library));
    let Installation { files, tiles } =
        &**installation.ok_or_else(|| blame(&"a Lix level needs Lix's tiles; add the Lix folder as a game"))?;
    let layout = Layout::of(&level, tiles).map_err(|error| blame(&error))?;
    let blueprint = Blueprint::Lix(layout.setup().into());
    let source = LixSource { level: level.into(), layout: layout.into(), tiles: tiles.clone(), files: files.clone() };
    Ok(Level::new(entry, Source::Lix(source), blueprint))
}

impl fmt::Debug for Installation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.files, f)
    }
}

impl fmt::Debug for LixSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("LixSource").field("files", &self.files).finish_non_exhaustive()
    }
}
