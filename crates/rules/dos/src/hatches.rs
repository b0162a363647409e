//! When and where lemmings come out.

use std::hash::Hasher;

use lemmus_engine::{Frame, Point, RateButton, ReleaseRate};

use crate::{Quirk, Quirks, Setup};

/// In every graphics set, the hatch is the object of this type.
pub const HATCH_TYPE: usize = 1;
pub const HATCHES_OPEN: Frame = 35;
pub const MOST_RELEASE_RATE: u8 = 99;
const FIRST_RELEASE: Frame = 54;

#[derive(Clone, Debug)]
pub struct Hatches {
    /// Where each four lemmings in turn appear. `None` in a level with no hatch.
    pattern: Option<[Point; 4]>,
    released: u16,
    waiting: u16,
    next_release: Frame,
    rate: ReleaseRate,
    held: Option<RateButton>,
}

impl Hatches {
    pub fn new(setup: &Setup, quirks: Quirks) -> Self {
        let across = 24 + i32::from(quirks.has(Quirk::Hatch25));
        let hatches = setup.objects.iter().filter(|object| object.is_hatch);
        let points: Vec<Point> = hatches.map(|hatch| hatch.position.offset(across, 14)).collect();
        let pattern = match points[..] {
            [] => None,
            [a, b] if quirks.has(Quirk::Abba) => Some([a, b, b, a]),
            [a, b] => Some([a, b, a, b]),
            [a, b, c] => Some([a, b, c, b]),
            [a, b, c, d, ref more @ ..] if more.is_empty() || quirks.has(Quirk::FourHatches) => Some([a, b, c, d]),
            [a, ..] => Some([a; 4]),
        };
        let least = if quirks.has(Quirk::RawNumbers) {
            setup.release_rate
        } else {
            setup.release_rate.clamp(1, MOST_RELEASE_RATE)
        };
        Self {
            pattern,
            released: 0,
            waiting: setup.lemmings,
            next_release: FIRST_RELEASE,
            rate: ReleaseRate { now: least, least, most: least.max(MOST_RELEASE_RATE) },
            held: None,
        }
    }

    /// Where a lemming appears in this frame, if one does.
    #[inline]
    pub fn release(&mut self, frame: Frame) -> Option<Point> {
        if frame != self.next_release || self.is_empty() {
            return None;
        }
        let at = self.pattern?[usize::from(self.released % 4)];
        self.released += 1;
        self.waiting -= 1;
        self.next_release = frame + Frame::from(MOST_RELEASE_RATE.wrapping_sub(self.rate.now)) / 2 + 4;
        Some(at)
    }

    /// They change in no frame up to this one.
    #[inline]
    pub fn still_until(&self) -> Frame {
        match self.held {
            Some(_) => 0,
            None if self.is_empty() => Frame::MAX,
            None => self.next_release - 1,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    pub fn waiting(&self) -> u16 {
        self.waiting
    }

    pub fn close(&mut self) {
        self.waiting = 0;
    }

    pub fn delay(&mut self, frames: Frame) {
        self.next_release = self.next_release.saturating_add(frames);
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        let pattern = self.pattern.as_ref().map_or(&[][..], |pattern| pattern);
        pattern.iter().enumerate().filter(|&(turn, at)| !pattern[..turn].contains(at)).map(|(_, &at)| at)
    }

    pub fn rate(&self) -> ReleaseRate {
        self.rate
    }

    pub fn set_rate(&mut self, rate: u8) {
        self.rate.now = rate.clamp(self.rate.least, self.rate.most);
    }

    pub fn hold(&mut self, button: Option<RateButton>) {
        self.held = button;
    }

    #[inline]
    pub fn apply_held_button(&mut self) {
        match self.held {
            Some(RateButton::Faster) => self.set_rate(self.rate.now.saturating_add(1)),
            Some(RateButton::Slower) => self.set_rate(self.rate.now.saturating_sub(1)),
            None => {}
        }
    }

    pub fn hash_state(&self, frame: Frame, hasher: &mut dyn Hasher) {
        if !self.is_empty() {
            hasher.write_u16(self.waiting);
            hasher.write_u32(self.next_release.saturating_sub(frame));
            hasher.write(&[self.rate.now, self.held.map_or(0, |button| button as u8 + 1)]);
        }
    }
}
