//! Which part of a map is on the screen. A map pixel always covers a whole number of the display's own pixels.

use eframe::egui::{self, Pos2, Vec2, vec2};
use lemmus_engine::{Point, Rect, Topology};

/// The greatest size of a map pixel, in points.
const LARGEST_PIXEL: f32 = 16.0;
/// At first a lemming is at least this many points tall.
const SMALLEST_BODY: f32 = 16.0;
/// At first the view is at least this many lemmings' heights across.
const NARROWEST_VIEW: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    topology: Topology,
    body_height: i32,
    /// The map position in the middle of the view.
    centre: Vec2,
    /// Display pixels to a map pixel, once the player has chosen. It has a fraction so that small pinches add up.
    chosen_zoom: Option<f32>,
    view: egui::Rect,
    display_scale: f32,
    /// What must be in view when the camera is first placed.
    first_sight: Option<Point>,
    /// How many map pixels across and down must show in a close-up.
    close_up: Option<Point>,
}

impl Camera {
    pub fn new(topology: Topology, body_height: i32, centre: Point) -> Self {
        let view = egui::Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
        Self {
            topology,
            body_height,
            centre: vector(centre),
            chosen_zoom: None,
            view,
            display_scale: 1.0,
            first_sight: None,
            close_up: None,
        }
    }

    /// Makes sure that a point shows at first, even on a screen too narrow for the view that the level asks for.
    pub fn showing(self, first_sight: Option<Point>) -> Self {
        Self { first_sight, ..self }
    }

    /// Starts as close to a point as it can while showing so many pixels across and down.
    pub fn close_to(self, centre: Point, size: Point) -> Self {
        Self { centre: vector(centre), close_up: Some(size), first_sight: None, ..self }
    }

    /// Says where on the screen the map shows, in points, and how many display pixels make a point.
    pub fn place(&mut self, view: egui::Rect, display_scale: f32) {
        (self.view, self.display_scale) = (view, display_scale);
        self.keep_on_map();
        if let Some(point) = self.first_sight.take().filter(|&point| !view.contains(self.to_screen(point))) {
            self.keep_in_view(point);
        }
    }

    pub fn view(&self) -> egui::Rect {
        self.view
    }

    /// Display pixels to a map pixel.
    pub fn zoom(&self) -> i32 {
        self.limited(self.chosen_zoom.unwrap_or_else(|| self.fitting_zoom())).round() as i32
    }

    /// Points to a map pixel.
    pub fn pixel_size(&self) -> f32 {
        self.zoom() as f32 / self.display_scale
    }

    /// The map pixels that show, in whole or part. Along an axis that wraps they may run past the map's edge.
    pub fn visible(&self) -> Rect {
        let (first, last) = (self.unwrapped(self.view.min), self.unwrapped(self.view.max));
        let span = |first: i32, last: i32, size: i32, wraps: bool| {
            let (first, last) = if wraps { (first, last) } else { (first.max(0), last.min(size - 1)) };
            (first, (last - first + 1).max(1))
        };
        let (x, width) = span(first.x, last.x, self.topology.width, self.topology.wraps_x);
        let (y, height) = span(first.y, last.y, self.topology.height, self.topology.wraps_y);
        Rect::new(x, y, width, height)
    }

    pub fn to_map(&self, position: Pos2) -> Point {
        self.topology.wrap(self.unwrapped(position))
    }

    /// Where the middle of a map pixel shows. Of a wrapping map's copies, it is the one nearest the view's centre.
    pub fn to_screen(&self, point: Point) -> Pos2 {
        self.area_to_screen(Rect::new(point.x, point.y, 1, 1)).center()
    }

    pub fn area_to_screen(&self, area: Rect) -> egui::Rect {
        let centre = Point::new(self.centre.x as i32, self.centre.y as i32);
        let offset = self.topology.offset(centre, area.corner());
        self.unwrapped_to_screen(Rect { x: centre.x + offset.x, y: centre.y + offset.y, ..area })
    }

    /// Where [`Camera::visible`] shows.
    pub fn visible_on_screen(&self) -> egui::Rect {
        self.unwrapped_to_screen(self.visible())
    }

