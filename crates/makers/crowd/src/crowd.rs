//! The lemmings, one array a field.

use crate::{Action, Lemming, Map, article, program};

/// Lemmings are stored and updated this many at a time: several vectors' worth, and little enough for the stack.
pub(crate) const BATCH: usize = 64;

/// Which rules a crowd follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Mike Dailly's program, exactly: walkers only.
    Program,
    /// His article's fuller rules: fallers, splats, floaters and climbers too.
    Article,
}

/// The fields of [`BATCH`] lemmings.
#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub x: [i16; BATCH],
    pub y: [i16; BATCH],
    pub facing_left: [bool; BATCH],
    pub counter: [u8; BATCH],
    pub action: [Action; BATCH],
    pub can_float: [bool; BATCH],
    pub can_climb: [bool; BATCH],
}

impl Batch {
    const UNUSED: Self = Self {
        x: [0; BATCH],
        y: [0; BATCH],
        facing_left: [false; BATCH],
        counter: [0; BATCH],
        action: [Action::Walking; BATCH],
        can_float: [false; BATCH],
        can_climb: [false; BATCH],
    };

    /// Positions are moved apart from the rules, which then work on bytes alone and fit twice as many to a vector.
    #[inline]
    pub fn shift(&mut self, across: &[i8; BATCH], down: &[i8; BATCH]) {
        for lane in 0..BATCH {
            self.x[lane] = self.x[lane].saturating_add(across[lane].into());
            self.y[lane] = self.y[lane].saturating_add(down[lane].into());
        }
    }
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
    pub fn tick(&mut self, map: &Map) {
        let tick = match self.preset {
            Preset::Program => program::tick,
            Preset::Article => article::tick,
        };
        self.batches.iter_mut().for_each(|batch| tick(batch, map));
    }
}
