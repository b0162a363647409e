//! The panel beside the canvas.

mod checks;
mod item;
mod level;

use eframe::egui::{Ui, vec2};
use lemmus_formats::own::Level;

use self::checks::Search;
use super::commands::Command;
use super::{Editor, fields};
use crate::Shell;
use crate::edit::Item;
use crate::screens::Go;
use crate::theme::Button;
use crate::theme::widgets;
use crate::words::{capitalised, sentence};

#[derive(Default)]
pub struct Panel {
    tab: Tab,
    /// What was selected when it was last shown.
    selection: Vec<Item>,
    search: Option<Search>,
    searches: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    Item,
    #[default]
    Level,
    List,
    Check,
}

impl Panel {
    pub fn show_item(&mut self) {
        self.tab = Tab::Item;
    }
}

impl Editor {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, shell: &mut Shell, commands: &mut Vec<Command>) -> Option<Go> {
        let (panel, selection) = (&mut self.panel, self.work.document.selection());
        if panel.selection != selection {
            panel.selection = selection.to_vec();
            self.canvas.edits_trigger = false;
            if panel.tab == Tab::Level && !selection.is_empty() {
                panel.show_item();
            }
        }
        ui.spacing_mut().item_spacing = vec2(fields::SPACE, fields::SPACE);
        let tabs = [(Tab::Item, "Item"), (Tab::Level, "Level"), (Tab::List, "List"), (Tab::Check, "Check")];
        panel.tab = fields::choices(ui, tabs.len(), &tabs, |&tab| tab == panel.tab).unwrap_or(panel.tab);
        ui.add_space(fields::SPACE);
        self.follow_search(ui.ctx());

        let (mut level, mut go) = (Level::clone(self.work.document.level()), None);
        widgets::scrolling(self.panel.tab).show(ui, |ui| match self.panel.tab {
            Tab::Item => commands.extend(self.show_item(ui, &mut level)),
            Tab::Level => level::show(ui, &mut level),
            Tab::List => self.show_list(ui, &level),
            Tab::Check => go = self.show_checks(ui, shell),
        });
        if let Err(refusal) = self.work.document.replace(level) {
            shell.notices.warn(sentence(refusal));
        }
        go
    }

    fn show_list(&mut self, ui: &mut Ui, level: &Level) {
        fields::note(ui, "Each lies over those below it.");
        for item in Item::all(level).rev() {
            let (name, place) = (capitalised(&item.name(level)), item.anchor(level).to_string());
            let is_selected = self.work.document.selection().contains(&item);
            if fields::button(ui, Button::new(&name).detail(&place).selected(is_selected)).clicked() {
                match ui.input(|input| input.modifiers.shift) {
                    true => self.work.document.toggle(item),
                    false => self.point_out(item),
                }
            }
        }
    }

    fn point_out(&mut self, item: Item) {
        self.work.document.select([item]);
        self.canvas.tool = super::tools::Tool::Select;
        self.canvas.lens.reveal(item.bounds(self.work.document.level()).centre());
    }
}
