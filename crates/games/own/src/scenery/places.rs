//! The distance in each theme: skies, hills and cave walls, in low contrast so that the level stands out.

use lemmus_engine::Topology;
use lemmus_library::document::LevelTheme;
use lemmus_render::Picture;

use super::pattern::{roll, smooth};
use super::sky::{Sky, wave};

pub fn paint(theme: LevelTheme, map: Topology) -> Picture {
    let paint = match theme {
        LevelTheme::Meadow => meadow,
        LevelTheme::Cavern => cavern,
        LevelTheme::Glacier => glacier,
        LevelTheme::Desert => desert,
        LevelTheme::Forge => forge,
        LevelTheme::Coast => coast,
        LevelTheme::Autumn => autumn,
        LevelTheme::Marsh => marsh,
        LevelTheme::City => city,
        LevelTheme::Clouds => clouds,
        LevelTheme::Moon => moon,
    };
    let mut sky = Sky::new(map);
    paint(&mut sky);
    sky.finish()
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
        for x in 0..sky.width() {
            sky.hang(x, 76 - gap + teeth(x, seed), colour);
        }
        sky.ridge(colour, colour, |x| 92 + gap - teeth(x, seed + 1));
    }
    sky.specks(10, 0..160, 420, 0x4FD0C0);
}

fn glacier(sky: &mut Sky) {
    sky.gradient(&[0x080C26, 0x0E1A40, 0x172C58, 0x254674, 0x2F5582]);
    sky.specks(1, 0..100, 130, 0xDCE8FF);
    sky.aurora();
    sky.disc(sky.width() * 3 / 4, 26, 9, 0xB4C6E2);
    sky.mountains(2, 112, 56, [0x1F3662, 0x2A4674, 0x4C6E9E]);
    sky.mountains(5, 138, 40, [0x172A52, 0x1E3560, 0x345080]);
    sky.ridge(0x101D3E, 0x14244A, |x| 152 + wave(x, 70, 8, 8) - pines(x, 9, 9));
}

