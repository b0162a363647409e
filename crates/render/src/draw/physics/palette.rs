//! The physics view's colours. Terrain is muted, so that all that acts on a lemming stands out from it.

use lemmus_engine::{Arrow, Direction, ZoneKind};

use crate::colour::{Colour, brightness, mix, rgb, with_alpha};

pub const AIR: Colour = rgb(0x151A27);
pub const EARTH: Colour = rgb(0x66594C);
pub const BRICK: Colour = rgb(0xB59B68);
pub const STEEL: Colour = rgb(0x7E8896);
pub const STEEL_HATCHING: Colour = rgb(0xAAB4C2);

pub const CROSS: Colour = rgb(0xFFFFFF);
pub const COORDINATE: Colour = rgb(0xFF2E7E);
pub const NUMBER: Colour = rgb(0xE9EEF8);
pub const SHADOW: Colour = with_alpha(rgb(0x080A10), 220);
pub const FINE_GRID: Colour = with_alpha(rgb(0x000000), 44);
pub const COARSE_GRID: Colour = with_alpha(rgb(0xB8C8F0), 26);
pub const SEAM: Colour = with_alpha(rgb(0xFFFFFF), 110);

/// The colour of a zone's outline and name.
pub const fn zone(kind: ZoneKind) -> Colour {
    rgb(match kind {
        ZoneKind::Hatch(_) => 0x9FE8FF,
        ZoneKind::Exit => 0x4BE683,
        ZoneKind::Water => 0x3F9BFF,
        ZoneKind::Fire => 0xFF7A2E,
        ZoneKind::Trap => 0xFF4757,
        ZoneKind::Flinger => 0xE879F9,
        ZoneKind::Steel => 0xC2CBD8,
        ZoneKind::OneWay(Direction::Left) => 0xC0A2FF,
        ZoneKind::OneWay(Direction::Right) => 0x5EE0CE,
        ZoneKind::Push(_) => 0xFFCE3D,
        ZoneKind::BlockerCentre => 0xB8923A,
        ZoneKind::LockedExit | ZoneKind::Button => 0xB5D94C,
        ZoneKind::Pickup(_) | ZoneKind::AbilityAdder(_) => 0xFFE9A8,
        ZoneKind::Teleporter | ZoneKind::Receiver | ZoneKind::Portal => 0xE879F9,
        ZoneKind::Updraft => 0x8CD0E0,
        ZoneKind::Splitter(_) => 0xFFB066,
        ZoneKind::SplatPad | ZoneKind::AbilityRemover => 0xFF8FA3,
        ZoneKind::AntiSplatPad => 0x8FF0C4,
        ZoneKind::Neutralizer | ZoneKind::Deneutralizer => 0xD0D0D0,
    })
}

pub const fn arrow(arrow: Arrow) -> Colour {
    match arrow {
        Arrow::Left => zone(ZoneKind::OneWay(Direction::Left)),
        Arrow::Right => zone(ZoneKind::OneWay(Direction::Right)),
        Arrow::Up => rgb(0xF2A6D0),
        Arrow::Down => rgb(0xC9DC7A),
    }
}

pub const fn marked_terrain(mark: Arrow) -> Colour {
    mix(AIR, arrow(mark), 118)
}

/// What a zone makes of a pixel. Steel and one-way areas recolour terrain outright, since they make it another
/// material; all else is a tint that lets the terrain show through.
pub fn inside_zone(kind: ZoneKind, pixel: Colour) -> Colour {
    let is_terrain = pixel == EARTH || pixel == BRICK;
    match kind {
        ZoneKind::Steel if is_terrain => STEEL,
        ZoneKind::OneWay(_) if is_terrain => mix(AIR, zone(kind), 118),
        ZoneKind::Steel | ZoneKind::OneWay(_) => mix(pixel, zone(kind), 24),
        ZoneKind::Hatch(_) => zone(kind),
        _ => mix(pixel, zone(kind), 84),
    }
}

/// Objects' pictures have no effect, but show where a trigger area lies in what a player sees.
pub fn faded_object(colour: Colour) -> Colour {
    static GREYS: [Colour; 256] = ramp(rgb(0x1C2233), rgb(0x56627F));
    with_alpha(GREYS[usize::from(brightness(colour))], colour[3])
}

/// A lemming's picture has no effect either, and must not hide the terrain that does.
pub fn ghost(colour: Colour) -> Colour {
    static BLUES: [Colour; 256] = ramp(rgb(0x2A56B0), rgb(0xA8CCFF));
    with_alpha(BLUES[usize::from(brightness(colour))], colour[3] / 3)
}

/// The highlighted lemming keeps its colours.
pub fn lit_ghost(colour: Colour) -> Colour {
    with_alpha(colour, colour[3] / 3)
}

/// Every mix of two colours, made beforehand since a crowd has a hundred thousand pixels.
const fn ramp(from: Colour, to: Colour) -> [Colour; 256] {
    let (mut mixes, mut amount) = ([from; 256], 0);
    while amount < mixes.len() {
        mixes[amount] = mix(from, to, amount as u8);
        amount += 1;
    }
    mixes
}
