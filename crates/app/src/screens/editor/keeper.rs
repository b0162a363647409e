//! Keeping what is not saved.

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::Duration;

use eframe::egui;
use lemmus_engine::Replay;
use lemmus_formats::own;

use crate::Shell;
use crate::edit::Work;
use crate::storage::Draft;

const SECONDS_BETWEEN_DRAFTS: f64 = 1.0;

/// Keeps a draft of the work for as long as it is unsaved.
#[derive(Default)]
pub struct Keeper {
    /// The draft that holds the work, which at first may be one that another editor wrote.
    id: Option<String>,
    is_id_ours: bool,
    kept: Option<(Rc<own::Level>, Option<Replay>, bool)>,
    now: f64,
    next_due: f64,
}

impl Keeper {
    /// For work that was brought back from a draft.
    pub fn of(draft: &Draft) -> Self {
        Self { id: Some(draft.id.clone()), ..Self::default() }
    }

    pub fn owns(&self, draft: &Draft) -> bool {
        self.id.as_ref() == Some(&draft.id)
    }

    pub fn keep_soon(&mut self, context: &egui::Context, work: &Work, shell: &mut Shell) {
        self.now = context.time();
        if self.is_up_to_date(work) || context.input(|input| input.pointer.any_down()) {
            return;
        }
        match self.next_due - self.now {
            ..=0.0 => self.keep(work, shell),
            wait => context.request_repaint_after(Duration::from_secs_f64(wait)),
        }
    }

    pub fn keep(&mut self, work: &Work, shell: &mut Shell) {
        if self.is_up_to_date(work) {
            return;
        }
        self.id.iter().for_each(|id| shell.drafts.value.remove(id));
        if work.is_unsaved() {
            if !std::mem::replace(&mut self.is_id_ours, true) {
                // A browser's hasher has no source of chance, so the time is mixed in.
                self.id = Some(format!("{:016x}", RandomState::new().hash_one(self.now.to_bits())));
            }
            shell.drafts.value.put(Draft { id: self.id.clone().unwrap_or_default(), ..work.to_draft() });
            self.next_due = self.now + SECONDS_BETWEEN_DRAFTS;
        }
        shell.drafts.save(&*shell.store, &mut shell.notices);
        self.kept = Some((work.document.level().clone(), work.solution().cloned(), work.is_unsaved()));
    }

    fn is_up_to_date(&self, work: &Work) -> bool {
        self.kept.as_ref().is_some_and(|(level, solution, is_unsaved)| {
            Rc::ptr_eq(level, work.document.level())
                && solution.as_ref() == work.solution()
                && *is_unsaved == work.is_unsaved()
        })
    }
}
