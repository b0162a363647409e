//! Which part of a map is on the screen, in a game and in the editor.
//!
//! Places on the screen are in points, as `[x, y]`. Unless it is very small, a map pixel covers a whole number of the
//! display's own pixels, which are called dots here.

use std::array::from_fn;

use lemmus_engine::{Point, Rect, Topology};

/// The greatest size of a map pixel in a game, in points.
const LARGEST_PIXEL: f32 = 16.0;
/// At first a lemming is at least this many points tall.
const SMALLEST_BODY: f32 = 16.0;
/// At first a game's view is at least this many lemmings' heights across.
const NARROWEST_VIEW: f32 = 20.0;
/// The sizes of a map pixel, in points, that a free camera steps through.
const FREE_STEPS: [f32; 11] = [0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0];

type Pair = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    topology: Topology,
    framing: Framing,
    /// The map position in the middle of the view.
    centre: Pair,
    /// Dots to a map pixel, once chosen. It has a fraction so that small pinches add up.
    chosen_zoom: Option<f32>,
    /// The view's top left and bottom right corners.
    view: [Pair; 2],
    /// Dots to a point.
    display_scale: f32,
    /// What must be in view when the camera is first placed.
    first_sight: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Framing {
    Game {
        body_height: i32,
    },
    /// With how many map pixels must show across and down.
    CloseUp(Point),
    Free,
}

impl Camera {
    /// A game's camera, which keeps the view on the map.
    pub fn new(topology: Topology, body_height: i32, centre: Point) -> Self {
        Self { framing: Framing::Game { body_height }, centre: pair(centre), ..Self::free(topology) }
    }

    /// A camera that can look past the map's edges, and zoom far out. At first it shows the whole map.
    pub fn free(topology: Topology) -> Self {
        Self {
            topology,
            framing: Framing::Free,
            centre: [topology.width as f32 / 2.0, topology.height as f32 / 2.0],
            chosen_zoom: None,
            view: [[0.0; 2], [1.0; 2]],
            display_scale: 1.0,
            first_sight: None,
        }
    }

    /// Makes sure that a point shows at first, even on a screen too narrow for the view that the level asks for.
    pub fn showing(self, first_sight: Option<Point>) -> Self {
        Self { first_sight, ..self }
    }

    /// Starts as close to a point as it can while showing so many pixels across and down.
    pub fn close_to(self, centre: Point, size: Point) -> Self {
        Self { centre: pair(centre), framing: Framing::CloseUp(size), first_sight: None, ..self }
    }

    /// Says between which corners the map shows, and how many dots make a point.
    pub fn place(&mut self, view: [Pair; 2], display_scale: f32) {
        (self.view, self.display_scale) = (view, display_scale);
        self.keep_on_map();
        if let Some(point) = self.first_sight.take().filter(|&point| !self.shows(point)) {
            self.keep_in_view(point);
        }
    }

    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// For a map that has changed its size.
    pub fn set_topology(&mut self, topology: Topology) {
        self.topology = topology;
        self.keep_on_map();
    }

    pub fn view(&self) -> [Pair; 2] {
        self.view
    }

    /// Dots to a map pixel. It is a whole number, unless it is less than 1.
    pub fn zoom(&self) -> f32 {
        let zoom = self.exact_zoom();
        match self.framing {
            Framing::Free if zoom < 1.0 => zoom,
            Framing::Free => zoom.floor(),
            Framing::Game { .. } | Framing::CloseUp(_) => zoom.round(),
        }
    }

    /// Points to a map pixel.
    pub fn pixel_size(&self) -> f32 {
        self.zoom() / self.display_scale
    }

    pub fn shows(&self, point: Point) -> bool {
        let at = self.to_screen(point);
        (0..2).all(|axis| (self.view[0][axis]..=self.view[1][axis]).contains(&at[axis]))
    }

    /// The map pixels that show, in whole or part. They run past the map's edge only where it wraps, or if the camera
    /// is free.
    pub fn visible(&self) -> Rect {
        let [first, last] = self.view.map(|corner| self.pixel_at(corner));
        let span = |first: i32, last: i32, size: i32, wraps: bool| {
            let is_endless = wraps || self.framing == Framing::Free;
            let (first, last) = if is_endless { (first, last) } else { (first.max(0), last.min(size - 1)) };
            (first, (last - first + 1).max(1))
        };
        let (x, width) = span(first.x, last.x, self.topology.width, self.topology.wraps_x);
        let (y, height) = span(first.y, last.y, self.topology.height, self.topology.wraps_y);
        Rect::new(x, y, width, height)
    }

