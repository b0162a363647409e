//! The commands that make bitmaps in the video processor.

use std::collections::HashMap;

use lemmus_engine::{Game, Point, Rect};
use lemmus_render::art::{Backdrop, Layer};
use lemmus_render::colour::{BLACK, over};
use lemmus_render::{Art, Picture};

use super::reduction::Reduction;
use crate::colour;

const BACKDROP: u16 = 516;
const TERRAIN: u16 = 517;
const FIRST_SHARED: u16 = 520;
const MAX_BLOCK: usize = u16::MAX as usize;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pixels {
    width: u16,
    pub bytes: Vec<u8>,
}

impl Pixels {
    /// A bitmap cannot be empty, so an empty area gives one clear pixel.
    pub fn of(area: Rect, byte_at: impl Fn(i32, i32) -> u8) -> Self {
        if area.is_empty() {
            return Self { width: 1, bytes: vec![0] };
        }
        Self { width: area.width as u16, bytes: area.points().map(|at| byte_at(at.x, at.y)).collect() }
    }

    pub fn nearest_to(picture: &Picture) -> Self {
        Self::of(picture.bounds(), |x, y| colour::nearest(picture.get(x, y)))
    }
}

#[derive(Default)]
pub struct Bitmaps {
    pub commands: Vec<u8>,
    shared: HashMap<Pixels, u16>,
}

impl Bitmaps {
    /// Fills a buffer block by block with `VDU 23,0,160`, and makes it an RGBA2222 bitmap with `VDU 23,27`.
    pub fn add(&mut self, number: u16, pixels: &Pixels) {
        let [low, high] = number.to_le_bytes();
        let to_buffer = |command: u8| [23, 0, 160, low, high, command];
        let (empty, append, join) = (to_buffer(2), to_buffer(0), to_buffer(14));
        self.commands.extend(empty);
        for block in pixels.bytes.chunks(MAX_BLOCK) {
            self.commands.extend([&append[..], &(block.len() as u16).to_le_bytes(), block].concat());
        }
        if pixels.bytes.len() > MAX_BLOCK {
            self.commands.extend(join);
        }
        let height = (pixels.bytes.len() / usize::from(pixels.width)) as u16;
        let size = [pixels.width.to_le_bytes(), height.to_le_bytes()].concat();
        self.commands.extend([&[23, 27, 32, low, high, 23, 27, 33], &size[..], &[1]].concat());
    }

    /// The number of a bitmap, which is sent only the first time.
    pub fn share(&mut self, pixels: &Pixels) -> u16 {
        if let Some(&number) = self.shared.get(pixels) {
            return number;
        }
        let number = FIRST_SHARED + self.shared.len() as u16;
        self.add(number, pixels);
        self.shared.insert(pixels.clone(), number);
        number
    }

    pub fn shared_bytes(&self) -> usize {
        self.shared.keys().map(|pixels| pixels.bytes.len()).sum()
    }

    pub fn has(&self, pixels: &Pixels) -> bool {
        self.shared.contains_key(pixels)
    }

    /// Adds the terrain, and the backdrop unless that is black. Says whether there is a backdrop.
    pub fn add_layers(&mut self, art: &Art, game: &Game, reduction: Reduction) -> bool {
        let terrain = game.terrain();
        // Arrows become part of the terrain's picture, so that they go when it is cut.
        let painted = |at: Point| {
            let on_terrain = art.objects.iter().filter(|object| match object.layer {
                Layer::BehindTerrain | Layer::InFront => false,
                Layer::OnTerrain | Layer::OnFirstTerrain => object.area.contains(at),
                Layer::OnMarks => object.area.contains(at) && terrain.arrow(at).is_some(),
            });
            on_terrain.fold(over(art.terrain.get(at.x, at.y), BLACK), |under, object| {
                let shown = object.picture(0, None);
                shown.map_or(under, |it| over(it.repeated(at.x - object.area.x, at.y - object.area.y), under))
            })
        };
        let ground = |x, y| {
            let solid = reduction.sources(x, y).find(|at| terrain.solid().get(at.x, at.y));
            solid.map_or(0, |at| colour::dithered(painted(at), x, y))
        };
        self.add(TERRAIN, &Pixels::of(reduction.bounds, ground));

        let backdrop = Pixels::of(reduction.bounds, |x, y| match &art.backdrop {
            Backdrop::Plain(colour) => colour::nearest(*colour),
            Backdrop::Painted(picture) => colour::dithered(picture.get(x * reduction.scale, y * reduction.scale), x, y),
        });
        let has_backdrop = backdrop.bytes.iter().any(|&byte| byte != colour::nearest(BLACK));
        if has_backdrop {
            self.add(BACKDROP, &backdrop);
        }
        has_backdrop
    }
}
