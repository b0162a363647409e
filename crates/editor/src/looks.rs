//! How tiles look, asked of their format once.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use lemmus_engine::Point;
use lemmus_library::DocumentFormat;
use lemmus_library::document::{Document, PlacedTile, Stack, TileLook, TileRole, Values};
use lemmus_render::Picture;
use lemmus_render::colour::{rgb, with_alpha};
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

    fn missing(tile: &PlacedTile, cause: String) -> Self {
        let [width, height] = tile.size.map(|size| if size > 0 { size.min(16 * MISSING_SIDE) } else { MISSING_SIDE });
        let picture = Picture::filled(width, height, with_alpha(rgb(0xFF00FF), 128));
        Self { look: TileLook::new(picture, TileRole::Other), lack: Some(cause) }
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
                    Ok(look) => Appearance { look, lack: None },
                    Err(error) => Appearance::missing(tile, error.to_string()),
                };
                self.pixels.update(|pixels| pixels + appearance.look.picture.pixels().len());
                Rc::new(appearance)
            };
            let key = (stack, PlacedTile { at: Point::default(), kept: Values::default(), ..tile.clone() });
            self.known.borrow_mut().entry(key).or_insert_with(ask).clone()
        }
    }
}
