//! A hint's panel. Its buttons keep their places from step to step, so a double click never meets another.

use std::time::Duration;

use eframe::egui::{self, Align2, Margin, Rect, Shape, Ui, vec2};
use lemmus_engine::Frame;
use lemmus_play::hint::{HintStep, Tip};
use lemmus_play::{Playthrough, Session};

use super::layout::{PlayLayout, SPACING};
use crate::bindings::{Action, Bindings};
use crate::screen_camera::ScreenCamera;
use crate::theme::{self, Button, GAP, GOLD, PANEL, SKY, SMALL, TEXT, widgets};
use crate::words::counted;

const WIDTH: f32 = 400.0;
const BUTTON_HEIGHT: f32 = 38.0;
const CLOSE_WIDTH: f32 = 72.0;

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
        widgets::within(ui, words, |ui| {
            widgets::scrolling("hint").min_scrolled_height(0.0).show(ui, |ui| show_words(ui, &tip, session))
        });
        return show_buttons(ui, buttons, &tip, keys, session.frame());
    }
    let is_at_top = match tip {
        Tip::Assign { lemming, .. } => camera.to_screen(lemming.position).y > layout.field.center().y,
        _ => true,
    };
    float(ui, layout.field, is_at_top, |ui| {
        show_words(ui, &tip, session);
        let (_, buttons) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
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
        let ground = ui.painter().add(Shape::Noop);
        let inside = egui::Frame::NONE.inner_margin(Margin::same(GAP as i8)).show(ui, |ui| {
            ui.set_width(WIDTH.min(field.width() - 4.0 * GAP));
            contents(ui)
        });
        ui.painter().set(ground, theme::bordered(inside.response.rect, SKY, PANEL));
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
        let mut response = if leads_on { button.colour(GOLD) } else { button }.at(ui, rect);
        if step == HintStep::Watch {
            response = response.on_hover_text(keys.tooltip(Action::WatchHint));
        }
        if response.clicked() {
            pressed = Some(step);
        }
    }
    pressed
}

fn name(step: HintStep, tip: &Tip) -> &'static str {
    match step {
        HintStep::Search => "Search longer",
        HintStep::GoBack => "Go back there",
        HintStep::ShowWhere => "Show where",
        HintStep::GoThere => "Go there",
        HintStep::Watch => "Watch it",
        HintStep::PlayOn => "Play on",
        HintStep::Close if matches!(tip, Tip::Searching { .. }) => "Cancel",
        HintStep::Close => "Close",
    }
}

fn words(tip: &Tip, session: &Session) -> String {
    match *tip {
        Tip::Searching { earlier, .. } => format!("Looking for a way to win from here...{}", known(earlier, session)),
        Tip::NotFound { earlier: None } => "No win was found, from here or earlier.".into(),
        Tip::NotFound { earlier } => format!("No win was found from here.{}", known(earlier, session)),
        Tip::Failed(ref cause) => format!("The search failed: {cause}."),
        Tip::Skill(skill) => format!("This can be won. The next skill is the {skill}."),
        Tip::Assign { skill, lemming, frame } => {
            let (id, facing) = (lemming.id, lemming.direction.name());
            format!("Give the {skill} skill to lemming {id} at the mark, facing {facing}, {}.", when(frame, session))
        }
        Tip::Rate { rate, frame } => {
            format!("This can be won. Set the release rate to {rate} {}.", when(frame, session))
        }
        Tip::Nuke { frame } => format!("This can be won. Set off the nuke {}.", when(frame, session)),
        Tip::NothingMore => "Nothing more is needed. Let them walk!".into(),
    }
}

fn when(frame: Frame, session: &Session) -> String {
    match session.time_at(frame).saturating_sub(session.time_at(session.frame())) {
        Duration::ZERO => "now".into(),
        wait if wait.as_secs() == 0 => format!("in {}", counted(frame - session.frame(), "frame")),
        wait => format!("in {}", counted(wait.as_secs() as u32, "second")),
    }
}

/// A further sentence, if a win is known from an earlier frame.
fn known(earlier: Option<Frame>, session: &Session) -> String {
    let Some(frame) = earlier else { return String::new() };
    match session.time_at(session.frame()).saturating_sub(session.time_at(frame)).as_secs() {
        _ if frame == session.timeline().start().frame() => " One is known from the start.".into(),
        0 => " One is known from a moment ago.".into(),
        seconds => format!(" One is known from {} ago.", counted(seconds as u32, "second")),
    }
}
