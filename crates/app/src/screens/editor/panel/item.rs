//! The properties of what is selected, or of what the tool will make.

use eframe::egui::Ui;
use lemmus_editor::{
    Alignment, CanvasCommand, CanvasTool, Design, EditorFormat, Handle, Item, ItemEdit, Restacking, Sides, TileLink,
    Toolbox,
};
use lemmus_engine::Point;
use lemmus_library::document::limits::COORDINATE;
use lemmus_library::document::{Document, Facing, Property, PropertyKind, Stack, Subject, Value};
use lemmus_words::{say, translate};

use super::{properties, shape};
use crate::screens::editor::commands::EditorCommand;
use crate::screens::editor::fields::{self, number};
use crate::screens::editor::tools::advice;
use crate::theme::widgets::note;
use crate::theme::{Button, RED, SMALL, widgets};
use crate::words::{capitalised, sentence};

/// Of a larger selection, the properties of only so many items are looked at in each frame.
const MOST_ASKED: usize = 200;

/// `level` is a copy of the design's, in which the properties of shapes are changed.
pub fn show(
    ui: &mut Ui,
    design: &Design,
    level: &mut Document,
    selection: &[Item],
    toolbox: &mut Toolbox,
) -> Option<EditorCommand> {
    let format = &design.format;
    if let Some((level, item)) = toolbox.level_with_tile(level) {
        widgets::heading(ui, capitalised(&item.name(&level, format)));
        note(ui, advice(toolbox, design));
        let edit = show_facings(ui, &level, &[item], format);
        return edit.or(show_settings(ui, &level, &[item], format)).map(Into::into);
    }
    let Some(&first) = selection.first().filter(|_| toolbox.tool == CanvasTool::Select) else {
        note(ui, advice(toolbox, design));
        return shape::show_brush(ui, toolbox, level.theme.ground()).map(Into::into);
    };
    let heading =
        if selection.len() == 1 { first.name(level, format) } else { say!("editor-items", count = selection.len()) };
    widgets::heading(ui, capitalised(&heading));
    let command = show_commands(ui, level, selection, format);
    let mut edit = show_settings(ui, level, selection, format);
    match *selection {
        [Item::Piece(index)] => {
            let (anchor, mut at, ground) = (first.anchor(level), first.anchor(level), level.theme.ground());
            shape::show_piece(ui, &mut level.terrain[index], ground, &mut at);
            edit = (at != anchor).then(|| ItemEdit::Move(at.offset(-anchor.x, -anchor.y)));
        }
        [_] => edit = show_tile(ui, level, first, format, toolbox).or(edit),
        _ => {
            shape::show_shared_look(ui, level, selection);
            note(ui, say!("editor-line-up"));
            let all = Alignment::ALL.map(|alignment| (alignment, name_of(alignment)));
            edit = fields::choices(ui, 4, &all, |_| false).map(ItemEdit::Align).or(edit);
        }
    }
    command.or(edit.map(Into::into))
}

fn name_of(alignment: Alignment) -> String {
    match alignment {
        Alignment::Left => say!("common-left"),
        Alignment::Centre => say!("editor-centre"),
        Alignment::Right => say!("common-right"),
        Alignment::Row => say!("editor-row"),
        Alignment::Top => say!("editor-top"),
        Alignment::Middle => say!("editor-middle"),
        Alignment::Bottom => say!("editor-bottom"),
        Alignment::Column => say!("editor-stack"),
    }
}

fn show_commands(ui: &mut Ui, level: &Document, selection: &[Item], format: &EditorFormat) -> Option<EditorCommand> {
    let copying = vec![
        (say!("editor-duplicate"), say!("editor-duplicate-tip"), CanvasCommand::Duplicate.into()),
        (say!("editor-copy"), say!("editor-copy-tip"), EditorCommand::Copy),
        (say!("common-delete"), say!("editor-delete-tip"), ItemEdit::Erase.into()),
    ];
    let command = fields::commands(ui, copying);
    let mut edit = show_facings(ui, level, selection, format);
    let orders = vec![
        (say!("editor-raise"), say!("editor-raise-tip"), Restacking::Up),
        (say!("editor-lower"), say!("editor-lower-tip"), Restacking::Down),
        (say!("editor-front"), say!("editor-front-tip"), Restacking::Top),
        (say!("editor-rear"), say!("editor-rear-tip"), Restacking::Bottom),
    ];
    edit = fields::commands(ui, orders).map(ItemEdit::Reorder).or(edit);

    let terrain = || selection.iter().filter(|item| matches!(item, Item::Tile(Stack::Terrain, _)));
    let mut more = Vec::new();
    if format.documents.has_groups() && terrain().nth(1).is_some() {
        more.push((say!("editor-group"), say!("editor-group-tip"), ItemEdit::Group.into()));
    }
    if terrain().filter_map(|item| item.tile(level)).any(|tile| tile.members.is_some()) {
        more.push((say!("editor-ungroup"), say!("editor-ungroup-tip"), ItemEdit::Ungroup.into()));
    }
    if let [Item::Tile(..)] = selection {
        more.push((say!("editor-place-more"), say!("editor-place-more-tip"), CanvasCommand::TakeSelected.into()));
    }
    fields::commands(ui, more).or(command).or(edit.map(Into::into))
}

