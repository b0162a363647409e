//! The replay's entries as rows, which keep their places while one is being moved.

use crate::entries::{ReplayEntry, entries};
use crate::session::Session;

#[derive(Default)]
pub struct ReplayList {
    rows: Vec<ReplayEntry>,
    /// The session's revision that the rows are true of.
    revision: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowEdit {
    Visit,
    Shift(i32),
    Delete,
}

impl ReplayList {
    pub fn rows(&self) -> &[ReplayEntry] {
        &self.rows
    }

    pub fn is_sorted(&self) -> bool {
        self.rows.is_sorted_by_key(ReplayEntry::frame)
    }

    /// Lists the entries anew, if anything but the list has changed the replay.
    pub(crate) fn catch_up(&mut self, session: &Session) {
        if self.revision != Some(session.history.revision()) {
            self.sort(session);
        }
    }

    pub(crate) fn sort(&mut self, session: &Session) {
        *self = Self { rows: entries(session.replay()).collect(), revision: Some(session.history.revision()) };
    }

    pub(crate) fn edit(&mut self, row: usize, edit: RowEdit, session: &mut Session) {
        self.catch_up(session);
        let Some(entry) = self.rows.get_mut(row) else { return };
        match edit {
            RowEdit::Visit => session.seek(entry.frame()),
            RowEdit::Shift(frames) => entry.shift(frames, session),
            RowEdit::Delete => self.rows.remove(row).delete(session),
        }
        self.revision = Some(session.history.revision());
        session.set_paused(true);
    }
}
