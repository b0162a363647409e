//! A hint's panel. Its buttons keep their places from step to step, so a double click never meets another.

use std::time::Duration;

use eframe::egui::{self, Align2, Rect, Ui, vec2};
use lemmus_engine::{Direction, Frame};
use lemmus_play::hint::{HintStep, Tip};
use lemmus_play::{Playthrough, Session};
use lemmus_words::{say, translate};

use super::layout::{PlayLayout, SPACING};
use crate::bindings::{Bindings, KeyAction};
use crate::screen_camera::ScreenCamera;
use crate::theme::{self, Button, GAP, GOLD, PANEL, SKY, SMALL, TEXT, widgets};
use crate::words::skill_name;

const WIDTH: f32 = 400.0;
const BUTTON_HEIGHT: f32 = 38.0;
const CLOSE_WIDTH: f32 = 96.0;

pub fn show(
    ui: &mut Ui,
    layout: &PlayLayout,
    camera: &ScreenCamera,
    keys: &Bindings,
    playthrough: &Playthrough,
) -> Option<HintStep> {
    let (tip, session) = (playthrough.tip()?, playthrough.session());
    if let Some(area) = layout.hint {
        ui.painter().add(theme::bordered(area, SKY, PANEL));
        let inside = area.shrink(GAP - 2.0);
        let (words, buttons) = inside.split_top_bottom_at_y(inside.bottom() - BUTTON_HEIGHT);
        widgets::list(ui, words, "hint", |ui| show_words(ui, &tip, session));
        return show_buttons(ui, buttons, &tip, keys, session.frame());
    }
    let is_at_top = match tip {
        Tip::Assign { lemming, .. } => camera.to_screen(lemming.position).y > layout.field.center().y,
        _ => true,
    };
    float(ui, layout.field, is_at_top, |ui| {
        show_words(ui, &tip, session);
        let buttons = widgets::strip(ui, BUTTON_HEIGHT);
        show_buttons(ui, buttons, &tip, keys, session.frame())
    })
}

/// A panel over the top or the bottom of the field.
fn float<T>(ui: &Ui, field: Rect, is_at_top: bool, contents: impl FnOnce(&mut Ui) -> T) -> T {
    // On a narrow field the notes and the banner are in the way.
    let drop = if field.width() < 2.2 * WIDTH && field.height() > WIDTH { 7.0 * GAP } else { GAP };
    let (pivot, at) = if is_at_top {
        (Align2::CENTER_TOP, field.center_top() + vec2(0.0, drop))
    } else {
        (Align2::CENTER_BOTTOM, field.center_bottom() - vec2(0.0, GAP))
    };
    let id = egui::Id::unique("hint");
    let last_size = ui.memory(|memory| memory.area_rect(id)).map(|rect| rect.size());
    let shown = egui::Area::new(id).pivot(pivot).fixed_pos(at).fade_in(false).show(ui.ctx(), |ui| {
        let ground = |rect| theme::bordered(rect, SKY, PANEL);
        let inside = widgets::on_ground(ui, GAP, ground, |ui| {
            ui.set_width(WIDTH.min(field.width() - 4.0 * GAP));
            contents(ui)
        });

        inside.inner
    });
    // An area is placed by the size that it had before.
    if last_size.is_none_or(|size| (size - shown.response.rect.size()).length() > 2.0) {
        ui.ctx().request_repaint();
    }
    shown.inner
}

fn show_words(ui: &mut Ui, tip: &Tip, session: &Session) {
    ui.spacing_mut().item_spacing.y = SPACING;
    ui.vertical_centered(|ui| widgets::text(ui, words(tip, session), SMALL, TEXT));
    if let Tip::Searching { progress, .. } = *tip {
        widgets::progress_bar(ui, progress, SKY);
    }
}

fn show_buttons(ui: &Ui, row: Rect, tip: &Tip, keys: &Bindings, now: Frame) -> Option<HintStep> {
    let (rest, close) = row.split_left_right_at_x(row.right() - CLOSE_WIDTH);
    let cells = widgets::cells(rest.with_max_x(rest.right() - SPACING), 2, 1, SPACING).chain([close]);
    let [leading, other] = tip.steps();
    let mut pressed = None;
    for (rect, step) in cells.zip([leading, other, Some(HintStep::Close)]) {
        let Some(step) = step else { continue };
        let button = Button::new(name(step, tip)).small().unfocusable();
        // Once the move is due, it is the move that leads on.
        let leads_on = Some(step) == leading && tip.moment() != Some(now);
        let mut response = button.colour_if(leads_on, GOLD).at(ui, rect);
        if step == HintStep::Watch {
            response = widgets::tip(response, keys.tooltip(KeyAction::WatchHint));
        }
        if response.clicked() {
            pressed = Some(step);
        }
    }
    pressed
}

fn name(step: HintStep, tip: &Tip) -> String {
    match step {
        HintStep::Search => say!("play-hint-search-longer"),
        HintStep::GoBack => say!("play-hint-go-back"),
        HintStep::ShowWhere => say!("play-hint-show-where"),
        HintStep::GoThere => say!("play-hint-go-there"),
        HintStep::Watch => say!("play-hint-watch"),
        HintStep::PlayOn => say!("play-on"),
        HintStep::Close if matches!(tip, Tip::Searching { .. }) => say!("common-cancel"),
        HintStep::Close => say!("common-close"),
    }
}

fn words(tip: &Tip, session: &Session) -> String {
    let and_known = |first: String, earlier: Option<Frame>| match earlier {
        Some(frame) => format!("{first} {}", known(frame, session)),
        None => first,
    };
    match *tip {
        Tip::Searching { earlier, .. } => and_known(say!("play-hint-searching"), earlier),
        Tip::NotFound { earlier: None } => say!("play-hint-none-at-all"),
        Tip::NotFound { earlier } => and_known(say!("play-hint-none-from-here"), earlier),
        Tip::Failed(ref cause) => say!("play-hint-failed", cause = translate(cause)),
        Tip::Skill(skill) => say!("play-hint-skill", skill = skill_name(skill)),
        Tip::Assign { skill, lemming, frame } => {
            let (skill, id, when) = (skill_name(skill), lemming.id.0, when(frame, session));
            match lemming.direction {
                Direction::Left => say!("play-hint-assign-left", skill = skill, lemming = id, when = when),
                Direction::Right => say!("play-hint-assign-right", skill = skill, lemming = id, when = when),
            }
        }
        Tip::Rate { rate, frame } => say!("play-hint-rate", rate = rate, when = when(frame, session)),
        Tip::Nuke { frame } => say!("play-hint-nuke", when = when(frame, session)),
        Tip::NothingMore => say!("play-hint-nothing-more"),
    }
}

fn when(frame: Frame, session: &Session) -> String {
    match session.time_at(frame).saturating_sub(session.time_at(session.frame())) {
        Duration::ZERO => say!("play-hint-now"),
        wait if wait.as_secs() == 0 => say!("play-hint-in-frames", count = frame - session.frame()),
        wait => say!("play-hint-in-seconds", count = wait.as_secs()),
    }
}

/// That a win is known from an earlier frame.
fn known(frame: Frame, session: &Session) -> String {
    match session.time_at(session.frame()).saturating_sub(session.time_at(frame)).as_secs() {
        _ if frame == session.timeline().start().frame() => say!("play-hint-known-from-start"),
        0 => say!("play-hint-known-just-before"),
        seconds => say!("play-hint-known-before", seconds = seconds),
    }
}
