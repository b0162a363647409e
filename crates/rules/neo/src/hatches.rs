//! When the next lemming comes out, and from where.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use lemmus_engine::{Frame, RateButton, Refusal, ReleaseRate};

use crate::lemming::GadgetNumber;
use crate::setup::Setup;
use crate::timing::{FIRST_RELEASE, RATE_PLUS_INTERVAL};

const LEAST_INTERVAL: u8 = 4;

#[derive(Clone, Debug)]
pub struct Hatches {
    order: Arc<[GadgetNumber]>,
    released: usize,
    /// [`Frame::MAX`] if no more will come.
    due: Frame,
    interval: u8,
    level_interval: u8,
    is_locked: bool,
    held: Option<RateButton>,
}

impl Hatches {
    pub fn new(setup: &Setup, order: Vec<GadgetNumber>) -> Self {
        let interval = setup.interval.clamp(LEAST_INTERVAL, RATE_PLUS_INTERVAL - 1);
        Self {
            due: if order.is_empty() { Frame::MAX } else { FIRST_RELEASE },
            order: order.into(),
            released: 0,
            interval,
            level_interval: interval,
            is_locked: setup.is_interval_locked,
            held: None,
        }
    }

    /// The hatch that releases a lemming in this frame, if any does. Must be called in every frame.
    #[inline]
    pub fn advance(&mut self, frame: Frame) -> Option<GadgetNumber> {
        match self.held {
            Some(RateButton::Faster) => self.interval = (self.interval - 1).max(LEAST_INTERVAL),
            Some(RateButton::Slower) => self.interval = (self.interval + 1).min(self.level_interval),
            None => {}
        }
        if frame < self.due {
            return None;
        }
        let hatch = self.to_come().first().copied()?;
        self.released += 1;
        self.due = if self.to_come().is_empty() { Frame::MAX } else { frame + Frame::from(self.interval) };
        Some(hatch)
    }

    /// The hatches of those not yet released, even if they never will be.
    pub fn to_come(&self) -> &[GadgetNumber] {
        &self.order[self.released..]
    }

    pub fn released(&self) -> usize {
        self.released
    }

    pub fn waiting(&self) -> usize {
        if self.due == Frame::MAX { 0 } else { self.to_come().len() }
    }

    pub fn close(&mut self) {
        self.due = Frame::MAX;
    }

    pub fn delay(&mut self, frames: Frame) {
        self.due = self.due.saturating_add(frames);
    }

    /// A wait that has begun keeps its length.
    pub fn set_rate(&mut self, rate: u8) -> Result<(), Refusal> {
        let interval = RATE_PLUS_INTERVAL.saturating_sub(rate);
        if self.is_locked || !(LEAST_INTERVAL..=self.level_interval).contains(&interval) {
            return Err(Refusal::RateNotAllowed);
        }
        self.interval = interval;
        Ok(())
    }

    pub fn hold(&mut self, button: Option<RateButton>) -> Result<(), Refusal> {
        if self.is_locked {
            return Err(Refusal::RateNotAllowed);
        }
        self.held = button;
        Ok(())
    }

    pub fn rate(&self) -> ReleaseRate {
        let least_interval = if self.is_locked { self.level_interval } else { LEAST_INTERVAL };
        let [now, least, most] = [self.interval, self.level_interval, least_interval].map(|it| RATE_PLUS_INTERVAL - it);
        ReleaseRate { now, least, most }
    }

    pub fn hash_state(&self, frame: Frame, mut hasher: &mut dyn Hasher) {
        let coming = (self.waiting() > 0).then(|| (self.due - frame, self.interval, self.held));
        (self.released as u32, coming).hash(&mut hasher);
    }
}
