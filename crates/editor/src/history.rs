//! Undo and redo.

use std::mem::replace;

/// Every version that something has had. Changes gather into one step until [`UndoHistory::finish_step`], so that a
/// whole drag is undone at once.
pub struct UndoHistory<T> {
    /// A change that is made here without [`UndoHistory::begin_step`] is not undone by itself.
    pub now: T,
    before_step: Option<T>,
    past: Vec<T>,
    future: Vec<T>,
}

impl<T: Clone> UndoHistory<T> {
    pub fn new(now: T) -> Self {
        Self { now, before_step: None, past: Vec::new(), future: Vec::new() }
    }

    /// The version from before the step that is under way, if one is.
    pub fn before_step(&self) -> Option<&T> {
        self.before_step.as_ref()
    }

    /// Does nothing if a step is under way.
    pub fn begin_step(&mut self) {
        self.before_step.get_or_insert_with(|| self.now.clone());
    }

    /// A step that ends where it began is forgotten.
    pub fn finish_step(&mut self, is_same: impl Fn(&T, &T) -> bool) {
        if let Some(before) = self.before_step.take().filter(|before| !is_same(before, &self.now)) {
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn cancel_step(&mut self) {
        if let Some(before) = self.before_step.take() {
            self.now = before;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.before_step.is_some() || !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.before_step.is_none() && !self.future.is_empty()
    }

    /// No step may be under way.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(replace(&mut self.now, earlier));
        }
    }

    /// No step may be under way.
    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(replace(&mut self.now, later));
        }
    }

    pub fn every_version(&mut self) -> impl Iterator<Item = &mut T> {
        self.past.iter_mut().chain(&mut self.before_step).chain([&mut self.now]).chain(&mut self.future)
    }
}
