//! The tiles that can be placed: by shelf, by search, and those that were used last.

mod shelves;
mod swatches;

use eframe::egui::{self, Align2, Rect, Role, Sense, TextEdit, Ui, WidgetInfo, vec2};
use lemmus_editor::{CanvasCommand, EditedLevel, Item, Toolbox};
use lemmus_library::document::{Stack, TileEntry, TileRole};
use lemmus_words::{say, translate};

use self::shelves::Shelves;
use self::swatches::Swatches;
use super::commands::EditorCommand;
use super::fields::{self, SPACE};
use crate::theme::widgets::note;
use crate::theme::{self, Button, FAINT, GOLD, RAISED, SMALL, TEXT, WELL, icons, widgets};
use crate::words::{capitalised, role_name};

const LEAST_CELL: f32 = 54.0;
const CELL_HEIGHT: f32 = 58.0;
const LONGEST_SHELF_NAME: usize = 20;
const MOST_RECENT: usize = 32;
/// In less height, the search and the shelf's name scroll away with the tiles.
const ROOM_FOR_A_HEAD: f32 = 400.0;

#[derive(Default)]
pub struct TilePalette {
    shelves: Shelves,
    swatches: Swatches,
    shelf: usize,
    is_choosing_shelf: bool,
    search: String,
    /// The last first.
    recent: Vec<TileEntry>,
}

impl TilePalette {
    pub fn note_use(&mut self, entry: &TileEntry) {
        // One that is in sight keeps its place, so that the row does not shuffle under the pointer.
        if !self.recent.iter().take(4).any(|known| known == entry) {
            self.recent.retain(|known| known != entry);
            self.recent.insert(0, entry.clone());
            self.recent.truncate(MOST_RECENT);
        }
    }

    /// The tile with this role that was used last, or else the first from the open shelf on.
    pub fn likeliest(&mut self, role: TileRole, edited: &EditedLevel) -> Option<TileEntry> {
        self.follow(edited);
        let has_role = |entry: &&TileEntry| entry.role == role;
        let mut shelves = (self.shelf..self.shelves.count()).chain(0..self.shelf);
        let recent = self.recent.iter().find(has_role).cloned();
        recent.or_else(|| shelves.find_map(|shelf| self.shelves.tiles(shelf, edited).iter().find(has_role).cloned()))
    }

    pub fn show(&mut self, ui: &mut Ui, edited: &EditedLevel, toolbox: &Toolbox) -> Option<EditorCommand> {
        self.follow(edited);
        self.swatches.begin_frame();
        ui.spacing_mut().item_spacing = vec2(SPACE, SPACE);
        let is_tall = ui.available_height() >= ROOM_FOR_A_HEAD;
        let mut command = if is_tall { self.show_head(ui, edited, toolbox) } else { None };
        // Each shelf keeps its own place.
        let list = ("palette", (!self.is_choosing_shelf && self.search.is_empty() && is_tall).then_some(self.shelf));
        widgets::scrolling((list, self.is_choosing_shelf)).show(ui, |ui| {
            if !is_tall {
                command = self.show_head(ui, edited, toolbox);
            }
            if self.is_choosing_shelf {
                self.show_shelves(ui, edited);
            } else {
                command = self.show_tiles(ui, edited, toolbox).or(command.take());
            }
        });
        command
    }

    fn follow(&mut self, edited: &EditedLevel) {
        let open = self.shelves.name(self.shelf).to_owned();
        if self.shelves.follow(edited) {
            let same = (0..self.shelves.count()).find(|&shelf| self.shelves.name(shelf) == open);
            self.shelf = self.shelves.most_used(edited).or(same).unwrap_or(0);
            (self.swatches, self.recent) = Default::default();
            // What lies on top of a level's terrain is likely to have been placed last.
            let terrain = &edited.level()[Stack::Terrain];
            for index in (0..terrain.len()).rev().take(MOST_RECENT) {
                if self.recent.iter().all(|known| known.tile.name != terrain[index].name) {
                    self.recent.extend(Item::Tile(Stack::Terrain, index).entry(edited.level(), edited.format()));
                }
            }
            // A folder with nothing to build with is no place to start.
            let has_terrain = self.shelves.tiles(self.shelf, edited).iter().any(|entry| entry.stack == Stack::Terrain);
            self.is_choosing_shelf = !has_terrain && self.shelves.count() > 1;
        }
    }

