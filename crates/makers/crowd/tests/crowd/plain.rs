//! Both presets as plain loops over pixels: the oracle for the tests, and the baseline for the benchmark.

use lemmus_crowd::{Action, Lemming, Preset, SolidMap};

/// A map in the Agon demo's own layout: rows from the top, with the leftmost pixel of a byte in bit 0.
pub struct Rows {
    pub width: i32,
    pub height: i32,
    pub bytes: Vec<u8>,
}

impl Rows {
    /// `width` is a multiple of 8.
    pub fn from_fn(width: i32, height: i32, mut is_solid: impl FnMut(i32, i32) -> bool) -> Self {
        let mut bytes = vec![0; (width * height / 8) as usize];
        for pixel in (0..width * height).filter(|pixel| is_solid(pixel % width, pixel / width)) {
            bytes[pixel as usize / 8] |= 1 << (pixel % 8);
        }
        Self { width, height, bytes }
    }

    pub fn to_map(&self) -> SolidMap {
        SolidMap::from_fn(self.width as u16, self.height as u16, |x, y| self.is_solid(x.into(), y.into()))
    }

    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside && self.bytes[(y * self.width + x) as usize / 8] >> (x & 7) & 1 != 0
    }

    fn rise(&self, lemming: &Lemming, most: i32) -> i16 {
        (0..most).take_while(|up| self.is_solid(lemming.x.into(), i32::from(lemming.y) - 1 - up)).count() as i16
    }

    fn gap(&self, lemming: &Lemming, most: i32) -> i16 {
        (0..most).take_while(|down| !self.is_solid(lemming.x.into(), i32::from(lemming.y) + down)).count() as i16
    }
}

pub fn tick(preset: Preset, lemmings: &mut [Lemming], map: &Rows) {
    match preset {
        Preset::Program => lemmings.iter_mut().for_each(|lemming| program(lemming, map)),
        Preset::Article => lemmings.iter_mut().for_each(|lemming| article(lemming, map)),
    }
}

fn program(lemming: &mut Lemming, map: &Rows) {
    let up = map.rise(lemming, 5);
    let down = if up == 0 { map.gap(lemming, 5) } else { 0 };
    if up == 5 {
        lemming.facing_left = !lemming.facing_left;
    } else {
        descend(lemming, down - up);
    }
    if down < 4 {
        advance(lemming);
    }
    lemming.counter = (lemming.counter + 1) & 7;
}

fn article(lemming: &mut Lemming, map: &Rows) {
    match lemming.action {
        Action::Walking => walk(lemming, map),
        Action::Falling => fall(lemming, map, 3),
        Action::Floating => fall(lemming, map, 1),
        Action::Climbing => climb(lemming, map),
        Action::Splatted => {}
    }
}

fn walk(lemming: &mut Lemming, map: &Rows) {
    let up = map.rise(lemming, 6);
    let down = if up == 0 { map.gap(lemming, 5) } else { 0 };
    if up > 5 && lemming.can_climb {
        lemming.action = Action::Climbing;
    } else if up > 5 {
        turn_back(lemming);
    } else if down > 4 {
        start_falling(lemming);
    } else {
        descend(lemming, down - up);
        advance(lemming);
    }
}

fn fall(lemming: &mut Lemming, map: &Rows, speed: i32) {
    let down = map.gap(lemming, speed);
    descend(lemming, down);
    lemming.counter = lemming.counter.saturating_add(down as u8);
    if map.is_solid(lemming.x.into(), lemming.y.into()) {
        let fatal = lemming.action == Action::Falling && lemming.counter > 54;
        lemming.action = if fatal { Action::Splatted } else { Action::Walking };
    } else if lemming.can_float && lemming.counter >= 16 {
        lemming.action = Action::Floating;
    }
}

fn climb(lemming: &mut Lemming, map: &Rows) {
    let behind = i32::from(lemming.x) + if lemming.facing_left { 1 } else { -1 };
    if map.rise(lemming, 1) == 0 {
        lemming.action = Action::Walking;
    } else if (1..=10).any(|up| map.is_solid(behind, i32::from(lemming.y) - up)) {
        turn_back(lemming);
        start_falling(lemming);
    } else {
        descend(lemming, -1);
    }
}

fn start_falling(lemming: &mut Lemming) {
    lemming.action = Action::Falling;
    lemming.counter = 0;
}

fn turn_back(lemming: &mut Lemming) {
    lemming.facing_left = !lemming.facing_left;
    advance(lemming);
}

fn advance(lemming: &mut Lemming) {
    lemming.x = lemming.x.saturating_add(if lemming.facing_left { -1 } else { 1 });
}

fn descend(lemming: &mut Lemming, pixels: i16) {
    lemming.y = lemming.y.saturating_add(pixels);
}
