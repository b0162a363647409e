//! The panel beside the canvas.

mod checks;
mod item;
mod level;
mod properties;
mod shape;

use eframe::egui::{Ui, vec2};
use lemmus_editor::{CanvasCommand, CanvasTool, Checks, EditedLevel, Item, Toolbox, Work};
use lemmus_engine::Point;
use lemmus_library::document::Document;
use lemmus_words::say;

use self::checks::CheckTab;
use super::commands::EditorCommand;
use super::fields;
use super::palette::TilePalette;
use crate::Shell;
use crate::shell::OrWarn;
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

    pub fn detours(&self) -> impl Iterator<Item = &[Point]> {
        self.check_tab.detours()
    }

    /// `palette` is given if it has no place of its own on the screen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        work: &mut Work,
        toolbox: &mut Toolbox,
        palette: Option<&mut TilePalette>,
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
            (PanelTab::Item, say!("editor-tab-item")),
            (PanelTab::Level, say!("common-level")),
            (PanelTab::List, say!("editor-tab-list")),
            (PanelTab::Check, say!("editor-tab-check")),
        ];
        let next_tab = fields::choices(ui, tabs.len(), &tabs, |&tab| tab == self.tab);
        ui.add_space(fields::SPACE);
        self.check_tab.follow_search(ui.ctx(), &mut work.edited);

        let (design, mut command) = (work.edited.design().clone(), None);
        let mut level = Document::clone(&design.level);
        let is_idle = toolbox.tool == CanvasTool::Select && self.selection.is_empty();
        match (self.tab, palette.filter(|_| is_idle || toolbox.tool == CanvasTool::Tile)) {
            (PanelTab::Item, Some(palette)) => command = palette.show(ui, &work.edited, toolbox),
            (PanelTab::List, _) => command = show_list(ui, &mut work.edited).map(Into::into),
            (tab, _) => drop(widgets::scrolling(tab).show(ui, |ui| match tab {
                PanelTab::Level => level::show(ui, &mut level, &*design.format.documents),
                PanelTab::Check => command = self.check_tab.show(ui, work, checks, shell),
                _ => command = item::show(ui, &design, &mut level, &self.selection, toolbox),
            })),
        }
        work.edited.replace_level(level).map_err(sentence).or_warn(shell);
        // The old tab is shown once more, so that its fields take what was typed before the click.
        if let Some(tab) = next_tab {
            self.tab = tab;
            ui.ctx().request_repaint();
        }
        command
    }
}

fn show_list(ui: &mut Ui, edited: &mut EditedLevel) -> Option<CanvasCommand> {
    widgets::note(ui, say!("editor-list-order"));
    let (figures, mut command) = (edited.figures(), None);
    widgets::scrolling("list").show_rows(ui, fields::row_height(ui), figures.all.len(), |ui, rows| {
        for item in rows.map(|row| figures.all[figures.all.len() - 1 - row].item) {
            let name = capitalised(&item.name(&figures.level, edited.format()));
            let (place, is_selected) = (item.anchor(&figures.level).to_string(), edited.selection().contains(&item));
            if fields::button(ui, Button::new(&name).detail(&place).selected(is_selected)).clicked() {
                if ui.input(|input| input.modifiers.shift) {
                    edited.toggle(item);
                } else {
                    command = Some(CanvasCommand::Reveal(item));
                }
            }
        }
    });
    command
}
