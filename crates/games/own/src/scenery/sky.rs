//! The strokes that backdrops are painted with.
//!
//! They are placed as on a level of the usual height. On another, the land stays at the bottom and the sky stretches.

use lemmus_engine::{Point, Rect, Topology};
use lemmus_library::document::limits::HEIGHT;
use lemmus_render::Picture;
use lemmus_render::colour::{Colour, mix, rgb};

use super::pattern::{dither, roll, smooth};

/// On a map that wraps sideways, so much more is painted, and faded into the other side.
const OVERLAP: i32 = 64;

pub fn wave(x: i32, span: i32, height: i32, seed: u32) -> i32 {
    smooth(x, 0, span, seed) * height / 128
}

pub struct Sky {
    picture: Picture,
    map: Topology,
}

impl Sky {
    pub fn new(map: Topology) -> Self {
        Self { picture: Picture::new(map.width + if map.wraps_x { OVERLAP } else { 0 }, map.height), map }
    }

    pub fn finish(self) -> Picture {
        let Self { mut picture, map } = self;
        for x in 0..picture.width() - map.width {
            for y in 0..map.height {
                let share = (255 - x * 255 / OVERLAP) as u8;
                picture.set(x, y, mix(picture.get(x, y), picture.get(x + map.width, y), share));
            }
        }
        picture.cropped(map.bounds())
    }

    pub fn width(&self) -> i32 {
        self.picture.width()
    }

    /// How much lower the land lies than usual.
    fn drop(&self) -> i32 {
        self.picture.height() - HEIGHT
    }

    /// The same for the land itself. A map that wraps from top to bottom is all sky, with the land far out of sight.
    fn land_drop(&self) -> i32 {
        self.drop() + if self.map.wraps_y { 2 * HEIGHT } else { 0 }
    }

    /// A column from the top down.
    pub fn hang(&mut self, x: i32, length: i32, colour: u32) {
        self.picture.fill(Rect::new(x, self.drop() - self.land_drop(), 1, length), rgb(colour));
    }

    /// Windows and the like, wherever a test says.
    pub fn dots(&mut self, colour: u32, is_dot: impl Fn(i32, i32) -> bool) {
        for y in 0..HEIGHT {
            for x in (0..self.width()).filter(|&x| is_dot(x, y)) {
                self.picture.set(x, y + self.land_drop(), rgb(colour));
            }
        }
    }

    fn tint(&mut self, x: i32, y: i32, colour: Colour, amount: i32) {
        self.picture.set(x, y, mix(self.picture.get(x, y), colour, amount.clamp(0, 255) as u8));
    }

    /// Flat bands, dithered where they meet.
    pub fn gradient(&mut self, stops: &[u32]) {
        const BANDS_A_STOP: i32 = 4;
        let last = (stops.len() as i32 - 1) * BANDS_A_STOP;
        let colour = |band: i32| {
            let stop = |index: i32| rgb(stops[(index as usize).min(stops.len() - 1)]);
            let (index, part) = (band / BANDS_A_STOP, band % BANDS_A_STOP);
            mix(stop(index), stop(index + 1), (part * 255 / BANDS_A_STOP) as u8)
        };
        for y in self.picture.bounds().rows() {
            let down = if self.map.wraps_y { y.min(self.map.height - y) } else { y };
            let place = down * last * 32 / self.map.height;
            let repeating = [0, 1, 2, 3].map(|x| colour((place + dither(x, y)) / 32));
            for (pixel, &colour) in self.picture.row_mut(y).iter_mut().zip(repeating.iter().cycle()) {
                *pixel = colour;
            }
        }
    }

    /// Fills all below a skyline.
    pub fn ridge(&mut self, colour: u32, rim: u32, top_at: impl Fn(i32) -> i32) {
        for x in self.picture.bounds().columns() {
            let top = top_at(x) + self.land_drop();
            for y in top..self.picture.height() {
                self.picture.set(x, y, rgb(if (y - top) * 4 < 4 + dither(x, y) { rim } else { colour }));
            }
        }
    }

