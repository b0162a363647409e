//! A work and its draft.

use std::io;

use lemmus_library::store::Store;
use lemmus_library::{Error, Library};
use lemmus_words::say;

use crate::drafts::{Draft, Drafts, StoredDraft};
use crate::work::{FileNews, Snapshot, Work};

/// Keeps a draft of its work for as long as that needs one.
pub struct Workspace {
    pub work: Work,
    /// The work's draft and its name, as it was last read or written.
    draft: Option<(String, Draft)>,
    /// The work when that draft held it.
    stored: Option<Snapshot>,
    /// The work at the last try, so that a failure is not tried again until something changes.
    tried: Option<Snapshot>,
}

impl Workspace {
    pub fn new(work: Work) -> Self {
        Self { work, draft: None, stored: None, tried: None }
    }

    /// Brings a draft back, with whatever has changed in its file since. `opened` is what the user asked for, if that
    /// led to the draft.
    pub fn restore(library: &Library, stored: &StoredDraft, opened: Option<&Work>) -> Result<(Self, FileNews), Error> {
        let draft = stored.draft.as_ref().map_err(|cause| Error::new(say!("draft-cannot-be-opened"), cause))?;
        let mut work = Work::from_draft(library, draft, opened)?;
        let snapshot = work.snapshot();
        // Saving reports a file that cannot be read.
        let news = work.follow_file().unwrap_or_default();
        let draft = Some((stored.name.clone(), draft.clone()));
        Ok((Self { work, draft, stored: Some(snapshot), tried: None }, news))
    }

    pub fn draft_name(&self) -> Option<&str> {
        self.draft.as_ref().map(|(name, _)| name.as_str())
    }

    /// Whether the work has changed since [`Workspace::keep`] was last called.
    pub fn is_due(&self) -> bool {
        self.tried != Some(self.work.snapshot())
    }

    /// Stores the work if it needs a draft, and otherwise removes its draft. After a success the work is safe.
    pub fn keep(&mut self, store: &dyn Store) -> io::Result<()> {
        self.tried = Some(self.work.snapshot());
        if self.draft.is_none() && !self.work.needs_draft() {
            return Ok(());
        }
        let drafts = Drafts::new(store, self.work.format());
        let _lock = drafts.lock()?;
        if let Some((name, known)) = &self.draft
            && drafts.read(name)?.as_ref() != Some(known)
        {
            // Another window has gone on with the draft or discarded it, so it is no longer ours.
            (self.draft, self.stored) = (None, None);
        }
        if !self.work.needs_draft() {
            if let Some(name) = self.draft_name() {
                drafts.remove(name)?;
            }
            (self.draft, self.stored) = (None, None);
        } else if self.stored != self.tried {
            let draft = self.work.to_draft().map_err(io::Error::other)?;
            let name = match self.draft_name() {
                Some(name) => name.to_owned(),
                None => drafts.free_name()?,
            };
            drafts.write(&name, &draft)?;
            (self.draft, self.stored) = (Some((name, draft)), self.tried.clone());
        }
        Ok(())
    }
}
