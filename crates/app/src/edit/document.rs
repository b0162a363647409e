//! A level, what is selected in it, and every version that it has had.

use std::rc::Rc;

use lemmus_formats::Result;
use lemmus_formats::own::Level;

use super::{Edit, Item};

#[derive(Clone)]
struct Version {
    level: Rc<Level>,
    /// Sorted.
    selection: Vec<Item>,
}

/// Changes gather into one step of undo until [`Document::finish_step`], so that a whole drag is undone at once.
pub struct Document {
    now: Version,
    /// From before the step that is under way.
    before_step: Option<Version>,
    past: Vec<Version>,
    future: Vec<Version>,
}

impl Document {
    pub fn new(level: Level) -> Self {
        let now = Version { level: level.into(), selection: Vec::new() };
        Self { now, before_step: None, past: Vec::new(), future: Vec::new() }
    }

    /// It is the same allocation for as long as the level stays the same.
    pub fn level(&self) -> &Rc<Level> {
        &self.now.level
    }

    pub fn selection(&self) -> &[Item] {
        &self.now.selection
    }

    /// The selected item, if there is just one.
    pub fn selected(&self) -> Option<Item> {
        if let [only] = self.now.selection[..] { Some(only) } else { None }
    }

    /// Passes over any item that the level lacks.
    pub fn select(&mut self, items: impl IntoIterator<Item = Item>) {
        let mut wanted: Vec<_> = items.into_iter().collect();
        wanted.sort_unstable();
        self.now.selection = Item::all(&self.now.level).filter(|item| wanted.binary_search(item).is_ok()).collect();
    }

    /// Adds an item to the selection, or takes it out.
    pub fn toggle(&mut self, item: Item) {
        let (same, others): (Vec<_>, Vec<_>) = self.selection().iter().partition(|&&selected| selected == item);
        self.select(others.into_iter().chain(same.is_empty().then_some(item)));
    }

    /// An edit that would pass the limits of a level's file is refused.
    pub fn apply(&mut self, edit: Edit) -> Result<()> {
        self.redo_step_from(self.now.clone(), [edit])
    }

    /// Makes these edits all that the present step has done, as each move of a drag does.
    pub fn amend(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<()> {
        self.redo_step_from(self.before_step.as_ref().unwrap_or(&self.now).clone(), edits)
    }

    /// For whatever is not an [`Edit`]: numbers, words and materials.
    pub fn replace(&mut self, level: Level) -> Result<()> {
        self.take_up(level, self.now.selection.clone())
    }

    pub fn finish_step(&mut self) {
        if let Some(before) = self.before_step.take().filter(|before| before.level != self.now.level) {
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn cancel_step(&mut self) {
        if let Some(before) = self.before_step.take() {
            self.now = before;
        }
    }

    pub fn is_in_step(&self) -> bool {
        self.before_step.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.is_in_step() || !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_in_step() && !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.finish_step();
        self.future.extend(self.past.pop().map(|version| std::mem::replace(&mut self.now, version)));
    }

    pub fn redo(&mut self) {
        self.finish_step();
        self.past.extend(self.future.pop().map(|version| std::mem::replace(&mut self.now, version)));
    }

    fn redo_step_from(&mut self, start: Version, edits: impl IntoIterator<Item = Edit>) -> Result<()> {
        let (mut level, mut selection) = (Level::clone(&start.level), start.selection);
        edits.into_iter().for_each(|edit| edit.apply(&mut level, &mut selection));
        self.take_up(level, selection)
    }

    fn take_up(&mut self, level: Level, selection: Vec<Item>) -> Result<()> {
        if level != *self.now.level {
            level.check_limits()?;
            self.before_step.get_or_insert_with(|| self.now.clone());
            self.now.level = level.into();
        }
        self.select(selection);
        Ok(())
    }
}
