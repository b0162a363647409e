//! The tools' names, keys and icons.

use eframe::egui::Key;
use lemmus_editor::{CanvasTool, Design, EditorFormat, Toolbox};
use lemmus_library::document::TileRole;

use crate::theme::icons::{self, Icon};

#[derive(Clone, Copy)]
pub struct ToolButton {
    pub tool: CanvasTool,
    /// That of the tile which it takes in hand.
    pub role: Option<TileRole>,
    pub name: &'static str,
    pub key: Key,
    pub icon: Icon,
}

impl ToolButton {
    pub fn is_in_use(self, toolbox: &Toolbox) -> bool {
        let has_button = |role: &TileRole| matches!(role, TileRole::Hatch | TileRole::Exit);
        self.tool == toolbox.tool && self.role == toolbox.tile_in_hand().map(|entry| entry.role).filter(has_button)
    }
}

/// Those that a format has a use for.
pub fn tools(format: &EditorFormat) -> impl Iterator<Item = ToolButton> + use<> {
    let has_shapes = format.documents.has_shapes();
    let (others, icon) = if has_shapes { ("Other objects", icons::SKULL) } else { ("Tiles", icons::TILES) };
    let all = [
        (CanvasTool::Select, None, "Select", Key::V, icons::POINTER),
        (CanvasTool::Rectangle, None, "Rectangle", Key::R, icons::RECTANGLE),
        (CanvasTool::Ellipse, None, "Ellipse", Key::E, icons::ELLIPSE),
        (CanvasTool::Polygon, None, "Polygon", Key::P, icons::POLYGON),
        (CanvasTool::Line, None, "Line", Key::L, icons::LINE),
        (CanvasTool::Tile, Some(TileRole::Hatch), "Hatch", Key::H, icons::HATCH),
        (CanvasTool::Tile, Some(TileRole::Exit), "Exit", Key::X, icons::HOME),
        (CanvasTool::Tile, None, others, Key::O, icon),
    ];
    let all = all.into_iter().map(|(tool, role, name, key, icon)| ToolButton { tool, role, name, key, icon });
    all.filter(move |button| has_shapes || !button.tool.draws_terrain())
}

pub fn advice(toolbox: &Toolbox, Design { format, level, .. }: &Design) -> &'static str {
    let in_hand = toolbox.tile_in_hand().map(|entry| format.appearance(level, entry.stack, &entry.tile));
    match (toolbox.tool, in_hand) {
        (_, Some(tile)) if tile.is_area() && tile.look.freedom.sizes.iter().any(Option::is_some) => {
            "Click where it goes, or drag out its size."
        }
        (_, Some(tile)) if tile.is_area() => "Click where it goes, or drag to lay a row. Esc puts it down.",
        (_, Some(_)) => "Click where it goes.",
        (CanvasTool::Tile, _) => "Pick one from the palette.",
        (CanvasTool::Select, _) if format.documents.has_shapes() => {
            "Pick a tool below and draw, or click something to change it."
        }
        (CanvasTool::Select, _) => "Pick a tile and place it, or click something to change it.",
        (CanvasTool::Polygon | CanvasTool::Line, _) => {
            "Click each point and the last one again, or drag to draw freely."
        }
        (CanvasTool::Rectangle | CanvasTool::Ellipse, _) => "Drag out a box.",
    }
}
