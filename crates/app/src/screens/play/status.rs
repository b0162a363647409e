//! The level's title and its numbers.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, vec2};
use lemmus_engine::Status;
use lemmus_play::Session;
use lemmus_words::say;

use super::layout::SPACING;
use crate::theme::{self, BODY, EDGE, FAINT, GAP, GOLD, GREEN, RED, SMALL, TEXT, icons, widgets};
use crate::words::clock;

/// Of the four numbers together.
const FULL_WIDTH: f32 = 470.0;
const LEAST_WIDTH: f32 = 320.0;
const NARROWEST_TITLE: f32 = 100.0;

pub fn paint_title(ui: &Ui, area: Rect, title: &str) {
    if area.width() > NARROWEST_TITLE {
        let font = if title_width(ui, title) <= area.width() { BODY } else { SMALL };
        widgets::paint_line(ui.painter(), area.shrink2(vec2(GAP, 0.0)), title, font, GOLD);
    }
}

fn title_width(ui: &Ui, title: &str) -> f32 {
    ui.painter().layout_no_wrap(title.into(), BODY, GOLD).size().x + 2.0 * GAP + 1.0
}

pub fn show(ui: &Ui, area: Rect, title: &str, session: &Session) {
    let (status, battle) = (session.game().status_of(session.team()), session.game().battle());
    let home = if session.game().is_won() { GREEN } else { TEXT };
    let overtime = battle.as_ref().and_then(|battle| battle.overtime);
    let clock_at = |seconds: u32| clock(Duration::from_secs(seconds.into()));
    let time = match status.seconds_left {
        _ if let Some(time) = overtime.map(|frames| clock_at(frames.div_ceil(session.frames_in(1)))) => {
            (say!("play-overtime-left", time = &time), icons::CLOCK, time, RED, 1.0)
        }
        Some(seconds) => {
            let (time, colour) = (clock_at(seconds), if seconds < 30 { RED } else { TEXT });
            (say!("play-time-left", time = &time), icons::CLOCK, time, colour, 1.0)
        }
        None => {
            let time = clock(session.time_at(session.frame()));
            (say!("play-time", time = &time), icons::CLOCK, time, FAINT, 1.0)
        }
    };
    let Status { waiting, in_play, saved, required, .. } = status;
    let numbers = [
        (say!("play-waiting", count = waiting), icons::HATCH, waiting.to_string(), TEXT, 0.85),
        (say!("play-out", count = in_play), icons::WALKER, in_play.to_string(), TEXT, 0.85),
        if battle.is_some() {
            (say!("play-points", count = saved), icons::HOME, saved.to_string(), TEXT, 1.3)
        } else {
            let name = say!("play-saved", saved = saved, required = required);
            (name, icons::HOME, format!("{saved}/{required}"), home, 1.3)
        },
        time,
    ];

    // The numbers give way to the title, if there is room for both.
    let width = if area.width() > LEAST_WIDTH + NARROWEST_TITLE {
        (area.width() - title_width(ui, title).max(NARROWEST_TITLE + 1.0)).clamp(LEAST_WIDTH, FULL_WIDTH)
    } else {
        area.width()
    };
    let (heading, mut rest) = area.split_left_right_at_x(area.right() - width);
    paint_title(ui, heading, title);
    for (place, (name, icon, value, colour, share)) in numbers.into_iter().enumerate() {
        let rect = rest.with_max_x((rest.left() + (width + SPACING) / 4.0 * share - SPACING).round());
        rest.min.x = rect.right() + SPACING;
        theme::paint_well(ui.painter(), rect);
        icon.paint(ui.painter(), rect.left_center() + vec2(17.0, 0.0), EDGE, FAINT);
        let fits = ui.painter().layout_no_wrap(value.clone(), BODY, colour).size().x < rect.width() - 36.0;
        let font = if fits && width > 380.0 { BODY } else { SMALL };
        ui.painter().text(rect.center() + vec2(13.0, 0.0), Align2::CENTER_CENTER, &value, font, colour);
        widgets::tip(widgets::describe(ui, rect, ("status", place), &name), name);
    }
}
