//! Hatches, exits, water and traps as they are drawn. Each follows a film: a chain of bitmaps.

use std::collections::HashMap;

use lemmus_engine::{Frame, Point, Rect};
use lemmus_render::art::{Layer, Motion, ObjectArt};
use lemmus_render::{Art, Picture};

use super::bitmaps::{Bitmaps, Pixels};
use super::reduction::Reduction;
use crate::colour;

pub const MAX_OBJECTS: usize = 64;
pub const FILMS: u16 = 0xEF00;
const LINK_BYTES: usize = 4;
/// The room before the lemmings' corners, less a link for each object that has to stand still.
const MAX_LINKS: usize = 704 - MAX_OBJECTS;
/// About a second of loading.
const MAX_MOVING_BYTES: usize = 80_000;
/// With the terrain and the backdrop, well within the video processor's 4 MB.
const MAX_BYTES: usize = 1 << 20;
/// By this frame every hatch has opened.
const STILL_FRAME: Frame = 100;

struct ShownObject {
    area: Rect,
    is_behind: bool,
    is_trap: bool,
    film: u16,
    sprung_film: u16,
    rests_for: u8,
}

/// What shows in each frame, and the frame that follows the last.
#[derive(Clone, PartialEq, Eq, Hash)]
struct BitmapChain {
    bitmaps: Vec<u16>,
    again_from: usize,
    /// A trap's other bitmaps, after which it starts again.
    sprung: Vec<u16>,
}

#[derive(Default)]
pub struct Objects {
    /// Those behind the terrain come first.
    all: Vec<ShownObject>,
    pub films: Vec<u8>,
    addresses: HashMap<BitmapChain, u16>,
    pub unseen: usize,
    pub stilled: usize,
}

impl Objects {
    pub fn new(art: &Art, reduction: Reduction, rests_in_full: bool, bitmaps: &mut Bitmaps) -> Self {
        let is_drawn = |object: &&ObjectArt| matches!(object.layer, Layer::BehindTerrain | Layer::InFront);
        let mut drawn: Vec<_> = art.objects.iter().filter(is_drawn).enumerate().collect();
        let mut objects = Self { unseen: drawn.len().saturating_sub(MAX_OBJECTS), ..Self::default() };
        drawn.sort_by_key(|(_, object)| object.gadget().is_none());
        drawn.truncate(MAX_OBJECTS);
        drawn.sort_by_key(|&(order, object)| (object.layer != Layer::BehindTerrain, order));
        for (_, object) in drawn {
            let area = reduction.area(object.area);
            let film = objects.film_of(object, reduction, bitmaps);
            let (address, idle) = (objects.address_of(&film), film.bitmaps.len());
            objects.all.push(ShownObject {
                area,
                is_behind: object.layer == Layer::BehindTerrain,
                is_trap: object.gadget().is_some(),
                film: address,
                sprung_film: if film.sprung.is_empty() { address } else { address + (idle * LINK_BYTES) as u16 },
                rests_for: (unwound(object).1.len().clamp(1, 255) as u8 - u8::from(!rests_in_full)).max(1),
            });
        }
        objects
    }

