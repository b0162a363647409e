//! The game's own dialog for choosing a path: a line to type it in, over a list of its folder.

use std::path::{Path, PathBuf, is_separator};

use eframe::egui::{Key, TextEdit, Ui, vec2};
use lemmus_files::{Entry, Files};
use lemmus_words::say;

use crate::platform::{FileRequest, Pick};
use crate::theme::{BODY, Button, FAINT, GAP, GOLD, PANEL, RED, SMALL, widgets};

const ROW_HEIGHT: f32 = 32.0;
/// What the dialog needs above and below its list.
const FRAME_HEIGHT: f32 = 250.0;
const UP: &str = "..";

pub enum Choice {
    Path(PathBuf),
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Open(Pick),
    /// The caller asks before it replaces anything.
    Destination,
    Save,
}

pub struct Chooser {
    purpose: Purpose,
    typed: String,
    /// The folder that is listed.
    folder: PathBuf,
    entries: Vec<Entry>,
    /// A path that was refused, and why.
    refusal: Option<(PathBuf, Objection)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Objection {
    Missing,
    Folder,
    Taken,
}

impl Chooser {
    pub fn new(request: &FileRequest) -> Self {
        let home = std::env::home_dir().unwrap_or_default();
        let (purpose, path) = match request {
            FileRequest::Open(pick) => (Purpose::Open(*pick), home.join("")),
            FileRequest::Destination(path) => (Purpose::Destination, path.clone()),
            FileRequest::Save { name, .. } => (Purpose::Save, home.join(name)),
        };
        let typed = path.display().to_string();
        Self { purpose, typed, folder: PathBuf::new(), entries: Vec::new(), refusal: None }
    }

    pub fn show(&mut self, ui: &Ui) -> Option<Choice> {
        widgets::dialog(ui, "choose a file", 680.0, |ui| {
            let (heading, verb) = match self.purpose {
                Purpose::Open(Pick::File) => (say!("chooser-open-file"), say!("common-open")),
                Purpose::Open(Pick::Folder) => (say!("chooser-add-folder"), say!("chooser-add-this")),
                Purpose::Destination | Purpose::Save => (say!("chooser-save-as"), say!("common-save")),
            };
            widgets::text(ui, heading, BODY, GOLD);
            let line = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(vec2(6.0, 8.0));
            let line = ui.add(line).accessible_name(say!("chooser-path"));
            let is_entered = line.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.memory(|memory| memory.focused().is_none()) {
                line.request_focus();
            }
            self.show_list(ui);

            let path = expand(&self.typed);
            self.refusal.take_if(|(refused, _)| *refused != path);
            let objection = self.refusal.as_ref().map(|&(_, objection)| objection);
            let reason = objection.map(|objection| match objection {
                Objection::Missing => say!("chooser-missing"),
                Objection::Folder => say!("chooser-is-folder"),
                Objection::Taken => say!("chooser-taken"),
            });
            widgets::text(ui, reason.unwrap_or_default(), SMALL, RED);
            let [accept, cancel] = widgets::row(ui);
            if Button::new(say!("common-cancel")).at(ui, cancel).clicked()
                || ui.input(|input| input.key_pressed(Key::Escape))
            {
                Some(Choice::Cancel)
            } else if objection == Some(Objection::Taken) {
                let replace = Button::new(say!("chooser-replace")).colour(RED).destructive().at(ui, accept);
                replace.clicked().then_some(Choice::Path(path))
            } else if Button::new(&verb).colour(GOLD).at(ui, accept).clicked() || is_entered {
                self.accept(path)
            } else {
                None
            }
        })
    }

    fn accept(&mut self, path: PathBuf) -> Option<Choice> {
        let reason = match self.purpose {
            Purpose::Open(_) if !path.exists() => Objection::Missing,
            Purpose::Open(Pick::Folder) => return Some(Choice::Path(path)),
            _ if path.is_dir() => {
                self.typed = path.join("").display().to_string();
                Objection::Folder
            }
            Purpose::Save if path.exists() => Objection::Taken,
            _ => return Some(Choice::Path(path)),
        };
        self.refusal = Some((path, reason));
        None
    }

    fn show_list(&mut self, ui: &mut Ui) {
        let name_starts = self.typed.rfind(is_separator).map_or(0, |separator| separator + 1);
        let (folder, name) = (expand(&self.typed[..name_starts]), self.typed[name_starts..].to_owned());
        if folder != self.folder {
            self.entries = entries_of(&folder);
            self.folder = folder;
        }
        let height = (ui.ctx().content_rect().height() - FRAME_HEIGHT).clamp(2.0 * ROW_HEIGHT, 10.0 * ROW_HEIGHT);
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut chosen = None;
        widgets::within(ui, area, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 4.0;
            widgets::scrolling(&self.folder).show(ui, |ui| {
                for entry in &self.entries {
                    let (id, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                    // A folder may hold thousands. The rows just out of sight are there for the arrow keys.
                    if !ui.clip_rect().expand(2.0 * ROW_HEIGHT).intersects(row) {
                        continue;
                    }
                    let kind = if entry.is_folder { say!("chooser-folder") } else { String::new() };
                    let button = Button::new(&entry.name).detail(&kind).small();
                    let button = if entry.is_folder { button } else { button.colour(PANEL) };
                    if button.show(ui, id, row).clicked() {
                        chosen = Some(entry);
                    }
                }
                if self.entries.is_empty() {
                    widgets::text(ui, say!("chooser-no-folder"), SMALL, FAINT);
                }
            })
        });
        let Some(entry) = chosen else { return };
        let mut path = match self.folder.parent() {
            Some(parent) if entry.name == UP => parent.into(),
            _ => self.folder.join(&entry.name),
        };
        if entry.is_folder {
            // The name to save under goes along from folder to folder.
            path.push(if matches!(self.purpose, Purpose::Open(_)) { "" } else { &name });
        }
        self.typed = path.display().to_string();
    }
}

/// Folders first, and nothing that is hidden.
fn entries_of(folder: &Path) -> Vec<Entry> {
    let Ok(mut entries) = Files::folder(folder).list() else { return Vec::new() };
    entries.sort_by_key(|entry| !entry.is_folder);
    if folder.parent().is_some() {
        entries.insert(0, Entry { name: UP.into(), is_folder: true });
    }
    entries
}

/// As in a shell, `~` is the home folder, and a path may start from the working folder.
fn expand(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim());
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into()),
    }
}
