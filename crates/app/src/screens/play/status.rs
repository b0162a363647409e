//! The level's title and its numbers.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use lemmus_play::Session;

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
    let time = match status.seconds_left {
        _ if let Some(frames) = overtime => {
            let seconds = frames.div_ceil(session.frames_in(1));
            ("Overtime left", icons::CLOCK, clock(Duration::from_secs(seconds.into())), RED, 1.0)
        }
        Some(seconds) => {
            let colour = if seconds < 30 { RED } else { TEXT };
            ("Time left", icons::CLOCK, clock(Duration::from_secs(seconds.into())), colour, 1.0)
        }
        None => ("Time", icons::CLOCK, clock(session.time_at(session.frame())), FAINT, 1.0),
    };
    let numbers = [
        ("Still to come", icons::HATCH, status.waiting.to_string(), TEXT, 0.85),
        ("Out", icons::WALKER, status.in_play.to_string(), TEXT, 0.85),
        match battle {
            Some(_) => ("Points", icons::HOME, status.saved.to_string(), TEXT, 1.3),
            None => ("Saved", icons::HOME, format!("{}/{}", status.saved, status.required), home, 1.3),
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
    for (name, icon, value, colour, share) in numbers {
        let rect = rest.with_max_x((rest.left() + (width + SPACING) / 4.0 * share - SPACING).round());
        rest.min.x = rect.right() + SPACING;
        theme::paint_well(ui.painter(), rect);
        icon.paint(ui.painter(), rect.left_center() + vec2(17.0, 0.0), EDGE, FAINT);
        let fits = ui.painter().layout_no_wrap(value.clone(), BODY, colour).size().x < rect.width() - 36.0;
        let font = if fits && width > 380.0 { BODY } else { SMALL };
        ui.painter().text(rect.center() + vec2(13.0, 0.0), Align2::CENTER_CENTER, &value, font, colour);
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::hover()).on_hover_text(name);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} {value}")));
    }
}
