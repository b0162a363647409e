//! Telling what a file or a link is, and going to it.

use std::path::{Path, PathBuf};

use lemmus_editor::Work;
use lemmus_library::{Error, Level, Library, OpenedReplay, ReplayFile, has_extension, read_file};

use crate::platform::{Arrival, Source};
use crate::screens::{Briefing, Browser, Editor, Play, Screen};
use crate::words::counted;
use crate::{Shell, catalogue, link};

/// Somewhere to go straight to.
pub enum Opening {
    /// The level browser, at the game with this id.
    Game(String),
    /// A level, with its file if it was opened as one.
    Level(Level, Option<PathBuf>),
    Replay(OpenedReplay),
    /// The editor, with this work or else the newest that is unsaved.
    Editor(Option<Box<Work>>),
}

impl Opening {
    /// From the bottom up. There are none if it cannot be shown, and the player has then been told why.
    pub(crate) fn screens(self, shell: &mut Shell) -> Vec<Box<dyn Screen>> {
        let (game, screen): (_, Option<Box<dyn Screen>>) = match self {
            Self::Game(game) => return vec![Box::new(Browser::at(game))],
            Self::Editor(Some(work)) => return vec![Box::new(Editor::opening(*work, shell))],
            Self::Editor(None) => return vec![Box::new(Editor::resume(shell))],
            Self::Level(level, file) => {
                (level.entry.game.clone(), shell.stage_of(level, file).map(|stage| Box::new(Briefing::new(stage)) as _))
            }
            Self::Replay(opened) => {
                (opened.level.entry.game.clone(), Play::opening(opened, shell).map(|play| Box::new(play) as _))
            }
        };
        screen.map_or_else(Vec::new, |screen| vec![Box::new(Browser::at(game)), screen])
    }
}

pub(crate) fn receive(arrival: Arrival, shell: &mut Shell) -> Result<Opening, String> {
    match arrival {
        Arrival::File(source) => open_file(&source, shell).map_err(|error| error.to_string()),
        Arrival::Link(text) => link::open(&text, shell.catalogue.library()).map_err(|error| error.to_string()),
        Arrival::Destination(path) => Err(format!("Nothing was saved to {}: the editor was closed.", path.display())),
        Arrival::Problem(problem) => Err(problem),
    }
}

pub(crate) fn open_file(source: &Source, shell: &mut Shell) -> Result<Opening, Error> {
    let library = shell.catalogue.library();
    if let Some(file) = replay_in(source)? {
        return library.open_replay(file).map(Opening::Replay);
    }
    if ["toml", "lvl", "txt"].iter().any(|extension| has_extension(&source.name(), extension)) {
        let mut apart = Library::new();
        catalogue::add_to(&mut apart, source)?;
        match (apart.levels(), apart.problems()) {
            ([entry], _) => return Ok(Opening::Level(library.load(entry)?, source.path().map(Into::into))),
            ([], [problem, ..]) => return Err(problem.clone()),
            _ => {}
        }
    }
    add_game(source, shell)
}

fn replay_in(source: &Source) -> Result<Option<ReplayFile>, Error> {
    let name = source.name();
    match source {
        Source::Bytes { bytes, .. } if ReplayFile::is_replay(&name, bytes) => {
            ReplayFile::from_bytes(&name, bytes).map(Some)
        }
        Source::Path(path) if is_replay_file(path) => ReplayFile::from_path(path).map(Some),
        _ => Ok(None),
    }
}

/// A folder or a large zip cannot be read like this, and is no replay.
pub fn is_replay_file(path: &Path) -> bool {
    read_file(path).is_ok_and(|bytes| ReplayFile::is_replay(&path.to_string_lossy(), &bytes))
}

fn add_game(source: &Source, shell: &mut Shell) -> Result<Opening, Error> {
    let known_problems = shell.catalogue.library().problems().len();
    let ids = shell.catalogue.add(source)?;
    let levels: Vec<_> = shell.catalogue.levels().filter(|level| ids.contains(&level.game)).collect();
    let (count, Some(game)) = (levels.len(), levels.first().map(|level| level.game.clone())) else {
        shell.catalogue.remove(source);
        let problem = shell.catalogue.library().problems().get(known_problems).cloned();
        return Err(problem.unwrap_or_else(|| Error::new(source.name(), "it holds no level that can be played")));
    };
    match shell.platform.remember_game(source) {
        Ok(()) => shell.notices.tell(format!("Added {}.", counted(count as u32, "level"))),
        Err(error) => shell.notices.warn(format!("The game was added, but cannot be remembered: {error}.")),
    }
    Ok(Opening::Game(game))
}
