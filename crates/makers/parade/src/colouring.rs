//! Colours.

use crate::{Ink, random::Random};

const SKIN: [u8; 3] = [255, 235, 222];
/// Every part but the skin has this much of its strongest primary, and of its weakest.
const STRONGEST: i32 = 235;
const WEAKEST: i32 = 45;

/// A place on the colour wheel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hue(i32);

impl Hue {
    const SIXTH: i32 = 100;
    const TURN: i32 = 6 * Self::SIXTH;

    pub fn random(random: &mut Random) -> Self {
        Self(random.below(Self::TURN))
    }

    /// The wheel turns once in 200 ticks.
    pub fn advance(&mut self) {
        self.0 = (self.0 + Self::TURN / 200) % Self::TURN;
    }

    pub fn turned(self, thirds: i32) -> Self {
        Self((self.0 + thirds * Self::TURN / 3) % Self::TURN)
    }

    fn colour(self) -> [u8; 3] {
        [0, 2, 1].map(|thirds| {
            let from_opposite = (self.turned(thirds).0 - Self::TURN / 2).abs();
            (WEAKEST + (STRONGEST - WEAKEST) * (from_opposite - Self::SIXTH).clamp(0, Self::SIXTH) / Self::SIXTH) as u8
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Colouring {
    hair: [u8; 3],
    clothes: [u8; 3],
    gear: [u8; 3],
    brightness: u8,
}

impl Colouring {
    pub fn new(hue: Hue, brightness: u8) -> Self {
        let [hair, clothes, gear] = [0, 1, 2].map(|thirds| hue.turned(thirds).colour());
        Self { hair, clothes, gear, brightness }
    }

    pub fn pixel(&self, ink: Ink) -> [u8; 4] {
        let colour = match ink {
            Ink::Skin => SKIN,
            Ink::Hair => self.hair,
            Ink::Clothes => self.clothes,
            Ink::Umbrella | Ink::Dirt => self.gear,
            Ink::Fixed(colour) => colour,
        };
        let [red, green, blue] = colour.map(|channel| (u16::from(channel) * u16::from(self.brightness) / 255) as u8);
        [red, green, blue, u8::MAX]
    }
}
