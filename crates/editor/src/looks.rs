//! How tiles look, asked of their format once.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use lemmus_engine::Point;
use lemmus_library::DocumentFormat;
use lemmus_library::document::{Document, PlacedTile, Stack, TileLook, TileRole};
use lemmus_render::Picture;
use lemmus_render::colour::{is_clear, rgb, with_alpha};
use rustc_hash::FxHashMap;

/// Stretching a tile makes a picture of each size that it goes through, so all are forgotten past this.
const MOST_PIXELS: usize = 32 << 20;
const MISSING_SIDE: i32 = 16;

#[derive(Debug)]
pub struct Appearance {
    /// For a tile that is missing, a box that stands for it.
    pub look: TileLook,
    /// Why it is missing, if it is.
    pub lack: Option<String>,
}

impl Appearance {
    /// Whether it belongs on a floor.
    pub fn stands(&self) -> bool {
        use TileRole::*;
        matches!(self.look.role, Lemming | Exit | LockedExit | Button | Trap | OneShotTrap | Teleporter | Receiver)
    }

    /// Whether it is a stretch of something, such as water, and not one thing.
    pub fn is_area(&self) -> bool {
        use TileRole::*;
        let stretches = self.look.freedom.sizes.iter().any(Option::is_some);
        matches!(self.look.role, Earth | Steel | SteelArea | Water | Fire | Arrows(_) | Updraft)
            || stretches && !self.stands() && self.look.role != Hatch
    }

    /// From its position to the point by which it is held: the floor under what stands, a hatch's mouth, or else its
    /// middle. A lemming stands `floor_below` above its floor.
    pub fn grip(&self, floor_below: i32) -> Point {
        let bounds = self.look.bounds(Point::default());
        let trigger = self.look.trigger.filter(|trigger| !trigger.is_empty());
        let y = match trigger {
            Some(trigger) if self.stands() => {
                (bounds.rows().end - floor_below).clamp(trigger.y, trigger.rows().end - 1) + floor_below
            }
            Some(mouth) if self.look.role == TileRole::Hatch => return mouth.corner(),
            None if self.look.role == TileRole::Lemming => return Point::new(0, floor_below),
            _ => bounds.centre().y,
        };
        Point::new(bounds.centre().x, y)
    }

    /// How far apart its copies lie in a row (for axis 0) or a column. Rocks and clumps must overlap to leave no hole.
    pub fn pitch(&self, axis: usize) -> i32 {
        let picture = &self.look.picture;
        let [length, breadth] =
            if axis == 0 { [picture.width(), picture.height()] } else { [picture.height(), picture.width()] };
        let shows =
            |along, across| !is_clear(if axis == 0 { picture.get(along, across) } else { picture.get(across, along) });
        let joined = (0..breadth).filter(|&across| shows(0, across) && shows(length - 1, across)).count() as i32;
        let is_ragged = self.look.role == TileRole::Earth && 3 * joined < breadth;
        (if is_ragged { length * 2 / 3 } else { length }).max(1)
    }

    fn missing(tile: &PlacedTile, cause: String) -> Self {
        let [width, height] = tile.size.map(|size| if size > 0 { size.min(16 * MISSING_SIDE) } else { MISSING_SIDE });
        let picture = Picture::filled(width, height, with_alpha(rgb(0xFF00FF), 128));
        Self { look: TileLook::new(picture, TileRole::Other), lack: Some(cause) }
    }
}

/// Without the clear margins of its picture, which would leave gaps between tiles that are laid edge to edge.
fn trimmed(look: TileLook) -> TileLook {
    let (picture, stretches) = (&look.picture, look.freedom.sizes.iter().any(Option::is_some));
    match picture.bounds_where(|pixel| !is_clear(pixel)) {
        Some(area) if area != picture.bounds() && !stretches => {
            TileLook { picture: picture.cropped(area).into(), offset: look.offset.offset(area.x, area.y), ..look }
        }
        _ => look,
    }
}

#[derive(Debug, Default)]
pub struct Looks {
    key: RefCell<String>,
    /// By tiles that are at 0, 0.
    known: RefCell<FxHashMap<(Stack, PlacedTile), Rc<Appearance>>>,
    pixels: Cell<usize>,
}

impl Looks {
    /// Gives the appearance of any tile in a level.
    pub fn of(&self, format: &dyn DocumentFormat, level: &Document) -> impl Fn(Stack, &PlacedTile) -> Rc<Appearance> {
        let key = format.looks_key(level);
        if *self.key.borrow() != key || self.pixels.get() > MOST_PIXELS {
            self.key.replace(key);
            self.known.take();
            self.pixels.take();
        }
        move |stack, tile| {
            let ask = || {
                let appearance = match format.look(level, stack, tile) {
                    Ok(look) if stack == Stack::Terrain => Appearance { look: trimmed(look), lack: None },
                    Ok(look) => Appearance { look, lack: None },
                    Err(error) => Appearance::missing(tile, error.to_string()),
                };
                self.pixels.update(|pixels| pixels + appearance.look.picture.pixels().len());
                Rc::new(appearance)
            };
            self.known.borrow_mut().entry((stack, tile.unplaced())).or_insert_with(ask).clone()
        }
    }
}
