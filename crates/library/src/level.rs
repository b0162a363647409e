//! A level as it is listed, and as it is played.

use std::fmt;
use std::path::PathBuf;

use lemmus_engine::{Game, Point, Replay};

use crate::{Blueprint, DosSource, Error, LixSource, OwnSource, Result, RuleSet, dos, lix, own};

/// Equal for levels that are the same, wherever they are kept. Such levels share their replays and wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint(pub u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What a list shows of a level. [`crate::Library::load`] makes it playable.
#[derive(Clone, Debug)]
pub struct LevelEntry {
    /// Such as `original/fun/1`. No two in a library are the same.
    pub id: String,
    pub title: String,
    /// Empty if the level names none.
    pub author: String,
    /// The id of its [`crate::GameEntry`].
    pub game: String,
    /// A rank's name, or the folder or file that holds the level. It may be empty.
    pub rank: String,
    /// Its place in its rank, from 1.
    pub number: usize,
    /// Those of new play.
    pub rules: RuleSet,
    pub lemmings: u32,
    pub required: u32,
    pub fingerprint: Fingerprint,
    pub(crate) origin: Origin,
}

impl LevelEntry {
    /// The file on a disk that holds this level and nothing else, if it is one of ours or of Lix's.
    pub fn file(&self) -> Option<PathBuf> {
        match &self.origin {
            Origin::Own(own::Origin { files, path, .. }) | Origin::Lix(lix::Origin { files, path, .. }) => {
                files.on_disk(path)
            }
            Origin::Dos(_) => None,
        }
    }

    pub(crate) fn position(&self) -> Position {
        Position { game: self.game.clone(), id: self.id.clone(), rank: self.rank.clone(), number: self.number }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Dos(dos::Origin),
    Lix(lix::Origin),
    Own(own::Origin),
}

/// Where a level stands in its game.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub game: String,
    pub id: String,
    pub rank: String,
    pub number: usize,
}

/// A level that is ready to play. Copies are cheap.
#[derive(Clone, Debug)]
pub struct Level {
    pub entry: LevelEntry,
    pub source: Source,
    pub hint: Option<String>,
    /// The point on the map that is in the middle of the view at the start, if the level chooses one.
    pub start_view: Option<Point>,
    /// The winning replay that comes with it.
    pub solution: Option<Replay>,
    blueprint: Blueprint,
    start: Game,
}

/// A level as its files have it, for whoever draws it.
#[derive(Clone, Debug)]
pub enum Source {
    Dos(DosSource),
    Lix(LixSource),
    Own(OwnSource),
}

impl Level {
    pub(crate) fn with_dos_rules(entry: LevelEntry, source: Source, setup: lemmus_dos_rules::Setup) -> Self {
        let quirks = if let RuleSet::Dos(quirks) = entry.rules { quirks } else { lemmus_dos_rules::Quirks::NONE };
        Self::new(entry, source, Blueprint::Dos(setup.into(), quirks))
    }

    pub(crate) fn new(entry: LevelEntry, source: Source, blueprint: Blueprint) -> Self {
        let start = blueprint.start();
        Self { entry, source, hint: None, start_view: None, solution: None, blueprint, start }
    }

    /// The game before its first frame.
    pub fn start(&self) -> Game {
        self.start.clone()
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// Its [file](LevelEntry::file), and those of the pictures that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::from_iter(self.entry.file());
        if let (Origin::Own(origin), Source::Own(source)) = (&self.entry.origin, &self.source) {
            files.extend(origin.picture_files(&source.level));
        }
        files
    }

    /// The rules that [`Level::start`] plays by: the entry's, unless a replay has brought its own.
    pub fn rules(&self) -> RuleSet {
        self.blueprint.rules()
    }

    /// The same level with other quirks. It cannot change its rule set.
    pub fn with_rules(self, rules: RuleSet) -> Result<Self> {
        match (rules, &self.blueprint) {
            _ if rules == self.rules() => Ok(self),
            (RuleSet::Dos(quirks), Blueprint::Dos(setup, _)) => {
                let blueprint = Blueprint::Dos(setup.clone(), quirks);
                Ok(Self { start: blueprint.start(), blueprint, ..self })
            }
            _ => Err(Error::new(&self.entry.id, format!("it cannot be played by the {} rules", rules.name()))),
        }
    }
}
