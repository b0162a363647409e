//! The level's picture and its checks, worked out again as it changes.
//!
//! Building a large level takes longer than a frame. So while tiles are moved, only what they touch is sketched over
//! the last picture, and the level is built when they rest.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Color32, Painter};
use lemmus_editor::{
    Appearance, BuiltLevel, CanvasPointer, Checks, EditedLevel, EditorCanvas, Figures, SolutionState, changed_areas,
    sketch,
};
use lemmus_engine::Rect;
use lemmus_library::document::{Document, Laying, Quota};
use lemmus_render::colour::{CLEAR, rgb};
use lemmus_render::{Art, Camera, Picture, Scene, Style, View};
use lemmus_words::{Language, say};

use super::mosaic::Mosaic;
use crate::screen_camera::on_screen;
use crate::texture::{Cached, Texture, draw_game};
use crate::theme::{FAINT, GOLD, GREEN, NIGHT, RAISED, RED, icons};

/// If a repaint with a newly built level takes more seconds than this, edits are built only when they rest.
const SLOW_FRAME: f64 = 0.06;
const REST: Duration = Duration::from_millis(200);

pub struct Preview {
    pub shows_physics: bool,
    pub shows_paths: bool,
    pub checks: Checks,
    /// A limit that the last edit has come near.
    pub nearly_full: Option<Quota>,
    art: Art,
    /// The level as it was in the last frame, and when it became so.
    figures: Rc<Figures>,
    changed_at: f64,
    /// Counts the times that it has been built.
    edition: u64,
    /// When it was last built, until the next frame tells how long that took.
    built_at: Option<f64>,
    is_slow: bool,
    picture: Mosaic,
    physics: Cached<(u64, View, Language)>,
    paths: Mosaic,
    ghost: Option<(Rc<Appearance>, Texture)>,
}

impl Preview {
    pub fn new(edited: &EditedLevel) -> Self {
        let checks = Checks::new(edited.design());
        Self {
            shows_physics: false,
            shows_paths: false,
            art: art_of(&checks),
            checks,
            nearly_full: None,
            figures: edited.figures(),
            changed_at: 0.0,
            edition: 0,
            built_at: None,
            is_slow: false,
            picture: Mosaic::default(),
            physics: Cached::default(),
            paths: Mosaic::default(),
            ghost: None,
        }
    }

    pub fn update(&mut self, context: &egui::Context, edited: &EditedLevel, is_dragging: bool) {
        if let Some(then) = self.built_at.take() {
            self.is_slow = context.time() - then > SLOW_FRAME;
        }
        let (design, figures) = (edited.design(), edited.figures());
        let can_sketch = !design.format.documents.has_shapes() && !self.shows_physics;
        if !Rc::ptr_eq(&figures.level, &self.figures.level) {
            for area in changed_areas(&self.figures, &figures).into_iter().filter(|_| can_sketch) {
                self.picture.spoil(area);
            }
            let [old, new] = [&self.figures, &figures].map(|it| design.format.documents.quotas(&it.level));
            self.nearly_full = new.into_iter().find(|quota| is_nearly_full(quota) && !old.contains(quota));
            (self.figures, self.changed_at) = (figures, context.time());
        }
        let is_at_rest = context.time() - self.changed_at >= REST.as_secs_f64();
        let is_reshaped = self.checks.design.level.topology() != design.level.topology();
        if self.checks.design == *design {
            self.advance_trial(context);
        } else if is_dragging && can_sketch {
            // The sketch will do until the drag ends.
        } else if self.is_slow && !is_at_rest && !is_reshaped {
            context.request_repaint_after(REST);
        } else {
            let needs_art = !looks_alike(&self.checks.design.level, &design.level);
            self.checks = Checks::new(design);
            if needs_art {
                self.art = art_of(&self.checks);
            }
            self.picture.wipe();
            self.paths.wipe();
            (self.edition, self.built_at) = (self.edition + 1, Some(context.time()));
            self.advance_trial(context);
            context.request_repaint();
        }
    }

    fn advance_trial(&mut self, context: &egui::Context) {
        let is_wanted = self.checks.design.solution.is_some() || self.shows_paths;
        if let Some(built) = self.checks.built.as_mut().ok().filter(|it| is_wanted && it.trial.outcome().is_none()) {
            built.trial.advance();
            context.request_repaint();
        }
    }