    /// Peaks with a shaded side, a lit side and a cap.
    pub fn mountains(&mut self, seed: u32, foot: i32, tallest: i32, [shaded, lit, cap]: [u32; 3]) {
        const SPACING: i32 = 46;
        let foot = foot + self.land_drop();
        let peak = |index| {
            let summit = foot - tallest / 3 - roll(index, 1, seed, tallest * 2 / 3);
            (summit, index * SPACING + roll(index, 0, seed, SPACING))
        };
        // The lower a peak, the nearer it is.
        let mut peaks: Vec<_> = (-1..=self.picture.width() / SPACING + 1).map(peak).collect();
        peaks.sort_unstable();
        for (summit, middle) in peaks {
            let snowline: Vec<_> = (-20..=20).map(|dx| summit + 11 + wave(middle + dx, 3, 4, seed)).collect();
            for y in summit..self.picture.height() {
                let down = y - summit;
                let jag = |side, height| wave(y + middle, 6, height, seed + side) * down.min(12) / 12;
                let (reach, crest) = ((down * 4 / 3).min(2 * SPACING), jag(0, 5) - down / 4);
                for dx in -reach + jag(1, 3)..=reach + jag(2, 3) {
                    let (side, snow) = if dx < crest { (lit, 255) } else { (shaded, 110) };
                    let is_capped =
                        y < foot - tallest / 2 && snowline.get((dx + 20) as usize).is_some_and(|&line| y < line);
                    let colour = if is_capped { mix(rgb(side), rgb(cap), snow) } else { rgb(side) };
                    self.picture.set(middle + dx, y, colour);
                }
            }
        }
    }

    /// Flat-bottomed clouds: a row of them, and more above it as far as there is room.
    pub fn clouds(&mut self, seed: u32, level: i32, lit: u32, shaded: u32) {
        for (row, level) in (0..).zip((level.min(30)..=level + self.drop()).rev().step_by(120)) {
            self.row_of_clouds(seed + 40 * row, level, lit, shaded);
        }
    }

    fn row_of_clouds(&mut self, seed: u32, level: i32, lit: u32, shaded: u32) {
        const SPACING: i32 = 130;
        for cloud in 0..=self.picture.width() / SPACING {
            let dice = |which, sides| roll(cloud, which, seed, sides);
            let (left, base, puffs) = (cloud * SPACING + dice(0, 80) - 20, level + dice(1, 24) - 12, 4 + dice(2, 5));
            for puff in 0..puffs {
                let radius = 4 + puff.min(puffs - 1 - puff) * 2 + dice(3 + puff, 4);
                for dx in -2 * radius..=2 * radius {
                    let (x, height) = (left + puff * 9 + dx, (radius * radius - dx * dx / 4).isqrt());
                    for up in 0..height {
                        let is_shaded = up * 6 < 6 + dither(x, up) + wave(x, 9, 10, seed);
                        self.picture.set(x, base - up, rgb(if is_shaded { shaded } else { lit }));
                    }
                }
            }
        }
    }

    /// A sun or a moon, in rings of glow.
    pub fn disc(&mut self, x: i32, y: i32, radius: i32, colour: u32) {
        let y = y + self.land_drop();
        for Point { x: dx, y: dy } in Rect::default().grown(2 * radius).points() {
            let amount = match (dx * dx + dy * dy) * 16 / (radius * radius + radius) {
                ..16 => 255,
                16..26 => 44,
                26..46 => 18,
                _ => 0,
            };
            self.tint(x + dx, y + dy, rgb(colour), amount);
        }
    }

    /// Stars, spores or embers: one for every so many pixels.
    pub fn specks(&mut self, seed: u32, rows: std::ops::Range<i32>, rarity: i32, colour: u32) {
        let rows = if rows.start == 0 { 0 } else { rows.start + self.drop() }..rows.end + self.drop();
        let height = (rows.end - rows.start).max(1);
        for speck in 0..self.picture.width() * height / rarity {
            let (x, y) = (roll(speck, 0, seed, self.picture.width()), rows.start + roll(speck, 1, seed, height));
            let brightness = roll(speck, 2, seed, 16);
            self.tint(x, y, rgb(colour), 24 + brightness * brightness * 2 / 3);
            if brightness == 15 {
                for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                    self.tint(x + dx, y + dy, rgb(colour), 50);
                }
            }
        }
    }

    pub fn aurora(&mut self) {
        for x in self.picture.bounds().columns() {
            let (hem, strength) =
                (52 + self.drop() / 2 + wave(x, 64, 24, 11) + wave(x, 17, 4, 12), 60 + wave(x, 80, 44, 13));
            let length = 34 + wave(x, 3, 10, 14);
            for up in -3..length {
                let glow = if up < 0 { strength / (1 - up) } else { strength * (length - up) / length };
                let colour = mix(rgb(0x38E0A8), rgb(0x7060E0), (up.max(0) * 255 / length) as u8);
                self.tint(x, hem - up, colour, (glow + dither(x, hem - up) / 2) / 12 * 12);
            }
        }
    }
}
