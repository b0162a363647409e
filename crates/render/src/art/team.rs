//! How teams are told apart: by a colour, and for those who cannot go by that, by a shape.

use lemmus_engine::TeamColour;

use super::{Animation, BrickColours};
use crate::colour::{BLACK, CLEAR, WHITE, brightness, mix, rgb};
use crate::{Colour, Picture};

#[derive(Clone, Debug)]
pub struct TeamArt {
    pub colour: TeamColour,
    /// These take the place of [`super::LemmingArt::actions`], if there are any.
    pub actions: Vec<Animation>,
    pub bricks: BrickColours,
}

impl TeamArt {
    /// With no sprites of its own yet.
    pub fn new(colour: TeamColour) -> Self {
        let middle = team_colour(colour);
        let bricks = BrickColours { top: mix(middle, WHITE, 90), middle, underside: mix(middle, BLACK, 90) };
        Self { colour, actions: Vec::new(), bricks }
    }
}

pub const fn team_colour(colour: TeamColour) -> Colour {
    rgb(match colour {
        TeamColour::Garden => 0x2E9E7A,
        TeamColour::Highlight => 0xFFF4D0,
        TeamColour::Neutral => 0x9C8468,
        TeamColour::Red => 0xE0342C,
        TeamColour::Orange => 0xFF8C1E,
        TeamColour::Yellow => 0xF5DC28,
        TeamColour::Green => 0x46C83C,
        TeamColour::Blue => 0x2882F0,
        TeamColour::Purple => 0xA846DC,
        TeamColour::Grey => 0xB4B8C0,
        TeamColour::Black => 0x383A46,
    })
}

/// A badge's width and height.
pub const BADGE_SIDE: i32 = 13;

/// A plate of the team's colour, with its shape on it.
pub fn team_badge(colour: TeamColour) -> Picture {
    // Seven rows of seven pixels.
    let shape: [u8; 7] = match colour {
        TeamColour::Garden => [0x08, 0x1C, 0x3E, 0x7F, 0x08, 0x08, 0x08],
        TeamColour::Highlight => [0x55, 0x00, 0x55, 0x00, 0x55, 0x00, 0x55],
        TeamColour::Neutral => [0x00, 0x00, 0x7F, 0x7F, 0x7F, 0x00, 0x00],
        TeamColour::Red => [0x36, 0x7F, 0x7F, 0x7F, 0x3E, 0x1C, 0x08],
        TeamColour::Orange => [0x1C, 0x3E, 0x63, 0x63, 0x63, 0x3E, 0x1C],
        TeamColour::Yellow => [0x06, 0x0C, 0x18, 0x3E, 0x0C, 0x18, 0x30],
        TeamColour::Green => [0x08, 0x08, 0x1C, 0x1C, 0x3E, 0x3E, 0x7F],
        TeamColour::Blue => [0x08, 0x1C, 0x3E, 0x7F, 0x3E, 0x1C, 0x08],
        TeamColour::Purple => [0x1C, 0x1C, 0x7F, 0x7F, 0x7F, 0x1C, 0x1C],
        TeamColour::Grey => [0x7F, 0x7F, 0x00, 0x7F, 0x7F, 0x00, 0x7F],
        TeamColour::Black => [0x63, 0x77, 0x3E, 0x1C, 0x3E, 0x77, 0x63],
    };
    let plate = team_colour(colour);
    let ink = if brightness(plate) > 140 { BLACK } else { WHITE };
    let is_edge = |along: i32| along == 0 || along == BADGE_SIDE - 1;
    Picture::from_fn(BADGE_SIDE, BADGE_SIDE, |x, y| match (x - 3, y - 3) {
        _ if is_edge(x) && is_edge(y) => CLEAR,
        _ if is_edge(x) || is_edge(y) => mix(plate, WHITE, 170),
        (column @ 0..7, row @ 0..7) if shape[row as usize] >> (6 - column) & 1 != 0 => ink,
        _ => plate,
    })
}
