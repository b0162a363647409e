//! The lemmings, and the rules that they follow.

use crate::batch::{BATCH, Batch};
use crate::{Lemming, SolidMap, article, program};

/// Which rules a crowd follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Mike Dailly's program, exactly: walkers only.
    Program,
    /// His article's fuller rules: fallers, splats, floaters and climbers too.
    Article,
}

/// Any number of lemmings, which never meet. They are numbered from 0 in order of release.
#[derive(Clone, Debug)]
pub struct Crowd {
    preset: Preset,
    len: usize,
    batches: Vec<Batch>,
}

impl Crowd {
    pub fn new(preset: Preset) -> Self {
        Self { preset, len: 0, batches: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn release(&mut self, lemming: Lemming) {
        self.len += 1;
        self.batches.resize(self.len.div_ceil(BATCH), Batch::UNUSED);
        self.set(self.len - 1, lemming);
    }

    /// # Panics
    /// If there is no such lemming.
    pub fn get(&self, number: usize) -> Lemming {
        assert!(number < self.len);
        let (batch, lane) = (&self.batches[number / BATCH], number % BATCH);
        Lemming {
            x: batch.x[lane],
            y: batch.y[lane],
            facing_left: batch.facing_left[lane],
            action: batch.action[lane],
            counter: batch.counter[lane],
            can_float: batch.can_float[lane],
            can_climb: batch.can_climb[lane],
        }
    }

    /// # Panics
    /// If there is no such lemming.
    pub fn set(&mut self, number: usize, lemming: Lemming) {
        assert!(number < self.len);
        let (batch, lane) = (&mut self.batches[number / BATCH], number % BATCH);
        batch.x[lane] = lemming.x;
        batch.y[lane] = lemming.y;
        batch.facing_left[lane] = lemming.facing_left;
        batch.action[lane] = lemming.action;
        batch.counter[lane] = lemming.counter;
        batch.can_float[lane] = lemming.can_float;
        batch.can_climb[lane] = lemming.can_climb;
    }

    pub fn iter(&self) -> impl Iterator<Item = Lemming> {
        (0..self.len).map(|number| self.get(number))
    }

    /// A lemming's walking picture: 0 to 7 facing right, 8 to 15 facing left.
    ///
    /// The article takes it from x, so there it counts downwards on the way left.
    pub fn picture(&self, number: usize) -> u8 {
        let lemming = self.get(number);
        let phase = match self.preset {
            Preset::Program => lemming.counter,
            Preset::Article => lemming.x as u8,
        };
        phase % 8 + 8 * u8::from(lemming.facing_left)
    }

    /// Updates every lemming once. Positions stop at the ends of their type's range.
    pub fn tick(&mut self, map: &SolidMap) {
        let tick = match self.preset {
            Preset::Program => program::tick,
            Preset::Article => article::tick,
        };
        for batch in &mut self.batches {
            tick(batch, map);
        }
    }
}
