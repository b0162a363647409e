//! What keys and buttons ask for.

use std::path::PathBuf;

use eframe::egui::{self, Event, Key, Modifiers, Pos2, Rect};
use lemmus_editor::{CanvasCommand, Conflict, EditedLevel, EditorCanvas, ItemEdit, Restacking, StoredDraft, Work};
use lemmus_engine::{Point, Replay};
use lemmus_library::document::{Facing, TileRole, keys};

use super::tools::{ToolButton, tools};

const ARROWS: [(Key, Point); 4] = [
    (Key::ArrowLeft, Point::new(-1, 0)),
    (Key::ArrowRight, Point::new(1, 0)),
    (Key::ArrowUp, Point::new(0, -1)),
    (Key::ArrowDown, Point::new(0, 1)),
];

pub enum EditorCommand {
    Canvas(CanvasCommand),
    Copy,
    /// This text, or else what was last copied here.
    Paste(Option<String>),
    /// Takes in hand the likeliest tile that has this role.
    TakeRole(TileRole),
    /// Places the tile that is in hand at the pointer, as it has been dragged there from the palette.
    DropTile,
    TogglePhysics,
    TogglePaths,
    Playtest,
    Watch(Replay),
    ShowMenu,
    ShowFormats,
    ShowDrafts,
    ShowPack,
    ShowSaveAs(PathBuf),
    ExportSolution,
    CloseDialog,
    PickFile,
    Save,
    SaveAs,
    /// With the other work that the user has agreed to replace.
    SaveTo(PathBuf, Vec<Conflict>),
    Revert,
    CopyLink,
    Depart(WayOut),
    /// Goes on with the departure that was held up because the work could not be kept.
    DepartAnyway,
}

/// A way out of the level that is open.
pub enum WayOut {
    Leave,
    AddGames,
    /// The window is closed.
    Quit,
    Open(Box<Work>),
    Restore(Box<StoredDraft>),
}

impl EditorCommand {
    pub fn closes_dialog(&self) -> bool {
        matches!(
            self,
            Self::PickFile | Self::Revert | Self::CopyLink | Self::ExportSolution | Self::ShowPack | Self::Depart(_)
        )
    }
}

impl From<CanvasCommand> for EditorCommand {
    fn from(command: CanvasCommand) -> Self {
        Self::Canvas(command)
    }
}

impl From<ToolButton> for EditorCommand {
    fn from(button: ToolButton) -> Self {
        button.role.map_or(CanvasCommand::Tool(button.tool).into(), Self::TakeRole)
    }
}

impl From<ItemEdit> for EditorCommand {
    fn from(edit: ItemEdit) -> Self {
        Self::Canvas(CanvasCommand::Edit(edit))
    }
}

/// What this frame's keys ask for when no dialog or field has them. `hover` is where the pointer is on the canvas,
/// which fills `view`.
pub fn of_keys(
    context: &egui::Context,
    canvas: &EditorCanvas,
    edited: &EditedLevel,
    view: Rect,
    hover: Option<Pos2>,
) -> Vec<EditorCommand> {
    let mut commands = Vec::new();
    for event in context.input(|input| input.events.clone()) {
        match event {
            // On a slow machine, what is typed into a field can come in the same frame as the click on it.
            Event::PointerButton { pos, pressed: true, .. } if !view.contains(pos) => break,
            Event::Key { key: Key::Escape, pressed: true, .. } if !canvas.can_back_out(edited) => {
                commands.push(EditorCommand::ShowMenu);
            }
            Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                commands.extend(with_command_key(key, modifiers));
            }
            Event::Key { key, pressed: true, modifiers, .. } => {
                commands.extend(plain(key, modifiers.shift, canvas, edited, hover));
            }
            Event::Copy => commands.push(EditorCommand::Copy),
            Event::Cut => commands.extend([EditorCommand::Copy, ItemEdit::Erase.into()]),
            Event::Paste(text) => commands.push(EditorCommand::Paste(Some(text))),
            _ => {}
        }
    }
    commands
}

/// Only saving works from inside a field.
pub fn while_typing(context: &egui::Context) -> Option<EditorCommand> {
    let save = |event: &Event| match *event {
        Event::Key { key: Key::S, pressed: true, modifiers, .. } if modifiers.command => {
            with_command_key(Key::S, modifiers)
        }
        _ => None,
    };
    context.input(|input| input.events.iter().find_map(save))
}

pub fn is_nudging(context: &egui::Context) -> bool {
    context.input(|input| ARROWS.iter().any(|&(key, _)| input.key_down(key)))
}

fn with_command_key(key: Key, held: Modifiers) -> Option<EditorCommand> {
    Some(match key {
        Key::Z if held.shift => CanvasCommand::Redo.into(),
        Key::Z => CanvasCommand::Undo.into(),
        Key::Y => CanvasCommand::Redo.into(),
        Key::D => CanvasCommand::Duplicate.into(),
        Key::A => CanvasCommand::SelectAll.into(),
        Key::G if held.shift => ItemEdit::Ungroup.into(),
        Key::G => ItemEdit::Group.into(),
        Key::S if held.shift => EditorCommand::SaveAs,
        Key::S => EditorCommand::Save,
        Key::O => EditorCommand::PickFile,
        _ => return None,
    })
}

fn plain(
    key: Key,
    is_shifted: bool,
    canvas: &EditorCanvas,
    edited: &EditedLevel,
    hover: Option<Pos2>,
) -> Option<EditorCommand> {
    if let Some((_, way)) = ARROWS.into_iter().find(|&(arrow, _)| arrow == key) {
        let stride = if is_shifted { canvas.toolbox.grid.max(4) } else { 1 };
        return Some(ItemEdit::Nudge(Point::new(way.x * stride, way.y * stride)).into());
    }
    if let Some(tool) = tools(edited.format()).find(|tool| tool.key == key && !is_shifted) {
        return Some(tool.into());
    }
    let anchor = hover.map(Into::into);
    Some(match key {
        Key::Delete | Key::Backspace => ItemEdit::Erase.into(),
        Key::Home => ItemEdit::Reorder(Restacking::Top).into(),
        Key::PageUp => ItemEdit::Reorder(Restacking::Up).into(),
        Key::PageDown => ItemEdit::Reorder(Restacking::Down).into(),
        Key::End => ItemEdit::Reorder(Restacking::Bottom).into(),
        Key::F => ItemEdit::Reface(if is_shifted { Facing::FLIP } else { Facing::MIRROR }).into(),
        Key::R => ItemEdit::Reface(Facing::TURN).into(),
        Key::E => ItemEdit::Toggle(keys::ERASES).into(),
        Key::N => ItemEdit::Toggle(keys::NO_OVERWRITE).into(),
        Key::I => CanvasCommand::TakeSelected.into(),
        Key::S => CanvasCommand::ToggleMagnet.into(),
        Key::G => CanvasCommand::NextGrid.into(),
        Key::C => EditorCommand::TogglePhysics,
        Key::W => EditorCommand::TogglePaths,
        Key::Plus | Key::Equals => CanvasCommand::Zoom { inwards: true, anchor }.into(),
        Key::Minus => CanvasCommand::Zoom { inwards: false, anchor }.into(),
        Key::Num0 => CanvasCommand::Fit.into(),
        Key::T => EditorCommand::Playtest,
        Key::Enter => CanvasCommand::FinishShape.into(),
        Key::Escape => CanvasCommand::BackOut.into(),
        _ => return None,
    })
}
