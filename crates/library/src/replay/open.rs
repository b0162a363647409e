//! Finding the level that a replay was made on.

use std::collections::HashMap;
use std::path::PathBuf;

use lemmus_engine::Replay;
use lemmus_formats::dos::readable_title;
use lemmus_formats::text::folded;

use super::Wanted;
use crate::level::Origin;
use crate::{Error, Fingerprint, Level, LevelEntry, Library, ReplayFile, Result, Source, discovery, lix};
use lemmus_files::names::split;

/// A replay with its level, which starts by the replay's rules.
#[derive(Clone, Debug)]
pub struct OpenedReplay {
    pub level: Level,
    pub replay: Replay,
    /// What its user should know, such as that the level has changed since.
    pub warnings: Vec<String>,
}

/// Opens replays one after another, and keeps the last one's level for the next.
pub struct ReplayOpener<'a> {
    library: &'a Library,
    last: Option<(Wanted, Level)>,
    /// The levels in the folders of replays whose levels the library lacks.
    neighbours: HashMap<PathBuf, Vec<LevelEntry>>,
}

/// How sure it is that a level is the one that a replay means.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Same,
    Name,
    LooseName,
}

impl Library {
    pub fn open_replay(&self, file: ReplayFile) -> Result<OpenedReplay> {
        ReplayOpener::new(self).open(file)
    }
}

impl ReplayFile {
    /// Pairs the replay with a level of the caller's choice.
    pub fn on_level(self, level: Level) -> Result<OpenedReplay> {
        let rules = self.rules.unwrap_or(level.entry.rules);
        let mut warnings = Vec::from_iter(self.warning);
        if matches!(level.source, Source::Own(_)) && rules != level.entry.rules {
            warnings.push("it is played by its own rules, which are not its level's".to_owned());
        }
        let level = level.with_rules(rules).map_err(|error| Error::new(&self.name, error))?;
        Ok(OpenedReplay { level, replay: self.replay, warnings })
    }
}

impl<'a> ReplayOpener<'a> {
    pub fn new(library: &'a Library) -> Self {
        Self { library, last: None, neighbours: HashMap::new() }
    }

    pub fn open(&mut self, file: ReplayFile) -> Result<OpenedReplay> {
        if let Some((_, level)) = self.last.as_ref().filter(|(wanted, _)| *wanted == file.wanted) {
            return file.on_level(level.clone());
        }
        self.last = None;
        let (level, warning) = self.find_level(&file).map_err(|cause| Error::new(&file.name, cause))?;
        let mut opened = file.on_level(level)?;
        opened.warnings.extend(warning);
        Ok(opened)
    }

    /// The level, and a warning if it may not be the right one.
    fn find_level(&mut self, file: &ReplayFile) -> std::result::Result<(Level, Option<String>), String> {
        let library = self.library;
        let unloadable = |error: Error| format!("its level cannot be loaded: {error}");
        let mut keep = |level: Result<Level>| {
            let level = self.last.insert((file.wanted.clone(), level.map_err(unloadable)?));
            Ok((level.1.clone(), None))
        };
        let embedded = match &file.wanted {
            Wanted::LixPath(path) => match path.as_ref().and_then(|path| lix::load_by_path(path, library)) {
                Some(level) => return keep(level),
                None => lemmus_formats::lix::Level::embedded_in(&file.lix_bytes),
            },
            _ => None,
        };
        let copy = embedded.as_ref().map(|level| Fingerprint(lemmus_formats::lix::fingerprint(level)));

        let listed = best(library.levels(), file, copy);
        if let (Some((Likeness::Same, entry)), None) = (listed, copy) {
            return keep(library.load(entry));
        }
        let beside = file.folder.as_ref().map_or(&[][..], |folder| {
            let list = || library.list_apart(discovery::beside_replay(folder)).levels;
            self.neighbours.entry(folder.identity()).or_insert_with(list)
        });
        match ([best(beside, file, copy), listed].into_iter().flatten().min_by_key(|found| found.0), embedded) {
            (Some((likeness, entry)), _) => {
                let warning = (likeness != Likeness::Same).then(|| file.wanted.doubt(entry)).flatten();
                Ok((library.load(entry).map_err(unloadable)?, warning))
            }
            (None, Some(level)) => {
                let level = lix::load_embedded(&file.name, &file.lix_bytes, level, library).map_err(unloadable)?;
                Ok((level, Some(format!("{} was not found, so the copy in the replay is played", file.wanted))))
            }
            (None, None) => Err(format!("{} was not found{}", file.wanted, library.advice(file.wanted.typed_title()))),
        }
    }
}

/// `copy` is the fingerprint of the level that the replay carries, if it does.
fn best<'a>(
    levels: &'a [LevelEntry],
    file: &ReplayFile,
    copy: Option<Fingerprint>,
) -> Option<(Likeness, &'a LevelEntry)> {
    let playable = levels.iter().filter(|level| file.rules.is_none_or(|rules| rules.name() == level.rules.name()));
    let content = match file.wanted {
        Wanted::Described { content, .. } | Wanted::Dos { hash: content, .. } => content,
        Wanted::LixPath(_) => copy,
    };
    let rank = |&(likeness, level): &(Likeness, &LevelEntry)| (likeness, file.wanted.preference(level));
    let same = playable.clone().filter(|level| Some(level.fingerprint) == content).map(|level| (Likeness::Same, level));
    let named = playable.filter_map(|level| Some((file.wanted.likeness_of_name(level)?, level)));
    same.min_by_key(rank).or_else(|| named.min_by_key(rank))
}

impl Wanted {
    /// The title in a replay that was written by hand, and so may have a slip in it.
    fn typed_title(&self) -> Option<&str> {
        match self {
            Self::Described { content: None, title, .. } => Some(title),
            _ => None,
        }
    }

    fn likeness_of_name(&self, level: &LevelEntry) -> Option<Likeness> {
        let is_titled = |title: &str| (folded(&level.title) == folded(title)).then_some(Likeness::LooseName);
        match (self, &level.origin) {
            (Self::Described { title, .. }, _) => is_titled(title),
            (Self::Dos { title, .. }, Origin::Dos(origin)) if origin.level.raw_title() == *title => {
                Some(Likeness::Name)
            }
            (Self::Dos { title, hash: Some(_) }, Origin::Dos(_)) => is_titled(&readable_title(title)),
            (Self::LixPath(Some(path)), Origin::Lix(origin)) => {
                (split(path).1.to_lowercase() == split(&origin.path).1.to_lowercase()).then_some(Likeness::Name)
            }
            _ => None,
        }
    }

    /// Among levels that are equally like it, the lowest is taken.
    fn preference(&self, level: &LevelEntry) -> isize {
        match (self, &level.origin) {
            (Self::Described { id: Some(id), .. }, _) => isize::from(*id != level.id),
            (Self::Dos { .. }, Origin::Dos(origin)) => origin.release().map_or(isize::MAX, |release| release as isize),
            (Self::LixPath(Some(path)), Origin::Lix(origin)) => {
                let names = path.rsplit('/').zip(origin.path.rsplit('/'));
                -(names.filter(|(one, other)| one.eq_ignore_ascii_case(other)).count() as isize)
            }
            _ => 0,
        }
    }

    /// The warning for a level that only has the right name.
    fn doubt(&self, level: &LevelEntry) -> Option<String> {
        match self {
            Self::Described { content: None, .. } | Self::Dos { hash: None, .. } => None,
            Self::LixPath(_) => Some(format!("{self} was not found, so {} is played for its name", level.id)),
            _ => Some(format!("{} has the title of the replay's level, but not its content", level.id)),
        }
    }
}