fn show_facings(ui: &mut Ui, level: &Document, items: &[Item], format: &EditorFormat) -> Option<ItemEdit> {
    let all = [
        (Facing::MIRROR, say!("editor-mirror"), say!("editor-mirror-tip")),
        (Facing::FLIP, say!("editor-flip"), say!("editor-flip-tip")),
        (Facing::TURN, say!("editor-rotate"), say!("editor-rotate-tip")),
    ];
    let items = &items[..items.len().min(MOST_ASKED)];
    let offered = all.into_iter().filter(|&(facing, ..)| ItemEdit::can_reface(items, facing, level, format));
    fields::commands(ui, offered.map(|(facing, name, tip)| (name, tip, ItemEdit::Reface(facing))).collect())
}

/// Each property shows the value of the first tile that has it, and gives a new one to them all.
fn show_settings(ui: &mut Ui, level: &Document, items: &[Item], format: &EditorFormat) -> Option<ItemEdit> {
    let mut all: Vec<(Property, Value)> = Vec::new();
    for subject in items.iter().filter_map(|item| item.subject()).take(MOST_ASKED) {
        for property in format.documents.properties(level, subject) {
            let is_on_the_canvas = matches!(property.kind, PropertyKind::Area | PropertyKind::Link(_));
            if !is_on_the_canvas && all.iter().all(|(known, _)| known.key != property.key) {
                let value = level.get(subject, property.key);
                all.push((property, value));
            }
        }
    }
    properties::show(ui, all).map(|(property, value)| ItemEdit::Set(property.key, value))
}

fn show_tile(
    ui: &mut Ui,
    level: &Document,
    item: Item,
    format: &EditorFormat,
    toolbox: &mut Toolbox,
) -> Option<ItemEdit> {
    let (appearance, tile) = (item.appearance(level, format)?, item.tile(level)?);
    if let Some(cause) = &appearance.lack {
        widgets::text(ui, sentence(cause), SMALL, RED);
        note(ui, say!("editor-stays-in-file"));
    }
    let mut edit = TileLink::of(item, level, format).and_then(|link| show_link(ui, &link, level, format));
    let mut at = tile.at;
    shape::show_position(ui, &mut at);
    if at != tile.at {
        edit = Some(ItemEdit::Nudge(at.offset(-tile.at.x, -tile.at.y)));
    }
    let (bounds, freedom) = (appearance.look.bounds(tile.at), &appearance.look.freedom);
    let axes = [
        (say!("editor-width"), Sides(1, 0), bounds.width, freedom.step.x),
        (say!("editor-height"), Sides(0, 1), bounds.height, freedom.step.y),
    ];
    for (axis, (name, sides, drawn, step)) in axes.into_iter().enumerate() {
        let Some(sizes) = freedom.sizes[axis].clone() else { continue };
        let old = if tile.size[axis] > 0 { tile.size[axis] } else { drawn };
        let mut size = old;
        number(ui, &name, &mut size, sizes);
        if size != old {
            let by = (size - old).signum() * (size - old).abs().max(step);
            edit = Some(ItemEdit::Drag(Handle::Outline(sides), sides.place_on(bounds).offset(by, by)));
        }
    }
    let properties = format.documents.properties(level, item.subject()?);
    let area = properties.iter().find(|property| property.kind == PropertyKind::Area);
    let Some((property, trigger)) = area.zip(appearance.look.trigger_at(tile.at)) else { return edit };
    note(ui, say!("editor-trigger-explanation"));
    if freedom.sizes.iter().any(Option::is_some) {
        fields::switch(ui, &say!("editor-drag-trigger"), &mut toolbox.edits_trigger);
    }
    show_trigger(ui, level, item.subject()?, property, trigger, tile.at).or(edit)
}

fn show_trigger(
    ui: &mut Ui,
    level: &Document,
    subject: Subject,
    property: &Property,
    old: lemmus_engine::Rect,
    at: Point,
) -> Option<ItemEdit> {
    let mut trigger = old;
    number(ui, &say!("editor-trigger-x"), &mut trigger.x, COORDINATE);
    number(ui, &say!("editor-trigger-y"), &mut trigger.y, COORDINATE);
    number(ui, &say!("editor-trigger-width"), &mut trigger.width, 1..=*COORDINATE.end());
    number(ui, &say!("editor-trigger-height"), &mut trigger.height, 1..=*COORDINATE.end());
    let is_changed = level.get(subject, property.key) != Value::Unset;
    if fields::button(ui, Button::new(say!("editor-usual-trigger")).enabled(is_changed)).clicked() {
        return Some(ItemEdit::Set(property.key, Value::Unset));
    }
    (trigger != old).then(|| ItemEdit::Set(property.key, Value::Area(trigger.offset(-at.x, -at.y))))
}

fn show_link(ui: &mut Ui, link: &TileLink, level: &Document, format: &EditorFormat) -> Option<ItemEdit> {
    let PropertyKind::Link(role) = link.property.kind else { return None };
    if link.candidates.is_empty() {
        note(ui, say!("editor-place-partner", role = translate(role.name())));
    } else {
        note(ui, say!("editor-linked-to"));
    }
    let mut edit = None;
    for &other in &link.candidates {
        let (name, place) = (capitalised(&other.name(level, format)), other.anchor(level).to_string());
        if fields::button(ui, Button::new(&name).detail(&place).selected(link.partner == Some(other))).clicked() {
            edit = Some(ItemEdit::Link(other));
        }
    }
    edit
}
