//! Light and cover on solid ground.

use lemmus_engine::Point;
use lemmus_library::document::{GroundLayer, LevelTheme, PieceMaterial};

use super::pattern::{dither, roll, smooth};
use super::site::Site;
use super::spot::Spot;
use lemmus_render::colour::{Colour, mix};

/// How many steps each pixel is from the air.
pub struct Depths {
    width: usize,
    steps: Vec<u8>,
}

impl Depths {
    pub fn of(site: &Site) -> Self {
        let bounds = site.bounds();
        let mut steps: Vec<u8> = bounds.points().map(|at| if site.is_solid(at) { u8::MAX } else { 0 }).collect();
        let width = bounds.width as usize;
        // One sweep carries distances right and down. Turned half round, the same sweep carries them back.
        for _ in 0..2 {
            for index in 0..steps.len() {
                let left = if index % width > 0 { steps[index - 1] } else { u8::MAX };
                let above = index.checked_sub(width).map_or(u8::MAX, |above| steps[above]);
                steps[index] = steps[index].min(left.min(above).saturating_add(1));
            }
            steps.reverse();
        }
        Self { width, steps }
    }

    pub fn at(&self, at: Point) -> i32 {
        self.steps[at.y as usize * self.width + at.x as usize].into()
    }
}

/// The most rows that cover and its shadow take up.
const DEEPEST_COVER: i32 = 9;

pub fn colour(site: &Site, spot: &Spot, tone: i32, depth: i32) -> Colour {
    if let Some(colour) = spot.painted {
        return colour;
    }
    let (at, ramp) = (spot.at, site.ramp(spot));
    if spot.material == PieceMaterial::Steel {
        return ramp.at(tone);
    }
    let mut tone = tone + seam(site, spot);
    if depth <= DEEPEST_COVER
        && let Some(row) = (0..DEEPEST_COVER).find(|row| !site.is_solid(at.offset(0, -row - 1)))
    {
        let thickness = cover_thickness(site, spot.material, at.offset(0, -row));
        if row < thickness {
            return site.palette.cover.at(cover_tone(at, row, thickness));
        }
        tone -= i32::from(thickness > 0 && row <= thickness + 1) + i32::from(thickness > 0 && row == thickness);
    }
    if depth <= 3 {
        return ramp.at(edge(site, at, tone));
    }
    let gloom = (depth * 2 + smooth(at.x, at.y, 14, 20) / 12 + dither(at.x, at.y) / 2 - 12) / 16;
    mix(ramp.at(tone), ramp.at(0), gloom.clamp(0, 3) as u8 * 26)
}

fn edge(site: &Site, at: Point, tone: i32) -> i32 {
    let is_air = |dx, dy| !site.is_solid(at.offset(dx, dy));
    if is_air(0, -1) {
        (tone + 2).max(5)
    } else if is_air(0, 1) {
        1
    } else if is_air(-1, 0) {
        (tone + 1).max(4)
    } else if is_air(1, 0) {
        (tone - 1).clamp(1, 2)
    } else if is_air(0, 2) || is_air(1, 2) {
        tone - 1
    } else {
        tone
    }
}

/// A shadow where a material meets another that was laid over it.
fn seam(site: &Site, spot: &Spot) -> i32 {
    let is_overlaid = |&(dx, dy): &(i32, i32)| {
        let other = site.part(GroundLayer::Solid, spot.at.offset(dx, dy));
        let material = |piece: usize| site.level.terrain[piece].material;
        other.is_some_and(|other| other.piece > spot.part.piece && material(other.piece) != material(spot.part.piece))
    };
    -([(0, -1), (0, -2), (-1, 0), (1, 0), (0, 1)].iter().filter(|step| is_overlaid(step)).count().min(2) as i32)
}

/// How many rows of grass, snow or the like lie on the pixel at the top of some ground.
pub fn cover_thickness(site: &Site, material: PieceMaterial, top: Point) -> i32 {
    use PieceMaterial::{Brick, Earth, Ice, Leaves, Rock, Stone, Wood};
    let Point { x, y } = top;
    let is_cliff = [-2, 2].into_iter().any(|dx| site.is_solid(top.offset(dx, -6)))
        && [-2, 2].into_iter().any(|dx| !site.is_solid(top.offset(dx, 4)));
    if is_cliff || site.is_barren(top.offset(0, -1)) {
        return 0;
    }
    let drift = smooth(x, y / 4, 7, 21);
    match (site.level.theme, material) {
        (LevelTheme::Meadow | LevelTheme::Clouds, Earth) => 4 + drift / 60 + roll(x, 0, 22, 3),
        (LevelTheme::Meadow | LevelTheme::Autumn | LevelTheme::Coast, Rock) => {
            (smooth(x, y, 18, 23) / 24 + 1 + roll(x, 0, 22, 2)).min(4)
        }
        (LevelTheme::Cavern | LevelTheme::Marsh, Earth | Rock) => {
            3 + drift / 50 + [0, 0, 0, 1, 2][roll(x, 0, 22, 5) as usize]
        }
        (LevelTheme::Glacier, Earth | Rock) => 5 + drift / 45,
        (LevelTheme::Glacier, Brick | Ice | Leaves | Stone | Wood) => 2 + (drift + 40) / 70,
        (LevelTheme::Desert, Earth | Rock) | (LevelTheme::Forge, Earth) => 3 + drift / 60,
        (LevelTheme::Autumn | LevelTheme::Coast | LevelTheme::City, Earth) => 3 + drift / 60 + roll(x, 0, 22, 3),
        (LevelTheme::Marsh, Brick | Stone | Wood) => (smooth(x, y, 14, 23) / 24 + roll(x, 0, 22, 2)).min(3),
        (LevelTheme::Moon, Earth | Rock) => 2 + drift / 70,
        _ => 0,
    }
}

fn cover_tone(at: Point, row: i32, thickness: i32) -> i32 {
    match row {
        0 => 5 + i32::from(roll(at.x / 2, 0, 24, 4) == 0),
        _ if row == thickness - 1 => 2 + i32::from(row < 3),
        1 => 4 + i32::from(roll(at.x, 0, 25, 4) == 0),
        _ => 3 + i32::from(row == 2 && roll(at.x, 0, 26, 2) == 0),
    }
}
