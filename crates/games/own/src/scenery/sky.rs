//! The distance: skies, hills and cave walls, in low contrast so that the level stands out.

use lemmus_engine::Rect;
use lemmus_library::document::LevelTheme;

use super::pattern::{dither, roll, smooth};
use lemmus_render::Picture;
use lemmus_render::colour::{Colour, mix, rgb};

pub fn paint(theme: LevelTheme, width: i32, height: i32) -> Picture {
    let mut sky = Sky(Picture::new(width, height));
    match theme {
        LevelTheme::Meadow => meadow(&mut sky),
        LevelTheme::Cavern => cavern(&mut sky),
        LevelTheme::Glacier => glacier(&mut sky),
        LevelTheme::Desert => desert(&mut sky),
        LevelTheme::Forge => forge(&mut sky),
    }
    sky.0
}

fn meadow(sky: &mut Sky) {
    sky.gradient(&[0x1F3F84, 0x2A58A0, 0x3F79B6, 0x69A2C6, 0x8DBCCB]);
    sky.clouds(1, 24, 0x5685C2, 0x3D6BB0);
    sky.clouds(2, 52, 0x86AED6, 0x5F92C6);
    sky.mountains(3, 92, 52, [0x3A66A0, 0x4A78AE, 0x8AB0D4]);
    sky.ridge(0x356890, 0x417A9C, |x| 98 + wave(x, 70, 14, 4) - pines(x, 5, 9));
    sky.ridge(0x2F5A7C, 0x386A88, |x| 118 + wave(x, 90, 12, 5) - pines(x, 7, 6));
    sky.ridge(0x244866, 0x2B5570, |x| 144 + wave(x, 60, 8, 7) - pines(x, 11, 8));
}

fn cavern(sky: &mut Sky) {
    sky.gradient(&[0x141330, 0x1B2247, 0x203A5A, 0x1C2C4E, 0x151634]);
    for (seed, colour, gap) in [(1, 0x1B2448, 34), (4, 0x161A3A, 52), (7, 0x100F28, 72)] {
        let teeth = |x, seed| spikes(x, gap / 2, 44, seed) + spikes(x, 7, 10, seed + 20) + wave(x, 50, 12, seed);
        for x in sky.0.bounds().columns() {
            sky.0.fill(Rect::new(x, 0, 1, 76 - gap + teeth(x, seed)), rgb(colour));
        }
        sky.ridge(colour, colour, |x| 92 + gap - teeth(x, seed + 1));
    }
    sky.specks(10, 0..160, 420, 0x4FD0C0);
}

fn glacier(sky: &mut Sky) {
    sky.gradient(&[0x080C26, 0x0E1A40, 0x172C58, 0x254674, 0x2F5582]);
    sky.specks(1, 0..100, 130, 0xDCE8FF);
    sky.aurora();
    sky.disc(sky.0.width() * 3 / 4, 26, 9, 0xB4C6E2);
    sky.mountains(2, 112, 56, [0x1F3662, 0x2A4674, 0x4C6E9E]);
    sky.mountains(5, 138, 40, [0x172A52, 0x1E3560, 0x345080]);
    sky.ridge(0x101D3E, 0x14244A, |x| 152 + wave(x, 70, 8, 8) - pines(x, 9, 9));
}

fn desert(sky: &mut Sky) {
    sky.gradient(&[0x221646, 0x432260, 0x7A3468, 0xB5525F, 0xC96A58]);
    sky.specks(1, 0..40, 260, 0xF0D8F0);
    sky.disc(sky.0.width() * 5 / 8, 96, 24, 0xE08A62);
    sky.clouds(2, 58, 0x8E4470, 0x6C3068);
    let mesa = |x, seed| (smooth(x, 0, 44, seed) * 2).clamp(-20, 70) / 3 + wave(x, 5, 2, seed);
    sky.ridge(0x6E3060, 0x8A3E62, |x| 114 - mesa(x, 3));
    sky.ridge(0x582654, 0x6A3058, |x| 132 - spikes(x, 120, 36, 4).max(mesa(x, 5) / 3));
    sky.ridge(0x441F4A, 0x562850, |x| 140 + wave(x, 60, 10, 6));
    sky.ridge(0x381A42, 0x482048, |x| 153 + wave(x, 80, 8, 7));
}

