//! The editor's menu, and its questions about files.

use std::path::{Path, PathBuf};

use eframe::egui::{Key, TextEdit, Ui, vec2};
use lemmus_editor::{Conflict, EditorFormat, Work};
use lemmus_words::{say, translate};

use super::commands::{EditorCommand, WayOut};
use super::draft_list::DraftList;
use crate::Shell;
use crate::platform::FileRequest;
use crate::theme::{BUTTON_HEIGHT, Button, RED, SMALL, TEXT, widgets};

pub enum EditorDialog {
    Menu,
    /// With the formats to choose from.
    New(Vec<EditorFormat>),
    /// With the path as it has been typed.
    SaveAs(String),
    Replace(PathBuf, Vec<Conflict>),
    Drafts(DraftList),
    /// No draft could be stored, for this cause, so the way out would lose the work.
    NotKept(String, WayOut),
}

impl EditorDialog {
    pub fn show(&mut self, ui: &Ui, work: &Work, is_typing: bool, shell: &mut Shell) -> Option<EditorCommand> {
        match self {
            Self::Menu => widgets::dialog(ui, "editor menu", 440.0, |ui| show_menu(ui, work, shell)),
            Self::New(formats) => widgets::dialog(ui, "new level", 520.0, |ui| show_formats(ui, formats)),
            Self::SaveAs(path) => widgets::dialog(ui, "save as", 640.0, |ui| show_save_as(ui, path, is_typing, shell)),
            Self::Replace(path, conflicts) => {
                widgets::dialog(ui, "replace", 520.0, |ui| show_replace(ui, path, conflicts))
            }
            Self::Drafts(list) => widgets::dialog(ui, "drafts", 560.0, |ui| list.show(ui, shell)),
            Self::NotKept(cause, _) => widgets::dialog(ui, "not kept", 520.0, |ui| show_not_kept(ui, work, cause)),
        }
    }
}

fn show_menu(ui: &mut Ui, work: &Work, shell: &Shell) -> Option<EditorCommand> {
    let save = if shell.platform.disk.is_some() { say!("editor-save-as") } else { say!("editor-download") };
    let stays = Button::new(say!("editor-keep-editing")).primary().wide(ui).clicked();
    let has_solution = work.edited.solution().is_some();
    let others = [
        (Button::new(say!("editor-new-level")), EditorCommand::ShowFormats),
        (Button::new(say!("common-open")), EditorCommand::PickFile),
        (Button::new(save), EditorCommand::SaveAs),
        (Button::new(say!("editor-copy-link")), EditorCommand::CopyLink),
        (Button::new(say!("draft-others")), EditorCommand::ShowDrafts),
        (Button::new(say!("editor-revert")).enabled(work.can_revert()), EditorCommand::Revert),
        (Button::new(say!("editor-export-solution")).enabled(has_solution), EditorCommand::ExportSolution),
        (Button::new(say!("editor-packs")), EditorCommand::ShowPack),
        (Button::new(say!("editor-leave")), EditorCommand::Depart(WayOut::Leave)),
    ];
    widgets::buttons(ui, 2, others).or(stays.then_some(EditorCommand::CloseDialog))
}

fn show_formats(ui: &mut Ui, formats: &[EditorFormat]) -> Option<EditorCommand> {
    widgets::heading(ui, say!("editor-new-heading"));
    let mut chosen = None;
    let height = ui.ctx().content_rect().height() - 4.0 * BUTTON_HEIGHT;
    widgets::short_list(ui, "formats", height, |ui| {
        for format in formats {
            let (lack, extension) = (format.documents.lack(), format!(".{}", format.documents.extension()));
            let name = say!("editor-for-game", game = format.documents.title());
            if Button::new(&name).detail(&extension).enabled(lack.is_none()).wide(ui).clicked() {
                chosen = Some(EditorCommand::Depart(WayOut::Open(Work::blank(format).into())));
            }
            if let Some(lack) = lack {
                widgets::note(ui, translate(lack));
            }
        }
    });
    let add = (Button::new(say!("common-add-games")), EditorCommand::Depart(WayOut::AddGames));
    chosen.or(widgets::buttons(
        ui,
        2,
        [add, (Button::new(say!("common-cancel")).primary(), EditorCommand::CloseDialog)],
    ))
}

