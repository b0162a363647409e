//! What the rules feel: solid pixels, and zones. Both run down each column, and have a margin all round.

use lemmus_engine::{Arrow, Direction, Game, Point, Rect, ZoneKind};

use super::objects::Objects;
use super::reduction::Reduction;

pub const MARGIN: i32 = 32;
/// Lemmings go 64 pixels past the terrain's right edge, and look further still.
const RIGHT_MARGIN: i32 = 96;
const ROWS: i32 = 256;
const CELL: i32 = 4;

const LEFT_ARROWS: u8 = 1;
const RIGHT_ARROWS: u8 = 2;
const STEEL: u8 = 3;
const BLOCKER_CENTRE: u8 = 4;
const PUSH_LEFT: u8 = 5;
const PUSH_RIGHT: u8 = 6;
const EXIT: u8 = 7;
const WATER: u8 = 8;
const FIRE: u8 = 9;
const FIRST_TRAP: u8 = 10;

fn with_margins(reduction: Reduction) -> Rect {
    Rect::new(-MARGIN, -MARGIN, MARGIN + reduction.bounds.width + RIGHT_MARGIN, ROWS)
}

pub fn solid(game: &Game, reduction: Reduction) -> Vec<u8> {
    let is_solid = |x, y| reduction.sources(x, y).any(|at| game.terrain().solid().get(at.x, at.y));
    let byte = |x, top| (0..8).map(|bit| u8::from(is_solid(x, top + bit)) << bit).sum::<u8>();
    let all = with_margins(reduction);
    all.columns().flat_map(|x| all.rows().step_by(8).map(move |top| byte(x, top))).collect()
}

/// What a zone's cells hold, if the game has its kind. A trap's cells go on to say which it is.
pub fn cell_for(kind: ZoneKind) -> Option<u8> {
    Some(match kind {
        ZoneKind::OneWay(Direction::Left) => LEFT_ARROWS,
        ZoneKind::OneWay(Direction::Right) => RIGHT_ARROWS,
        ZoneKind::Steel => STEEL,
        ZoneKind::BlockerCentre => BLOCKER_CENTRE,
        ZoneKind::Push(Direction::Left) => PUSH_LEFT,
        ZoneKind::Push(Direction::Right) => PUSH_RIGHT,
        ZoneKind::Exit | ZoneKind::LockedExit => EXIT,
        ZoneKind::Water => WATER,
        ZoneKind::Fire => FIRE,
        ZoneKind::Trap => FIRST_TRAP,
        _ => return None,
    })
}

pub fn zones(game: &Game, reduction: Reduction, objects: &Objects) -> Vec<u8> {
    let (all, terrain) = (with_margins(reduction), game.terrain());
    let mut cells = vec![0; index(Point::new(all.columns().end - 1, all.rows().end - 1)) + 1];
    // Some rules keep steel and arrows in the terrain's own pixels.
    for Point { x, y } in reduction.bounds.points() {
        let (at, cell) = (Point::new(x * reduction.scale, y * reduction.scale), &mut cells[index(Point::new(x, y))]);
        *cell = (*cell).max(match terrain.arrow(at) {
            _ if terrain.steel().is_some_and(|steel| steel.get(at.x, at.y)) => STEEL,
            Some(Arrow::Left) => LEFT_ARROWS,
            Some(Arrow::Right) => RIGHT_ARROWS,
            _ => 0,
        });
    }
    for zone in game.zones() {
        let (Some(value), area) = (cell_for(zone.kind), reduction.zone(zone.area).intersection(all)) else { continue };
        if area.is_empty() {
            continue;
        }
        let touched = |pixels: std::ops::Range<i32>| (pixels.start & !(CELL - 1)..pixels.end).step_by(CELL as usize);
        for (x, y) in touched(area.columns()).flat_map(|x| touched(area.rows()).map(move |y| (x, y))) {
            let trap = || objects.trap_at(Rect::new(x, y, CELL, CELL)).map_or(FIRE, |number| FIRST_TRAP + number);
            cells[index(Point::new(x, y))] = if value == FIRST_TRAP { trap() } else { value };
        }
    }
    cells
}

/// The nine cells round a blocker, column by column, but for any that are part of a field.
pub fn under_field(zones: &[u8], feet: Point) -> [u8; 9] {
    std::array::from_fn(|cell| {
        let value = zones[index(feet.offset(cell as i32 / 3 * CELL - 4, cell as i32 % 3 * CELL - 6))];
        if (BLOCKER_CENTRE..=PUSH_RIGHT).contains(&value) { 0 } else { value }
    })
}

fn index(at: Point) -> usize {
    ((at.x + MARGIN) / CELL * (ROWS / CELL) + (at.y + MARGIN) / CELL) as usize
}
