//! Finding each gadget its counterpart, and placing that so that it acts where the original did.

use std::cell::RefCell;
use std::collections::HashMap;

use lemmus_engine::{Point, Rect};
use lemmus_library::DocumentFormat;
use lemmus_library::document::{Document, PlacedTile, Stack, Subject, TileEntry, TileLook, TileRole, Value, keys};

use crate::likeness::ShelfIndex;
use crate::losses::Losses;
use crate::original::{Mapping, Original};
use crate::settings;

/// So many tiles at most are set side by side to cover one area.
const MOST_REPEATS: i32 = 64;

pub struct GadgetCarrier<'a> {
    pub original: &'a Original<'a>,
    pub format: &'a dyn DocumentFormat,
    /// Those that the new level can use, the likeliest first.
    pub shelves: Vec<&'a ShelfIndex>,
    pub mapping: Mapping,
    /// How far the floor is below one who stands on it, under the new rules.
    pub floor_below: i32,
    /// Whether the terrain has been laid from tiles that are like the original's, as the scenery may then be.
    pub has_twins: bool,
    pub candidates: RefCell<HashMap<String, Vec<(TileEntry, TileLook)>>>,
}

impl GadgetCarrier<'_> {
    pub fn has(&self, document: &Document, role: TileRole) -> bool {
        !self.candidates(document, role).is_empty()
    }

    pub fn carry(&self, stack: Stack, index: usize, document: &mut Document, losses: &mut Losses) {
        let (old, tile) = (&self.original.document, &self.original.document[stack][index]);
        let Ok(look) = self.original.format.look(old, stack, tile) else { return };
        let (name, title) = (look.role.name(), self.format.title());
        if look.role == TileRole::Scenery {
            return self.carry_scenery(tile, &look, document, losses);
        }
        let feet = (look.role == TileRole::Lemming).then_some(Rect::new(tile.at.x, tile.at.y, 1, 1));
        let Some(wanted) = look.trigger_at(tile.at).or(feet) else { return };
        let wanted = self.mapping.area(wanted);
        let Some((entry, found)) = self.nearest(document, &look, wanted) else {
            return losses.add(format!("There is no {name} in {title}."));
        };
        let mut new = entry.tile.clone();
        if matches!(look.role, TileRole::Hatch | TileRole::Lemming | TileRole::Splitter) && tile.facing.mirrored {
            new.facing.mirrored = found.freedom.mirrors;
            if !found.freedom.mirrors {
                losses.add(format!("A {name} cannot face left in {title}."));
            }
        }
        let placed = match look.role {
            TileRole::Hatch | TileRole::Lemming | TileRole::Receiver => {
                vec![at_point(new, &found, self.point(&look, wanted))]
            }
            role if fills_area(role) => covering(new, &found, wanted),
            TileRole::Flinger if found.freedom.sizes[0].is_some() => covering(new, &found, wanted),
            _ => vec![self.standing(new, &found, wanted)],
        };
        let mut old_settings = settings::of(self.original, Subject::Tile(stack, index));
        old_settings.retain(|it| it.property.key != keys::TRIGGER && *look.traits.get(it.property.key) == Value::Unset);
        for new in placed {
            let (at, subject) = (new.at, Subject::Tile(entry.stack, document[entry.stack].len()));
            document[entry.stack].push(new);
            settings::carry(&old_settings, &format!("The {name}'s"), (self.format, document, subject), losses);
            let exact = Value::Area(wanted.offset(-at.x, -at.y));
            for property in self.format.properties(document, subject) {
                let tile = document[entry.stack].last().expect("it has just been added");
                let acts_there =
                    || self.format.look(document, entry.stack, tile).is_ok_and(|it| it.trigger_at(at) == Some(wanted));
                let value =
                    if property.key == keys::TRIGGER && !acts_there() { &exact } else { look.traits.get(property.key) };
                if *value != Value::Unset {
                    self.format.set(document, subject, &property, value);
                }
            }
            let tile = document[entry.stack].last().expect("it has just been added");
            let differs =
                |(key, value): (&str, &Value)| tile.values.get(key) != value && found.traits.get(key) != value;
            if look.traits.iter().any(differs) {
                losses.add(format!("A {name} has another timing or strength."));
            }
        }
    }

    fn carry_scenery(&self, tile: &PlacedTile, look: &TileLook, document: &mut Document, losses: &mut Losses) {
        let twin = self.shelves.first().filter(|_| self.has_twins).and_then(|shelf| shelf.twin(Stack::Gadgets, look));
        let is_scenery =
            |twin: &PlacedTile| self.format.look(document, Stack::Gadgets, twin).is_ok_and(|it| it.role == look.role);
        match twin.filter(is_scenery) {
            Some(twin) => document[Stack::Gadgets]
                .push(PlacedTile { at: self.mapping.point(twin.at.offset(tile.at.x, tile.at.y)), ..twin }),
            None => losses.add("An object that is only scenery is left out."),
        }
    }

    /// Those of the first shelf that has any; or for what must fit an area, and is not on the terrain's shelf, all.
    fn candidates(&self, document: &Document, role: TileRole) -> Vec<(TileEntry, TileLook)> {
        let with_look =
            |entry: &TileEntry| Some((entry.clone(), self.format.look(document, entry.stack, &entry.tile).ok()?));
        let on = |shelf: &&ShelfIndex| -> Vec<_> {
            shelf.entries().iter().filter(|it| it.role == role).filter_map(with_look).collect()
        };
        let find = || {
            let has_own = self.has_twins && self.shelves.first().is_some_and(|main| !on(main).is_empty());
            let shelves = if fills_area(role) && !has_own { usize::MAX } else { 1 };
            self.shelves.iter().map(on).filter(|found| !found.is_empty()).take(shelves).flatten().collect()
        };
        self.candidates.borrow_mut().entry(format!("{role:?}")).or_insert_with(find).clone()
    }

    fn nearest(&self, document: &Document, look: &TileLook, wanted: Rect) -> Option<(TileEntry, TileLook)> {
        let distance = |(entry, found): &(TileEntry, TileLook)| {
            let is_busy = |look: &TileLook| look.traits.number(keys::BUSY).is_some();
            let gap = |key| found.traits.number(key).unwrap_or(0).abs_diff(look.traits.number(key).unwrap_or(0));
            let trigger = found.trigger.unwrap_or_default();
            let excess = |axis: usize, own: i32, wanted: i32| {
                if found.freedom.sizes[axis].is_some() { 0 } else { (own - wanted).max(0) }
            };
            let misfit = fills_area(look.role).then(|| {
                let tiles = covering(entry.tile.clone(), found, wanted).len() as i32;
                tiles + excess(0, trigger.width, wanted.width) + excess(1, trigger.height, wanted.height) / 4
            });
            let size_gap = trigger.width.abs_diff(wanted.width) + trigger.height.abs_diff(wanted.height);
            let speed_gap = gap(keys::SPEED_X) + gap(keys::SPEED_Y);
            (is_busy(found) != is_busy(look), speed_gap, misfit, gap(keys::BUSY), size_gap)
        };
        self.candidates(document, look.role).into_iter().min_by_key(distance)
    }

    /// A lemming keeps its feet on the floor, though the new rules measure from elsewhere.
    fn point(&self, look: &TileLook, wanted: Rect) -> Point {
        let old = self.mapping.length(self.original.start.profile().floor_below);
        wanted.corner().offset(0, if look.role == TileRole::Lemming { old - self.floor_below } else { 0 })
    }

    /// On the floor that the original stood on, and low enough for a walker to reach.
    fn standing(&self, tile: PlacedTile, look: &TileLook, wanted: Rect) -> PlacedTile {
        let (trigger, middle) = (look.trigger.unwrap_or_default(), wanted.centre());
        let is_solid = |y| {
            let at = self.mapping.back(Point::new(middle.x, y));
            self.original.start.terrain().solid().get(at.x, at.y)
        };
        let reach = self.mapping.length(self.original.start.profile().floor_below);
        let floor = (wanted.y..wanted.rows().end + reach).rfind(|&y| is_solid(y) && !is_solid(y - 1));
        let mut at =
            Point::new(snapped(middle.x - trigger.centre().x, look.freedom.step.x), middle.y - trigger.centre().y);
        if let Some(floor) = floor {
            let (feet, resting) = (floor - self.floor_below, floor - look.bounds(Point::default()).rows().end);
            let is_reached =
                |y: &i32| look.trigger_at(Point::new(at.x, *y)).is_some_and(|it| it.rows().contains(&feet));
            at.y = (0..64).flat_map(|by| [resting + by, resting - by]).find(is_reached).unwrap_or(at.y);
        }
        PlacedTile { at, ..tile }
    }
}

