//! One level in the editor: where it came from, whether it is saved, and what a draft keeps of it.

use std::path::Path;

use lemmus_engine::Replay;
use lemmus_library::{Error, Level, Library};
use lemmus_words::say;

use crate::checksum::Checksum;
use crate::design::Design;
use crate::drafts::{Draft, StoredDraft};
use crate::edited::EditedLevel;
use crate::file::{Conflict, LevelFile, SaveError};
use crate::format::EditorFormat;
use crate::solution::LevelSolution;
use crate::talismans::with_talismans_solved;
use crate::text::LevelText;

pub struct Work {
    pub edited: EditedLevel,
    text: LevelText,
    file: Option<LevelFile>,
    /// What the file holds, or for a level with no file what was opened. `None` if that is not known.
    original: Option<Design>,
    downloaded: Option<Design>,
    /// For a level with no file: each version that was opened or downloaded. Opening one again finds the draft.
    known_as: Vec<Checksum>,
    /// A win that waits for the author to choose it over the solution.
    other_win: Option<LevelSolution>,
    /// The solution, if it came from the playtest that is under way.
    first_win: Option<LevelSolution>,
}

/// What another program has done to a level's file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FileNews {
    pub took_level: bool,
    pub took_solution: bool,
    /// Something was changed both there and here, so saving will ask.
    pub has_conflict: bool,
}

/// All that a draft depends on, in a form that is cheap to make and to compare.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Snapshot {
    design: Design,
    file: Option<LevelFile>,
    other_win: Option<LevelSolution>,
    is_downloaded: bool,
    needs_draft: bool,
}

impl Work {
    pub fn blank(format: &EditorFormat) -> Self {
        Self::of(Design::blank(format), LevelText::none(format))
    }

    /// A file that is not there yet starts as an empty level.
    pub fn open(format: &EditorFormat, path: &Path) -> Result<Self, Error> {
        let mut file = LevelFile::at(path);
        if !path.exists() {
            return Ok(Self { file: Some(file), ..Self::blank(format) });
        }
        let (text, design) = file.read(format)?;
        file.agree_on(&design);
        Ok(Self { file: Some(file), ..Self::of(design, text) })
    }

    /// A level's file that is on no disk, as in a browser.
    pub fn from_bytes(format: &EditorFormat, name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let text = LevelText::parse(format, bytes.into(), None).map_err(|cause| Error::new(name, cause))?;
        Ok(Self::without_file(text.design(), text))
    }

    /// A level's own file if it has one, and otherwise a copy. A copy's solution is the level's own, or else `known`.
    pub fn of_level(
        library: &Library,
        level: &Level,
        file: Option<&Path>,
        known: Option<&Replay>,
    ) -> Result<Self, Error> {
        if let Some(file) = file.filter(|file| file.is_file())
            && let Some(format) = EditorFormat::of_file(library, &file.to_string_lossy(), Some(file))
            && let Ok(work) = Self::open(&format, file)
        {
            return Ok(work);
        }
        let editable = library.editable(&level.entry)?;
        let format = EditorFormat::new(editable.format.clone(), library.lineages());
        let text = LevelText::of(&format, editable);
        let mut design = text.design().self_contained();
        if let Some(replay) = level.solution.as_ref().or(known).filter(|_| design.solution.is_none()) {
            design.solution = Some(LevelSolution::new(replay, &design.playable()?));
        }
        Ok(Self::without_file(design, text))
    }

    fn without_file(design: Design, text: LevelText) -> Self {
        Self { known_as: vec![design.level_checksum()], ..Self::of(design, text) }
    }

    fn of(design: Design, text: LevelText) -> Self {
        Self {
            original: Some(design.clone()),
            edited: EditedLevel::new(design),
            text,
            file: None,
            downloaded: None,
            known_as: Vec::new(),
            other_win: None,
            first_win: None,
        }
    }

    pub fn format(&self) -> &EditorFormat {
        &self.edited.design().format
    }

