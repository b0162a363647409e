//! Opening, saving and keeping the work, and telling the user how that went.

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui;
use lemmus_editor::{Conflict, Drafts, EditorFormat, FileNews, LevelSolution, SaveError, StoredDraft, Work, Workspace};
use lemmus_library::{Error, ReplayFile, file_stem, has_extension, replay_text};
use lemmus_words::{say, translate};

use super::dialogs::EditorDialog;
use super::draft_list::DraftList;
use crate::platform::{Arrival, FileRequest};
use crate::shell::OrWarn;
use crate::{Shell, catalogue};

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
        let (workspace, news) = Workspace::restore(shell.catalogue.library(), stored, opened).or_warn(shell)?;
        let (work, title) = (&workspace.work, workspace.work.title());
        if work.can_revert() {
            shell.notices.tell(say!("draft-changes-are-back", title = title));
        } else if work.is_unsaved() {
            shell.notices.tell(say!("draft-work-is-back", title = title));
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
            shell.notices.warn(say!("draft-cannot-be-kept", title = title, cause = translate(&cause)));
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
        if self.work().path().is_some_and(|path| shell.has_changed(path))
            && let Some(news) = self.work_mut().follow_file().or_warn(shell)
        {
            tell_news(news, shell);
        }
    }

    pub fn revert(&mut self, shell: &mut Shell) {
        self.work_mut().revert();
        shell.notices.tell(say!("editor-reverted"));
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
        let (stem, extension) = (file_stem(self.work().title()), self.work().format().documents.extension());
        let name = format!("{stem}.{extension}");
        if let Some(disk) = &shell.platform.disk {
            let folder = disk.levels_folder().unwrap_or_default();
            let names = [name].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{extension}")));
            let free = || names.map(|name| folder.join(name)).find(|path| !path.exists()).unwrap_or_default();
            return Some(EditorDialog::SaveAs(self.work().path().map_or_else(free, Into::into).display().to_string()));
        }
        let text = self.work_mut().download().or_warn(shell)?;
        shell.platform.dialogs.ask(FileRequest::Save { name: name.clone(), bytes: text });
        shell.notices.tell(match self.work().edited.solution() {
            Some(_) if !self.work().format().holds_solutions() => say!("editor-sent-without-solution", file = name),
            _ => self.words_on_saving(&name, true),
        });
        None
    }

    /// As a replay that the level's own game plays, if it has any.
    pub fn export_solution(&self, shell: &mut Shell) -> Result<(), Error> {
        let Some(solution) = self.work().edited.solution() else { return Ok(()) };
        let level = self.work().edited.design().playable()?;
        let extension = level.entry.native_name.as_ref().map_or(replay_text::EXTENSION, |name| name.extension);
        let name = format!("{}-solution.{extension}", file_stem(self.work().title()));
        let bytes = level.write_replay(solution.replay(), extension)?;
        shell.platform.dialogs.ask(FileRequest::Save { name, bytes });
        Ok(())
    }

    pub fn save_to(&mut self, mut path: PathBuf, accepted: &[Conflict], shell: &mut Shell) -> Option<EditorDialog> {
        let format = self.work().format();
        if !format.is_level_file(&path) {
            path.add_extension(format.documents.extension());
        }
        let there = EditorFormat::of_file(shell.catalogue.library(), &path.to_string_lossy(), Some(&path));
        if there.is_some_and(|there| there.documents.folder_settings() != format.documents.folder_settings()) {
            shell.notices.warn(say!("editor-other-folder-settings"));
            return Some(EditorDialog::SaveAs(path.display().to_string()));
        }
        match self.work_mut().save(&path, accepted) {
            Ok(news) => {
                shell.catalogue.note_changed_files();
                shell.add_own_levels();
                tell_news(FileNews { has_conflict: false, ..news }, shell);
                shell.notices.tell(self.words_on_saving(&path.display().to_string(), false));
                return None;
            }
            Err(SaveError::Conflicts(conflicts)) => return Some(EditorDialog::Replace(path, conflicts)),
            Err(SaveError::Unreadable(problem)) => {
                shell.notices.warn(say!("editor-would-replace-unreadable", cause = translate(&problem)))
            }
            Err(SaveError::Failed(problem)) => shell.notices.warn(problem),
        }
        // A name that was typed can be put right.
        (self.work().path() != Some(&path)).then(|| EditorDialog::SaveAs(path.display().to_string()))
    }

    pub fn take_in(&mut self, arrival: &Arrival, shell: &Shell) -> Result<Dropped, Error> {
        let Arrival::File(source) = arrival else { return Ok(Dropped::Other) };
        let name = source.name();

        if has_extension(&name, "png") {
            if !self.work().format().documents.has_shapes() {
                return Err(Error::new(&name, say!("editor-holds-no-picture")));
            }
            self.work_mut().edited.add_picture(&source.read()?).map_err(|cause| Error::new(&name, cause))?;
            return Ok(Dropped::Picture);
        }
        let library = shell.catalogue.library();
        let format = EditorFormat::of_file(library, &name, source.path());
        let bytes = match source.read() {
            Ok(bytes) => bytes,
            // A file that is not there is an error here, and no new level.
            Err(error) if format.is_some() => return Err(error),
            Err(_) => return Ok(Dropped::Other),
        };
        // Levels and replays may share an extension.
        if ReplayFile::is_replay(library.lineages(), &name, &bytes) && !has_level(format.as_ref(), &bytes) {
            let replay = LevelSolution::read(self.work().format(), &name, &bytes)?;
            let is_its_own = self.work().edited.design().owns(&replay);
            return Ok(if is_its_own { Dropped::Replay(replay) } else { Dropped::Other });
        }
        if let Some(format) = format {
            let work = match source.path() {
                Some(path) => Work::open(&format, path)?,
                None => Work::from_bytes(&format, &name, &bytes)?,
            };
            return Ok(Dropped::Level(work.into()));
        }
        // A level under another name is copied. A zip is a game, however few levels it has.
        let mut apart = library.apart();
        if !has_extension(&name, "zip")
            && catalogue::add_to(&mut apart, source).is_ok()
            && let [entry] = apart.levels()
        {
            return Ok(Dropped::Level(Work::of_level(library, &library.load(entry)?, None, None)?.into()));
        }
        Ok(Dropped::Other)
    }

    fn words_on_saving(&self, file: &str, is_download: bool) -> String {
        match (self.work().edited.solution(), self.work().other_win(), is_download) {
            (None, _, false) => say!("file-saved", path = file),
            (None, _, true) => say!("editor-sent", file = file),
            (Some(_), None, false) => say!("editor-saved-with-solution", file = file),
            (Some(_), None, true) => say!("editor-sent-with-solution", file = file),
            (Some(_), Some(_), false) => say!("editor-saved-without-last-win", file = file),
            (Some(_), Some(_), true) => say!("editor-sent-without-last-win", file = file),
        }
    }
}

/// Only a format that holds solutions has files that are a level, and yet look like a replay.
fn has_level(format: Option<&EditorFormat>, bytes: &[u8]) -> bool {
    format.is_some_and(|format| format.holds_solutions() && format.documents.read(bytes, None).is_ok())
}

fn format_of(shell: &Shell) -> EditorFormat {
    EditorFormat::of(shell.catalogue.library().lineages())
}

fn list_drafts(shell: &mut Shell) -> Vec<StoredDraft> {
    let listed = Drafts::new(&*shell.platform.store, &format_of(shell)).list();
    let problem = |error| say!("draft-list-cannot-be-read", cause = translate(error));
    listed.map_err(problem).or_warn(shell).unwrap_or_default()
}

fn tell_news(news: FileNews, shell: &mut Shell) {
    if news.took_level {
        shell.notices.tell(say!("notice-reloaded"));
    } else if news.took_solution {
        shell.notices.tell(say!("editor-solution-reloaded"));
    }
    if news.has_conflict {
        shell.notices.warn(say!("editor-changed-elsewhere"));
    }
}