    fn show_head(&mut self, ui: &mut Ui, edited: &EditedLevel, toolbox: &Toolbox) -> Option<EditorCommand> {
        let (mut row, mut command) = (fields::row(ui), None);
        if copied(ui.ctx()).is_some() {
            let cell = fields::cut_right(&mut row, 72.0);
            let paste = Button::new(say!("editor-paste")).small().unfocusable().at(ui, cell);
            command = paste.clicked().then_some(EditorCommand::Paste(None));
        }
        if !self.search.is_empty() {
            let cell = fields::cut_right(&mut row, fields::row_height(ui));
            if Button::icon(icons::CROSS, say!("editor-clear-search")).unfocusable().at(ui, cell).clicked() {
                self.search.clear();
            }
        }
        let field =
            TextEdit::singleline(&mut self.search).id_salt("search").hint_text(say!("common-search")).char_limit(60);
        let field = field.margin(vec2(6.0, 2.0)).align(Align2::LEFT_CENTER);
        let field = widgets::within(ui, row, |ui| ui.add_sized(row.size(), field));
        self.is_choosing_shelf &= !field.accessible_name(say!("editor-search-tiles")).changed();
        let count = self.shelves.count();
        if count > 1 && self.search.is_empty() {
            let row = fields::row(ui);
            let (before, rest) = row.split_left_right_at_x(row.left() + row.height());
            let (middle, after) = rest.split_left_right_at_x(row.right() - row.height());
            for (icon, name, cell, by) in [
                (icons::LEFT, say!("editor-shelf-before"), before, count - 1),
                (icons::RIGHT, say!("editor-next-shelf"), after, 1),
            ] {
                if Button::icon(icon, name).unfocusable().at(ui, cell).clicked() {
                    (self.shelf, self.is_choosing_shelf) = ((self.shelf + by) % count, false);
                }
            }
            let name = Button::new(end_of(self.shelves.name(self.shelf))).small().unfocusable();
            let name = name.selected(self.is_choosing_shelf);
            let name = name.show(ui, ui.scope_id().with("shelf"), middle.shrink2(vec2(SPACE, 0.0)));
            self.is_choosing_shelf ^= widgets::tip(name, say!("editor-choose-shelf")).clicked();
        }
        // Where there are few tiles, all are at hand.
        if !edited.format().documents.has_shapes() && !self.is_choosing_shelf && self.search.is_empty() {
            let recent: Vec<_> = self.recent.iter().take(columns(ui)).cloned().collect();
            if recent.is_empty() {
                let row = widgets::strip(ui, CELL_HEIGHT);
                ui.painter().text(row.center(), Align2::CENTER_CENTER, say!("editor-no-recent"), SMALL, FAINT);
            }
            command = self.show_grid(ui, true, &recent.iter().collect::<Vec<_>>(), edited, toolbox).or(command);
        }
        command
    }

    /// Each with a few of its tiles.
    fn show_shelves(&mut self, ui: &mut Ui, edited: &EditedLevel) {
        for shelf in 0..self.shelves.count() {
            let (id, row) = ui.allocate_space(vec2(ui.available_width(), 72.0));
            if !ui.is_rect_visible(row) {
                continue;
            }
            let name = self.shelves.name(shelf).to_owned();
            if Button::blank(&name).unfocusable().colour(WELL).show(ui, id, row).clicked() {
                (self.shelf, self.is_choosing_shelf) = (shelf, false);
            }
            let (words, pictures) = row.shrink2(vec2(8.0, 4.0)).split_top_bottom_at_y(row.top() + 24.0);
            widgets::paint_line(ui.painter(), words, &name, SMALL, if shelf == self.shelf { GOLD } else { TEXT });
            let tiles = self.shelves.tiles(shelf, edited);
            let samples = tiles.iter().step_by(tiles.len().div_ceil(5).max(1));
            for (entry, cell) in samples.zip(widgets::cells(pictures, 5, 1, SPACE)) {
                self.swatches.paint(ui, cell, entry, edited);
            }
        }
    }

    fn show_tiles(&mut self, ui: &mut Ui, edited: &EditedLevel, toolbox: &Toolbox) -> Option<EditorCommand> {
        let (mut command, mut is_empty) = (None, true);
        let (tiles, is_whole) = if self.search.trim().is_empty() {
            (self.shelves.tiles(self.shelf, edited).to_vec(), true)
        } else {
            self.shelves.search(&self.search, self.shelf, edited)
        };
        for heading in ["Terrain", "Steel", "Objects"] {
            let found: Vec<_> = tiles.iter().filter(|entry| heading_of(entry) == heading).collect();
            if !found.is_empty() {
                note(ui, translate(heading));
                is_empty = false;
                command = self.show_grid(ui, false, &found, edited, toolbox).or(command);
            }
        }
        if !is_whole {
            note(ui, say!("editor-searching"));
            ui.ctx().request_repaint();
        } else if is_empty {
            note(ui, edited.format().documents.lack().map_or_else(|| say!("editor-no-tile"), translate));
        }
        command
    }

