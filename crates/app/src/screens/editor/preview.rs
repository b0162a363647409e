//! The level's picture and its checks, worked out again as it changes.

use std::time::Duration;

use eframe::egui::{self, Color32, Painter};
use lemmus_editor::{Checks, Design, SolutionState};
use lemmus_engine::Rect;
use lemmus_library::document::Document;
use lemmus_render::colour::{CLEAR, rgb};
use lemmus_render::{Art, Camera, Picture, Style, View};

use crate::texture::{Cached, draw_game};
use crate::theme::{FAINT, GOLD, GREEN, NIGHT, RED, icons};

/// If a repaint with a new picture takes more seconds than this, a drag gets its picture only when it rests.
const SLOW_FRAME: f64 = 0.06;
const REST: Duration = Duration::from_millis(120);

pub struct Preview {
    pub shows_physics: bool,
    pub shows_paths: bool,
    pub checks: Checks,
    art: Art,
    /// Counts the times that it has been worked out.
    edition: u64,
    /// When a drag last got a picture, until the next frame tells how long that took.
    drawn_at: Option<f64>,
    is_slow: bool,
    picture: Cached<(u64, View)>,
    paths: Cached<u64>,
}

impl Preview {
    pub fn new(design: &Design) -> Self {
        let checks = Checks::new(design);
        Self {
            shows_physics: false,
            shows_paths: false,
            art: checks.level.art().unwrap_or_default(),
            checks,
            edition: 0,
            drawn_at: None,
            is_slow: false,
            picture: Cached::default(),
            paths: Cached::default(),
        }
    }

    pub fn update(&mut self, context: &egui::Context, design: &Design, is_dragging: bool) {
        if let Some(then) = self.drawn_at.take() {
            self.is_slow = context.time() - then > SLOW_FRAME;
        }
        let is_moving = context.input(|input| input.pointer.time_since_last_movement()) < REST.as_secs_f32();
        let is_stale = self.checks.design != *design;
        if is_stale && is_dragging && self.is_slow && is_moving {
            context.request_repaint_after(REST);
        } else if is_stale {
            let needs_art = !looks_alike(&self.checks.design.level, &design.level);
            self.checks = Checks::new(design);
            if needs_art {
                self.art = self.checks.level.art().unwrap_or_default();
            }
            self.edition += 1;
            self.drawn_at = is_dragging.then(|| context.time());
            context.request_repaint();
        }
        if self.checks.trial.outcome().is_none() && (self.checks.design.solution.is_some() || self.shows_paths) {
            self.checks.trial.advance();
            context.request_repaint();
        }
    }

    pub fn paint(&mut self, painter: &Painter, camera: &Camera) {
        let Checks { design, start, trial, .. } = &self.checks;
        let bounds = design.level.bounds();
        painter.rect_filled(painter.clip_rect(), 0.0, NIGHT);
        let area = camera.visible().intersection(bounds);
        let view = match self.shows_physics && !area.is_empty() {
            true => View { zoom: (camera.pixel_size() as i32).max(1), style: Style::Physics, ..View::of(area) },
            false => View::of(bounds),
        };
        let draw = |picture: &mut _| draw_game(start, &self.art, &view, picture);
        let picture = self.picture.get(painter.ctx(), (self.edition, view), draw);
        picture.paint(painter, on_screen(camera, view.area), Color32::WHITE);

        if self.shows_paths && trial.outcome().is_some() {
            let colour_at = |x, y| if trial.paths().get(x, y) { rgb(0xFF2E7E) } else { CLEAR };
            let draw = |picture: &mut _| *picture = Picture::from_fn(bounds.width, bounds.height, colour_at);
            let paths = self.paths.get(painter.ctx(), self.edition, draw);
            paths.paint(painter, on_screen(camera, bounds), Color32::WHITE);
            for at in trial.deaths() {
                let at = on_screen(camera, Rect::new(at.x, at.y.min(bounds.height) - 8, 1, 8)).center();
                icons::SKULL.paint(painter, at, 2.0, RED);
            }
        }
    }
}

pub fn verdict_in_words(verdict: SolutionState) -> (String, Color32) {
    match verdict {
        SolutionState::NoSolution => ("No solution yet".into(), FAINT),
        SolutionState::Playing => ("Replaying the solution".into(), FAINT),
        SolutionState::Wins { saved } => (format!("Solution wins: {saved} saved"), GREEN),
        SolutionState::Fails { saved, required } => (format!("Solution fails: {saved} of {required} needed"), RED),
        SolutionState::Undecided => ("Solution too long to check".into(), GOLD),
    }
}

pub fn on_screen(camera: &Camera, area: Rect) -> egui::Rect {
    let [first, last] = camera.area_to_screen(area);
    egui::Rect::from_min_max(first.into(), last.into())
}

/// Painting a wide level takes a tenth of a second, which is too long to wait for each letter of a title.
fn looks_alike(one: &Document, other: &Document) -> bool {
    (one.theme, one.width, &one.terrain, &one.objects) == (other.theme, other.width, &other.terrain, &other.objects)
}
