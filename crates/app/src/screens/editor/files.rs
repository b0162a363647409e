//! Opening and saving.

use std::path::PathBuf;

use lemmus_engine::Point;
use lemmus_formats::own::{self, Picture, Piece, Shape};
use lemmus_library::{Error, has_extension, read_file};

use super::Editor;
use super::dialogs::Dialog;
use super::keeper::Keeper;
use crate::edit::{Edit, Origin, Refusal, Work};
use crate::platform::{Arrival, Source};
use crate::storage::Draft;
use crate::{Opening, Shell, open};

impl Editor {
    pub(super) fn of_draft(draft: &Draft, shell: &mut Shell) -> Option<Self> {
        let work = Work::from_draft(draft).map_err(|problem| shell.notices.warn(problem)).ok()?;
        shell.notices.tell(format!("Your unsaved work on \"{}\" is back.", draft.title));
        Some(Self { keeper: Keeper::of(draft), ..Self::of(work) })
    }

    pub(super) fn switch_to(&mut self, other: Self, shell: &mut Shell) {
        self.keeper.keep(&self.work, shell);
        self.tell_of_draft(shell);
        *self = other;
    }

    pub(super) fn tell_of_draft(&self, shell: &mut Shell) {
        if self.work.is_unsaved() {
            shell
                .notices
                .tell(format!("\"{}\" is kept among the editor's unsaved levels.", self.work.document.level().title));
        }
    }

    /// Takes up changes that another program has made to the file, unless they would hide ours.
    pub(super) fn follow_file(&mut self, shell: &mut Shell) {
        let Some(path) = self.work.origin.path.as_deref().filter(|path| shell.platform.has_changed(path)) else {
            return;
        };
        match Origin::read(path) {
            Ok(found) if found.level == self.work.origin.level => self.work.origin = found,
            Ok(found) if **self.work.document.level() == self.work.origin.level => {
                self.work.reload(found);
                shell.notices.tell("The level's file has changed, and was loaded again.");
            }
            Ok(_) => {
                shell.notices.warn("The level's file was changed elsewhere. Saving will ask which version to keep.")
            }
            Err(problem) => shell.notices.warn(problem),
        }
    }

    pub(super) fn save(&mut self, shell: &mut Shell) {
        match self.work.origin.path.clone() {
            Some(path) => self.save_to(path, false, shell),
            None => self.ask_where(shell),
        }
    }

    /// In a browser this is a download. The draft stays, as nothing tells whether the download was kept.
    pub(super) fn ask_where(&mut self, shell: &mut Shell) {
        let Some(name) = self.stage(shell).map(|stage| format!("{}.toml", stage.file_stem())) else { return };
        if shell.platform.is_desktop() {
            let usual = || shell.platform.levels_folder().unwrap_or_default().join(name);
            self.dialog =
                Some(Dialog::SaveAs(self.work.origin.path.clone().unwrap_or_else(usual).display().to_string()));
        } else {
            let level = own::Level::clone(self.work.document.level()).self_contained();
            shell.platform.offer_file(&name, self.work.origin.text_of(&level).into_bytes());
        }
    }

    pub(super) fn save_as(&mut self, mut path: PathBuf, shell: &mut Shell) {
        if !Work::is_ours(&path) {
            path.as_mut_os_string().push(".toml");
        }
        self.save_to(path, false, shell);
    }

    pub(super) fn save_to(&mut self, path: PathBuf, may_replace: bool, shell: &mut Shell) {
        match self.work.save(&path, may_replace) {
            Ok(wins) => {
                self.dialog = None;
                shell.catalogue.note_changed_files();
                shell.add_own_levels();
                self.keeper.keep(&self.work, shell);
                shell.notices.tell(format!(
                    "Saved {}{}.",
                    path.display(),
                    if wins { ", with its solution" } else { "" }
                ));
            }
            Err(Refusal::WouldReplace) => self.dialog = Some(Dialog::Replace(path)),
            Err(Refusal::Unreadable(problem)) => {
                shell.notices.warn(format!(
                    "Not saved, as the file there is no sound level. Mend it, or save elsewhere. {problem}"
                ));
            }
            Err(Refusal::Failed(problem)) => shell.notices.warn(problem),
        }
    }

    /// Gives back whatever is not for the editor.
    pub(super) fn take_in(&mut self, arrival: Arrival, shell: &mut Shell) -> Option<Arrival> {
        let is_any =
            |source: &Source, extensions: &[&str]| extensions.iter().any(|it| has_extension(&source.name(), it));
        match arrival {
            Arrival::Destination(path) => self.save_as(path, shell),
            Arrival::File(source) if is_any(&source, &["toml", "png", "lvl"]) => {
                self.open_file(source, shell).unwrap_or_else(|problem| shell.notices.warn(problem));
            }
            other => return Some(other),
        }
        None
    }

    fn open_file(&mut self, source: Source, shell: &mut Shell) -> Result<(), Error> {
        let name = source.name();
        let work = match &source {
            _ if has_extension(&name, "png") => return self.add_picture(&source),
            _ if has_extension(&name, "lvl") => match open::open_file(&source, shell)? {
                Opening::Level(level, _) => Work::copy(&level, None)?,
                _ => return Err(Error::new(name, "it is not one level")),
            },
            Source::Path(path) => Work::new(Origin::read(path)?),
            Source::Bytes { bytes, .. } => Work::new(Origin::from_bytes(&name, bytes)?),
        };
        self.keeper.keep(&self.work, shell);
        let other = Self::opening(work, shell);
        self.switch_to(other, shell);
        Ok(())
    }

    fn add_picture(&mut self, source: &Source) -> Result<(), Error> {
        let png = match source {
            Source::Path(path) => read_file(path)?,
            Source::Bytes { bytes, .. } => bytes.to_vec(),
        };
        let blame = |error| Error::new(source.name(), error);
        let shape = Shape::Picture { picture: Picture::from_png(&png).map_err(blame)?, at: Point::default() };
        self.work.document.apply(Edit::Add(Piece::new(shape).into())).map_err(blame)
    }
}
