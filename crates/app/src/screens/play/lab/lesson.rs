//! A lesson on the play screen: its words and switches take the place of the skills.

use eframe::egui::{Rect, Ui, vec2};
use lemmus_play::{Intent, Playthrough};
use lemmus_words::say;

use crate::screens::open_lesson::OpenLesson;
use crate::screens::play::layout::{PlayLayout, SPACING};
use crate::screens::play::wish::Wish;
use crate::theme::{self, Button, GAP, SMALL, TEXT, icons, widgets};
use crate::words::{of_lesson, switch_name};

const ARROW_WIDTH: f32 = 44.0;

pub fn show(ui: &mut Ui, layout: &PlayLayout, open: &OpenLesson, playthrough: &Playthrough) -> Vec<Wish> {
    let (lesson, mut wishes) = (open.lesson(), Vec::new());
    theme::paint_well(ui.painter(), layout.skills);
    let words = layout.skills.shrink2(vec2(GAP, SPACING / 2.0));
    widgets::list(ui, words, lesson.title, |ui| widgets::text(ui, of_lesson(lesson, "explanation"), SMALL, TEXT));

    let (switches, steps, has_words) = split(layout.minimap, lesson.switches.is_empty());
    for (rect, &switch) in widgets::cells(switches, lesson.switches.len(), 1, SPACING).zip(lesson.switches) {
        let button = Button::new(switch_name(switch)).small().selected(open.is_on(switch));
        if button.unfocusable().at(ui, rect).clicked() {
            wishes.push(Wish::Throw(switch));
        }
    }
    let rows = if steps.height() > 2.0 * ARROW_WIDTH { 2 } else { 1 };
    let [physics, next] = [0, 1].map(|cell| widgets::cells(steps, 2, rows, SPACING).nth(cell).unwrap_or(steps));
    let button = |icon, name: String| if has_words { Button::new(name).small() } else { Button::icon(icon, name) };
    let eye = button(icons::EYE, say!("lab-clear-physics")).selected(playthrough.shows_physics());
    if eye.unfocusable().at(ui, physics).clicked() {
        wishes.push(Wish::Intent(Intent::TogglePhysics));
    }
    if button(icons::RIGHT, say!("lab-next-lesson")).unfocusable().at(ui, next).clicked() {
        wishes.push(Wish::NextLesson);
    }
    wishes
}

/// The switches' room, that of the other two buttons, and whether those have space for words.
fn split(area: Rect, lacks_switches: bool) -> (Rect, Rect, bool) {
    if lacks_switches {
        (area, area, true)
    } else if area.height() > 2.0 * ARROW_WIDTH {
        let (top, bottom) = area.split_top_bottom_at_fraction(0.5);
        (top.with_max_y(top.bottom() - SPACING / 2.0), bottom.with_min_y(bottom.top() + SPACING / 2.0), true)
    } else {
        let (left, right) = area.split_left_right_at_x(area.right() - 2.0 * ARROW_WIDTH - SPACING);
        (left.with_max_x(left.right() - SPACING), right, false)
    }
}
