//! Telling what a file or a link is, and going to it.

use std::path::{Path, PathBuf};

use lemmus_editor::Work;
use lemmus_library::{Error, Level, Lineages, OpenedReplay, ReplayFile, has_extension, open_replay};

use crate::platform::Source;
use crate::screens::{Briefing, Browser, Editor, Games, Keys, Lessons, Place, Play, Screen, SettingsScreen};
use crate::{Shell, adding, catalogue};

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

/// The screen that a reload comes back to. There is none for a level that has gone.
pub(crate) fn screen_at(place: Place, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    Some(match place {
        Place::Levels(game) => Box::new(Browser::at(game)),
        Place::Level(fingerprint) => {
            let entry = shell.catalogue.levels().find(|level| level.fingerprint.to_string() == fingerprint)?.clone();
            Box::new(Briefing::new(shell.stage(&entry)?))
        }
        Place::Lessons => Box::new(Lessons::default()),
        Place::Editor => Box::new(Editor::resume(shell)),
        Place::Games => Box::new(Games::default()),
        Place::Settings => Box::new(SettingsScreen),
        Place::Help => Box::new(Keys::default()),
    })
}

pub(crate) fn open_file(source: &Source, shell: &mut Shell) -> Result<Opening, Error> {
    let library = shell.catalogue.library();
    if let Some(file) = replay_in(source, library.lineages())? {
        return open_replay(library, file).map(Opening::Replay);
    }
    if ["toml", "lvl", "txt"].iter().any(|extension| has_extension(&source.name(), extension)) {
        let mut apart = library.apart();
        catalogue::add_to(&mut apart, source)?;
        match (apart.levels(), apart.problems()) {
            ([entry], _) => return Ok(Opening::Level(library.load(entry)?, source.path().map(Into::into))),
            ([], [problem, ..]) => return Err(problem.clone()),
            _ => {}
        }
    }
    adding::add_game(source, shell).map(Opening::Game)
}

fn replay_in(source: &Source, lineages: &Lineages) -> Result<Option<ReplayFile>, Error> {
    match source {
        _ if !source.is_replay(lineages) => Ok(None),
        Source::Bytes { name, bytes } => ReplayFile::from_bytes(lineages, name, bytes).map(Some),
        Source::Path(path) => ReplayFile::from_path(lineages, path).map(Some),
    }
}

pub fn is_replay_file(path: &Path, lineages: &Lineages) -> bool {
    Source::Path(path.into()).is_replay(lineages)
}
