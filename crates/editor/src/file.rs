//! A level's file and the solution beside it: reading them, and writing over them without harm.

use std::path::{Path, PathBuf};

use lemmus_files::{Error, check_writable, plain_path, read_file, real_path, write_atomically};
use lemmus_library::replay_text::EXTENSION;

use crate::checksum::Checksum;
use crate::design::Design;
use crate::format::EditorFormat;
use crate::solution::LevelSolution;
use crate::text::LevelText;

/// A place on a disk, and what the editor last took from it or put there. Anything else that is found there is
/// somebody's other work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    pub level: Option<Checksum>,
    pub solution: Option<LevelSolution>,
}

/// Why a level was not saved.
#[derive(Debug)]
pub enum SaveError {
    /// It would replace other work. It can if the user says so, and all of that [is this level's](Conflict::is_own).
    Conflicts(Vec<Conflict>),
    /// A file in the way is neither a level nor a replay, and is never written over.
    Unreadable(Error),
    Failed(Error),
}

/// Other work that is in a save's way, with its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    AnotherLevel(PathBuf),
    LevelChangedElsewhere(PathBuf),
    /// One that was made for another level.
    AnotherReplay(PathBuf),
    SolutionChangedElsewhere(PathBuf),
}

impl Conflict {
    /// Whether the file is this level's. No other is ever replaced.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::LevelChangedElsewhere(_) | Self::SolutionChangedElsewhere(_))
    }
}

impl LevelFile {
    /// A place where nothing of ours is yet. Its path is spelt the same before the file is made as after.
    pub fn at(path: &Path) -> Self {
        Self { path: plain_path(&real_path(path)).into(), level: None, solution: None }
    }

    /// Notes that the editor and the file agree on a design.
    pub fn agree_on(&mut self, design: &Design) {
        (self.level, self.solution) = (Some(design.level_checksum()), design.solution.clone());
    }

    /// The solution is the one in the file, or else the replay beside it unless that is another level's.
    pub fn read(&self, format: &EditorFormat) -> Result<(LevelText, Design), Error> {
        let text = self.read_text(format)?;
        let mut design = text.design();
        if design.solution.is_none() {
            let is_ours = |found: &LevelSolution| self.solution.as_ref() == Some(found) || design.owns(found);
            let beside = [self.path_beside(format), self.path.with_extension(EXTENSION)];
            let first = beside.iter().find_map(|path| read_replay(format, path).transpose());
            design.solution = first.and_then(Result::ok).filter(is_ours);
        }
        Ok((text, design))
    }

    /// Writes a design, in the style of the file that is there or else of `text`, and returns the level's new text.
    /// Other versions of this level and its solution are replaced only if they are among `accepted`.
    pub fn write(&mut self, design: &Design, text: &LevelText, accepted: &[Conflict]) -> Result<LevelText, SaveError> {
        let format = &design.format;
        let found = self.path.exists().then(|| self.read_text(format)).transpose().map_err(SaveError::Unreadable)?;
        let mut conflicts =
            Vec::from_iter(found.as_ref().and_then(|found| self.conflict_with(&found.design(), design)));
        let own_file = found.as_ref().filter(|_| self.level.is_some());

        // A solution stays in the level's file if it was found there.
        let holder = own_file.filter(|file| file.holds_solution());
        let (solution_path, stored) = match (holder, read_replay(format, &self.path_beside(format))) {
            (Some(holder), _) => (self.path.clone(), holder.design().solution),
            (None, Err(error)) if design.solution.is_some() => return Err(SaveError::Unreadable(error)),
            (None, beside) => (self.path_beside(format), beside.unwrap_or_default()),
        };
        let is_other_work = stored.is_some() && stored != self.solution && stored != design.solution;
        if is_other_work && (design.solution.is_some() || holder.is_some()) {
            // A replay that only happens to win may be another level's.
            let names = |design: &Design| {
                design.playable().is_ok_and(|level| stored.as_ref().is_some_and(|stored| stored.names(&level)))
            };
            let is_own = holder.is_some() || own_file.is_some_and(|file| names(&file.design())) || names(design);
            let conflict = if is_own { Conflict::SolutionChangedElsewhere } else { Conflict::AnotherReplay };
            conflicts.push(conflict(solution_path.clone()));
        }
        if !conflicts.iter().all(|conflict| conflict.is_own() && accepted.contains(conflict)) {
            return Err(SaveError::Conflicts(conflicts));
        }

        // The stored text may have newer comments.
        let solution = if stored == design.solution { &stored } else { &design.solution };
        let solution_text = solution.as_ref().map(|solution| design.text_of(solution));
        let inside = solution_text.as_deref().filter(|_| holder.is_some());
        let unfit = |cause| SaveError::Failed(Error::new(self.path.display(), format!("it was not saved: {cause}")));
        let bytes = own_file.unwrap_or(text).rewritten(&design.level, inside).map_err(unfit)?;
        let written = LevelText::parse(format, bytes.clone(), Some(&self.path)).map_err(unfit)?;

        let changes_beside = holder.is_none() && solution_text.as_deref() != stored.as_ref().map(LevelSolution::text);
        if changes_beside && !(is_other_work && solution.is_none()) {
            check_writable(&self.path).map_err(SaveError::Failed)?;
            replace_or_remove(&solution_path, solution_text.as_deref()).map_err(SaveError::Failed)?;
            self.solution = design.solution.clone();
        }
        write_atomically(&self.path, &bytes).map_err(SaveError::Failed)?;
        self.agree_on(design);
        Ok(written)
    }

    fn conflict_with(&self, found: &Design, ours: &Design) -> Option<Conflict> {
        match &self.level {
            None => Some(Conflict::AnotherLevel(self.path.clone())),
            Some(known) if *known == found.level_checksum() || found.level == ours.level => None,
            Some(_) => Some(Conflict::LevelChangedElsewhere(self.path.clone())),
        }
    }

    fn read_text(&self, format: &EditorFormat) -> Result<LevelText, Error> {
        LevelText::parse(format, read_file(&self.path)?, Some(&self.path))
            .map_err(|cause| Error::new(self.path.display(), cause))
    }

    /// Levels of one name in several formats may share a folder, so only one format drops its extension.
    fn path_beside(&self, format: &EditorFormat) -> PathBuf {
        let is_ours = *format == EditorFormat::of(&format.lineages);
        if is_ours { self.path.with_extension(EXTENSION) } else { self.path.with_added_extension(EXTENSION) }
    }
}

fn read_replay(format: &EditorFormat, path: &Path) -> Result<Option<LevelSolution>, Error> {
    path.exists().then(|| LevelSolution::read(format, &path.display().to_string(), &read_file(path)?)).transpose()
}

fn replace_or_remove(path: &Path, text: Option<&str>) -> Result<(), Error> {
    match text {
        Some(text) => write_atomically(path, text.as_bytes()),
        None => {
            check_writable(path)?;
            std::fs::remove_file(path).map_err(|error| Error::new(path.display(), error))
        }
    }
}
