//! Where a tile comes to lie: on the grid, against its neighbours, or on a floor.

use lemmus_engine::{Game, Point};
use lemmus_library::document::{PlacedTile, TileRole};
use lemmus_render::Camera;

use crate::alignment::{nearest_multiple, pull_of_edges};
use crate::edited::EditedLevel;
use crate::handle::fitted_size;
use crate::item::Item;
use crate::looks::Appearance;
use crate::loose::LooseItems;
use crate::pointer::CanvasPointer;
use crate::tools::Toolbox;

/// The most copies of a tile that one drag lays along each axis.
const MOST_IN_A_ROW: i32 = 64;

/// All that draws a tile away from the very place that the pointer gives it.
pub struct Pulls<'a> {
    pub edited: &'a EditedLevel,
    pub toolbox: &'a Toolbox,
    pub camera: &'a Camera,
    pub start: Option<&'a Game>,
    pub pointer: &'a CanvasPointer,
}

impl Pulls<'_> {
    /// The position of a tile that is held at `exactly`, which the grid makes `on_grid`. `carried` are the items that
    /// move with it, in order.
    pub fn settled(&self, tile: &Appearance, exactly: [f32; 2], on_grid: Point, carried: &[Item]) -> Point {
        if self.pointer.is_free {
            return on_grid;
        }
        if let Some(start) = self.start.filter(|_| tile.stands() && carried.len() <= 1) {
            let foot = tile.grip(start.profile().floor_below);
            let middle = tile.look.trigger.map_or(foot.x, |trigger| trigger.x + (trigger.width - 1) / 2);
            let Some(floor) = floor_near(start, on_grid.offset(middle, foot.y)) else { return on_grid };
            // Where the rules round a trigger's place, the tile may have to sink a little to reach a walker.
            let walker = floor - start.profile().floor_below;
            let mut places = (0..tile.look.trigger_grid).map(|sunk| Point::new(on_grid.x, floor - foot.y + sunk));
            let acts = |&at: &Point| tile.look.trigger_at(at).is_none_or(|trigger| trigger.rows().contains(&walker));
            return places.find(acts).unwrap_or(Point::new(on_grid.x, floor - foot.y));
        }
        if !self.toolbox.is_magnetic || !tile.is_area() {
            return on_grid;
        }
        let at = Point::new(exactly[0].round() as i32, exactly[1].round() as i32);
        let figures = self.edited.figures();
        let (bounds, reach) = (tile.look.bounds(at), (self.pointer.reach() / self.camera.pixel_size()) as i32);
        let others =
            figures.near(bounds.grown(reach + 1)).filter(|figure| carried.binary_search(&figure.item).is_err());
        let others = others.filter(|figure| figure.appearance.as_deref().is_some_and(Appearance::is_area));
        let others = others.map(|figure| figure.bounds).chain([figures.level.bounds()]);
        let [across, down] = pull_of_edges(bounds, others, reach);
        Point::new(across.map_or(on_grid.x, |by| at.x + by), down.map_or(on_grid.y, |by| at.y + by))
    }
}

/// What the tile that is in hand makes at a place in the level, or between two. A drag stretches an area, or lays
/// copies of it side by side, and carries any other tile along. `laid` are the items that the drag has made so far.
pub fn fill_with_tile(from: [f32; 2], to: Option<[f32; 2]>, pulls: &Pulls, laid: &[Item]) -> LooseItems {
    let Pulls { edited, toolbox, pointer, start, .. } = *pulls;
    let Some(entry) = toolbox.tile_in_hand() else { return LooseItems::default() };
    let appearance = edited.format().appearance(edited.level(), entry.stack, &entry.tile);
    let (from, to) = if appearance.is_area() { (from, to) } else { (to.unwrap_or(from), None) };
    let (look, grip) = (&appearance.look, appearance.grip(start.map_or(0, |start| start.profile().floor_below)));
    let exactly = [from[0] - grip.x as f32, from[1] - grip.y as f32];
    let first = pulls.settled(&appearance, exactly, toolbox.snapped(exactly, pointer), laid);

    let pair = |at: Point| [at.x, at.y];
    let mut size = entry.tile.size;
    let [columns, rows] = [0, 1].map(|axis| {
        let step = pair(look.freedom.step)[axis];
        let on_step = |at| nearest_multiple(at, step);
        let (first, pitch) = (on_step(pair(first)[axis]), appearance.pitch(axis));
        let Some(to) = to else { return vec![first] };
        let [one, other] = [from, to].map(|end| pair(toolbox.snapped(end, pointer))[axis]);
        // A tile of terrain that is dragged along a floor keeps its height.
        let is_box = !matches!(look.role, TileRole::Earth | TileRole::Steel) || (one - other).abs() > pitch / 2;
        if let Some(fitted) = fitted_size(look, axis, (one - other).abs()).filter(|_| is_box && one != other) {
            size[axis] = fitted;
            return vec![on_step(one.min(other))];
        }
        let more =
            (((to[axis] - from[axis]) / pitch as f32).round() as i32).clamp(1 - MOST_IN_A_ROW, MOST_IN_A_ROW - 1);
        (0..=more.abs()).map(|count| on_step(first + count * more.signum() * pitch)).collect()
    });
    let places = rows.iter().flat_map(|&y| columns.iter().map(move |&x| Point::new(x, y)));
    let tiles = places.map(|at| (entry.stack, PlacedTile { at, size, ..entry.tile.clone() })).collect();
    LooseItems { tiles, ..LooseItems::default() }
}

/// The row of the floor that is nearest to a point in its column, if one is near.
fn floor_near(start: &Game, at: Point) -> Option<i32> {
    let (solid, reach) = (start.terrain().solid(), start.profile().body_height * 3 / 2);
    let is_floor = |&y: &i32| solid.get(at.x, y) && !solid.get(at.x, y - 1);
    (at.y - reach..=at.y + reach).filter(is_floor).min_by_key(|y| (y - at.y).abs())
}
