//! Opening, saving and keeping the work, and telling the user how that went.

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui;
use lemmus_editor::{Conflict, Drafts, EditorFormat, FileNews, LevelSolution, SaveError, StoredDraft, Work, Workspace};
use lemmus_library::{Error, Level, ReplayFile, has_extension, read_file};

use super::dialogs::EditorDialog;
use super::draft_list::DraftList;
use crate::platform::{Arrival, FileRequest, FileSource};
use crate::{Shell, Stage, catalogue};

/// While a key is held or a field is typed in. Otherwise each edit is stored at once.
const SECONDS_BETWEEN_DRAFTS: f64 = 1.0;

pub struct OpenWork {
    workspace: Workspace,
    /// Why the work has no draft, though it needs one.
    failure: Option<String>,
    next_draft_due: f64,
}

/// What a file is to the editor.
pub enum Dropped {
    /// It has been added to the level.
    Picture,
    Level(Box<Work>),
    /// One of this level.
    Replay(LevelSolution),
    Other,
}

impl OpenWork {
    pub fn newest(shell: &mut Shell) -> Self {
        let drafts = list_drafts(shell);
        let newest = drafts.first().filter(|stored| stored.draft.is_ok());
        let restored = newest.and_then(|stored| Self::restore(stored, None, shell));
        restored.unwrap_or_else(|| Self::of(Workspace::new(Work::blank(&format_of(shell)))))
    }

    pub fn or_its_draft(work: Work, shell: &mut Shell) -> Self {
        let drafts = list_drafts(shell);
        let restored = work.draft_among(&drafts).and_then(|stored| Self::restore(stored, Some(&work), shell));
        restored.unwrap_or_else(|| Self::of(Workspace::new(work)))
    }

    /// If that fails, the user has been told why.
    pub fn restore(stored: &StoredDraft, opened: Option<&Work>, shell: &mut Shell) -> Option<Self> {
        let (workspace, news) = Workspace::restore(&format_of(shell), stored, opened)
            .map_err(|problem| shell.notices.warn(problem))
            .ok()?;
        let (work, title) = (&workspace.work, workspace.work.title());
        if work.can_revert() {
            shell.notices.tell(format!("Your changes to \"{title}\" are back. Revert, in the menu, drops them."));
        } else if work.is_unsaved() {
            shell.notices.tell(format!("Your unsaved work on \"{title}\" is back."));
        }
        tell_news(news, shell);
        Some(Self::of(workspace))
    }

    fn of(workspace: Workspace) -> Self {
        Self { workspace, failure: None, next_draft_due: 0.0 }
    }

    pub fn work(&self) -> &Work {
        &self.workspace.work
    }

    pub fn work_mut(&mut self) -> &mut Work {
        &mut self.workspace.work
    }

