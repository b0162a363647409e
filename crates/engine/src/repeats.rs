//! Finding that a game with no commands left has begun to repeat itself, so that nothing can change any more.

use std::hash::{DefaultHasher, Hasher};

use crate::{Frame, Game, Lemming, LemmingId, Point};

/// Longer than anything that delays a game's end without showing in its hash, such as confetti.
const FIRST_WINDOW: Frame = 64;

/// Compares each frame with the first of a window, and doubles the window until it holds a whole round (Brent's
/// method).
///
/// Lemmings who pace pits of different widths may take years to be all back at once. While the world stands still they
/// cannot affect each other, so it is then enough that each has been back by itself.
#[derive(Clone, Debug)]
pub struct RepeatFinder {
    window: Frame,
    window_end: Frame,
    world: u64,
    has_world_changed: bool,
    lemmings: Vec<Sighting>,
    not_back_yet: Vec<Sighting>,
}

/// A lemming at the start of a window.
#[derive(Clone, Copy, Debug)]
struct Sighting {
    id: LemmingId,
    /// It is quicker to compare than the hash, and mostly differs.
    position: Point,
    hash: u64,
}

impl RepeatFinder {
    pub fn new(game: &Game) -> Self {
        Self::with_window(game, FIRST_WINDOW)
    }

    fn with_window(game: &Game, window: Frame) -> Self {
        let sighting = |Lemming { id, position, .. }| Sighting { id, position, hash: lemming_hash(game, id) };
        let lemmings: Vec<_> = game.lemmings_in_play().map(sighting).collect();
        Self {
            window,
            window_end: game.frame().saturating_add(window),
            world: world_hash(game),
            has_world_changed: false,
            not_back_yet: lemmings.clone(),
            lemmings,
        }
    }

    /// Must be shown every frame in turn.
    pub fn repeats(&mut self, game: &Game) -> bool {
        let is_back = |&Sighting { id, position, hash }: &Sighting| {
            game.lemming(id).is_some_and(|now| now.position == position) && lemming_hash(game, id) == hash
        };
        if world_hash(game) != self.world {
            self.has_world_changed = true;
        } else if !self.has_world_changed {
            self.not_back_yet.retain(|lemming| !is_back(lemming));
        } else if self.lemmings.iter().all(is_back) {
            return true;
        }
        if game.frame() >= self.window_end {
            if !self.has_world_changed && self.not_back_yet.is_empty() {
                return true;
            }
            *self = Self::with_window(game, self.window.saturating_mul(2));
        }
        false
    }
}

fn world_hash(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    game.hash_world(&mut hasher);
    hasher.finish()
}

fn lemming_hash(game: &Game, id: LemmingId) -> u64 {
    let mut hasher = DefaultHasher::new();
    game.hash_lemming(id, &mut hasher);
    hasher.finish()
}