    fn film_of(&mut self, object: &ObjectArt, reduction: Reduction, bitmaps: &mut Bitmaps) -> BitmapChain {
        let shown = reduction.area(object.area).intersection(reduction.bounds);
        let pixels = |picture: Option<&Picture>| match picture {
            Some(picture) => Pixels::of(shown, |x, y| {
                let (x, y) = (x * reduction.scale - object.area.x, y * reduction.scale - object.area.y);
                colour::nearest(picture.repeated(x.max(0), y.max(0)))
            }),
            None => Pixels::of(Rect::default(), |_, _| 0),
        };
        let (motion, order) = unwound(object);
        let count = order.len().max(1);
        let (frames, again_from, sprung) = match *motion {
            Motion::Looping { pace } => (count * pace.max(1) as usize, 0, &[][..]),
            Motion::Once { start } => (start as usize + count, start as usize + count - 1, &[][..]),
            Motion::Triggered { idle, .. } => (idle.max(1), 0, order.get(idle..).unwrap_or_default()),
            _ => (count, 0, &[][..]),
        };
        let mut new_pictures =
            object.pictures.iter().map(|picture| pixels(Some(picture))).filter(|it| !bitmaps.has(it));
        let mut bytes = bitmaps.shared_bytes();
        let is_too_much = new_pictures.any(|pixels| {
            bytes += pixels.bytes.len();
            bytes > MAX_MOVING_BYTES
        });
        if is_too_much || self.films.len() / LINK_BYTES + frames + sprung.len() > MAX_LINKS {
            let still = pixels(object.picture(STILL_FRAME, None));
            let fits = bitmaps.has(&still) || bitmaps.shared_bytes() + still.bytes.len() <= MAX_BYTES;
            self.stilled += usize::from(fits && count > 1);
            self.unseen += usize::from(!fits);
            let bitmaps = vec![bitmaps.share(&if fits { still } else { pixels(None) })];
            return BitmapChain { bitmaps, again_from: 0, sprung: Vec::new() };
        }
        let shown = (0..frames).map(|frame| bitmaps.share(&pixels(object.picture(frame as Frame, None)))).collect();
        let sprung = sprung.iter().map(|&number| bitmaps.share(&pixels(object.pictures.get(number)))).collect();
        BitmapChain { bitmaps: shown, again_from, sprung }
    }

    fn address_of(&mut self, film: &BitmapChain) -> u16 {
        *self.addresses.entry(film.clone()).or_insert_with(|| {
            let start = FILMS + self.films.len() as u16;
            let (idle, all) = (film.bitmaps.len(), film.bitmaps.len() + film.sprung.len());
            for (following, bitmap) in (1..).zip(film.bitmaps.iter().chain(&film.sprung)) {
                let next = if following == idle || following == all { film.again_from } else { following };
                self.films.extend([*bitmap, start + (next * LINK_BYTES) as u16].map(u16::to_le_bytes).concat());
            }
            start
        })
    }

    pub fn count(&self) -> u8 {
        self.all.len() as u8
    }

    pub fn count_behind(&self) -> u8 {
        self.all.iter().filter(|object| object.is_behind).count() as u8
    }

    /// The number of the object to which a trap's cell belongs. The rules do not say, so it is the nearest.
    pub fn trap_at(&self, cell: Rect) -> Option<u8> {
        let nearness = |(_, object): &(u8, &ShownObject)| {
            let (Point { x, y }, centre) = (cell.centre(), object.area.centre());
            (object.area.intersection(cell).is_empty(), !object.is_trap, (x - centre.x).abs() + (y - centre.y).abs())
        };
        (0..).zip(&self.all).min_by_key(nearness).map(|(number, _)| number)
    }

    /// Whether the pictures of two traps touch one area.
    pub fn has_two_traps_at(&self, area: Rect) -> bool {
        self.all.iter().filter(|object| object.is_trap && !object.area.intersection(area).is_empty()).count() > 1
    }

    pub fn records(&self) -> Vec<u8> {
        let record = |object: &ShownObject| {
            let [x, film, sprung] =
                [object.area.x.max(0) as u16, object.film, object.sprung_film].map(u16::to_le_bytes);
            [&x[..], &[object.area.y.max(0) as u8], &film, &sprung, &[0, object.rests_for]].concat()
        };
        self.all.iter().flat_map(record).collect()
    }
}

/// An object's motion, and the numbers of the pictures that it goes through. A trap rests for as many frames.
fn unwound(object: &ObjectArt) -> (&Motion, Vec<usize>) {
    match &object.motion {
        Motion::Reordered { motion, order } => (motion, order.iter().map(|&number| number.into()).collect()),
        motion => (motion, (0..object.pictures.len()).collect()),
    }
}
