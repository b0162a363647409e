//! Where each item of a level lies, worked out once for each version of it.

use std::rc::Rc;

use lemmus_engine::{Point, Rect, Topology};
use lemmus_library::document::limits::ROUGH;
use lemmus_library::document::{Document, Laying, Mode, Shape, Stack, covers};
use lemmus_render::colour::is_clear;

use crate::format::EditorFormat;
use crate::item::Item;
use crate::looks::Appearance;

pub struct Figures {
    pub level: Rc<Document>,
    /// In the order of their items.
    pub all: Vec<ItemFigure>,
}

pub struct ItemFigure {
    pub item: Item,
    pub bounds: Rect,
    /// That of a tile.
    pub appearance: Option<Rc<Appearance>>,
}

impl Figures {
    pub fn new(level: &Rc<Document>, format: &EditorFormat) -> Self {
        let appearance_of = format.appearances(level);
        let figure = |item| match item {
            Item::Piece(_) => ItemFigure { item, bounds: item.bounds(level, format), appearance: None },
            Item::Tile(stack, index) => {
                let tile = &level[stack][index];
                let appearance = appearance_of(stack, tile);
                ItemFigure { item, bounds: appearance.look.bounds(tile.at), appearance: Some(appearance) }
            }
        };
        Self { level: level.clone(), all: Item::all(level).map(figure).collect() }
    }

    pub fn of(&self, item: Item) -> Option<&ItemFigure> {
        self.all.binary_search_by_key(&item, |figure| figure.item).ok().map(|index| &self.all[index])
    }

    pub fn tiles(&self) -> impl Iterator<Item = (&ItemFigure, &Appearance)> {
        self.all.iter().filter_map(|figure| Some((figure, figure.appearance.as_deref()?)))
    }

    /// Those that may touch an area. It is quick, and leaves out only what cannot wrap round to there.
    pub fn near(&self, area: Rect) -> impl DoubleEndedIterator<Item = &ItemFigure> {
        let Topology { wraps_x, wraps_y, .. } = self.level.topology();
        self.all.iter().filter(move |ItemFigure { bounds, .. }| {
            (wraps_x || bounds.x < area.x + area.width && area.x < bounds.x + bounds.width)
                && (wraps_y || bounds.y < area.y + area.height && area.y < bounds.y + bounds.height)
        })
    }

    /// All that is at a pixel, the likeliest to be meant first. Thin things may be missed by `slack` pixels.
    pub fn at(&self, at: Point, slack: i32) -> Vec<Item> {
        let map = self.level.topology();
        let rank = |figure: &ItemFigure| {
            let reach = match figure.item {
                Item::Piece(index) => slack + self.level.terrain[index].rough,
                Item::Tile(..) => slack,
            };
            let mut places = places_on(map, figure.bounds).filter(|place| place.grown(reach).contains(at));
            let within = |place: Rect| at.offset(figure.bounds.x - place.x, figure.bounds.y - place.y);
            places.find_map(|place| self.rank(figure, within(place), slack))
        };
        let near = self.near(Rect::new(at.x, at.y, 1, 1).grown(slack + ROUGH));
        let mut found: Vec<_> = near.rev().filter_map(|it| Some((rank(it)?, it.item))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, item)| item).collect()
    }

    /// The lower, the likelier. `None` if the pixel misses it.
    fn rank(&self, ItemFigure { item, bounds, appearance }: &ItemFigure, at: Point, slack: i32) -> Option<u8> {
        let near = [(0, 0), (slack, 0), (-slack, 0), (0, slack), (0, -slack)].map(|(dx, dy)| at.offset(dx, dy));
        let is_thin = bounds.width.min(bounds.height) <= 2 * slack;
        match (*item, appearance) {
            (Item::Tile(stack, _), Some(appearance)) => {
                let (picture, is_behind) = (&appearance.look.picture, appearance.look.laying == Laying::Behind);
                let shows = |at: &Point| !is_clear(picture.get(at.x - bounds.x, at.y - bounds.y));
                match stack {
                    Stack::Terrain if shows(&at) => Some(if is_behind { 3 } else { 2 }),
                    Stack::Terrain => near.iter().any(shows).then_some(5),
                    _ if appearance.is_area() => {
                        (is_thin || bounds.contains(at)).then_some(if is_behind { 4 } else { 1 })
                    }
                    _ if shows(&at) || is_thin || stack == Stack::Lemmings => Some(0),
                    _ => Some(4),
                }
            }
            (Item::Piece(index), _) => {
                let piece = &self.level.terrain[index];
                let tried = if is_thin || matches!(piece.shape, Shape::Line { .. }) { &near[..] } else { &near[..1] };
                tried.iter().any(|&at| covers(piece, at)).then_some(if piece.mode == Mode::Behind { 3 } else { 2 })
            }
            (Item::Tile(..), None) => None,
        }
    }
}

/// An area, and its copies on a map that wraps.
pub fn places_on(map: Topology, area: Rect) -> impl Iterator<Item = Rect> {
    let turns = |start: i32, size: i32, period: i32, wraps: bool| {
        if !wraps || period <= 0 {
            return 0..=0;
        }
        start.div_euclid(period).min(0)..=(start + size - 1).div_euclid(period).max(0)
    };
    let across = turns(area.x, area.width, map.width, map.wraps_x);
    let down = turns(area.y, area.height, map.height, map.wraps_y);
    let places = down.flat_map(move |y| across.clone().map(move |x| area.offset(-x * map.width, -y * map.height)));
    places.filter(move |place| *place == area || !place.intersection(map.bounds()).is_empty())
}
