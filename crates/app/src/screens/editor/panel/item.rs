//! The properties of what is selected, or of what the tool will make.

use eframe::egui::Ui;
use lemmus_editor::{CanvasCommand, CanvasTool, Item, ItemEdit, Restacking, Toolbox};
use lemmus_engine::{Direction, Point, Rect, Skill};
use lemmus_library::document::limits::{COORDINATE, PIECES, ROUGH, ROUND, SIZE, THICKNESS, TRAP_FRAMES};
use lemmus_library::document::{Document, Mode, Object, ObjectKind, Piece, PieceMaterial, PlacedLemming, Shape};
use strum::VariantArray;

use crate::screens::editor::fields::{self, note, number};
use crate::screens::editor::tools::advice;
use crate::theme::{BODY, Button, GOLD, widgets};
use crate::words::capitalised;

pub fn show(ui: &mut Ui, level: &mut Document, selection: &[Item], toolbox: &mut Toolbox) -> Option<CanvasCommand> {
    let Some(&first) = selection.first().filter(|_| toolbox.tool == CanvasTool::Select) else {
        return show_tool(ui, toolbox, level.theme.ground());
    };
    let heading = if selection.len() == 1 { first.name(level) } else { format!("{} items", selection.len()) };
    widgets::text(ui, capitalised(&heading), BODY, GOLD);
    let command = show_deeds(ui);
    if selection.len() > 1 {
        show_shared_look(ui, level, selection);
        return command;
    }
    let (anchor, mut at) = (first.anchor(level), first.anchor(level));
    let ground = level.theme.ground();
    match first {
        Item::Piece(index) => show_piece(ui, &mut level.terrain[index], ground, &mut at),
        Item::Object(index) => show_object(ui, &mut level.objects[index], &mut at, &mut toolbox.edits_trigger),
        Item::Placed(index) => show_placed(ui, &mut level.placed[index], &level.skills, &mut at),
    }
    command.or((at != anchor).then(|| CanvasCommand::Edit(ItemEdit::Move(at.offset(-anchor.x, -anchor.y)))))
}

fn show_tool(ui: &mut Ui, toolbox: &mut Toolbox, ground: PieceMaterial) -> Option<CanvasCommand> {
    let tool = toolbox.tool;
    note(ui, advice(tool));
    if tool.draws_terrain() {
        show_look(ui, &mut toolbox.brush, ground);
        number(ui, "Roughness", &mut toolbox.brush.rough, 0..=ROUGH);
        let can_finish = !toolbox.points.is_empty();
        return (can_finish && fields::button(ui, Button::new("Finish the shape")).clicked())
            .then_some(CanvasCommand::FinishShape);
    }
    let kinds = ObjectKind::VARIANTS[2..].iter().map(|&kind| (CanvasTool::Object(kind), kind.name()));
    let tools: Vec<_> = kinds.chain([(CanvasTool::Lemming, "lemming")]).collect();
    let is_among = tools.iter().any(|(other, _)| *other == tool);
    is_among.then(|| fields::choices(ui, 2, &tools, |&other| other == tool).map(CanvasCommand::Tool))?
}

fn show_deeds(ui: &mut Ui) -> Option<CanvasCommand> {
    let deeds = [
        (CanvasCommand::Duplicate, "Duplicate"),
        (CanvasCommand::Edit(ItemEdit::Mirror), "Mirror"),
        (CanvasCommand::Edit(ItemEdit::Erase), "Delete"),
    ];
    let orders = [
        (Restacking::Up, "Raise"),
        (Restacking::Top, "To the top"),
        (Restacking::Down, "Lower"),
        (Restacking::Bottom, "To the bottom"),
    ];
    let deed = fields::choices(ui, deeds.len(), &deeds, |_| false);
    fields::choices(ui, 2, &orders, |_| false).map(ItemEdit::Reorder).map(CanvasCommand::Edit).or(deed)
}

fn show_look(ui: &mut Ui, piece: &mut Piece, ground: PieceMaterial) {
    note(
        ui,
        match piece.mode {
            Mode::Add => "Adds solid ground",
            Mode::Erase => "Erases all that is under it",
            Mode::Hollow => "Erases, and leaves a cave wall",
            Mode::Inlay => "Changes the material under it",
            Mode::Behind => "Adds scenery that is not solid",
        },
    );
    fields::pick(ui, 3, Mode::VARIANTS, Mode::name, &mut piece.mode);
    if matches!(piece.mode, Mode::Erase | Mode::Hollow) {
        return;
    }
    note(ui, "Material");
    // Without a material of its own, a piece follows the theme and a picture keeps its colours.
    let usual = Some(ground).filter(|_| !matches!(piece.shape, Shape::Picture { .. }));
    let materials: Vec<_> = PieceMaterial::VARIANTS.iter().map(|&material| (Some(material), material.name())).collect();
    if let Some(material) = fields::choices(ui, 3, &materials, |&material| material == piece.material.or(usual)) {
        piece.material = material.filter(|_| material != usual && (usual.is_some() || material != piece.material));
    }
}

