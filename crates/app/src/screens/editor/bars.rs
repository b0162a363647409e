//! The buttons above and below the canvas, and the line of status.

use eframe::egui::{Align, Align2, Label, Layout as Flow, Rect, RichText, Ui, UiBuilder, vec2};
use lemmus_editor::{CanvasCommand, CanvasTool, EditedLevel, EditorCanvas, Toolbox, Work, quota_in_words};
use lemmus_words::{say, translate};

use super::commands::{EditorCommand, WayOut};
use super::fields::{SPACE, cut_right};
use super::layout::EditorLayout;
use super::pointer_input::PointerInput;
use super::preview::{Preview, verdict_in_words};
use super::tools::{self, ToolButton};
use crate::theme::{BODY, BUTTON_HEIGHT, Button, FAINT, GAP, GOLD, RED, SKY, SMALL, WELL, icons, widgets};

pub fn show_top(ui: &Ui, bar: Rect, work: &Work) -> Vec<EditorCommand> {
    let is_narrow = widgets::is_narrow(ui);
    let square = |icon, name: String, is_enabled| (Button::icon(icon, name).enabled(is_enabled), BUTTON_HEIGHT);
    let labelled = |icon, name: String, width| {
        if is_narrow { square(icon, name, true) } else { (Button::new(name).with_icon(icon), width) }
    };
    let (playtest, playtest_width) = labelled(icons::PLAY, say!("editor-playtest"), 148.0);
    let undo = square(icons::UNDO, say!("editor-undo"), work.edited.can_undo());
    let redo = square(icons::REDO, say!("editor-redo"), work.edited.can_redo());
    let left = [
        (square(icons::LEFT, say!("common-back"), true), say!("editor-leave"), EditorCommand::Depart(WayOut::Leave)),
        (square(icons::MENU, say!("editor-menu"), true), say!("editor-menu-tip"), EditorCommand::ShowMenu),
    ];
    let right = [
        ((playtest.colour(GOLD), playtest_width), say!("editor-playtest-tip"), EditorCommand::Playtest),
        (labelled(icons::DISK, say!("common-save"), 112.0), say!("editor-save-tip"), EditorCommand::Save),
        (redo, say!("editor-redo-tip"), CanvasCommand::Redo.into()),
        (undo, say!("editor-undo-tip"), CanvasCommand::Undo.into()),
    ];
    let (mut room, mut commands) = (bar.shrink(SPACE), Vec::new());
    let mut show = |button: Button, rect, tip: String, command| {
        if widgets::tip(button.unfocusable().at(ui, rect), tip).clicked() {
            commands.push(command);
        }
    };
    for ((button, width), tip, command) in left {
        show(button, room.with_max_x(room.left() + width), tip, command);
        room.min.x += width + SPACE;
    }
    for ((button, width), tip, command) in right {
        show(button, cut_right(&mut room, width), tip, command);
    }
    // The star comes first where a long title would push it out of sight.
    let title = match (work.is_unsaved(), is_narrow) {
        (false, _) => work.title().to_owned(),
        (true, false) => format!("{} *", work.title()),
        (true, true) => format!("* {}", work.title()),
    };
    let mut room = room.shrink2(vec2(if is_narrow { 0.0 } else { GAP }, 0.0));
    if room.width() > 480.0 {
        let format = work.format().documents.title();
        room.max.x = ui.painter().text(room.right_center(), Align2::RIGHT_CENTER, format, SMALL, FAINT).left() - GAP;
    }
    widgets::paint_line(ui.painter(), room, &title, BODY, GOLD);
    commands
}

pub fn show_tools(
    ui: &Ui,
    layout: &EditorLayout,
    toolbox: &Toolbox,
    edited: &EditedLevel,
    preview: &Preview,
) -> Option<EditorCommand> {
    let format = edited.format();
    let button_of =
        |it: ToolButton| (it.icon, it.name(format), it.key.name(), it.is_in_use(toolbox), EditorCommand::from(it));
    let mut buttons: Vec<_> = tools::tools(format).map(button_of).collect();
    let tools = buttons.len();
    let grid = if toolbox.grid > 1 { say!("editor-grid", size = toolbox.grid) } else { say!("editor-no-grid") };
    let zoom = |inwards| CanvasCommand::Zoom { inwards, anchor: None }.into();
    if !format.documents.has_shapes() {
        let command = CanvasCommand::ToggleMagnet.into();
        buttons.push((icons::MAGNET, say!("editor-snap"), "S", toolbox.is_magnetic, command));
    }
    buttons.extend([
        (icons::GRID, grid, "G", toolbox.grid > 1, CanvasCommand::NextGrid.into()),
        (icons::EYE, say!("editor-physics-view"), "C", preview.shows_physics, EditorCommand::TogglePhysics),
        (icons::WALKER, say!("editor-paths"), "W", preview.shows_paths, EditorCommand::TogglePaths),
        (icons::MINUS, say!("editor-zoom-out"), "-", false, zoom(false)),
        (icons::PLUS, say!("editor-zoom-in"), "+", false, zoom(true)),
        (icons::FIT, say!("editor-fit"), "0", false, CanvasCommand::Fit.into()),
    ]);
    let cells = widgets::cells(layout.tool_bar.shrink(SPACE), buttons.len(), layout.tool_rows, SPACE);
    let mut pressed = None;
    for (place, ((icon, name, key, is_on, command), cell)) in buttons.into_iter().zip(cells).enumerate() {
        let button = Button::icon(icon, &name).unfocusable().selected(is_on).colour_if(is_on && place >= tools, SKY);
        let response = button.show(ui, ui.scope_id().with(("tool", key)), cell);
        if is_on && matches!(command, EditorCommand::Canvas(CanvasCommand::NextGrid)) {
            ui.painter().text(cell.right_bottom() - vec2(4.0, 4.0), Align2::RIGHT_BOTTOM, toolbox.grid, SMALL, WELL);
        }
        if widgets::tip(response, format!("{name} ({key})")).clicked() {
            pressed = Some(command);
        }
    }
    pressed
}

/// `failure` is why no draft can be kept, if none can.
pub fn show_status(
    ui: &mut Ui,
    bar: Rect,
    canvas: &EditorCanvas,
    input: &PointerInput,
    preview: &Preview,
    failure: Option<&str>,
) {
    let checks = &preview.checks;
    ui.painter().rect_filled(bar, 0.0, WELL);
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(bar.shrink2(vec2(GAP, 0.0))).layout(Flow::right_to_left(Align::Center)));
    let (verdict, colour) = verdict_in_words(checks.verdict());
    widgets::text(&mut ui, verdict, SMALL, colour);
    if let Some(at) = input.hover().filter(|_| bar.width() > 520.0).map(|at| canvas.camera.to_map(at)) {
        widgets::note(&mut ui, format!("{}, {}   ", at.x, at.y));
    }
    // On an empty level, how to begin matters more than what is missing.
    let level = &checks.design.level;
    let has_begun = !level.terrain.is_empty() || level.tiles().next().is_some();
    let (words, colour) = match (failure, &preview.nearly_full, checks.warnings.first()) {
        (Some(cause), ..) => (say!("draft-none-is-kept", cause = translate(cause)), RED),
        (None, Some(quota), _) => (quota_in_words(quota), GOLD),
        (.., Some(warning)) if has_begun && canvas.toolbox.tool == CanvasTool::Select => (warning.text.clone(), GOLD),
        _ => (tools::advice(&canvas.toolbox, &checks.design), FAINT),
    };
    ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(words).color(colour)).truncate())
    });
}
