//! The tools' names, keys and icons.

use eframe::egui::Key;
use lemmus_editor::CanvasTool;
use lemmus_library::document::ObjectKind;

use crate::theme::icons::{self, Icon};

/// The last stands for all the tools that have no button of their own.
pub const TOOLS: [(CanvasTool, &str, Key, Icon); 8] = [
    (CanvasTool::Select, "Select", Key::V, icons::POINTER),
    (CanvasTool::Rectangle, "Rectangle", Key::R, icons::RECTANGLE),
    (CanvasTool::Ellipse, "Ellipse", Key::E, icons::ELLIPSE),
    (CanvasTool::Polygon, "Polygon", Key::P, icons::POLYGON),
    (CanvasTool::Line, "Line", Key::L, icons::LINE),
    (CanvasTool::Object(ObjectKind::Hatch), "Hatch", Key::H, icons::HATCH),
    (CanvasTool::Object(ObjectKind::Exit), "Exit", Key::X, icons::HOME),
    (CanvasTool::Object(ObjectKind::Water), "Other objects", Key::O, icons::SKULL),
];

/// The tool on the bar that stands for this one.
pub fn button_of(tool: CanvasTool) -> CanvasTool {
    if TOOLS.iter().any(|(own, ..)| *own == tool) { tool } else { TOOLS[TOOLS.len() - 1].0 }
}

pub fn advice(tool: CanvasTool) -> &'static str {
    match tool {
        CanvasTool::Select => "Pick a tool below and draw, or click something to change it.",
        CanvasTool::Polygon | CanvasTool::Line => "Click each point and the last one again, or drag to draw freely.",
        _ if tool.fills_a_box() => "Drag out a box.",
        _ => "Click where it goes.",
    }
}