    pub fn title(&self) -> &str {
        &self.edited.level().title
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn is_unsaved(&self) -> bool {
        self.downloaded.as_ref().or(self.original.as_ref()) != Some(self.edited.design())
    }

    /// A downloaded level keeps its draft, as nothing tells whether the browser kept the download.
    pub fn needs_draft(&self) -> bool {
        self.is_unsaved() || self.downloaded.is_some()
    }

    /// The level to play. Its wins go to [`Work::take_win`].
    pub fn begin_playtest(&mut self) -> Result<Level, Error> {
        self.first_win = None;
        self.edited.design().playable()
    }

    /// A win becomes the solution only if there is none. Otherwise it is held as the [other win](Work::other_win).
    pub fn take_win(&mut self, win: LevelSolution) {
        if let Some(level) = with_talismans_solved(self.edited.design(), &win) {
            self.edited.finish_step();
            self.edited.replace_level(level).ok();
            self.edited.finish_step();
        }
        match self.edited.solution() {
            None => self.edited.set_solution(win.clone()),
            // A game goes on after it is won, and more may be saved.
            Some(first) if self.first_win.as_ref() == Some(first) && win.continues(first) => {
                self.edited.amend_solution(win.clone());
            }
            Some(_) => return self.other_win = Some(win),
        }
        self.first_win = Some(win);
    }

    /// The last win, if it is not the solution.
    pub fn other_win(&self) -> Option<&LevelSolution> {
        self.other_win.as_ref().filter(|&win| Some(win) != self.edited.solution())
    }

    /// Writes the level and its solution. What was changed only in its own files is first taken from them, and other
    /// work is replaced only if it is among `accepted`.
    pub fn save(&mut self, path: &Path, accepted: &[Conflict]) -> Result<FileNews, SaveError> {
        let (mut file, mut news) = (LevelFile::at(path), FileNews::default());
        if self.path() == Some(&file.path) {
            news = self.follow_file().map_err(SaveError::Unreadable)?;
        }
        if let Some(own) = self.file.as_mut().filter(|own| own.path == file.path) {
            self.text = own.write(self.edited.design(), &self.text, accepted)?;
        } else if self.path().and_then(Path::parent) == file.path.parent() {
            self.text = file.write(self.edited.design(), &self.text, accepted)?;
            self.file = Some(file);
        } else {
            // The pictures that it names are not in the other folder.
            self.text = file.write(&self.edited.design().self_contained(), &self.text, accepted)?;
            self.file = Some(file);
            self.edited.embed_pictures();
        }
        (self.original, self.downloaded, self.known_as) = (Some(self.edited.design().clone()), None, Vec::new());
        Ok(news)
    }

    /// The level as one file, with its pictures, and its solution if the format holds one. It counts as saved from now.
    pub fn download(&mut self) -> Result<Vec<u8>, Error> {
        let design = self.edited.design().self_contained();
        let solution = design.solution.as_ref().filter(|_| design.format.holds_solutions());
        let text = self.text.rewritten(&design.level, solution.map(|solution| design.text_of(solution)).as_deref());
        let text = text.map_err(|cause| Error::new(self.title(), cause))?;
        let checksum = design.level_checksum();
        if !self.known_as.contains(&checksum) {
            self.known_as.push(checksum);
        }
        self.downloaded = Some(self.edited.design().clone());
        Ok(text)
    }

    pub fn can_revert(&self) -> bool {
        self.original.as_ref().is_some_and(|original| original != self.edited.design())
    }

    /// Goes back to what the file holds, or to what was opened. This can be undone.
    pub fn revert(&mut self) {
        let Some(original) = self.original.clone() else { return };
        if let Some(file) = self.file.as_mut().filter(|file| file.level.is_some()) {
            file.agree_on(&original);
        }
        self.edited.replace_design(original);
    }

    /// Reads the file again, and takes the level or the solution from it if that was changed there and not here. This
    /// can be undone.
    pub fn follow_file(&mut self) -> Result<FileNews, Error> {
        let mut news = FileNews::default();
        let Some(file) = self.file.as_mut().filter(|file| file.level.is_some()) else { return Ok(news) };
        // If the file is gone or damaged, the editor has the only copy.
        self.original = None;
        if !file.path.exists() {
            return Ok(news);
        }
        let (text, theirs) = file.read(&self.edited.design().format)?;
        let mut ours = self.edited.design().clone();

        let their_level = Some(theirs.level_checksum());
        let our_level = Some(ours.level_checksum());
        if our_level == file.level || our_level == their_level {
            news.took_level = ours.level != theirs.level;
            (ours.level, file.level) = (theirs.level.clone(), their_level.clone());
        }
        if their_level == file.level {
            self.text = text;
        } else {
            news.has_conflict = true;
        }

        if theirs.solution.is_none() || theirs.solution == ours.solution {
            file.solution = theirs.solution.clone();
        } else if ours.solution == file.solution {
            news.took_solution = true;
            (ours.solution, file.solution) = (theirs.solution.clone(), theirs.solution.clone());
        } else if theirs.solution != file.solution {
            news.has_conflict = true;
        }
        self.edited.replace_design(ours);
        self.original = Some(theirs);
        Ok(news)
    }

    /// The first that holds changes to what this work has opened.
    pub fn draft_among<'a>(&self, drafts: &'a [StoredDraft]) -> Option<&'a StoredDraft> {
        let continues = |draft: &Draft| match self.path() {
            Some(path) => draft.path.as_deref().map(Path::new) == Some(path),
            None => draft.is_in(self.format()) && self.known_as.iter().any(|version| draft.known_as.contains(version)),
        };
        drafts.iter().find(|stored| stored.draft.as_ref().is_ok_and(continues))
    }

    /// Its history is empty. `opened` is what the user asked for, if that led to the draft.
    pub fn from_draft(library: &Library, draft: &Draft, opened: Option<&Self>) -> Result<Self, Error> {
        let path = draft.path.as_deref().map(Path::new);
        let blame = |cause: String| Error::new(say!("draft-of", title = &draft.title), cause);
        let format = &draft.format(library).map_err(|cause| blame(cause.into()))?;
        let read =
            |text: &Option<String>| text.as_deref().map(|text| LevelSolution::from_text(format, text)).transpose();
        let parse = |file| LevelText::parse(format, file, path);
        let text = draft.level_file().and_then(parse);
        let text = text.or_else(|cause| parse(draft.with_pictures.clone().ok_or(cause)?.into()));
        let text = text.map_err(blame)?;
        let design = Design { solution: read(&draft.solution)?, ..text.design() };
        let solution = read(&draft.saved_solution)?;
        Ok(Self {
            file: path.map(|path| LevelFile { path: path.into(), level: draft.saved_level.clone(), solution }),
            original: opened.and_then(|opened| opened.original.clone()),
            downloaded: draft.is_downloaded.then(|| design.clone()),
            known_as: draft.known_as.clone(),
            other_win: read(&draft.other_win)?,
            ..Self::of(design, text)
        })
    }

    pub(crate) fn to_draft(&self) -> Result<Draft, String> {
        let file = self.file.as_ref().filter(|file| file.path.to_str().is_some());
        let whole = self.edited.design().self_contained().level;
        let level = if file.is_some() { self.edited.level() } else { &whole };
        let with_pictures = || String::from_utf8(self.text.rewritten(&whole, None).ok()?).ok();
        let text_of = |solution: Option<&LevelSolution>| solution.map(|solution| solution.text().to_owned());
        Ok(Draft {
            path: file.map(|file| file.path.display().to_string()),
            saved_level: file.and_then(|file| file.level.clone()),
            saved_solution: text_of(file.and_then(|file| file.solution.as_ref())),
            known_as: self.known_as.clone(),
            is_downloaded: self.is_downloaded(),
            solution: text_of(self.edited.solution()),
            other_win: text_of(self.other_win()),
            with_pictures: if *level == whole { None } else { with_pictures() },
            ..Draft::new(self.title(), self.format(), self.text.rewritten(level, None)?)
        })
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            design: self.edited.design().clone(),
            file: self.file.clone(),
            other_win: self.other_win().cloned(),
            is_downloaded: self.is_downloaded(),
            needs_draft: self.needs_draft(),
        }
    }

    fn is_downloaded(&self) -> bool {
        self.downloaded.as_ref() == Some(self.edited.design())
    }
}
