//! Telling what a file or a link is, and going to it.

use std::path::{Path, PathBuf};

use lemmus_editor::Work;
use lemmus_library::{Error, Level, Lineages, OpenedReplay, ReplayFile, open_replay};
use lemmus_net::Invitation;
use lemmus_words::translate;

use crate::platform::FileSource;
use crate::screen::Route;
use crate::shell::OrWarn;
use crate::words::capitalised;
use crate::{Shell, Stage, adding, catalogue, staging, wins};

/// Somewhere to go straight to.
pub enum Opening {
    /// The level browser, at the game with this id.
    Game(String),
    /// A level, with its file if it was opened as one.
    Level(Level, Option<PathBuf>),
    Replay(OpenedReplay),
    /// The server that the player has named.
    Join(Invitation),
    /// The editor, with this work or else the newest that is unsaved.
    Editor(Option<Box<Work>>),
}

impl Opening {
    /// From the bottom up. There are none if it cannot be shown, and the player has then been told why.
    pub(crate) fn routes(self, shell: &mut Shell) -> Vec<Route> {
        let (game, route) = match self {
            Self::Game(game) => return vec![Route::Levels(game)],
            Self::Join(to) => return vec![Route::Matches { invitation: Some(to), joins_at_once: true }],
            Self::Editor(work) => return vec![Route::Editor(work)],
            Self::Level(level, file) => {
                (level.entry.game.clone(), staging::stage_of(shell, level, file).map(Route::Briefing))
            }
            Self::Replay(OpenedReplay { level, replay, warnings }) => {
                for warning in &warnings {
                    shell.notices.warn(capitalised(&translate(warning)));
                }
                let game = level.entry.game.clone();
                (game, staging::stage_of(shell, level, None).map(|stage| Route::watching(stage, replay)))
            }
        };
        route.map_or_else(Vec::new, |route| vec![Route::Levels(game), route])
    }
}

/// Opens a level's own file if it has one, and otherwise a copy. If that fails, the player has been told why.
pub(crate) fn editor_of(stage: &Stage, shell: &mut Shell) -> Option<Route> {
    let best = wins::best_replay(shell, stage).ok().map(|opened| opened.replay);
    let work = Work::of_level(shell.catalogue.library(), &stage.level, stage.file.as_deref(), best.as_ref());
    work.or_warn(shell).map(|work| Route::Editor(Some(work.into())))
}

pub(crate) fn open_file(source: &FileSource, shell: &mut Shell) -> Result<Opening, Error> {
    let library = shell.catalogue.library();
    if let Some(file) = replay_in(source, library.lineages())? {
        return open_replay(library, file).map(Opening::Replay);
    }
    if !adding::is_zip_or_folder(source) {
        let mut apart = library.apart();
        catalogue::add_to(&mut apart, source)?;
        match (apart.levels(), apart.problems()) {
            // A file that can hold several levels is a pack, even if it has only one.
            ([entry], _) if entry.source.place().is_some_and(|place| place.part.is_none()) => {
                return Ok(Opening::Level(library.load(entry)?, source.path().map(Into::into)));
            }
            ([], [problem, ..]) => return Err(problem.clone()),
            _ => {}
        }
    }
    adding::add_game(source, shell).map(|mut games| Opening::Game(games.swap_remove(0)))
}

fn replay_in(source: &FileSource, lineages: &Lineages) -> Result<Option<ReplayFile>, Error> {
    match source {
        _ if !source.is_replay(lineages) => Ok(None),
        FileSource::Bytes { name, bytes } => ReplayFile::from_bytes(lineages, name, bytes).map(Some),
        FileSource::Path(path) => ReplayFile::from_path(lineages, path).map(Some),
    }
}

pub fn is_replay_file(path: &Path, lineages: &Lineages) -> bool {
    FileSource::Path(path.into()).is_replay(lineages)
}