fn desert(sky: &mut Sky) {
    sky.gradient(&[0x221646, 0x432260, 0x7A3468, 0xB5525F, 0xC96A58]);
    sky.specks(1, 0..40, 260, 0xF0D8F0);
    sky.disc(sky.width() * 5 / 8, 96, 24, 0xE08A62);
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

fn coast(sky: &mut Sky) {
    sky.gradient(&[0x1A5496, 0x2470B0, 0x3C94C4, 0x78BCD0, 0x78BCD0]);
    sky.disc(sky.width() / 4, 58, 10, 0xD8E4C8);
    sky.clouds(1, 34, 0x6CA8D4, 0x4C8CC4);
    sky.clouds(4, 84, 0xA0CCDC, 0x80B8D4);
    let headland = |x, seed| (smooth(x, 0, 90, seed) - 20).clamp(0, 60) / 3;
    let lighthouse = |x: i32| [22, 26, 28, 26, 22].get((x % 310 - 205) as usize).copied().unwrap_or(0);
    sky.ridge(0x4488AC, 0x54A0B4, |x| 113 - headland(x, 2).max(lighthouse(x)).max(8 - (x % 310 - 207).abs() / 3));
    for (top, colour, foam) in [(112, 0x2878A8, 0x4C9CC0), (122, 0x226A9C, 0x3888B4), (136, 0x1C5C8E, 0x3078A8)] {
        sky.ridge(colour, foam, |x| top + wave(x, (top - 100) / 3, (top - 108) / 8, top as u32));
    }
    sky.ridge(0x184E7E, 0x2A689C, |x| 150 + wave(x, 15, 4, 9));
}

fn autumn(sky: &mut Sky) {
    sky.gradient(&[0x2C4460, 0x48647C, 0x74888C, 0x9C9C88, 0xA89C7C]);
    sky.clouds(1, 30, 0x64809A, 0x4C6882);
    let crowns = |x: i32, span: i32, seed| {
        let crown = |x: i32, seed| {
            let off_middle = 2 * (x % span) - span;
            roll(x / span, 0, seed, span / 2) + (span * span - off_middle * off_middle).isqrt() / 2
        };
        crown(x, seed).max(crown(x + span / 2, seed + 1)) + wave(x, 2, 2, seed)
    };
    sky.ridge(0x6C7478, 0x7C7C78, |x| 92 + wave(x, 90, 18, 2));
    sky.ridge(0x6C5C5C, 0x846858, |x| 114 + wave(x, 70, 12, 3) - crowns(x, 10, 3));
    sky.ridge(0x584448, 0x745044, |x| 138 + wave(x, 80, 10, 5) - crowns(x, 16, 5));
    sky.ridge(0x40343E, 0x583C3C, |x| 166 + wave(x, 60, 8, 7) - crowns(x, 24, 7));
    sky.specks(9, 20..160, 500, 0xE09038);
}

fn marsh(sky: &mut Sky) {
    sky.gradient(&[0x0C161E, 0x14262C, 0x20403C, 0x386050, 0x2C5044]);
    sky.disc(sky.width() / 3, 44, 15, 0x90AC84);
    sky.clouds(3, 56, 0x2C4A46, 0x1E3838);
    let snags = |x: i32, span: i32, seed| {
        let (tall, from_trunk) = (14 + roll(x / span, 0, seed, span), (x % span - span / 2).abs());
        let is_there = roll(x / span, 1, seed, 3) > 0;
        if is_there {
            (tall - from_trunk * 3).min(if from_trunk < 2 { tall } else { 9 - from_trunk }).max(0)
        } else {
            0
        }
    };
    sky.ridge(0x284A40, 0x305648, |x| 112 + wave(x, 60, 6, 1) - pines(x, 7, 2));
    sky.ridge(0x1C3834, 0x24443C, |x| 130 + wave(x, 50, 6, 4) - snags(x, 31, 4));
    sky.ridge(0x122626, 0x18302E, |x| 152 + wave(x, 40, 5, 6) - snags(x + 11, 53, 6) - spikes(x, 3, 9, 7));
    sky.specks(8, 70..160, 330, 0xC8F060);
}

fn city(sky: &mut Sky) {
    sky.gradient(&[0x0E0C2A, 0x1A1644, 0x322260, 0x5C3070, 0x7C3C70]);
    sky.specks(1, 0..70, 200, 0xE0DCFF);
    sky.disc(sky.width() * 2 / 3, 30, 7, 0xC8C0E0);
    for (seed, foot, span, colour, lit) in
        [(2, 112, 13, 0x382864, 0x4C3870), (3, 134, 19, 0x281E50, 0x5C4868), (4, 166, 29, 0x1A143A, 0x685450)]
    {
        let top = |x: i32| {
            let has_mast = x % span == span / 2 && roll(x / span, 1, seed, 3) == 0;
            foot - if x % span < 2 { 0 } else { roll(x / span, 0, seed, 2 * span + 12) } - 8 * i32::from(has_mast)
        };
        sky.ridge(colour, colour, top);
        let is_window = |x: i32, y: i32| {
            let is_pane = x % span > 2 && x % span < span - 1 && x % span % 4 < 2 && y.rem_euclid(5) < 2;
            is_pane && y > top(x - x % span + 2) + 3 && roll(x - x % span % 4, y.div_euclid(5), seed, 3) == 0
        };
        sky.dots(lit, is_window);
    }
}

fn clouds(sky: &mut Sky) {
    sky.gradient(&[0x2C3488, 0x4850A8, 0x7068BC, 0xA87CC0, 0xD494BC]);
    sky.specks(1, 0..36, 300, 0xE8E8FF);
    sky.disc(sky.width() / 2, 122, 20, 0xF0B8B0);
    sky.clouds(2, 40, 0x7478C4, 0x5C60B4);
    sky.clouds(5, 88, 0xB490CC, 0x9478C0);
    let billows = |x: i32, span: i32, seed| {
        let off_middle = 2 * (x % span) - span;
        (span * span - off_middle * off_middle).isqrt() * (2 + roll(x / span, 0, seed, 3)) / 12
    };
    sky.ridge(0xB488C0, 0xD4A4CC, |x| 128 + wave(x, 60, 8, 3) - billows(x, 18, 3));
    sky.ridge(0x9878B8, 0xBC98CC, |x| 144 + wave(x, 70, 8, 4) - billows(x, 28, 4));
    sky.ridge(0x7868AC, 0xA08CC8, |x| 162 + wave(x, 80, 8, 6) - billows(x, 42, 6));
}

fn moon(sky: &mut Sky) {
    sky.gradient(&[0x04040C, 0x080818, 0x0E1028, 0x181838]);
    sky.specks(1, 0..160, 70, 0xE8ECFF);
    let (middle, radius) = (sky.width() * 2 / 3, 17);
    sky.disc(middle, 44, radius, 0x2C5CA8);
    let is_on_earth = |x: i32, y: i32| (x - middle).pow(2) + (y - 44).pow(2) < radius * radius + radius;
    sky.dots(0x3C8058, |x, y| is_on_earth(x, y) && smooth(x - middle, y, 9, 3) > 14);
    sky.dots(0x98B4D4, |x, y| is_on_earth(x, y) && smooth(x - middle, y * 3, 11, 4) > 62);
    sky.dots(0x101C40, |x, y| is_on_earth(x, y) && !is_on_earth(x + 7, y + 3));
    sky.mountains(2, 126, 36, [0x20203A, 0x2C2C48, 0x2C2C48]);
    let crater = |x: i32, span: i32| (9 - ((x % span - span / 2).abs() - span / 5).abs() * 18 / (span / 3)).max(0);
    sky.ridge(0x1A1A30, 0x30304C, |x| 136 + wave(x, 60, 5, 5) - crater(x, 90));
    sky.ridge(0x121224, 0x26263E, |x| 154 + wave(x, 70, 5, 6) - crater(x + 50, 140));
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
