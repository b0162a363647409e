//! The replay's commands, each of which can be visited, moved or deleted.

use eframe::egui::{Rect, Ui};
use lemmus_engine::{Command, Game, MisfitCause};
use lemmus_play::{Intent, Playthrough, ReplayEntry, RowEdit, Session};
use lemmus_words::say;

use super::layout::SPACING;
use crate::theme::{Button, GAP, PANEL, RAISED, RED, WELL, darker, icons, widgets};
use crate::words::{colour_name, lemming_name, skill_name};

const ROW_HEIGHT: f32 = 38.0;

pub fn show(ui: &mut Ui, area: Rect, playthrough: &Playthrough) -> Option<Intent> {
    ui.painter().rect_filled(area, 0.0, WELL);
    let rows = playthrough.list().rows();
    // A row that has been moved past another keeps its place until the pointer is elsewhere.
    let is_elsewhere = ui.input(|input| input.pointer.hover_pos().is_some_and(|at| !area.contains(at)));
    let is_free = is_elsewhere && ui.ctx().dragged_id().is_none();
    let mut intent = (is_free && !playthrough.list().is_sorted()).then_some(Intent::SortRows);
    widgets::within(ui, area.shrink(SPACING), |ui| {
        ui.spacing_mut().item_spacing.y = SPACING;
        if rows.is_empty() {
            ui.add_space(GAP);
            ui.vertical_centered(|ui| widgets::note(ui, say!("play-list-empty")));
        }
        widgets::scrolling("replay list").show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
            for index in range {
                if let Some(edit) = show_row(ui, index, &rows[index], playthrough.session()) {
                    intent = Some(Intent::EditRow(index, edit));
                }
            }
        });
    });
    intent
}

fn show_row(ui: &mut Ui, index: usize, entry: &ReplayEntry, session: &Session) -> Option<RowEdit> {
    let row = widgets::strip(ui, ROW_HEIGHT);
    let (words, buttons) = row.split_left_right_at_x(row.right() - 3.0 * (ROW_HEIGHT + SPACING));
    let id = ui.scope_id().with(index);
    let is_refused = session.timeline().misfit().is_some_and(|misfit| match (entry.command(), misfit.cause) {
        (Command::Assign { lemming, skill, .. }, MisfitCause::Refused(refused, _)) => {
            (entry.frame(), lemming, skill) == (misfit.frame, misfit.lemming, refused)
        }
        _ => false,
    });
    let colour = if is_refused {
        darker(RED)
    } else if entry.frame() <= session.frame() {
        RAISED
    } else {
        PANEL
    };
    let (name, frame) = (describe(entry, session.game()), entry.frame().to_string());
    let visit = Button::new(&name).detail(&frame).small().colour(colour).unfocusable();
    let visit = if is_refused { visit.with_icon(icons::CROSS) } else { visit }.show(ui, id, words);
    let mut edit = visit.clicked().then_some(RowEdit::Visit);

    let controls = [
        (icons::STEP_BACK, say!("play-list-earlier"), RowEdit::Shift(-1)),
        (icons::STEP_FORWARD, say!("play-list-later"), RowEdit::Shift(1)),
        (icons::CROSS, say!("common-delete"), RowEdit::Delete),
    ];
    let cells = widgets::cells(buttons.with_min_x(buttons.left() + SPACING), controls.len(), 1, SPACING);
    for (rect, (icon, name, action)) in cells.zip(controls) {
        let button = Button::icon(icon, &name).colour(colour).unfocusable();
        let button = if action == RowEdit::Delete { button.destructive() } else { button.holdable(true) };
        if widgets::fires(&widgets::tip(button.show(ui, id.with(&name), rect), &name)) {
            edit = Some(action);
        }
    }
    edit
}

fn describe(entry: &ReplayEntry, game: &Game) -> String {
    let voter = game.lineup().and_then(|lineup| lineup.player(entry.player()));
    match entry.command() {
        Command::Assign { lemming, skill, .. } => {
            say!("play-list-assignment", skill = skill_name(skill), lemming = lemming_name(game, lemming))
        }
        Command::Nuke if let Some(voter) = voter => say!("play-list-vote", colour = colour_name(voter.colour)),
        Command::Nuke => say!("common-nuke"),
        Command::SetRate(rate) => say!("play-rate", rate = rate),
        Command::HoldRate(_) => say!("play-list-rate-change"),
    }
}
