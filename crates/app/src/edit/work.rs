//! All that belongs to one level in the editor, and that a draft keeps.

use std::path::Path;

use lemmus_engine::{Replay, TimedCommand};
use lemmus_formats::own::{self, Level};
use lemmus_library::{Error, ReplayFile};

use super::file::{absolute, parse_beside};
use super::{Document, Origin, Refusal, Trial};
use crate::storage::{Draft, Drafts};

pub struct Work {
    pub document: Document,
    pub origin: Origin,
    /// The last replay that won.
    solution: Option<Replay>,
    is_solution_saved: bool,
}

impl Default for Work {
    /// An empty level, with numbers that make a game.
    fn default() -> Self {
        Self::new(Origin::unsaved(Level { width: 320, lemmings: 10, required: 5, ..Level::default() }))
    }
}

impl Work {
    pub fn new(origin: Origin) -> Self {
        let (document, solution) = (Document::new(origin.level.clone()), origin.read_solution());
        Self { document, origin, solution: solution.as_ref().map(unchecked), is_solution_saved: true }
    }

    /// A file that is not there yet starts as an empty level.
    pub fn open(path: &Path) -> Result<Self, Error> {
        if path.exists() {
            return Origin::read(path).map(Self::new);
        }
        Ok(Self::new(Origin { path: Some(absolute(path)), ..Self::default().origin }))
    }

    /// Whether a file's name is that of a level in our format.
    pub fn is_ours(path: &Path) -> bool {
        lemmus_library::has_extension(&path.to_string_lossy(), "toml")
    }

    /// A copy that is in no file. Its solution is the level's own, or else `known`.
    pub fn copy(level: &lemmus_library::Level, known: Option<&Replay>) -> Result<Self, Error> {
        let solution = level.solution.as_ref().or(known).map(unchecked);
        Ok(Self { solution, ..Self::new(Origin::unsaved(super::copy_of(level)?)) })
    }

    pub fn solution(&self) -> Option<&Replay> {
        self.solution.as_ref()
    }

    pub fn set_solution(&mut self, replay: &Replay) {
        let replay = Some(unchecked(replay));
        self.is_solution_saved &= self.solution == replay;
        self.solution = replay;
    }

    pub fn is_unsaved(&self) -> bool {
        **self.document.level() != self.origin.level || !self.is_solution_saved
    }

    /// Writes the level, and beside it the solution if that still wins. Returns whether it does.
    pub fn save(&mut self, path: &Path, may_replace: bool) -> Result<bool, Refusal> {
        self.origin = self.origin.save(self.document.level(), path, may_replace)?;
        self.take_up_origin();
        let wins = |solution: &&Replay| Trial::new(self.origin.level.start(), Replay::clone(solution)).finish().won;
        let winning = self.solution.as_ref().filter(wins);
        if let Some(solution) = winning {
            self.origin.write_solution(solution).map_err(Refusal::Failed)?;
        }
        self.is_solution_saved = true;
        Ok(winning.is_some())
    }

    /// Takes the level from the file as it is now. This can be undone.
    pub fn reload(&mut self, origin: Origin) {
        self.origin = origin;
        self.take_up_origin();
    }

    pub fn to_draft(&self) -> Draft {
        let level = self.document.level();
        let replay_text = |replay| lemmus_library::Level::from_own(Level::default()).replay_text(replay);
        Draft {
            id: String::new(),
            title: level.title.clone(),
            path: self.origin.path.as_deref().and_then(Path::to_str).map(Into::into),
            original: lemmus_formats::text::decode(&self.origin.bytes).unwrap_or_default(),
            level: own::write(level),
            solution: self.solution.as_ref().map(replay_text),
        }
    }

    /// One undo then goes back to the level as it was last saved.
    pub fn from_draft(draft: &Draft) -> Result<Self, Error> {
        let path = draft.path.as_deref().map(Path::new);
        let parse = |text: &str| parse_beside(path, text.as_bytes());
        let level =
            parse(&draft.level).map_err(|error| Error::new(format!("The unsaved \"{}\"", draft.title), error))?;
        let origin = match parse(&draft.original) {
            Ok(level) => Origin { path: path.map(Into::into), bytes: draft.original.clone().into(), level },
            Err(_) => Origin { path: path.map(Into::into), ..Self::default().origin },
        };
        let mut work = Self::new(origin);
        work.set_level(level);
        if let Some(text) = &draft.solution {
            work.set_solution(&ReplayFile::from_bytes("solution.lemmus", text.as_bytes())?.replay);
        }
        Ok(work)
    }

    /// The unsaved changes to this work's file, if there are any.
    pub fn draft_among<'a>(&self, drafts: &'a Drafts) -> Option<&'a Draft> {
        let path = self.origin.path.as_deref()?;
        drafts.newest_first().find(|draft| draft.path.as_deref().map(Path::new) == Some(path))
    }

    fn take_up_origin(&mut self) {
        self.set_level(self.origin.level.clone());
    }

    fn set_level(&mut self, level: Level) {
        self.document.finish_step();
        self.document.replace(level).expect("a level that was read is within the limits");
        self.document.finish_step();
    }
}

/// A replay that insists on where its lemmings are would give up at the first pixel of difference.
fn unchecked(replay: &Replay) -> Replay {
    replay.commands().iter().map(|timed| TimedCommand::new(timed.frame, timed.command)).collect()
}