    pub fn draft_name(&self) -> Option<String> {
        self.workspace.draft_name().map(Into::into)
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn other_drafts(&self, shell: &mut Shell) -> DraftList {
        let mut drafts = list_drafts(shell);
        drafts.retain(|stored| self.workspace.draft_name() != Some(&stored.name));
        DraftList::new(drafts, self.work().format())
    }

    /// Fails, with the cause, if unsaved work would be lost with the editor.
    pub fn keep(&mut self, shell: &Shell) -> Result<(), String> {
        let failure = self.workspace.keep(&*shell.platform.store).err();
        self.failure = failure.filter(|_| self.work().is_unsaved()).map(|error| error.to_string());
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// A failure is told once, and not again at every edit.
    pub fn keep_or_warn(&mut self, shell: &mut Shell) {
        let is_news = self.failure.is_none();
        if let Err(cause) = self.keep(shell)
            && is_news
        {
            let title = self.work().title();
            shell.notices.warn(format!("No draft of \"{title}\" can be kept: {cause}. Save it before you leave."));
        }
    }

    pub fn keep_soon(&mut self, context: &egui::Context, is_busy: bool, shell: &mut Shell) {
        if !self.workspace.is_due() {
            return;
        }
        let wait = self.next_draft_due - context.time();
        if is_busy && wait > 0.0 {
            context.request_repaint_after(Duration::from_secs_f64(wait));
        } else {
            self.keep_or_warn(shell);
            self.next_draft_due = context.time() + SECONDS_BETWEEN_DRAFTS;
        }
    }

    /// Takes up changes that another program has made to the file, unless they would hide ours.
    pub fn follow_file(&mut self, shell: &mut Shell) {
        if self
            .work()
            .path()
            .is_some_and(|path| shell.platform.disk.as_mut().is_some_and(|disk| disk.has_changed(path)))
        {
            match self.work_mut().follow_file() {
                Ok(news) => tell_news(news, shell),
                Err(problem) => shell.notices.warn(problem),
            }
        }
    }

    pub fn revert(&mut self, shell: &mut Shell) {
        self.work_mut().revert();
        shell.notices.tell("Your changes were dropped. Undo brings them back.");
    }

    /// Each way to save returns the question that it needs answered, if it does.
    pub fn save(&mut self, shell: &mut Shell) -> Option<EditorDialog> {
        match self.work().path() {
            Some(path) => self.save_to(path.into(), &[], shell),
            None => self.save_elsewhere(shell),
        }
    }

    /// In a browser this is a download.
    pub fn save_elsewhere(&mut self, shell: &mut Shell) -> Option<EditorDialog> {
        let stage = Stage::new(self.work().edited.design().playable());
        let stem = stage.map_err(|problem| shell.notices.warn(problem)).ok()?.file_stem();
        let name = format!("{stem}.{}", self.work().format().documents.extension());
        if shell.platform.disk.is_some() {
            let usual =
                || shell.platform.disk.as_ref().and_then(|disk| disk.levels_folder()).unwrap_or_default().join(name);
            return Some(EditorDialog::SaveAs(self.work().path().map_or_else(usual, Into::into).display().to_string()));
        }
        let text = self.work_mut().download().map_err(|problem| shell.notices.warn(problem)).ok()?;
        shell.platform.dialogs.ask(FileRequest::Save { name: name.clone(), bytes: text.into_bytes() });
        shell.notices.tell(format!("Sent {name} to your downloads{}", self.words_on_solution()));
        None
    }

    pub fn save_to(&mut self, mut path: PathBuf, accepted: &[Conflict], shell: &mut Shell) -> Option<EditorDialog> {
        let format = self.work().format();
        if !format.is_level_file(&path) {
            path.add_extension(format.documents.extension());
        }
        match self.work_mut().save(&path, accepted) {
            Ok(news) => {
                shell.catalogue.note_changed_files();
                shell.add_own_levels();
                tell_news(FileNews { has_conflict: false, ..news }, shell);
                shell.notices.tell(format!("Saved {}{}", path.display(), self.words_on_solution()));
                return None;
            }
            Err(SaveError::Conflicts(conflicts)) => return Some(EditorDialog::Replace(path, conflicts)),
            Err(SaveError::Unreadable(problem)) => shell.notices.warn(format!(
                "Not saved, as that would replace a file that cannot be read. Mend it, or save elsewhere. {problem}"
            )),
            Err(SaveError::Failed(problem)) => shell.notices.warn(problem),
        }
        // A name that was typed can be put right.
        (self.work().path() != Some(&path)).then(|| EditorDialog::SaveAs(path.display().to_string()))
    }

    pub fn take_in(&mut self, arrival: &Arrival, shell: &Shell) -> Result<Dropped, Error> {
        let Arrival::File(source) = arrival else { return Ok(Dropped::Other) };
        let name = source.name();
        let bytes = || match source {
            FileSource::Path(path) => read_file(path),
            FileSource::Bytes { bytes, .. } => Ok(bytes.to_vec()),
        };
        if has_extension(&name, "png") {
            self.work_mut().edited.add_picture(&bytes()?).map_err(|cause| Error::new(&name, cause))?;
            return Ok(Dropped::Picture);
        }
        let format = self.work().format();
        if format.is_level_file(name.as_ref()) {
            // A file that is not there is an error here, and no new level.
            let bytes = bytes()?;
            let work = match source.path() {
                Some(path) => Work::open(format, path)?,
                None => Work::from_bytes(format, &name, &bytes)?,
            };
            return Ok(Dropped::Level(work.into()));
        }
        let (library, Ok(bytes)) = (shell.catalogue.library(), bytes()) else { return Ok(Dropped::Other) };
        if ReplayFile::is_replay(library.lineages(), &name, &bytes) {
            let replay = LevelSolution::read(format, &name, &bytes)?;
            let is_ours = replay.is_of(&self.work().edited.design().playable());
            return Ok(if is_ours { Dropped::Replay(replay) } else { Dropped::Other });
        }
        // Another game's level is copied. A zip is a game, however few levels it has.
        let mut apart = library.apart();
        if !has_extension(&name, "zip")
            && catalogue::add_to(&mut apart, source).is_ok()
            && let [entry] = apart.levels()
            && let Some(level) = Some(library.load(entry)?).filter(Level::is_editable)
        {
            return Ok(Dropped::Level(Work::copy(format, &level, None)?.into()));
        }
        Ok(Dropped::Other)
    }

    /// The end of the sentence that says that the level was saved.
    fn words_on_solution(&self) -> &'static str {
        match (self.work().edited.solution(), self.work().other_win()) {
            (None, _) => ".",
            (Some(_), None) => ", with its solution.",
            (Some(_), Some(_)) => ", with its solution. To save your last win instead, choose it on the Check tab.",
        }
    }
}

fn format_of(shell: &Shell) -> EditorFormat {
    EditorFormat::of(shell.catalogue.library().lineages())
}

fn list_drafts(shell: &mut Shell) -> Vec<StoredDraft> {
    let listed = Drafts::new(&*shell.platform.store, &format_of(shell)).list();
    listed.map_err(|error| shell.notices.warn(format!("The drafts cannot be read: {error}."))).unwrap_or_default()
}

fn tell_news(news: FileNews, shell: &mut Shell) {
    if news.took_level {
        shell.notices.tell("The level's file has changed, and was loaded again.");
    } else if news.took_solution {
        shell.notices.tell("The solution's file has changed, and was loaded again.");
    }
    if news.has_conflict {
        shell.notices.warn("The level or its solution was changed elsewhere. Saving will ask which version to keep.");
    }
}