    fn show_grid(
        &mut self,
        ui: &mut Ui,
        is_recent: bool,
        entries: &[&TileEntry],
        edited: &EditedLevel,
        toolbox: &Toolbox,
    ) -> Option<EditorCommand> {
        // A picture does not say what an object does.
        let is_named = !is_recent && entries.iter().all(|entry| entry.stack != Stack::Terrain);
        let named_columns = if edited.format().documents.has_shapes() { 2 } else { 3 };
        let (columns, mut command) = (if is_named { named_columns } else { columns(ui) }, None);
        // Fingers scroll the list.
        let sense = if ui.input(|input| input.has_touch_screen()) { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
        for line in entries.chunks(columns) {
            let row = widgets::strip(ui, CELL_HEIGHT);
            for (&entry, cell) in
                line.iter().zip(widgets::cells(row, columns, 1, SPACE)).filter(|_| ui.is_rect_visible(row))
            {
                let name = name_of(entry);
                let id = ui.scope_id().with((is_recent, entry.stack, &entry.tile));
                let response = theme::panel_focus::interact(ui, cell, id, sense);
                let is_in_hand = toolbox.tile_in_hand().is_some_and(|held| {
                    (&held.tile.name, held.role, held.stack) == (&entry.tile.name, entry.role, entry.stack)
                });
                let label = || if is_recent { say!("editor-recent", name = &name) } else { name.clone() };
                response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_in_hand, label()));
                let usual = if response.hovered() { FAINT } else { RAISED };
                ui.painter().add(theme::bordered(cell, if is_in_hand { GOLD } else { usual }, WELL));
                let caption = if edited.format().documents.has_shapes() { name.clone() } else { role_name(entry.role) };
                self.paint_face(ui, cell.shrink(SPACE), entry, is_named.then_some(&caption), edited);
                if response.clicked() || response.drag_started() {
                    command = Some(CanvasCommand::Take(entry.clone()).into());
                } else if response.drag_stopped() {
                    command = Some(EditorCommand::DropTile);
                }
                // A tile's full name says which style it is from.
                let (role, own) = (translate(entry.role.name()), &entry.tile.name);
                widgets::tip(response, if own.contains(['/', ':']) { format!("{own} ({role})") } else { name });
            }
        }
        command
    }

    fn paint_face(&mut self, ui: &Ui, mut face: Rect, entry: &TileEntry, name: Option<&str>, edited: &EditedLevel) {
        if let Some(name) = name {
            let line = theme::one_line(ui.painter(), name, SMALL, TEXT, face.width());
            face.max.y -= 16.0;
            ui.painter().galley(face.center_bottom() - vec2(line.size().x / 2.0, 1.0), line, TEXT);
        }
        self.swatches.paint(ui, face, entry, edited);
    }
}

/// Of a long path, the last folder says most.
fn end_of(shelf: &str) -> &str {
    shelf.split_once('/').filter(|_| shelf.len() > LONGEST_SHELF_NAME).map_or(shelf, |(_, rest)| end_of(rest))
}

/// A label that is a role and a number keeps its number.
fn name_of(entry: &TileEntry) -> String {
    let number = entry.label.strip_prefix(entry.role.name()).filter(|rest| rest.trim().parse::<u32>().is_ok());
    capitalised(&number.map_or_else(|| translate(&entry.label), |number| translate(entry.role.name()) + number))
}

fn heading_of(entry: &TileEntry) -> &'static str {
    match (entry.stack, entry.role) {
        (Stack::Steel, _) | (Stack::Terrain, TileRole::Steel) => "Steel",
        (Stack::Terrain, _) => "Terrain",
        (Stack::Gadgets | Stack::Lemmings, _) => "Objects",
    }
}

fn columns(ui: &Ui) -> usize {
    (((ui.available_width() + SPACE) / (LEAST_CELL + SPACE)) as usize).max(1)
}

/// What was last copied is kept here too, since a phone has no keys to paste with.
pub fn keep_copied(context: &egui::Context, text: &str) {
    context.data_mut(|data| data.insert_temp(egui::Id::unique("copied items"), text.to_owned()));
}

pub fn copied(context: &egui::Context) -> Option<String> {
    context.data(|data| data.get_temp(egui::Id::unique("copied items")))
}
