//! The properties of terrain that is drawn as shapes.

use eframe::egui::Ui;
use lemmus_editor::{CanvasCommand, Item, Toolbox};
use lemmus_engine::{Point, Rect};
use lemmus_library::document::limits::{COORDINATE, PIECES, ROUGH, ROUND, SIZE, THICKNESS};
use lemmus_library::document::{Document, Mode, Piece, PieceMaterial, Shape};
use lemmus_words::say;
use strum::VariantArray;

use crate::screens::editor::fields::{self, number};
use crate::theme::Button;
use crate::theme::widgets::note;
use crate::words::term;

/// Whether a place can be held is for the format to say.
const FARTHEST: i32 = 99_999;

/// What the next shape will be like, if the tool draws one.
pub fn show_brush(ui: &mut Ui, toolbox: &mut Toolbox, ground: PieceMaterial) -> Option<CanvasCommand> {
    if !toolbox.tool.draws_terrain() {
        return None;
    }
    show_look(ui, &mut toolbox.brush, ground);
    number(ui, &say!("editor-roughness"), &mut toolbox.brush.rough, 0..=ROUGH);
    let can_finish = !toolbox.points.is_empty();
    (can_finish && fields::button(ui, Button::new(say!("editor-finish-shape"))).clicked())
        .then_some(CanvasCommand::FinishShape)
}

fn show_look(ui: &mut Ui, piece: &mut Piece, ground: PieceMaterial) {
    let explanation = match piece.mode {
        Mode::Add => say!("editor-mode-add"),
        Mode::Erase => say!("editor-mode-erase"),
        Mode::Hollow => say!("editor-mode-hollow"),
        Mode::Inlay => say!("editor-mode-inlay"),
        Mode::Behind => say!("editor-mode-behind"),
    };
    note(ui, explanation);
    fields::pick(ui, 3, Mode::VARIANTS, Mode::name, &mut piece.mode);
    if matches!(piece.mode, Mode::Erase | Mode::Hollow) {
        return;
    }
    note(ui, say!("editor-material"));
    // Without a material of its own, a piece follows the theme and a picture keeps its colours.
    let usual = Some(ground).filter(|_| !matches!(piece.shape, Shape::Picture { .. }));
    let materials: Vec<_> =
        PieceMaterial::VARIANTS.iter().map(|&material| (Some(material), term(material.name()))).collect();
    if let Some(material) = fields::choices(ui, 3, &materials, |&material| material == piece.material.or(usual)) {
        piece.material = material.filter(|_| material != usual && (usual.is_some() || material != piece.material));
    }
}

/// Shows the first piece's look, and gives all the pieces whatever is changed in it.
pub fn show_shared_look(ui: &mut Ui, level: &mut Document, selection: &[Item]) {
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

pub fn show_piece(ui: &mut Ui, piece: &mut Piece, ground: PieceMaterial, at: &mut Point) {
    show_look(ui, piece, ground);
    note(ui, say!("editor-shape"));
    if !matches!(piece.shape, Shape::Picture { .. }) {
        number(ui, &say!("editor-roughness"), &mut piece.rough, 0..=ROUGH);
    }
    if piece.rough > 0 {
        number(ui, &say!("editor-variation"), &mut piece.seed, 0..=i32::MAX);
    }
    if matches!(piece.shape, Shape::Rect(_) | Shape::Polygon(_)) {
        number(ui, &say!("editor-round-corners"), &mut piece.round, 0..=ROUND);
    }
    show_position(ui, at);
    match &mut piece.shape {
        Shape::Rect(area) | Shape::Ellipse(area) => show_size(ui, area),
        Shape::Line { thickness, .. } => number(ui, &say!("editor-thickness"), thickness, 1..=THICKNESS),
        _ => {}
    }
    number(ui, &say!("editor-repeats"), &mut piece.repeat, 1..=PIECES as i32);
    if piece.repeat > 1 {
        if piece.step == Point::default() {
            piece.step.x = (2 * piece.shape.bounds().width).min(*COORDINATE.end());
        }
        number(ui, &say!("editor-step-across"), &mut piece.step.x, COORDINATE);
        number(ui, &say!("editor-step-down"), &mut piece.step.y, COORDINATE);
    }
}

pub fn show_position(ui: &mut Ui, at: &mut Point) {
    number(ui, "X", &mut at.x, -FARTHEST..=FARTHEST);
    number(ui, "Y", &mut at.y, -FARTHEST..=FARTHEST);
}

fn show_size(ui: &mut Ui, area: &mut Rect) {
    number(ui, &say!("editor-width"), &mut area.width, SIZE);
    number(ui, &say!("editor-height"), &mut area.height, SIZE);
}
