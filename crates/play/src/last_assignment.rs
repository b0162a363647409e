//! Going back to the latest assignment or nuke that has been given, moving it, and deleting it.

use crate::entries::{ReplayEntry, entries};
use crate::session::{Session, Stamp};

#[derive(Default)]
pub(crate) struct LastAssignment {
    /// The entry that was last moved, and the stamp just afterwards. It stays the latest as it passes others.
    shifted: Option<(Stamp, ReplayEntry)>,
}

impl LastAssignment {
    /// Pauses just before it, where another can take its place; or else at the start.
    pub fn visit(&self, session: &mut Session) {
        session.pause_at(self.find(session).map_or(0, |entry| entry.frame().saturating_sub(1)));
    }

    pub fn delete(&self, session: &mut Session) {
        if let Some(entry) = self.find(session) {
            entry.delete(session);
        }
    }

    pub fn shift(&mut self, frames: i32, session: &mut Session) {
        if let Some(mut entry) = self.find(session) {
            entry.shift(frames, session);
            self.shifted = Some((session.stamp(), entry));
        }
    }

    fn find(&self, session: &Session) -> Option<ReplayEntry> {
        let is_given = |entry: &ReplayEntry| entry.frame() <= session.frame() && !entry.is_rate();
        match &self.shifted {
            Some((stamp, entry)) if *stamp == session.stamp() && is_given(entry) => Some(entry.clone()),
            _ => entries(session.replay()).filter(is_given).last(),
        }
    }
}
