//! Where the parts of the editor's screen lie.

use eframe::egui::{Rect, Ui};

use crate::theme::{BUTTON_HEIGHT, GAP, widgets};

const PANEL_WIDTH: f32 = 304.0;
const PALETTE_WIDTH: f32 = 264.0;
/// On a narrower screen, the palette is on a tab of the panel.
const ROOM_FOR_PALETTE: f32 = 1100.0;
const STATUS_HEIGHT: f32 = 26.0;

pub struct EditorLayout {
    pub top_bar: Rect,
    pub tool_bar: Rect,
    pub tool_rows: usize,
    pub status: Rect,
    pub canvas: Rect,
    pub panel: Rect,
    pub palette: Option<Rect>,
}

impl EditorLayout {
    pub fn new(ui: &Ui, wants_palette: bool) -> Self {
        let row = BUTTON_HEIGHT + GAP / 2.0;
        let (top_bar, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + row + GAP / 2.0);
        // A screen that is low as well has no height to share.
        let (stage, panel) = if widgets::is_narrow(ui) && ui.max_rect().aspect_ratio() < 1.5 {
            rest.split_top_bottom_at_y((rest.top() + 0.6 * rest.height()).round())
        } else {
            rest.split_left_right_at_x(rest.right() - PANEL_WIDTH)
        };
        let has_palette = wants_palette && rest.width() >= ROOM_FOR_PALETTE;
        let palette = has_palette.then(|| stage.with_max_x(stage.left() + PALETTE_WIDTH));
        let stage = palette.map_or(stage, |palette| stage.with_min_x(palette.right()));
        let tool_rows = if stage.width() < 520.0 { 2 } else { 1 };
        let (stage, tool_bar) = stage.split_top_bottom_at_y(stage.bottom() - tool_rows as f32 * row - GAP / 2.0);
        let (canvas, status) = stage.split_top_bottom_at_y(stage.bottom() - STATUS_HEIGHT);
        Self { top_bar, tool_bar, tool_rows, status, canvas, panel, palette }
    }
}