    pub fn look_at(&mut self, point: Point) {
        self.centre = vector(point);
        self.keep_on_map();
    }

    /// Scrolls as little as it takes to keep a point well inside the view.
    pub fn keep_in_view(&mut self, point: Point) {
        let position = self.to_screen(point);
        self.scroll(position - self.view.shrink2(self.view.size() / 5.0).clamp(position));
    }

    /// Moves the view by some points, and says whether it had room to.
    pub fn scroll(&mut self, points: Vec2) -> bool {
        let before = self.centre;
        self.centre += points / self.pixel_size();
        self.keep_on_map();
        self.centre != before
    }

    /// Zooms by a factor, as a pinch does, keeping still whatever is at `anchor`.
    pub fn zoom_by(&mut self, factor: f32, anchor: Pos2) {
        self.set_zoom(self.chosen_zoom.unwrap_or(self.zoom() as f32) * factor, anchor);
    }

    /// Zooms so that the map leaves no part of the view empty.
    pub fn fill_view(&mut self) {
        let map = vec2(self.topology.width as f32, self.topology.height as f32);
        self.set_zoom((self.view.size() * self.display_scale / map).max_elem().ceil(), self.view.center());
    }

    /// Zooms in or out by one noticeable step.
    pub fn step_zoom(&mut self, inwards: bool, anchor: Pos2) {
        let zoom = self.zoom();
        let next = if inwards { zoom + (zoom / 4).max(1) } else { zoom - (zoom / 5).max(1) };
        self.set_zoom(next as f32, anchor);
    }

    fn set_zoom(&mut self, zoom: f32, anchor: Pos2) {
        let from_centre = anchor - self.view.center();
        self.centre += from_centre / self.pixel_size();
        self.chosen_zoom = Some(self.limited(zoom));
        self.scroll(-from_centre);
    }

    /// On a dense display the least zoom is higher, which also bounds the pixels to draw.
    fn limited(&self, zoom: f32) -> f32 {
        zoom.min((LARGEST_PIXEL * self.display_scale).round()).max((self.display_scale * 0.75).round().max(1.0))
    }

    /// Shows the map's whole height, unless lemmings would be too small or the view too narrow.
    fn fitting_zoom(&self) -> f32 {
        let (size, body) = (self.view.size() * self.display_scale, self.body_height as f32);
        if let Some(close_up) = self.close_up {
            return (size / vector(close_up)).min_elem().floor();
        }
        let whole_height = (size.y / self.topology.height as f32 + 0.1).floor();
        whole_height.min(size.x / (NARROWEST_VIEW * body)).max(SMALLEST_BODY * self.display_scale / body)
    }

    fn keep_on_map(&mut self) {
        let half_view = self.view.size() / self.pixel_size() / 2.0;
        let along = |centre: f32, half_view: f32, size: i32, wraps: bool| match size as f32 {
            size if wraps => centre.rem_euclid(size),
            size if 2.0 * half_view >= size => size / 2.0,
            size => centre.max(half_view).min(size - half_view),
        };
        self.centre.x = along(self.centre.x, half_view.x, self.topology.width, self.topology.wraps_x);
        self.centre.y = along(self.centre.y, half_view.y, self.topology.height, self.topology.wraps_y);
    }

    /// The display pixel at which the map's corner lies.
    fn origin(&self) -> Vec2 {
        (self.view.center().to_vec2() * self.display_scale - self.centre * self.zoom() as f32).round()
    }

    fn unwrapped(&self, position: Pos2) -> Point {
        // A pointer on a display pixel's corner must not be rounded into the pixel before.
        let on_map = (position.to_vec2() * self.display_scale + Vec2::splat(0.01) - self.origin()) / self.zoom() as f32;
        Point::new(on_map.x.floor() as i32, on_map.y.floor() as i32)
    }

    fn unwrapped_to_screen(&self, area: Rect) -> egui::Rect {
        let corner = (self.origin() + vector(area.corner()) * self.zoom() as f32) / self.display_scale;
        egui::Rect::from_min_size(corner.to_pos2(), vec2(area.width as f32, area.height as f32) * self.pixel_size())
    }
}

pub fn vector(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32)
}
