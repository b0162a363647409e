//! Which part of the level shows. Unlike a game's camera, it can look past the edges, where shapes often reach.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{self, Pos2, Vec2};
use lemmus_engine::{Point, Rect};
use lemmus_formats::own::{HEIGHT, Level};

use crate::play::vector;

/// Points to one of the level's pixels.
const SCALES: [f32; 11] = [0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0];

pub struct Lens {
    view: egui::Rect,
    display_scale: f32,
    /// `None` until it is first placed.
    size: Option<Vec2>,
    centre: Vec2,
    zoom: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { view: egui::Rect::ZERO, display_scale: 1.0, size: None, centre: Vec2::ZERO, zoom: 1.0 }
    }
}

impl Lens {
    pub fn place(&mut self, view: egui::Rect, display_scale: f32, level: &Level) {
        (self.view, self.display_scale) = (view, display_scale);
        let size = vector(Point::new(level.width, HEIGHT));
        // A level that showed whole still does when its width is changed.
        let showed_whole = |old: Vec2| old != size && old.x * self.scale() <= view.width();
        let needs_fit = self.size.is_none_or(showed_whole);
        self.size = Some(size);
        if needs_fit {
            self.fit();
            // A wide level opens large enough to work on, at its first view.
            let least = (view.height() / HEIGHT as f32).floor().min((view.width() / 320.0).floor()).clamp(1.0, 2.0);
            if self.zoom < least {
                let half_view = view.width() / least / 2.0;
                self.zoom = least;
                self.centre.x = (level.start_x() as f32).min(level.width as f32 - half_view).max(half_view);
            }
        }
    }

    pub fn view(&self) -> egui::Rect {
        self.view
    }

    /// Points to a pixel, which covers a whole number of the display's own unless it is very small.
    pub fn scale(&self) -> f32 {
        let dots = self.zoom * self.display_scale;
        if dots < 1.0 { self.zoom } else { dots.floor() / self.display_scale }
    }

    /// Shows the whole level.
    pub fn fit(&mut self) {
        let size = self.size.unwrap_or(Vec2::splat(1.0));
        self.centre = size / 2.0;
        self.zoom_by((self.view.size() / size).min_elem() / self.zoom, self.view.center());
    }

    /// Scrolls to a point if it is out of sight.
    pub fn reveal(&mut self, at: Point) {
        if !self.view.contains(self.to_screen(at)) {
            self.centre = vector(at);
        }
    }

    pub fn scroll(&mut self, points: Vec2) {
        self.centre = (self.centre + points / self.scale()).clamp(Vec2::ZERO, self.size.unwrap_or_default());
    }

    /// Keeps still whatever is at `anchor`.
    pub fn zoom_by(&mut self, factor: f32, anchor: Pos2) {
        let from_centre = anchor - self.view.center();
        self.centre += from_centre / self.scale();
        self.zoom = (self.zoom * factor).clamp(SCALES[0] / 2.0, SCALES[SCALES.len() - 1]);
        self.scroll(-from_centre);
    }

    pub fn step_zoom(&mut self, inwards: bool, anchor: Pos2) {
        let now = self.scale();
        let next = match inwards {
            true => SCALES.into_iter().find(|&scale| scale > 1.01 * self.zoom),
            false => SCALES.into_iter().rfind(|&scale| scale < 0.99 * now),
        };
        next.inspect(|next| self.zoom_by(1.001 * next / self.zoom, anchor));
    }

    pub fn to_level(&self, position: Pos2) -> Vec2 {
        (position - self.origin()) / self.scale()
    }

    pub fn pixel_at(&self, position: Pos2) -> Point {
        let at = self.to_level(position).floor();
        Point::new(at.x as i32, at.y as i32)
    }

    pub fn to_screen(&self, at: Point) -> Pos2 {
        self.origin() + vector(at) * self.scale()
    }

    pub fn area_to_screen(&self, area: Rect) -> egui::Rect {
        egui::Rect::from_min_max(
            self.to_screen(area.corner()),
            self.to_screen(area.corner().offset(area.width, area.height)),
        )
    }

    pub fn visible(&self) -> Rect {
        let (first, last) = (self.pixel_at(self.view.min), self.pixel_at(self.view.max));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    fn origin(&self) -> Pos2 {
        (self.view.center() - self.centre * self.scale()).round_to_pixels(self.display_scale)
    }
}
