//! The editor's menu, and its questions about files.

use std::path::{Path, PathBuf};

use eframe::egui::{Key, TextEdit, Ui, vec2};

use super::Editor;
use super::commands::Command;
use crate::Shell;
use crate::theme::{BODY, Button, FAINT, GOLD, RED, SMALL, TEXT, widgets};

pub enum Dialog {
    Menu,
    SaveAs(String),
    Replace(PathBuf),
    /// With the id of one whose Discard has been pressed once.
    Drafts(Option<String>),
}

impl Editor {
    pub(super) fn show_dialog(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Command> {
        // Each puts itself back if it stays open.
        match self.dialog.take()? {
            Dialog::Menu => return widgets::dialog(ui, "editor menu", 440.0, |ui| self.show_menu(ui, shell)),
            Dialog::SaveAs(path) => widgets::dialog(ui, "save as", 640.0, |ui| self.show_save_as(ui, shell, path)),
            Dialog::Replace(path) => widgets::dialog(ui, "replace", 520.0, |ui| self.show_replace(ui, shell, path)),
            Dialog::Drafts(armed) => widgets::dialog(ui, "drafts", 520.0, |ui| self.show_drafts(ui, shell, armed)),
        }
        if self.dialog.is_none() {
            ui.ctx().request_repaint();
        }
        None
    }

    fn show_menu(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Command> {
        let is_done = Button::new("Keep editing").primary().wide(ui).clicked();
        let keeping = match shell.platform.is_desktop() {
            true => [("Save as", Command::SaveAs), ("Copy link", Command::CopyLink)],
            false => [("Download", Command::Save), ("Copy link", Command::CopyLink)],
        };
        let mut chosen = None;
        for pair in [[("New level", Command::New), ("Open", Command::Open)], keeping] {
            for ((name, command), cell) in pair.into_iter().zip(widgets::row::<2>(ui)) {
                chosen = chosen.or(Button::new(name).at(ui, cell).clicked().then_some(command));
            }
        }
        let has_drafts = shell.drafts.value.newest_first().any(|draft| !self.keeper.owns(draft));
        let wants_drafts = Button::new("Other unsaved levels").enabled(has_drafts).wide(ui).clicked();
        chosen = chosen.or(Button::new("Leave the editor").wide(ui).clicked().then_some(Command::Leave));
        self.dialog =
            (!is_done && chosen.is_none()).then_some(if wants_drafts { Dialog::Drafts(None) } else { Dialog::Menu });
        chosen
    }

    fn show_save_as(&mut self, ui: &mut Ui, shell: &mut Shell, mut path: String) {
        widgets::text(ui, "Save the level as", BODY, GOLD);
        ui.add(TextEdit::singleline(&mut path).desired_width(f32::INFINITY).margin(vec2(6.0, 8.0)))
            .accessible_name("File");
        let is_entered = self.is_typing && ui.input(|input| input.key_pressed(Key::Enter));
        let [save, browse, cancel] = widgets::row(ui);
        let saves = Button::new("Save here").primary().enabled(!path.trim().is_empty()).at(ui, save).clicked();
        if Button::new("Browse").at(ui, browse).clicked() {
            shell.platform.pick_destination(&typed_path(&path));
        }
        if Button::new("Cancel").at(ui, cancel).clicked() {
            return;
        }
        self.dialog = Some(Dialog::SaveAs(path.clone()));
        if saves || is_entered && !path.trim().is_empty() {
            self.save_as(typed_path(&path), shell);
        }
    }

    fn show_replace(&mut self, ui: &mut Ui, shell: &mut Shell, path: PathBuf) {
        let is_own = self.work.origin.path.as_ref() == Some(&path);
        widgets::text(
            ui,
            if is_own { "The file was changed elsewhere" } else { "Another level is in this file" },
            BODY,
            GOLD,
        );
        widgets::text(ui, path.display().to_string(), SMALL, FAINT);
        let [replace, elsewhere, cancel] = widgets::row(ui);
        let replaces = Button::new("Replace").colour(RED).at(ui, replace).clicked();
        let goes_elsewhere = Button::new("Save as").at(ui, elsewhere).clicked();
        match Button::new("Cancel").primary().at(ui, cancel).clicked() {
            true => {}
            false if replaces => self.save_to(path, true, shell),
            false if goes_elsewhere => self.ask_where(shell),
            false => self.dialog = Some(Dialog::Replace(path)),
        }
    }

    fn show_drafts(&mut self, ui: &mut Ui, shell: &mut Shell, mut armed: Option<String>) {
        widgets::text(ui, "Unsaved levels", BODY, GOLD);
        let drafts: Vec<_> = shell.drafts.value.newest_first().filter(|it| !self.keeper.owns(it)).cloned().collect();
        let mut chosen = None;
        let height = ui.ctx().content_rect().height() / 2.0;
        widgets::scrolling("drafts").auto_shrink([false, true]).max_height(height).show(ui, |ui| {
            for draft in &drafts {
                let [row] = widgets::row(ui);
                let (open, discard) = row.split_left_right_at_x(row.right() - 120.0);
                let id = ui.scope_id().with(&draft.id);
                if Button::new(&draft.title).show(ui, id, open.with_max_x(open.right() - 8.0)).clicked() {
                    chosen = Some(draft);
                }
                let is_armed = armed.as_ref() == Some(&draft.id);
                let button = if is_armed { Button::new("For good?").colour(RED) } else { Button::new("Discard") };
                if button.small().show(ui, id.with("discard"), discard).clicked()
                    && armed.replace(draft.id.clone()).is_some_and(|_| is_armed)
                {
                    shell.drafts.value.remove(&draft.id);
                    shell.drafts.save(&*shell.store, &mut shell.notices);
                }
            }
        });
        if drafts.is_empty() {
            widgets::text(ui, "There are no others.", SMALL, TEXT);
        }
        let is_done = Button::new("Close").primary().wide(ui).clicked();
        match chosen.and_then(|draft| Self::of_draft(draft, shell)) {
            Some(editor) => self.switch_to(editor, shell),
            None => self.dialog = (!is_done).then_some(Dialog::Drafts(armed)),
        }
    }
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