    pub fn paint(&mut self, painter: &Painter, camera: &Camera) {
        let (bounds, art) = (self.checks.design.level.bounds(), &self.art);
        painter.rect_filled(painter.clip_rect(), 0.0, NIGHT);
        painter.rect_filled(on_screen(camera, bounds).expand(1.0), 0.0, RAISED);
        let sketched = |area| sketch(&self.figures, &art.backdrop, area);
        let Ok(BuiltLevel { start, trial, .. }) = &self.checks.built else {
            return self.picture.paint(painter, camera, bounds, sketched, sketched);
        };
        let area = camera.visible().intersection(bounds);
        if self.shows_physics && !area.is_empty() {
            let view = View { zoom: (camera.pixel_size() as i32).max(1), style: Style::Physics, ..View::of(area) };
            let draw = |picture: &mut _| draw_game(start, art, &view, picture);
            let picture = self.physics.get(painter.ctx(), (self.edition, view, Language::current()), draw);
            picture.paint(painter, on_screen(camera, area), Color32::WHITE);
        } else {
            let mut scene = None;
            let drawn = |area| {
                let mut picture = Picture::default();
                let scene = scene.get_or_insert_with(|| Scene::of(start, art));
                lemmus_render::draw(art, scene, &View::of(area), &mut picture);
                picture
            };
            self.picture.paint(painter, camera, bounds, drawn, sketched);
        }
        if self.shows_paths && trial.outcome().is_some() {
            let colour_at = |x, y| if trial.paths().get(x, y) { rgb(0xFF2E7E) } else { CLEAR };
            let drawn =
                |area: Rect| Picture::from_fn(area.width, area.height, |x, y| colour_at(area.x + x, area.y + y));
            self.paths.paint(painter, camera, bounds, drawn, drawn);
            for at in trial.deaths() {
                let at = on_screen(camera, Rect::new(at.x, at.y.min(bounds.height) - 8, 1, 8)).center();
                icons::SKULL.paint(painter, at, 2.0, RED);
            }
        }
    }

    /// The tile that is in hand, where a click would place it.
    pub fn paint_ghost(
        &mut self,
        painter: &Painter,
        canvas: &EditorCanvas,
        pointer: &CanvasPointer,
        edited: &EditedLevel,
    ) {
        let place = canvas.ghost(pointer, edited, self.checks.start());
        let Some((entry, at)) = canvas.toolbox.tile_in_hand().zip(place) else { return };
        let appearance = edited.format().appearance(edited.level(), entry.stack, &entry.tile);
        self.ghost.take_if(|(shown, _)| !Rc::ptr_eq(shown, &appearance));
        let new = || (appearance.clone(), Texture::new(painter.ctx(), &appearance.look.picture));
        let tint = if appearance.look.laying == Laying::Erase { RED } else { Color32::WHITE };
        let area = on_screen(&canvas.camera, appearance.look.bounds(at));
        self.ghost.get_or_insert_with(new).1.paint(painter, area, tint.gamma_multiply(0.7));
    }
}

pub fn verdict_in_words(verdict: SolutionState) -> (String, Color32) {
    match verdict {
        SolutionState::NoSolution => (say!("check-no-solution"), FAINT),
        SolutionState::Unplayable => (say!("check-unplayable"), RED),
        SolutionState::ForTeams => (say!("check-for-teams"), FAINT),
        SolutionState::Playing => (say!("check-replaying"), FAINT),
        SolutionState::Wins { saved } => (say!("check-wins", saved = saved), GREEN),
        SolutionState::Fails { saved, required } => (say!("check-fails", saved = saved, required = required), RED),
        SolutionState::Undecided => (say!("check-undecided"), GOLD),
    }
}

pub fn is_nearly_full(quota: &Quota) -> bool {
    5 * quota.used >= 4 * quota.most
}

fn art_of(checks: &Checks) -> Art {
    let level = checks.built.as_ref().ok().map(|built| &built.level);
    level.and_then(|level| level.art().or_else(|_| level.landscape()).ok()).unwrap_or_default()
}

/// Painting a wide level takes a tenth of a second, which is too long to wait for each letter of a title.
fn looks_alike(one: &Document, other: &Document) -> bool {
    (one.theme, one.topology(), &one.rules, &one.values, &one.terrain, &one.stacks)
        == (other.theme, other.topology(), &other.rules, &other.values, &other.terrain, &other.stacks)
}