fn forge(sky: &mut Sky) {
    sky.gradient(&[0x180C1A, 0x2E1220, 0x561C22, 0x8A3422, 0xA84A22]);
    sky.clouds(1, 34, 0x341624, 0x4C1C24);
    sky.mountains(2, 128, 56, [0x441822, 0x501E24, 0x501E24]);
    let works = |x: i32, seed| {
        let chimney = x.rem_euclid(23) < 5 && roll(x / 23, 1, seed, 3) == 0;
        let roof = if roll(x / 23, 2, seed, 2) == 0 { x % 23 % 8 } else { 0 };
        roll(x / 23, 0, seed, 18) + if chimney { 34 } else { roof }
    };
    sky.ridge(0x30121C, 0x44191E, |x| 136 - works(x, 3));
    sky.ridge(0x200C16, 0x30121C, |x| 158 - works(x + 9, 4));
    sky.specks(5, 30..160, 380, 0xFF8A38);
}

fn wave(x: i32, span: i32, height: i32, seed: u32) -> i32 {
    smooth(x, 0, span, seed) * height / 128
}

/// A row of triangles of uneven height.
fn spikes(x: i32, span: i32, tallest: i32, seed: u32) -> i32 {
    let height = (roll(x / span, 0, seed, tallest * 3 / 2) - tallest / 2).max(0);
    height * (span - (2 * (x % span) - span).abs()) / span
}

/// The outline of a wood with clearings.
fn pines(x: i32, span: i32, seed: u32) -> i32 {
    let row = |x: i32, seed| {
        let tree = x / span;
        let height = if smooth(tree, 0, 5, seed) > -20 { span + roll(tree, 0, seed, span) } else { 0 };
        (height - (x % span - span / 2).abs() * 3).max(0)
    };
    row(x, seed).max(row(x + span / 2, seed + 1))
}

struct Sky(Picture);

impl Sky {
    fn tint(&mut self, x: i32, y: i32, colour: Colour, amount: i32) {
        self.0.set(x, y, mix(self.0.get(x, y), colour, amount.clamp(0, 255) as u8));
    }

    /// Flat bands, dithered where they meet.
    fn gradient(&mut self, stops: &[u32]) {
        const BANDS_A_STOP: i32 = 4;
        let last = (stops.len() as i32 - 1) * BANDS_A_STOP;
        let colour = |band: i32| {
            let stop = |index: i32| rgb(stops[(index as usize).min(stops.len() - 1)]);
            let (index, part) = (band / BANDS_A_STOP, band % BANDS_A_STOP);
            mix(stop(index), stop(index + 1), (part * 255 / BANDS_A_STOP) as u8)
        };
        for y in self.0.bounds().rows() {
            let place = y * last * 32 / self.0.height();
            let repeating = [0, 1, 2, 3].map(|x| colour((place + dither(x, y)) / 32));
            self.0.row_mut(y).iter_mut().zip(repeating.iter().cycle()).for_each(|(pixel, &colour)| *pixel = colour);
        }
    }

    /// Fills all below a skyline.
    fn ridge(&mut self, colour: u32, rim: u32, top_at: impl Fn(i32) -> i32) {
        for x in self.0.bounds().columns() {
            let top = top_at(x);
            for y in top..self.0.height() {
                self.0.set(x, y, rgb(if (y - top) * 4 < 4 + dither(x, y) { rim } else { colour }));
            }
        }
    }

