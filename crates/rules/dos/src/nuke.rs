//! The nuke, which lights one fuse a frame.

use crate::Action;
use crate::lemming::{FUSE_FRAMES, Lemming};

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Nuke {
    /// How many lemmings it has passed.
    passed: usize,
}

impl Nuke {
    /// A visit takes up the frame even if there is no fuse to light.
    pub fn visit_next(&mut self, lemmings: &mut [Lemming]) {
        let Some(lemming) = lemmings[self.passed..].iter_mut().find(|lemming| lemming.is_in_play()) else { return };
        self.passed = lemming.id.index() + 1;
        if lemming.fuse == 0 && !matches!(lemming.action, Action::Splatter | Action::Explosion) {
            lemming.fuse = FUSE_FRAMES;
        }
    }
}
