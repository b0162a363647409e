//! What the result says of a game that was lost.

use eframe::egui::{Color32, Rect, Sense, Ui, Vec2, vec2};
use lemmus_engine::Status;
use lemmus_play::{Loss, LossCause, Session};
use lemmus_words::say;

use crate::theme::icons::{self, Icon};
use crate::theme::{self, EDGE, FAINT, GAP, GOLD, GREEN, RED, SMALL, TEXT, widgets};
use crate::words::clock;

const ROW_HEIGHT: f32 = 24.0;
const ICON_WIDTH: f32 = 28.0;

pub fn heading(status: Status, loss: &Loss) -> String {
    if loss.cause == LossCause::TooLate {
        say!("result-out-of-time")
    } else if status.saved == 0 {
        say!("result-nobody")
    } else if loss.missing == 1 {
        say!("result-one-short")
    } else {
        say!("result-not-enough")
    }
}

pub fn show(ui: &mut Ui, loss: &Loss, session: &Session, may_rewind: bool) {
    if !widgets::is_low(ui) {
        paint_gauge(ui, session.game().status());
    }
    widgets::text(ui, say!("result-missing", count = loss.missing), SMALL, GOLD);
    show_tolls(ui, loss);
    if may_rewind {
        let time = loss.mishap.map(|mishap| clock(session.time_at(mishap.frame)));
        let offer = time.map_or(say!("result-rewind-to-last"), |time| say!("result-rewind-to-mishap", time = time));
        widgets::note(ui, offer);
    }
}

/// The cause that lost the game comes first.
fn show_tolls(ui: &mut Ui, loss: &Loss) {
    let mut tolls = loss.tolls.clone();
    tolls.sort_by_key(|&(cause, _)| cause != loss.cause);
    let rows = if widgets::is_low(ui) { tolls.len().div_ceil(2) } else { tolls.len() };
    if rows == 0 {
        return;
    }
    let area = widgets::strip(ui, rows as f32 * ROW_HEIGHT + GAP);
    theme::paint_well(ui.painter(), area);
    for (cell, &(cause, count)) in widgets::cells(area.shrink(GAP / 2.0), tolls.len(), rows, 0.0).zip(&tolls) {
        let (words, (icon, tint)) = (toll(cause, count), picture(cause));
        let colour = if cause == loss.cause { TEXT } else { FAINT };
        let line = theme::fitted(ui.painter(), &words, SMALL, colour, cell.size() - vec2(ICON_WIDTH, 0.0));
        let whole = Rect::from_center_size(cell.center(), line.size() + vec2(ICON_WIDTH, 0.0));
        icon.paint(ui.painter(), whole.left_center() + vec2(ICON_WIDTH / 2.0 - 2.0 * EDGE, 0.0), EDGE, tint);
        ui.painter().galley(whole.min + vec2(ICON_WIDTH, 0.0) - line.rect.min.to_vec2(), line, colour);
        widgets::describe(ui, whole, &words, &words);
    }
}

fn toll(cause: LossCause, count: u32) -> String {
    match cause {
        LossCause::Fell => say!("result-fell", count = count),
        LossCause::Drowned => say!("result-drowned", count = count),
        LossCause::Burned => say!("result-burned", count = count),
        LossCause::Caught => say!("result-caught", count = count),
        LossCause::LeftTheLevel => say!("result-left-the-level", count = count),
        LossCause::TurnedZombie => say!("result-turned-zombie", count = count),
        LossCause::Sacrificed => say!("result-sacrificed", count = count),
        LossCause::Nuked => say!("result-nuked", count = count),
        LossCause::TooLate => say!("result-too-late", count = count),
        LossCause::LeftBehind => say!("result-left-behind", count = count),
    }
}

fn picture(cause: LossCause) -> (Icon, Color32) {
    match cause {
        LossCause::Fell | LossCause::LeftTheLevel => (icons::DOWN, RED),
        LossCause::Drowned | LossCause::Burned | LossCause::Caught | LossCause::TurnedZombie => (icons::SKULL, RED),
        LossCause::Sacrificed | LossCause::Nuked => (icons::NUKE, RED),
        LossCause::TooLate => (icons::CLOCK, FAINT),
        LossCause::LeftBehind => (icons::WALKER, FAINT),
    }
}

/// The share that was saved, with a mark at the share that was needed.
fn paint_gauge(ui: &mut Ui, status: Status) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    theme::paint_well(ui.painter(), rect);
    let track = rect.shrink(2.0 * EDGE);
    let x = |count: u32| track.left() + track.width() * (count as f32 / status.total.max(1) as f32).min(1.0);
    ui.painter().rect_filled(track.with_max_x(x(status.saved)), 0.0, GREEN);
    let mark = Rect::from_center_size((x(status.required), rect.center().y).into(), Vec2::new(2.0 * EDGE, 20.0));
    ui.painter().rect_filled(mark, 0.0, GOLD);
}
