//! What lemmings leave behind when they go off. It depends only on where and when, so it rewinds with the game.

use lemmus_engine::{Frame, Lemming, Point, Rect};

use super::canvas::{Canvas, untinted};
use crate::art::{Aftermath, LemmingArt};
use crate::{Colour, Scene};

const SPECKS: usize = 72;
/// Every speck is gone after this many frames.
const CONFETTI_FRAMES: Frame = 50;
/// Speeds and positions of specks are counted in this fraction of a speck's size.
const UNIT: i32 = 256;
const TOP_SPEED: i32 = 5 * UNIT;
/// The blast throws everything upwards by this much, on top of a speck's own speed.
const LIFT: i32 = 3 * UNIT;
const GRAVITY: i32 = UNIT / 4;
/// A speck keeps this much of its speed, out of [`UNIT`], from one frame to the next.
const DRAG: i32 = 236;

pub fn draw_all(canvas: &mut Canvas, art: &LemmingArt, scene: &Scene) {
    for lemming in &scene.lemmings {
        let Some(departure) = lemming.departure else { continue };
        let Some(age) = scene.frame.checked_sub(departure.frame) else { continue };
        for (_, aftermath) in art.aftermaths.iter().filter(|(fate, _)| *fate == departure.fate) {
            match aftermath {
                Aftermath::Confetti { colours, size } => draw_confetti(canvas, lemming, age, colours, *size),
                Aftermath::Sprites(sprites) => {
                    if let Some(sprite) = sprites.get(age as usize) {
                        canvas.sprite(sprite, lemming.position, untinted);
                    }
                }
            }
        }
    }
}

fn draw_confetti(canvas: &mut Canvas, lemming: &Lemming, age: Frame, colours: &[Colour], size: i32) {
    if age >= CONFETTI_FRAMES {
        return;
    }
    // With drag in proportion to speed, a speck's place is its first speed times `carried`, plus `fallen`.
    let (mut carried, mut fallen, mut kept, mut falling) = (0, 0, UNIT, 0);
    for _ in 0..=age {
        (carried, fallen) = (carried + kept, fallen + falling);
        (kept, falling) = (kept * DRAG / UNIT, falling * DRAG / UNIT + GRAVITY);
    }
    let mut dice = Dice(u32::from(lemming.id.0));
    let chest = lemming.position.offset(0, -5 * size);
    for &colour in colours.iter().cycle().take(SPECKS) {
        let speed = dice.point_in_disc(TOP_SPEED);
        let lifetime = CONFETTI_FRAMES - dice.below(CONFETTI_FRAMES * 2 / 3);
        if age < lifetime {
            let x = speed.x * carried / UNIT * size / UNIT;
            let y = ((speed.y - LIFT) * carried / UNIT + fallen) * size / UNIT;
            canvas.fill(Rect::new(chest.x + x, chest.y + y, size, size), colour);
        }
    }
}

/// Numbers that look random, and are the same in every release and on every machine.
struct Dice(u32);

impl Dice {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        let mixed = (self.0 ^ self.0 >> 16).wrapping_mul(0x85EB_CA6B);
        ((mixed ^ mixed >> 13).wrapping_mul(0xC2B2_AE35) >> 8) % limit
    }

    fn point_in_disc(&mut self, radius: i32) -> Point {
        loop {
            let [x, y] = [(); 2].map(|()| self.below(2 * radius as u32 + 1) as i32 - radius);
            if x * x + y * y <= radius * radius {
                return Point::new(x, y);
            }
        }
    }
}
