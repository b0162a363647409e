//! The panel beside the canvas.

mod checks;
mod item;
mod level;

use eframe::egui::{Ui, vec2};
use lemmus_editor::{CanvasCommand, Checks, EditedLevel, Item, Toolbox, Work};
use lemmus_library::document::Document;

use self::checks::CheckTab;
use super::commands::EditorCommand;
use super::fields;
use crate::Shell;
use crate::theme::{Button, widgets};
use crate::words::{capitalised, sentence};

#[derive(Default)]
pub struct EditorPanel {
    tab: PanelTab,
    /// What was selected when it was last shown.
    selection: Vec<Item>,
    check_tab: CheckTab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum PanelTab {
    Item,
    #[default]
    Level,
    List,
    Check,
}

impl EditorPanel {
    pub fn open_item_tab(&mut self) {
        self.tab = PanelTab::Item;
    }

    pub fn open_check_tab(&mut self) {
        self.tab = PanelTab::Check;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        work: &mut Work,
        toolbox: &mut Toolbox,
        checks: &Checks,
        shell: &mut Shell,
    ) -> Option<EditorCommand> {
        if self.selection != work.edited.selection() {
            self.selection = work.edited.selection().to_vec();
            toolbox.edits_trigger = false;
            if self.tab == PanelTab::Level && !self.selection.is_empty() {
                self.tab = PanelTab::Item;
            }
        }
        ui.spacing_mut().item_spacing = vec2(fields::SPACE, fields::SPACE);
        let tabs = [
            (PanelTab::Item, "Item"),
            (PanelTab::Level, "Level"),
            (PanelTab::List, "List"),
            (PanelTab::Check, "Check"),
        ];
        let next_tab = fields::choices(ui, tabs.len(), &tabs, |&tab| tab == self.tab);
        ui.add_space(fields::SPACE);
        self.check_tab.follow_search(ui.ctx(), &mut work.edited);

        let (mut level, mut command) = (Document::clone(work.edited.level()), None);
        widgets::scrolling(self.tab).show(ui, |ui| match self.tab {
            PanelTab::Item => command = item::show(ui, &mut level, &self.selection, toolbox).map(Into::into),
            PanelTab::Level => level::show(ui, &mut level, &*work.format().documents),
            PanelTab::List => command = show_list(ui, &mut work.edited).map(Into::into),
            PanelTab::Check => command = self.check_tab.show(ui, work, checks, shell),
        });
        if let Err(refusal) = work.edited.replace_level(level) {
            shell.notices.warn(sentence(refusal));
        }
        // The old tab is shown once more, so that its fields take what was typed before the click.
        if let Some(tab) = next_tab {
            self.tab = tab;
            ui.ctx().request_repaint();
        }
        command
    }
}

fn show_list(ui: &mut Ui, edited: &mut EditedLevel) -> Option<CanvasCommand> {
    fields::note(ui, "Each lies over those below it.");
    let (level, mut command) = (edited.level().clone(), None);
    for item in Item::all(&level).rev() {
        let (name, place) = (capitalised(&item.name(&level)), item.anchor(&level).to_string());
        let is_selected = edited.selection().contains(&item);
        if fields::button(ui, Button::new(&name).detail(&place).selected(is_selected)).clicked() {
            if ui.input(|input| input.modifiers.shift) {
                edited.toggle(item);
            } else {
                command = Some(CanvasCommand::Reveal(item));
            }
        }
    }
    command
}
