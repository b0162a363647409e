//! The buttons above and below the canvas, and the line of status.

use eframe::egui::{Align, Label, Layout as Flow, Rect, RichText, Ui, UiBuilder, vec2};

use super::commands::Command;
use super::tools::{TOOLS, Tool};
use super::{Editor, Layout};
use crate::theme::{BODY, BUTTON_HEIGHT, Button, FAINT, GAP, GOLD, SMALL, WELL, icons, widgets};

const SPACE: f32 = GAP / 2.0;

impl Editor {
    pub(super) fn show_bars(&mut self, ui: &mut Ui, layout: &Layout) -> Vec<Command> {
        let mut commands = self.show_top_bar(ui, layout.top_bar.shrink(SPACE));
        commands.extend(self.show_tools(ui, layout.tool_bar.shrink(SPACE), layout.tool_rows));
        self.show_status(ui, layout.status);
        commands
    }

    fn show_top_bar(&self, ui: &Ui, bar: Rect) -> Vec<Command> {
        let document = &self.work.document;
        let labelled = |icon, name| {
            if widgets::is_narrow(ui) { Button::icon(icon, name) } else { Button::new(name).with_icon(icon) }
        };
        let wide = |width| if widgets::is_narrow(ui) { BUTTON_HEIGHT } else { width };
        let left = [
            (Button::icon(icons::LEFT, "Back"), BUTTON_HEIGHT, "Leave the editor", Command::Leave),
            (Button::icon(icons::MENU, "Menu"), BUTTON_HEIGHT, "New, open, save and share (Esc)", Command::Menu),
        ];
        let right = [
            (labelled(icons::PLAY, "Playtest").colour(GOLD), wide(148.0), "Playtest (T)", Command::Playtest),
            (labelled(icons::DISK, "Save"), wide(112.0), "Save (Ctrl+S)", Command::Save),
            (
                Button::icon(icons::REDO, "Redo").enabled(document.can_redo()),
                BUTTON_HEIGHT,
                "Redo (Ctrl+Y)",
                Command::Redo,
            ),
            (
                Button::icon(icons::UNDO, "Undo").enabled(document.can_undo()),
                BUTTON_HEIGHT,
                "Undo (Ctrl+Z)",
                Command::Undo,
            ),
        ];
        let (mut room, mut commands) = (bar, Vec::new());
        for (index, (button, width, tip, command)) in left.into_iter().chain(right).enumerate() {
            let rect =
                if index < 2 { room.with_max_x(room.left() + width) } else { room.with_min_x(room.right() - width) };
            room = if index < 2 { room.with_min_x(rect.right() + SPACE) } else { room.with_max_x(rect.left() - SPACE) };
            commands.extend(button.unfocusable().at(ui, rect).on_hover_text(tip).clicked().then_some(command));
        }
        let title = format!("{}{}", document.level().title, if self.work.is_unsaved() { " *" } else { "" });
        widgets::paint_line(ui.painter(), room.shrink2(vec2(GAP, 0.0)), &title, BODY, GOLD);
        commands
    }

    fn show_tools(&self, ui: &Ui, bar: Rect, rows: usize) -> Vec<Command> {
        let tools = TOOLS.map(|(tool, name, key, icon)| {
            (icon, name, key.name(), self.canvas.tool.button() == tool, Command::Tool(tool))
        });
        let grid = if self.canvas.grid > 1 { format!("Grid of {}", self.canvas.grid) } else { "No grid".into() };
        let views = [
            (icons::GRID, grid.as_str(), "G", self.canvas.grid > 1, Command::Grid),
            (icons::EYE, "Physics view", "C", self.preview.shows_physics, Command::Physics),
            (icons::WALKER, "Where lemmings go", "W", self.preview.shows_paths, Command::Paths),
            (icons::MINUS, "Zoom out", "-", false, Command::Zoom { inwards: false }),
            (icons::PLUS, "Zoom in", "+", false, Command::Zoom { inwards: true }),
            (icons::FIT, "Whole level", "0", false, Command::Fit),
        ];
        let cells = widgets::cells(bar, tools.len() + views.len(), rows, SPACE);
        let pressed =
            tools.into_iter().chain(views).zip(cells).filter_map(|((icon, name, key, is_on, command), cell)| {
                let is_tool = matches!(command, Command::Tool(_));
                let button = Button::icon(icon, name).unfocusable().selected(is_on);
                let button = if is_on && !is_tool { button.colour(crate::theme::SKY) } else { button };
                let response = button.show(ui, ui.scope_id().with(("tool", key)), cell);
                if command == Command::Grid && is_on {
                    let corner = cell.right_bottom() - vec2(4.0, 4.0);
                    ui.painter().text(corner, eframe::egui::Align2::RIGHT_BOTTOM, self.canvas.grid, SMALL, WELL);
                }
                response.on_hover_text(format!("{name} ({key})")).clicked().then_some(command)
            });
        pressed.collect()
    }

    fn show_status(&self, ui: &mut Ui, bar: Rect) {
        ui.painter().rect_filled(bar, 0.0, WELL);
        let has_room = bar.width() > 520.0;
        let mut ui = ui.new_child(
            UiBuilder::new().max_rect(bar.shrink2(vec2(GAP, 0.0))).layout(Flow::right_to_left(Align::Center)),
        );
        let (verdict, colour) = self.preview.verdict();
        widgets::text(&mut ui, verdict, SMALL, colour);
        if let Some(at) = self.canvas.hover.filter(|_| has_room).map(|at| self.canvas.lens.pixel_at(at)) {
            widgets::text(&mut ui, format!("{}, {}   ", at.x, at.y), SMALL, FAINT);
        }
        // On an empty level, how to begin matters more than what is missing.
        let has_begun = !self.work.document.level().terrain.is_empty();
        let warning = self.preview.warnings.first().filter(|_| has_begun && self.canvas.tool == Tool::Select);
        let (words, colour) = warning.map_or((self.canvas.tool.advice(), FAINT), |warning| (&warning.text, GOLD));
        ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(words).color(colour)).truncate())
        });
    }
}
