//! A design as it is being changed.

use std::cell::RefCell;
use std::rc::Rc;

use lemmus_engine::Point;
use lemmus_library::document::{Document, Piece, PiecePicture, Shape};

use crate::design::Design;
use crate::edits::ItemEdit;
use crate::figures::Figures;
use crate::format::EditorFormat;
use crate::history::UndoHistory;
use crate::item::Item;
use crate::solution::LevelSolution;

/// An edit was refused, as the format could not hold the result. It gives the cause as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OverLimit(pub(crate) String);

#[derive(Clone)]
struct EditedVersion {
    design: Design,
    /// Sorted.
    selection: Vec<Item>,
}

/// A design, what is selected in it, and its earlier versions. Edits gather into one step of undo until
/// [`EditedLevel::finish_step`].
pub struct EditedLevel {
    history: UndoHistory<EditedVersion>,
    figures: RefCell<Option<Rc<Figures>>>,
}

impl EditedLevel {
    pub fn new(design: Design) -> Self {
        Self { history: UndoHistory::new(EditedVersion { design, selection: Vec::new() }), figures: RefCell::default() }
    }

    pub fn design(&self) -> &Design {
        &self.history.now.design
    }

    /// It is the same allocation for as long as the level stays the same.
    pub fn level(&self) -> &Rc<Document> {
        &self.design().level
    }

    pub fn format(&self) -> &EditorFormat {
        &self.design().format
    }

    pub fn figures(&self) -> Rc<Figures> {
        let mut known = self.figures.borrow_mut();
        known.take_if(|figures| !Rc::ptr_eq(&figures.level, self.level()));
        known.get_or_insert_with(|| Figures::new(self.level(), self.format()).into()).clone()
    }

    pub fn solution(&self) -> Option<&LevelSolution> {
        self.design().solution.as_ref()
    }

    pub fn selection(&self) -> &[Item] {
        &self.history.now.selection
    }

    /// The selected item, if there is just one.
    pub fn selected(&self) -> Option<Item> {
        if let [only] = self.selection() { Some(*only) } else { None }
    }

    /// Passes over any item that the level lacks.
    pub fn select(&mut self, items: impl IntoIterator<Item = Item>) {
        let mut selection: Vec<_> = items.into_iter().filter(|item| item.is_in(self.level())).collect();
        selection.sort_unstable();
        selection.dedup();
        self.history.now.selection = selection;
    }

    /// Adds an item to the selection, or takes it out.
    pub fn toggle(&mut self, item: Item) {
        let mut selection = self.selection().to_vec();
        match selection.binary_search(&item) {
            Ok(index) => drop(selection.remove(index)),
            Err(index) => selection.insert(index, item),
        }
        self.select(selection);
    }

    /// Makes all of the edits, or none.
    pub fn apply(&mut self, edits: impl IntoIterator<Item = ItemEdit>) -> Result<(), OverLimit> {
        self.apply_to(self.history.now.clone(), edits)
    }

    /// Makes these edits all that the present step has done, as each move of a drag does.
    pub fn amend(&mut self, edits: impl IntoIterator<Item = ItemEdit>) -> Result<(), OverLimit> {
        self.apply_to(self.history.before_step().unwrap_or(&self.history.now).clone(), edits)
    }

    /// Adds a PNG as terrain. An error gives the cause.
    pub fn add_picture(&mut self, png: &[u8]) -> Result<(), String> {
        let picture = PiecePicture::from_png(png).map_err(|error| error.to_string())?;
        let piece = Piece::new(Shape::Picture { picture, at: Point::default() });
        self.apply([ItemEdit::Add(piece.into())]).map_err(|OverLimit(cause)| cause)
    }

    /// For whatever is not an [`ItemEdit`]: numbers, words and materials.
    pub fn replace_level(&mut self, level: Document) -> Result<(), OverLimit> {
        // A file can list more skills than its game offers, but nobody wants that.
        if level.skills != self.level().skills && level.rules == self.level().rules {
            let [old, new] = [&**self.level(), &level].map(|it| self.format().documents.quotas(it));
            if let Some((quota, _)) = new.iter().zip(old).find(|(new, old)| new.used > old.used.max(new.most)) {
                return Err(OverLimit(quota.reason.trim_end_matches('.').into()));
            }
        }
        self.change_to(level, self.selection().to_vec())
    }

    /// A step of its own.
    pub fn set_solution(&mut self, solution: LevelSolution) {
        self.replace_design(Design { solution: Some(solution), ..self.design().clone() });
    }

    /// A step of its own.
    pub(crate) fn replace_design(&mut self, design: Design) {
        self.finish_step();
        if design != *self.design() {
            self.history.begin_step();
            self.history.now.design = design;
            self.select(self.selection().to_vec());
            self.finish_step();
        }
    }

    /// Changes the solution as part of the last step.
    pub(crate) fn amend_solution(&mut self, solution: LevelSolution) {
        self.history.now.design.solution = Some(solution);
    }

    /// Every version takes its pictures into itself, so that undo brings back no name of a file in another folder.
    pub(crate) fn embed_pictures(&mut self) {
        for EditedVersion { design, .. } in self.history.every_version() {
            let embedded = design.self_contained();
            if embedded != *design {
                *design = embedded;
            }
        }
    }

    pub(crate) fn is_in_step(&self) -> bool {
        self.history.before_step().is_some()
    }

    pub fn finish_step(&mut self) {
        self.history.finish_step(|before, now| before.design == now.design);
    }

    pub fn cancel_step(&mut self) {
        self.history.cancel_step();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.finish_step();
        self.history.undo();
    }

    pub fn redo(&mut self) {
        self.finish_step();
        self.history.redo();
    }

    fn apply_to(&mut self, start: EditedVersion, edits: impl IntoIterator<Item = ItemEdit>) -> Result<(), OverLimit> {
        let (mut level, mut selection) = (Document::clone(&start.design.level), start.selection);
        for edit in edits {
            edit.apply(&mut level, &mut selection, self.format()).map_err(OverLimit)?;
        }
        self.change_to(level, selection)
    }

    fn change_to(&mut self, mut level: Document, selection: Vec<Item>) -> Result<(), OverLimit> {
        let format = self.format().documents.clone();
        if level != **self.level() {
            format.tidy(&mut level);
        }
        if level != **self.level() {
            // A file that was over a limit when it was opened can be brought under it.
            let has_fewer = || Item::all(&level).count() < Item::all(self.level()).count();
            if let Err(error) = format.check(&level)
                && !(has_fewer() && format.check(self.level()).is_err())
            {
                return Err(OverLimit(error.to_string()));
            }
            self.history.begin_step();
            self.history.now.design.level = level.into();
        }
        self.select(selection);
        Ok(())
    }
}