    /// Peaks with a shaded side, a lit side and a cap.
    fn mountains(&mut self, seed: u32, foot: i32, tallest: i32, [shaded, lit, cap]: [u32; 3]) {
        const SPACING: i32 = 46;
        let peak = |index| {
            let summit = foot - tallest / 3 - roll(index, 1, seed, tallest * 2 / 3);
            (summit, index * SPACING + roll(index, 0, seed, SPACING))
        };
        // The lower a peak, the nearer it is.
        let mut peaks: Vec<_> = (-1..=self.0.width() / SPACING + 1).map(peak).collect();
        peaks.sort_unstable();
        for (summit, middle) in peaks {
            let snowline: Vec<_> = (-20..=20).map(|dx| summit + 11 + wave(middle + dx, 3, 4, seed)).collect();
            for y in summit..self.0.height() {
                let down = y - summit;
                let jag = |side, height| wave(y + middle, 6, height, seed + side) * down.min(12) / 12;
                let (reach, crest) = ((down * 4 / 3).min(2 * SPACING), jag(0, 5) - down / 4);
                for dx in -reach + jag(1, 3)..=reach + jag(2, 3) {
                    let (side, snow) = if dx < crest { (lit, 255) } else { (shaded, 110) };
                    let is_capped =
                        y < foot - tallest / 2 && snowline.get((dx + 20) as usize).is_some_and(|&line| y < line);
                    self.0.set(middle + dx, y, if is_capped { mix(rgb(side), rgb(cap), snow) } else { rgb(side) });
                }
            }
        }
    }

    /// A row of flat-bottomed clouds.
    fn clouds(&mut self, seed: u32, level: i32, lit: u32, shaded: u32) {
        const SPACING: i32 = 130;
        for cloud in 0..=self.0.width() / SPACING {
            let dice = |which, sides| roll(cloud, which, seed, sides);
            let (left, base, puffs) = (cloud * SPACING + dice(0, 80) - 20, level + dice(1, 24) - 12, 4 + dice(2, 5));
            for puff in 0..puffs {
                let radius = 4 + puff.min(puffs - 1 - puff) * 2 + dice(3 + puff, 4);
                for dx in -2 * radius..=2 * radius {
                    let (x, height) = (left + puff * 9 + dx, (radius * radius - dx * dx / 4).isqrt());
                    for up in 0..height {
                        let is_shaded = up * 6 < 6 + dither(x, up) + wave(x, 9, 10, seed);
                        self.0.set(x, base - up, rgb(if is_shaded { shaded } else { lit }));
                    }
                }
            }
        }
    }

    /// A sun or a moon, in rings of glow.
    fn disc(&mut self, x: i32, y: i32, radius: i32, colour: u32) {
        for (dx, dy) in (-2 * radius..2 * radius).flat_map(|dx| (-2 * radius..2 * radius).map(move |dy| (dx, dy))) {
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
    fn specks(&mut self, seed: u32, rows: std::ops::Range<i32>, rarity: i32, colour: u32) {
        let height = rows.end - rows.start;
        for speck in 0..self.0.width() * height / rarity {
            let (x, y) = (roll(speck, 0, seed, self.0.width()), rows.start + roll(speck, 1, seed, height));
            let brightness = roll(speck, 2, seed, 16);
            self.tint(x, y, rgb(colour), 24 + brightness * brightness * 2 / 3);
            if brightness == 15 {
                for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                    self.tint(x + dx, y + dy, rgb(colour), 50);
                }
            }
        }
    }

    fn aurora(&mut self) {
        for x in self.0.bounds().columns() {
            let (hem, strength) = (52 + wave(x, 64, 24, 11) + wave(x, 17, 4, 12), 60 + wave(x, 80, 44, 13));
            let length = 34 + wave(x, 3, 10, 14);
            for up in -3..length {
                let glow = if up < 0 { strength / (1 - up) } else { strength * (length - up) / length };
                let colour = mix(rgb(0x38E0A8), rgb(0x7060E0), (up.max(0) * 255 / length) as u8);
                self.tint(x, hem - up, colour, (glow + dither(x, hem - up) / 2) / 12 * 12);
            }
        }
    }
}
