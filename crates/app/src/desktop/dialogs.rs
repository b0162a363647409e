//! The system's file dialog, or the game's own where the system has none.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui;
use lemmus_library::write_atomically;
use lemmus_words::say;

use super::chooser::{Choice, Chooser};
use crate::platform::{Arrival, Dialogs, FileRequest, FileSource, Inbox, Pick};

/// A dialog that fails to open looks just like one that was cancelled, except that nobody cancels so soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

pub struct FileDialogs {
    inbox: Inbox,
    context: egui::Context,
    tries_system: bool,
    open: Option<(FileRequest, Dialog)>,
}

enum Dialog {
    /// Its thread sends the paths that were chosen, or `None` if no dialog opened.
    System(Receiver<Option<Vec<PathBuf>>>),
    Own(Chooser),
}

impl FileDialogs {
    pub fn new(inbox: Inbox, context: egui::Context, tries_system: bool) -> Self {
        Self { inbox, context, tries_system, open: None }
    }

    /// The game goes on being drawn meanwhile.
    fn open_system(&self, request: &FileRequest) -> Dialog {
        let (sender, receiver) = mpsc::channel();
        let (answer, context) = (system_dialog(request), self.context.clone());
        thread::spawn(move || {
            let opened = Instant::now();
            let paths = answer().or_else(|| (opened.elapsed() > QUICKEST_CANCEL).then(Vec::new));
            sender.send(paths).ok();
            context.request_repaint();
        });
        Dialog::System(receiver)
    }

    fn answer(&self, request: FileRequest, paths: Vec<PathBuf>) {
        self.inbox.send_all(paths.into_iter().map(|path| match &request {
            FileRequest::Open(_) => Arrival::File(FileSource::Path(path)),
            FileRequest::Destination(_) => Arrival::Destination(path),
            FileRequest::Save { bytes, .. } => match write_atomically(&path, bytes) {
                Ok(()) => Arrival::News(say!("file-saved", path = path.display().to_string())),
                Err(problem) => Arrival::Problem(problem.to_string()),
            },
        }));
    }
}

impl Dialogs for FileDialogs {
    fn ask(&mut self, request: FileRequest) {
        if self.open.is_some() {
            return self.inbox.send(Arrival::Problem(say!("file-dialog-is-open")));
        }
        let dialog = if self.tries_system { self.open_system(&request) } else { Dialog::Own(Chooser::new(&request)) };
        self.open = Some((request, dialog));
        self.context.request_repaint();
    }

    fn show(&mut self, ui: &egui::Ui) -> bool {
        let Some((request, mut dialog)) = self.open.take() else { return false };
        if let Dialog::System(receiver) = &dialog {
            match receiver.try_recv() {
                Ok(Some(paths)) => {
                    self.answer(request, paths);
                    return false;
                }
                Ok(None) | Err(TryRecvError::Disconnected) => dialog = Dialog::Own(Chooser::new(&request)),
                Err(TryRecvError::Empty) => {}
            }
        }
        let choice = if let Dialog::Own(chooser) = &mut dialog { chooser.show(ui) } else { None };
        let was_drawn = matches!(dialog, Dialog::Own(_));
        match choice {
            Some(Choice::Path(path)) => self.answer(request, vec![path]),
            Some(Choice::Cancel) => ui.ctx().request_repaint(),
            None => self.open = Some((request, dialog)),
        }
        was_drawn
    }
}

/// Opens the dialog, and returns a function that waits for the player's answer.
fn system_dialog(request: &FileRequest) -> Box<dyn FnOnce() -> Option<Vec<PathBuf>> + Send> {
    fn one(file: impl Future<Output = Option<rfd::FileHandle>>) -> Option<Vec<PathBuf>> {
        pollster::block_on(file).map(|file| vec![file.path().into()])
    }
    let mut dialog = rfd::AsyncFileDialog::new();
    match request {
        FileRequest::Open(Pick::File) => {
            let files = dialog.set_title(say!("file-open-one")).pick_files();
            return Box::new(|| Some(pollster::block_on(files)?.iter().map(|file| file.path().into()).collect()));
        }
        FileRequest::Open(Pick::Folder) => {
            let folder = dialog.set_title(say!("file-choose-folder")).pick_folder();
            return Box::new(|| one(folder));
        }
        FileRequest::Destination(suggested) => {
            dialog = dialog.set_file_name(suggested.file_name().unwrap_or_default().to_string_lossy());
            if let Some(folder) = suggested.ancestors().find(|folder| folder.is_dir()) {
                dialog = dialog.set_directory(folder);
            }
        }
        FileRequest::Save { name, .. } => dialog = dialog.set_file_name(name),
    }
    let file = dialog.save_file();
    Box::new(|| one(file))
}