    /// The map pixel at a place on the screen.
    pub fn to_map(&self, position: impl Into<Pair>) -> Point {
        self.topology.wrap(self.pixel_at(position.into()))
    }

    /// The map position at a place on the screen, with its fraction.
    pub fn to_map_exactly(&self, position: impl Into<Pair>) -> Pair {
        let (position, origin) = (position.into(), self.origin());
        from_fn(|axis| (position[axis] * self.display_scale - origin[axis]) / self.zoom())
    }

    /// Where the middle of a map pixel shows. Of a wrapping map's copies, it is the one nearest the view's centre.
    pub fn to_screen(&self, point: Point) -> Pair {
        middle(self.area_to_screen(Rect::new(point.x, point.y, 1, 1)))
    }

    /// The top left and bottom right corners of an area on the screen.
    pub fn area_to_screen(&self, area: Rect) -> [Pair; 2] {
        let centre = Point::new(self.centre[0] as i32, self.centre[1] as i32);
        let offset = self.topology.offset(centre, area.corner());
        self.unwrapped_to_screen(Rect { x: centre.x + offset.x, y: centre.y + offset.y, ..area })
    }

    /// Where [`Camera::visible`] shows.
    pub fn visible_on_screen(&self) -> [Pair; 2] {
        self.unwrapped_to_screen(self.visible())
    }

    pub fn look_at(&mut self, point: Point) {
        self.centre = pair(point);
        self.keep_on_map();
    }

    /// Scrolls as little as it takes to keep a point well inside the view.
    pub fn keep_in_view(&mut self, point: Point) {
        let (at, [first, last], size) = (self.to_screen(point), self.view, self.view_size());
        let inside = |axis: usize| at[axis].max(first[axis] + size[axis] / 5.0).min(last[axis] - size[axis] / 5.0);
        self.scroll([at[0] - inside(0), at[1] - inside(1)]);
    }

    /// Moves the view by some points, and says whether it had room to.
    pub fn scroll(&mut self, points: impl Into<Pair>) -> bool {
        let before = self.centre;
        self.move_centre(points.into());
        self.keep_on_map();
        self.centre != before
    }

    /// Zooms by a factor, as a pinch does, keeping still whatever is at `anchor`.
    pub fn zoom_by(&mut self, factor: f32, anchor: impl Into<Pair>) {
        self.set_zoom(self.chosen_zoom.unwrap_or(self.zoom()) * factor, anchor.into());
    }

    /// Zooms in or out by one noticeable step.
    pub fn step_zoom(&mut self, inwards: bool, anchor: impl Into<Pair>) {
        let zoom = self.zoom();
        let mut steps = FREE_STEPS.into_iter().map(|size| size * self.display_scale);
        let next = match (self.framing, inwards) {
            (Framing::Free, true) => steps.find(|&step| step > 1.01 * self.exact_zoom()).unwrap_or(zoom),
            (Framing::Free, false) => steps.rfind(|&step| step < 0.99 * zoom).unwrap_or(zoom),
            (_, true) => zoom + (zoom / 4.0).floor().max(1.0),
            (_, false) => zoom - (zoom / 5.0).floor().max(1.0),
        };
        self.set_zoom(next, anchor.into());
    }

    /// Zooms about the middle of the view until a map pixel is so many points wide.
    pub fn set_pixel_size(&mut self, points: f32) {
        self.set_zoom(points * self.display_scale, middle(self.view));
    }

    /// Shows the whole map, if it can zoom out so far.
    pub fn fit(&mut self) {
        let [across, down] = self.zooms_showing(self.map_size());
        self.centre = self.map_size().map(|size| size / 2.0);
        self.set_zoom(across.min(down), middle(self.view));
    }

    /// Zooms so that the map leaves no part of the view empty.
    pub fn fill_view(&mut self) {
        let [across, down] = self.zooms_showing(self.map_size());
        self.set_zoom(across.max(down).ceil(), middle(self.view));
    }

    fn set_zoom(&mut self, zoom: f32, anchor: Pair) {
        let from_centre: Pair = from_fn(|axis| anchor[axis] - middle(self.view)[axis]);
        self.move_centre(from_centre);
        self.chosen_zoom = Some(self.limited(zoom));
        self.scroll(from_centre.map(|points| -points));
    }

    fn move_centre(&mut self, points: Pair) {
        self.centre = from_fn(|axis| self.centre[axis] + points[axis] / self.pixel_size());
    }

    fn exact_zoom(&self) -> f32 {
        self.limited(self.chosen_zoom.unwrap_or_else(|| self.first_zoom()))
    }

