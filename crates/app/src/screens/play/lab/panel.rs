//! The inspector's panel, beside the level.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use lemmus_play::lab::{Inspector, Sight};
use lemmus_play::{Intent, Playthrough};
use lemmus_words::say;

use super::report::{self, ReportLine};
use crate::bindings::{Bindings, KeyAction};
use crate::screens::play::layout::SPACING;
use crate::screens::play::wish::Wish;
use crate::theme::{BODY, Button, FAINT, GAP, GOLD, SMALL, TEXT, WELL, icons, widgets};
use crate::words::{activity_name, lemming_name};

const ROW: f32 = 38.0;
/// A lower panel has all its buttons in one row, under shorter names.
const ROOMY_HEIGHT: f32 = 380.0;

pub fn show(ui: &mut Ui, area: Rect, keys: &Bindings, playthrough: &Playthrough) -> Option<Wish> {
    ui.painter().rect_filled(area, 0.0, WELL);
    let is_roomy = area.height() >= ROOMY_HEIGHT;
    let rows = if is_roomy { 2.0 } else { 1.0 };
    let inside = area.shrink(SPACING);
    let (rest, controls) = inside.split_top_bottom_at_y(inside.bottom() - rows * (ROW + SPACING) + SPACING);
    let (heading, body) = rest.split_top_bottom_at_y(rest.top() + ROW);

    let mut wish = show_heading(ui, heading, playthrough).map(Wish::Intent);
    widgets::list(ui, body.shrink(SPACING), "inspector", |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, 0.0);
        match playthrough.inspector().sight(playthrough.game()) {
            Some(sight) => show_report(ui, &sight, is_roomy),
            None => widgets::note(ui, say!("lab-choose")),
        }
    });

    let buttons = [
        (KeyAction::PreviousTurn, icons::STEP_BACK, say!("lab-back-a-turn"), say!("lab-back-a-turn-short")),
        (KeyAction::NextTurn, icons::STEP_FORWARD, say!("lab-next-turn"), say!("lab-next-turn-short")),
        (KeyAction::UntilChange, icons::WALKER, say!("lab-until-change"), say!("lab-until-change-short")),
        (KeyAction::UntilDeath, icons::SKULL, say!("lab-until-death"), say!("lab-until-death-short")),
    ];
    let cells = widgets::cells(controls, buttons.len(), rows as usize, SPACING);
    for (rect, (action, icon, name, short_name)) in cells.zip(buttons) {
        let button = if is_roomy { Button::new(name).small().with_icon(icon) } else { Button::blank(name) };
        let response = widgets::tip(button.unfocusable().holdable(action.repeats()).at(ui, rect), keys.tooltip(action));
        if !is_roomy {
            ui.painter().text(rect.center() - vec2(0.0, 1.0), Align2::CENTER_CENTER, short_name, SMALL, TEXT);
        }
        wish = wish.or(widgets::fires(&response).then_some(Wish::Action(action)));
    }
    wish
}

fn show_heading(ui: &Ui, area: Rect, playthrough: &Playthrough) -> Option<Intent> {
    let mut intent = None;
    let (words, buttons) = area.split_left_right_at_x(area.right() - 2.0 * ROW - SPACING);
    let neighbours =
        [(icons::LEFT, say!("lab-previous-lemming"), false), (icons::RIGHT, say!("lab-next-lemming"), true)];
    for (rect, (icon, name, is_next)) in widgets::cells(buttons, 2, 1, SPACING).zip(neighbours) {
        if widgets::tip(Button::icon(icon, &name).unfocusable().at(ui, rect), name).clicked() {
            intent = Some(Intent::InspectNeighbour { is_next });
        }
    }
    let sight = playthrough.inspector().sight(playthrough.game());
    let name = sight.as_ref().map_or(say!("lab-inspector"), |Sight { lemming, .. }| {
        format!("{} {}", activity_name(lemming.action), lemming_name(playthrough.game(), lemming.id))
    });
    let place = place(playthrough.inspector(), sight.as_ref());
    let words = words.shrink2(vec2(GAP - 2.0, 0.0));
    let (left, right) = words.split_left_right_at_fraction(0.55);
    widgets::paint_line(ui.painter(), left, &name, BODY, TEXT);
    widgets::paint_line(ui.painter(), right, &place, SMALL, FAINT);
    widgets::describe(ui, words, "inspected", &format!("{name}, {place}"));
    intent
}

/// "turn 2 of 5"
fn place(inspector: &Inspector, sight: Option<&Sight>) -> String {
    let turn = sight.and_then(|sight| sight.turns.last());
    turn.map(|(index, _)| say!("lab-turn", turn = index + 1, turns = inspector.turn_count())).unwrap_or_default()
}

fn show_report(ui: &mut Ui, sight: &Sight, is_roomy: bool) {
    widgets::text(ui, report::why(sight), if is_roomy { BODY } else { SMALL }, GOLD);
    ui.add_space(SPACING);
    for line in report::state(sight) {
        widgets::text(ui, line, SMALL, TEXT);
    }
    if !sight.turns.is_empty() {
        show_lines(ui, [say!("lab-tested"), say!("lab-tested-nothing")], report::tested(sight));
        show_lines(ui, [say!("lab-changed"), say!("lab-changed-nothing")], report::changed(sight));
    }
}

fn show_lines(ui: &mut Ui, [heading, if_empty]: [String; 2], lines: Vec<ReportLine>) {
    ui.add_space(GAP);
    widgets::note(ui, if lines.is_empty() { if_empty } else { heading });
    for (words, mark) in lines {
        ui.horizontal_top(|ui| {
            let (_, swatch) = ui.allocate_space(vec2(12.0, SMALL.size));
            mark.paint(ui.painter(), Rect::from_center_size(swatch.center(), Vec2::splat(14.0)), 1.0);
            ui.vertical(|ui| widgets::text(ui, words, SMALL, TEXT));
        });
    }
}
