use std::fmt;
use std::path::Path;

use lemmus_engine::{self as engine, Playback, Stop};
use lemmus_library::{ReplayFile, replay_extension, write_atomically};
use lemmus_render::export::{Excerpt, Lens, Subject};

use super::error::{Error, Result};
use super::library::lineages;
use crate::{Game, Level};

/// A level, and a player's commands with their frames. It displays as the text of a `.lemmus` file.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(super) level: Level,
    pub(super) commands: engine::Replay,
    pub(super) warnings: Vec<String>,
}

/// How a replay ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the level's rules count it as a win.
    pub won: bool,
    /// How many lemmings were saved.
    pub saved: u32,
    /// How many the level asks for.
    pub required: u32,
    /// The number of the last frame.
    pub frames: u32,
    /// The `ID`s of the level's talismans that it earns.
    pub talismans: Vec<u64>,
    /// Reasons to doubt it: the level has changed since, say, or the commands stop fitting it.
    pub warnings: Vec<String>,
}

impl Replay {
    pub(super) fn new(level: Level, commands: engine::Replay) -> Self {
        Self { level, commands, warnings: Vec::new() }
    }

    /// Its level, with the quirks that the replay was recorded under.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Plays it as `lemmus verify` does: to the end under the DOS rules, to the end or the time limit under
    /// NeoLemmix's, and to the moment of winning under Lix's.
    /// A game that would never end is played until it repeats itself. If that would take many seconds, the check gives
    /// up and says so in a warning.
    pub fn verify(&self) -> Outcome {
        let outcome = Playback::new(self.level.loaded().start()).run(&self.commands, Stop::WhenDecided);
        let mut warnings = self.warnings.clone();
        warnings.extend(outcome.telling_misfit().map(|misfit| misfit.to_string()));
        warnings.extend(outcome.broken_off.map(|cause| cause.to_string()));
        let talismans = outcome.talismans.among(self.level.loaded().entry.source.talismans()).map(|it| it.id).collect();
        let engine::Outcome { won, saved, required, frames, .. } = outcome;
        Outcome { won, saved, required, frames, talismans, warnings }
    }

    /// A game that gives the replay's commands as it is stepped. A command of your own, once accepted, takes over, and
    /// the rest of the replay is dropped.
    pub fn start(&self) -> Game {
        Game::new(self.level.clone(), self.commands.clone())
    }

    /// Writes a file, whole or not at all, in the format that its extension names: `.lemmus` for any replay, `.lrb`
    /// (Lemmix) for one of a DOS game's level, `.txt` for one of a Lix level, and `.nxrp` for one of a NeoLemmix level.
    ///
    /// Lemmix lacks some quirks of the DOS programs, so a `.lrb` may play otherwise.
    ///
    /// # Errors
    /// If that format cannot hold the replay, or would turn its win into a loss, or the file
    /// cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let extension = replay_extension(&lineages(), path).map_err(Error)?;
        let bytes = self.level.loaded().write_replay(&self.commands, extension).map_err(Error)?;
        let name = path.display().to_string();
        let written = ReplayFile::from_bytes(&lineages(), &name, &bytes).map_err(Error)?;
        let written = written.on_level(self.level.loaded().clone()).map_err(Error)?;
        let wins = || Playback::new(written.level.start()).run(&written.replay, Stop::WhenDecided).won;
        if written.level.rules() != self.level.loaded().rules() && self.verify().won && !wins() {
            let player = written.level.rules_title().unwrap_or("that format");
            return Err(Error::new(&name, format!("the replay wins, but would not in {player}; save it as .lemmus")));
        }
        write_atomically(path, &bytes).map_err(Error)
    }

    /// The contents of a GIF file that follows the action, as `lemmus render` draws it.
    ///
    /// # Errors
    /// If the level's pictures are missing or damaged, or the replay lasts more than about twenty minutes.
    pub fn to_gif(&self) -> Result<Vec<u8>> {
        let subject = Subject { art: self.level.art()?, start: &self.level.loaded().start(), replay: &self.commands };
        let gif = subject.animation(Excerpt::WHOLE, Lens::default(), |_, _| ());
        gif.map_err(|cause| Error::new(&self.level.info().id, cause))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.level.loaded().replay_text(&self.commands))
    }
}
