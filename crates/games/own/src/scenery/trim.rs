//! Tufts, flowers, roots and icicles. They are painted on the backdrop, too small and thin to be taken for ground.

use lemmus_engine::{Point, Rect};
use lemmus_library::document::{GroundLayer, LevelTheme, PieceMaterial};

use super::land;
use super::pattern::{dither, roll};
use super::site::Site;
use super::spot::Spot;
use lemmus_render::Picture;
use lemmus_render::colour::{mix, rgb};

/// Drawings with one word a row. A digit is a tone of the theme's cover, and a letter is one of the [`ACCENTS`].
type Drawings = &'static [&'static str];

const ACCENTS: [(u8, u32); 7] = [
    (b'w', 0xF4F0E0),
    (b'y', 0xF8CE48),
    (b'r', 0xE8605C),
    (b'p', 0xE08AE8),
    (b'c', 0x8CF0F0),
    (b'g', 0x5E8C4A),
    (b'o', 0xF08030),
];

fn growth(theme: LevelTheme) -> (i32, Drawings) {
    match theme {
        LevelTheme::Meadow => {
            (5, &["4", "5 4", "4.5 .4.", "5.. 4.4", "..5 4.4 .43", ".5 4.", "4.4", ".w. wyw .3. .3.", "r 3 3", "y 3"])
        }
        LevelTheme::Cavern => (9, &["4", "5 3", "3.4 .3.", "4.3", ".c. ccc .2. .2.", "ppp .2.", "c . 3 2"]),
        LevelTheme::Glacier => (23, &["44", ".5. 444", "1.1 .1. .1."]),
        LevelTheme::Desert => {
            (21, &["2.3 .2.", "32", "3.2.3 .222.", "..g.. g.g.. ggg.g ..ggg ..g.. ..g..", ".r. ggg ggg"])
        }
        LevelTheme::Forge => (15, &["2", "32", ".3. 221", "o"]),
        LevelTheme::Coast => (17, &["4.4 .4.", "5..5 .44. .3..", ".w. www", ".r. rrr r.r", ".p pp"]),
        LevelTheme::Autumn => (6, &["4", "35", "5.3", "4.. .43", ".rr. rwrr .ww. .ww.", "yy .w"]),
        LevelTheme::Marsh => (6, &["4 3", "3.4 .3.", "o o 4 3 3 3", "..o o.o o.4 4.3 3.3", "c . . 3"]),
        LevelTheme::City => (11, &["4", "4.4", "y 3", "r 3"]),
        LevelTheme::Clouds => (5, &["4", "5 4", "4.5 .4.", ".p. pwp .3.", ".w. wyw .3.", "c 3"]),
        LevelTheme::Moon => (19, &["3", "43", ".4. 332", ".c .c cc"]),
    }
}

pub fn add(site: &Site, backdrop: &mut Picture) {
    for at in site.bounds().points() {
        let (is_floor, is_ceiling) = (!site.is_solid(at.offset(0, -1)), !site.is_solid(at.offset(0, 1)));
        if is_floor == is_ceiling {
            continue;
        }
        match site.spot(GroundLayer::Solid, at) {
            Some(spot) if spot.painted.is_none() && is_floor => grow(site, &spot, backdrop),
            Some(spot) if spot.painted.is_none() => hang(site, &spot, backdrop),
            _ => {}
        }
    }
    // A few fires are enough to light a level, and the work stays small however many there are.
    for &fire in site.fires.iter().take(16) {
        glow(fire, backdrop);
    }
}

fn glow(fire: Rect, backdrop: &mut Picture) {
    const REACH: i32 = 22;
    let lit = Rect::new(fire.x - REACH, fire.y - REACH, fire.width + 2 * REACH, fire.height + REACH);
    for Point { x, y } in lit.intersection(backdrop.bounds()).points() {
        let away = (fire.x - x).max(x - fire.columns().end).max(0) + (fire.y - y).max(0);
        let steps = ((REACH - away) * 4 + dither(x, y) - 16).max(0) / 16;
        backdrop.set(x, y, mix(backdrop.get(x, y), rgb(0xE05A20), steps as u8 * 14));
    }
}

fn grow(site: &Site, spot: &Spot, backdrop: &mut Picture) {
    let ((rarity, drawings), Point { x, y }) = (growth(site.level.theme), spot.at);
    let is_natural = matches!(spot.material, PieceMaterial::Earth | PieceMaterial::Rock);
    let is_fertile =
        spot.material == PieceMaterial::Sand || is_natural && land::cover_thickness(site, spot.material, spot.at) > 1;
    if !is_fertile || roll(x, y, 30, rarity) != 0 || site.is_barren(spot.at.offset(0, -1)) {
        return;
    }
    let drawing = drawings[roll(x, y, 31, drawings.len() as i32) as usize];
    for (up, row) in (1..).zip(drawing.rsplit(' ')) {
        for (across, mark) in (-(row.len() as i32) / 2..).zip(row.bytes()) {
            let accent = ACCENTS.iter().find(|(letter, _)| *letter == mark).map(|&(_, hex)| rgb(hex));
            let tone = char::from(mark).to_digit(10).map(|tone| site.palette.cover.at(tone as i32));
            if let Some(colour) = accent.or(tone) {
                backdrop.set(x + across, y - up, mix(colour, site.palette.haze, 30));
            }
        }
    }
}

fn hang(site: &Site, spot: &Spot, backdrop: &mut Picture) {
    use PieceMaterial::{Earth, Ice, Leaves, Rock, Steel};
    let Point { x, y } = spot.at;
    let (rarity, longest, ramp, sway) = match (site.level.theme, spot.material) {
        (_, Steel) => return,
        (LevelTheme::Glacier, _) | (_, Ice) => (5, 6, site.palette.ramp(Ice), 0),
        (LevelTheme::Cavern | LevelTheme::Marsh, Earth | Rock) | (_, Leaves) => (13, 11, site.palette.ramp(Leaves), 1),
        (_, Earth) => (7, 7, site.palette.ramp(Earth), 1),
        _ => return,
    };
    if roll(x, y, 32, rarity) != 0 {
        return;
    }
    let length = 2 + roll(x, y, 33, longest);
    for down in 0..length {
        let x = x + sway * roll(x, (y + down) / 3, 34, 2);
        let fade = 70 + 110 * down / length;
        backdrop.set(x, y + 1 + down, mix(ramp.at(4 - 2 * sway), backdrop.get(x, y + 1 + down), fade as u8));
    }
}