    /// In a game the least zoom is higher on a dense display, which also bounds the pixels to draw.
    fn limited(&self, zoom: f32) -> f32 {
        let scale = self.display_scale;
        match self.framing {
            Framing::Free => zoom.min(FREE_STEPS[FREE_STEPS.len() - 1] * scale).max(FREE_STEPS[0] / 2.0 * scale),
            _ => zoom.min((LARGEST_PIXEL * scale).round()).max((scale * 0.75).round().max(1.0)),
        }
    }

    /// A game shows the map's whole height, unless lemmings would be too small or the view too narrow.
    fn first_zoom(&self) -> f32 {
        let least = |[across, down]: Pair| across.min(down);
        match self.framing {
            Framing::Free => least(self.zooms_showing(self.map_size())),
            Framing::CloseUp(size) => least(self.zooms_showing(pair(size))).floor(),
            Framing::Game { body_height } => {
                let body = body_height as f32;
                let [across, down] = self.zooms_showing([NARROWEST_VIEW * body, self.topology.height as f32]);
                (down + 0.1).floor().min(across).max(SMALLEST_BODY * self.display_scale / body)
            }
        }
    }

    /// For each axis, the zoom at which so many map pixels just fill the view.
    fn zooms_showing(&self, size: Pair) -> Pair {
        from_fn(|axis| self.view_size()[axis] * self.display_scale / size[axis])
    }

    fn keep_on_map(&mut self) {
        let wraps = [self.topology.wraps_x, self.topology.wraps_y];
        self.centre = from_fn(|axis| {
            let (centre, size) = (self.centre[axis], self.map_size()[axis]);
            let margin =
                if self.framing == Framing::Free { 0.0 } else { self.view_size()[axis] / self.pixel_size() / 2.0 };
            if wraps[axis] {
                centre.rem_euclid(size)
            } else if 2.0 * margin >= size {
                size / 2.0
            } else {
                centre.max(margin).min(size - margin)
            }
        });
    }

    fn map_size(&self) -> Pair {
        [self.topology.width as f32, self.topology.height as f32]
    }

    fn view_size(&self) -> Pair {
        from_fn(|axis| self.view[1][axis] - self.view[0][axis])
    }

    /// The dot at which the map's corner lies.
    fn origin(&self) -> Pair {
        from_fn(|axis| (middle(self.view)[axis] * self.display_scale - self.centre[axis] * self.zoom()).round())
    }

    fn pixel_at(&self, position: Pair) -> Point {
        // A pointer on a dot's corner must not be rounded into the dot before.
        let [x, y] = self.to_map_exactly(position.map(|points| points + 0.01 / self.display_scale));
        Point::new(x.floor() as i32, y.floor() as i32)
    }

    fn unwrapped_to_screen(&self, area: Rect) -> [Pair; 2] {
        let (origin, zoom) = (self.origin(), self.zoom());
        let corners = [area.corner(), area.corner().offset(area.width, area.height)];
        corners.map(|corner| from_fn(|axis| (origin[axis] + pair(corner)[axis] * zoom) / self.display_scale))
    }
}

fn pair(point: Point) -> Pair {
    [point.x as f32, point.y as f32]
}

fn middle([first, last]: [Pair; 2]) -> Pair {
    from_fn(|axis| first[axis].midpoint(last[axis]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAP: Topology = Topology { width: 1600, height: 160, wraps_x: false, wraps_y: false };
    const VIEW: [Pair; 2] = [[0.0, 50.0], [800.0, 450.0]];

    #[test]
    fn a_games_view_stays_on_the_map_and_a_free_one_looks_past_its_edge() {
        for (mut camera, left) in [(Camera::new(MAP, 10, Point::new(800, 80)), 0), (Camera::free(MAP), -200)] {
            camera.place(VIEW, 1.0);
            camera.set_pixel_size(2.0);
            camera.scroll([-10_000.0, 0.0]);
            assert_eq!(camera.visible().x, left);
        }
    }

    #[test]
    fn a_free_camera_fits_a_wide_map_and_steps_in_about_its_anchor() {
        let mut camera = Camera::free(MAP);
        camera.place(VIEW, 1.0);
        assert_eq!(camera.area_to_screen(MAP.bounds()), [[0.0, 210.0], [800.0, 290.0]]);
        for size in [1.0, 2.0, 3.0, 4.0, 6.0] {
            camera.step_zoom(true, [100.0, 250.0]);
            assert_eq!((camera.pixel_size(), camera.to_map_exactly([100.0, 250.0])), (size, [200.0, 80.0]));
        }
        camera.fit();
        assert_eq!((camera.pixel_size(), camera.visible().x), (0.5, 0));
    }
}