fn show_save_as(ui: &mut Ui, path: &mut String, is_typing: bool, shell: &mut Shell) -> Option<EditorCommand> {
    widgets::heading(ui, say!("editor-save-heading"));
    ui.add(TextEdit::singleline(path).desired_width(f32::INFINITY).margin(vec2(6.0, 8.0)))
        .accessible_name(say!("editor-file"));
    let is_entered = is_typing && widgets::is_pressed(ui, Key::Enter);
    let has_path = !path.trim().is_empty();
    let [save, browse, cancel] = widgets::row(ui);
    let saves = Button::new(say!("editor-save-here")).primary().enabled(has_path).at(ui, save).clicked();
    if Button::new(say!("editor-browse")).at(ui, browse).clicked() {
        shell.platform.dialogs.ask(FileRequest::Destination(typed_path(path)));
    }
    if Button::new(say!("common-cancel")).at(ui, cancel).clicked() {
        return Some(EditorCommand::CloseDialog);
    }
    (saves || is_entered && has_path).then(|| EditorCommand::SaveTo(typed_path(path), Vec::new()))
}

fn show_replace(ui: &mut Ui, path: &Path, conflicts: &[Conflict]) -> Option<EditorCommand> {
    for conflict in conflicts {
        let (heading, file) = match conflict {
            Conflict::AnotherLevel(file) => (say!("editor-conflict-level"), file),
            Conflict::LevelChangedElsewhere(file) => (say!("editor-conflict-changed"), file),
            Conflict::AnotherReplay(file) => (say!("editor-conflict-replay"), file),
            Conflict::SolutionChangedElsewhere(file) => (say!("editor-conflict-solution"), file),
        };
        widgets::heading(ui, heading);
        widgets::note(ui, file.display().to_string());
    }
    if !conflicts.iter().all(Conflict::is_own) {
        widgets::text(ui, say!("editor-needs-other-name"), SMALL, TEXT);
        let rename = (Button::new(say!("editor-another-name")).primary(), EditorCommand::ShowSaveAs(path.into()));
        return widgets::buttons(ui, 2, [(Button::new(say!("common-cancel")), EditorCommand::CloseDialog), rename]);
    }
    // Replace lies far from where the last dialog had Save, so that no double click reaches it.
    let replace = EditorCommand::SaveTo(path.into(), conflicts.into());
    let answers = [
        (Button::new(say!("common-cancel")).primary(), EditorCommand::CloseDialog),
        (Button::new(say!("editor-save-as")), EditorCommand::SaveAs),
        (Button::new(say!("editor-replace")).colour(RED).destructive(), replace),
    ];
    widgets::buttons(ui, 3, answers)
}

fn show_not_kept(ui: &mut Ui, work: &Work, cause: &str) -> Option<EditorCommand> {
    widgets::heading(ui, say!("editor-would-be-lost", title = work.title()));
    widgets::text(ui, say!("editor-no-draft-can-be-kept", cause = translate(cause)), SMALL, TEXT);
    let answers = [
        (Button::new(say!("editor-save-it")).primary(), EditorCommand::Save),
        (Button::new(say!("common-cancel")), EditorCommand::CloseDialog),
        (Button::new(say!("editor-lose-them")).colour(RED).destructive(), EditorCommand::DepartAnyway),
    ];
    widgets::buttons(ui, 3, answers)
}

/// As in a shell, `~` is the home folder.
fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim());
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lone_tilde_at_the_start_is_the_home_folder() {
        assert_eq!(typed_path(" ~/brook.toml "), std::env::home_dir().unwrap().join("brook.toml"));
        assert_eq!(typed_path("~brook.toml"), Path::new("~brook.toml"));
    }
}
