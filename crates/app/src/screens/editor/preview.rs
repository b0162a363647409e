//! All that is worked out from the level: its picture, its warnings and the fate of its solution.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Color32, Ui};
use lemmus_engine::{Game, Plane, Rect, Replay};
use lemmus_formats::own::Level;
use lemmus_render::colour::{CLEAR, rgb};
use lemmus_render::{Art, Picture, Style, View};

use super::lens::Lens;
use crate::edit::{self, Trial, Warning, Work};
use crate::texture::{Cached, draw_game};
use crate::theme::{FAINT, GREEN, NIGHT, RED, icons};

/// If a repaint with a new picture takes more seconds than this, a drag gets its picture only when it rests.
const SLOW_FRAME: f64 = 0.06;
const REST: Duration = Duration::from_millis(120);

pub struct Preview {
    pub shows_physics: bool,
    pub shows_paths: bool,
    art: Art,
    pub warnings: Vec<Warning>,
    pub trial: Trial,
    level: Rc<Level>,
    solution: Option<Replay>,
    start: Game,
    /// Counts the times that it has been worked out.
    edition: u64,
    /// When a drag last got a picture, until the next frame tells how long that took.
    drawn_at: Option<f64>,
    is_slow: bool,
    picture: Cached<(u64, View)>,
    paths: Cached<u64>,
}

impl Preview {
    pub fn new(work: &Work) -> Self {
        Self::with_art(work, Art::of_own(work.document.level()))
    }

    fn with_art(work: &Work, art: Art) -> Self {
        let (level, solution) = (work.document.level().clone(), work.solution().cloned());
        let start = level.start();
        Self {
            shows_physics: false,
            shows_paths: false,
            art,
            warnings: edit::warnings(&level, &start),
            trial: Trial::new(start.clone(), solution.clone().unwrap_or_default()),
            level,
            solution,
            start,
            edition: 0,
            drawn_at: None,
            is_slow: false,
            picture: Cached::default(),
            paths: Cached::default(),
        }
    }

    pub fn solid(&self) -> &Plane {
        self.start.terrain().solid()
    }

    pub fn update(&mut self, context: &egui::Context, work: &Work, is_dragging: bool) {
        if let Some(then) = self.drawn_at.take() {
            self.is_slow = context.time() - then > SLOW_FRAME;
        }
        let is_moving = context.input(|input| input.pointer.time_since_last_movement()) < REST.as_secs_f32();
        let is_stale = !Rc::ptr_eq(&self.level, work.document.level()) || self.solution.as_ref() != work.solution();
        if is_stale && is_dragging && self.is_slow && is_moving {
            context.request_repaint_after(REST);
        } else if is_stale {
            let Self { shows_physics, shows_paths, edition, is_slow, .. } = *self;
            let drawn_at = is_dragging.then(|| context.time());
            let fresh = match looks_alike(&self.level, work.document.level()) {
                true => Self::with_art(work, std::mem::take(&mut self.art)),
                false => Self::new(work),
            };
            *self = Self { shows_physics, shows_paths, edition: edition + 1, is_slow, drawn_at, ..fresh };
            context.request_repaint();
        }
        if self.trial.outcome().is_none() && (self.solution.is_some() || self.shows_paths) {
            self.trial.advance();
            context.request_repaint();
        }
    }

    pub fn verdict(&self) -> (String, Color32) {
        match self.trial.outcome() {
            _ if self.solution.is_none() => ("No solution yet".into(), FAINT),
            None => ("Replaying the solution".into(), FAINT),
            Some(it) if it.won => (format!("Solution wins: {} saved", it.saved), GREEN),
            Some(it) => (format!("Solution fails: {} of {} needed", it.saved, it.required), RED),
        }
    }

    pub fn paint(&mut self, ui: &Ui, lens: &Lens) {
        let (painter, bounds) = (ui.painter_at(lens.view()), self.level.bounds());
        painter.rect_filled(lens.view(), 0.0, NIGHT);
        let area = lens.visible().intersection(bounds);
        let view = match self.shows_physics && !area.is_empty() {
            true => View { zoom: (lens.scale() as i32).max(1), style: Style::Physics, ..View::of(area) },
            false => View::of(bounds),
        };
        let picture = self
            .picture
            .get(ui.ctx(), (self.edition, view), |picture| draw_game(&self.start, &self.art, &view, picture));
        picture.paint(&painter, lens.area_to_screen(view.area), Color32::WHITE);

        if self.shows_paths && self.trial.outcome().is_some() {
            let colour_at = |x, y| if self.trial.paths().get(x, y) { rgb(0xFF2E7E) } else { CLEAR };
            let draw = |picture: &mut _| *picture = Picture::from_fn(bounds.width, bounds.height, colour_at);
            let paths = self.paths.get(ui.ctx(), self.edition, draw);
            paths.paint(&painter, lens.area_to_screen(bounds), Color32::WHITE);
            for at in self.trial.deaths() {
                let at = lens.area_to_screen(Rect::new(at.x, at.y.min(bounds.height) - 8, 1, 8)).center();
                icons::SKULL.paint(&painter, at, 2.0, RED);
            }
        }
    }
}

/// Painting a wide level takes a tenth of a second, which is too long to wait for each letter of a title.
fn looks_alike(one: &Level, other: &Level) -> bool {
    (one.theme, one.width, &one.terrain, &one.objects) == (other.theme, other.width, &other.terrain, &other.objects)
}
