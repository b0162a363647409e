//! The tools' names, keys and icons.

use eframe::egui::Key;
use lemmus_editor::{CanvasTool, Design, EditorFormat, Toolbox};
use lemmus_library::document::TileRole;
use lemmus_words::say;

use crate::theme::icons::{self, Icon};
use crate::words::{role_name, term};

#[derive(Clone, Copy)]
pub struct ToolButton {
    pub tool: CanvasTool,
    /// That of the tile which it takes in hand.
    pub role: Option<TileRole>,
    pub key: Key,
    pub icon: Icon,
}

impl ToolButton {
    pub fn name(self, format: &EditorFormat) -> String {
        match (self.tool, self.role) {
            (_, Some(role)) => role_name(role),
            (CanvasTool::Select, _) => say!("editor-select"),
            (CanvasTool::Rectangle, _) => term("rectangle"),
            (CanvasTool::Ellipse, _) => term("ellipse"),
            (CanvasTool::Polygon, _) => term("polygon"),
            (CanvasTool::Line, _) => term("line"),
            (CanvasTool::Tile, _) if format.documents.has_shapes() => say!("editor-other-objects"),
            (CanvasTool::Tile, _) => say!("editor-tiles"),
        }
    }

    pub fn is_in_use(self, toolbox: &Toolbox) -> bool {
        let has_button = |role: &TileRole| matches!(role, TileRole::Hatch | TileRole::Exit);
        self.tool == toolbox.tool && self.role == toolbox.tile_in_hand().map(|entry| entry.role).filter(has_button)
    }
}

/// Those that a format has a use for.
pub fn tools(format: &EditorFormat) -> impl Iterator<Item = ToolButton> + use<> {
    let has_shapes = format.documents.has_shapes();
    let icon = if has_shapes { icons::SKULL } else { icons::TILES };
    let all = [
        (CanvasTool::Select, None, Key::V, icons::POINTER),
        (CanvasTool::Rectangle, None, Key::R, icons::RECTANGLE),
        (CanvasTool::Ellipse, None, Key::E, icons::ELLIPSE),
        (CanvasTool::Polygon, None, Key::P, icons::POLYGON),
        (CanvasTool::Line, None, Key::L, icons::LINE),
        (CanvasTool::Tile, Some(TileRole::Hatch), Key::H, icons::HATCH),
        (CanvasTool::Tile, Some(TileRole::Exit), Key::X, icons::HOME),
        (CanvasTool::Tile, None, Key::O, icon),
    ];
    let all = all.into_iter().map(|(tool, role, key, icon)| ToolButton { tool, role, key, icon });
    all.filter(move |button| has_shapes || !button.tool.draws_terrain())
}

pub fn advice(toolbox: &Toolbox, Design { format, level, .. }: &Design) -> String {
    let in_hand = toolbox.tile_in_hand().map(|entry| format.appearance(level, entry.stack, &entry.tile));
    match (toolbox.tool, in_hand) {
        (_, Some(tile)) if tile.is_area() && tile.look.freedom.sizes.iter().any(Option::is_some) => {
            say!("editor-advice-size")
        }
        (_, Some(tile)) if tile.is_area() => say!("editor-advice-row"),
        (_, Some(_)) => say!("editor-advice-place"),
        (CanvasTool::Tile, _) => say!("editor-advice-palette"),
        (CanvasTool::Select, _) if format.documents.has_shapes() => say!("editor-advice-draw"),
        (CanvasTool::Select, _) => say!("editor-advice-tiles"),
        (CanvasTool::Polygon | CanvasTool::Line, _) => say!("editor-advice-points"),
        (CanvasTool::Rectangle | CanvasTool::Ellipse, _) => say!("editor-advice-box"),
    }
}
