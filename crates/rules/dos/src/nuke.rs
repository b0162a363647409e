//! The nuke, which lights one fuse a frame.

use lemmus_engine::Frame;

use crate::lemming::{FUSE_FRAMES, Lemming};
use crate::{Action, Quirk, Quirks};

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Nuke {
    /// How many lemmings it has passed.
    passed: usize,
}

impl Nuke {
    /// A visit takes up the frame even if there is no fuse to light.
    pub fn visit_next(&mut self, lemmings: &mut [Lemming], now: Frame, quirks: Quirks) {
        let takes_a_visit = |lemming: &&mut Lemming| {
            lemming.is_in_play() || lemming.lingers(now, quirks) || lemming.fuse > 0 && quirks.has(Quirk::StaleFuse)
        };
        let Some(lemming) = lemmings[self.passed..].iter_mut().find(takes_a_visit) else { return };
        self.passed = lemming.id.index() + 1;
        if lemming.fuse == 0 && !matches!(lemming.action, Action::Splatter | Action::Explosion) {
            lemming.fuse = FUSE_FRAMES;
        }
    }
}
