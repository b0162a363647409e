//! The tools' names, keys and icons.

use eframe::egui::Key;
use lemmus_editor::Tool;
use lemmus_library::document::ObjectKind;

use crate::theme::icons::{self, Icon};

/// The last stands for all the tools that have no button of their own.
pub const TOOLS: [(Tool, &str, Key, Icon); 8] = [
    (Tool::Select, "Select", Key::V, icons::POINTER),
    (Tool::Rectangle, "Rectangle", Key::R, icons::RECTANGLE),
    (Tool::Ellipse, "Ellipse", Key::E, icons::ELLIPSE),
    (Tool::Polygon, "Polygon", Key::P, icons::POLYGON),
    (Tool::Line, "Line", Key::L, icons::LINE),
    (Tool::Object(ObjectKind::Hatch), "Hatch", Key::H, icons::HATCH),
    (Tool::Object(ObjectKind::Exit), "Exit", Key::X, icons::HOME),
    (Tool::Object(ObjectKind::Water), "Other objects", Key::O, icons::SKULL),
];

/// The tool on the bar that stands for this one.
pub fn button_of(tool: Tool) -> Tool {
    if TOOLS.iter().any(|(own, ..)| *own == tool) { tool } else { TOOLS[TOOLS.len() - 1].0 }
}

pub fn advice(tool: Tool) -> &'static str {
    match tool {
        Tool::Select => "Pick a tool below and draw, or click something to change it.",
        Tool::Polygon | Tool::Line => "Click each point and the last one again, or drag to draw freely.",
        _ if tool.fills_a_box() => "Drag out a box.",
        _ => "Click where it goes.",
    }
}