/// Shows the first piece's look, and gives all the pieces whatever is changed in it.
fn show_shared_look(ui: &mut Ui, level: &mut Document, selection: &[Item]) {
    let pieces: Vec<_> =
        selection.iter().filter_map(|item| if let Item::Piece(index) = item { Some(*index) } else { None }).collect();
    let Some(old) = pieces.first().map(|&first| level.terrain[first].clone()) else { return };
    let mut new = old.clone();
    show_look(ui, &mut new, level.theme.ground());
    for index in pieces {
        let piece = &mut level.terrain[index];
        piece.mode = if new.mode == old.mode { piece.mode } else { new.mode };
        piece.material = if new.material == old.material { piece.material } else { new.material };
    }
}

fn show_piece(ui: &mut Ui, piece: &mut Piece, ground: PieceMaterial, at: &mut Point) {
    show_look(ui, piece, ground);
    note(ui, "Shape");
    if !matches!(piece.shape, Shape::Picture { .. }) {
        number(ui, "Roughness", &mut piece.rough, 0..=ROUGH);
    }
    if piece.rough > 0 {
        number(ui, "Variation", &mut piece.seed, 0..=i32::MAX);
    }
    if matches!(piece.shape, Shape::Rect(_) | Shape::Polygon(_)) {
        number(ui, "Round corners", &mut piece.round, 0..=ROUND);
    }
    show_position(ui, at);
    match &mut piece.shape {
        Shape::Rect(area) | Shape::Ellipse(area) => show_size(ui, area),
        Shape::Line { thickness, .. } => number(ui, "Thickness", thickness, 1..=THICKNESS),
        _ => {}
    }
    number(ui, "Repeats", &mut piece.repeat, 1..=PIECES as i32);
    if piece.repeat > 1 {
        if piece.step == Point::default() {
            piece.step.x = (2 * piece.shape.bounds().width).min(*COORDINATE.end());
        }
        number(ui, "Step across", &mut piece.step.x, COORDINATE);
        number(ui, "Step down", &mut piece.step.y, COORDINATE);
    }
}

fn show_object(ui: &mut Ui, object: &mut Object, at: &mut Point, edits_trigger: &mut bool) {
    show_position(ui, at);
    if object.kind.is_area() {
        show_size(ui, &mut object.area);
    }
    if let Some(mut frames) = object.busy_frames() {
        number(ui, "Busy frames", &mut frames, 1..=TRAP_FRAMES);
        object.busy = if Some(frames) == object.busy_frames() { object.busy } else { Some(frames) };
    }
    if object.kind == ObjectKind::Hatch {
        return;
    }
    note(ui, "It acts on a lemming that stands in its trigger area. Drag that, or its green handles.");
    if object.kind.is_area() {
        fields::switch(ui, "Drag the trigger area", edits_trigger);
    }
    let mut trigger = object.trigger_area();
    number(ui, "Trigger x", &mut trigger.x, COORDINATE);
    number(ui, "Trigger y", &mut trigger.y, COORDINATE);
    number(ui, "Trigger width", &mut trigger.width, SIZE);
    number(ui, "Trigger height", &mut trigger.height, SIZE);
    if trigger != object.trigger_area() {
        object.set_trigger_area(trigger);
    }
    if fields::button(ui, Button::new("Usual trigger area").enabled(object.trigger.is_some())).clicked() {
        object.trigger = None;
    }
}

fn show_placed(ui: &mut Ui, placed: &mut PlacedLemming, offered: &[(Skill, lemmus_engine::Stock)], at: &mut Point) {
    show_position(ui, at);
    fields::pick(ui, 2, &[Direction::Left, Direction::Right], Direction::name, &mut placed.direction);
    note(ui, "Skills that it starts with");
    let skills: Vec<_> = offered.iter().map(|&(skill, _)| (skill, skill.name())).collect();
    match fields::choices(ui, 2, &skills, |skill| placed.skills.contains(skill)) {
        Some(skill) if placed.skills.contains(&skill) => placed.skills.retain(|&other| other != skill),
        Some(skill) if placed.skills.len() < offered.len() => placed.skills.push(skill),
        _ => {}
    }
}

fn show_position(ui: &mut Ui, at: &mut Point) {
    number(ui, "X", &mut at.x, COORDINATE);
    number(ui, "Y", &mut at.y, COORDINATE);
}

fn show_size(ui: &mut Ui, area: &mut Rect) {
    number(ui, "Width", &mut area.width, SIZE);
    number(ui, "Height", &mut area.height, SIZE);
}