fn fills_area(role: TileRole) -> bool {
    use TileRole::*;
    matches!(role, Water | Fire | Arrows(_) | SteelArea | Updraft | SplatPad | AntiSplatPad | ForceField(_) | Other)
}

fn at_point(tile: PlacedTile, look: &TileLook, wanted: Point) -> PlacedTile {
    let own = look.trigger.unwrap_or_default();
    PlacedTile { at: wanted.offset(-own.x, -own.y), ..tile }
}

/// One that is stretched over the area, or as many side by side as it takes.
fn covering(mut tile: PlacedTile, look: &TileLook, wanted: Rect) -> Vec<PlacedTile> {
    let own = look.trigger.unwrap_or_default();
    let (sides, steps) =
        ([(wanted.width, own.width), (wanted.height, own.height)], [look.freedom.step.x, look.freedom.step.y]);
    let natural = [look.picture.width(), look.picture.height()];
    let starts = [0, 1].map(|axis| {
        let ((wanted, own), start) = (sides[axis], [wanted.x - own.x, wanted.y - own.y][axis]);
        if let Some(sizes) = &look.freedom.sizes[axis] {
            let size = if tile.size[axis] > 0 { tile.size[axis] } else { natural[axis] };
            tile.size[axis] = (size + wanted - own).clamp(*sizes.start(), *sizes.end());
            return vec![start];
        }
        // What falls into a pool never reaches a second row.
        let count = if axis == 1 && look.role == TileRole::Water { 1 } else { (wanted + own - 1) / own.max(1) };
        // The last overlaps the one before it, and so ends where the area does.
        let offset = |place: i32| (place * own).min((wanted - own).max(0));
        (0..count.clamp(1, MOST_REPEATS)).map(|place| snapped(start + offset(place), steps[axis])).collect()
    });
    let [columns, rows] = &starts;
    let places = rows.iter().flat_map(|&y| columns.iter().map(move |&x| Point::new(x, y)));
    places.map(|at| PlacedTile { at, ..tile.clone() }).collect()
}

fn snapped(at: i32, step: i32) -> i32 {
    (at + step / 2).div_euclid(step) * step
}
