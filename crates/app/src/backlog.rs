//! Long work on a list of things, done in small parts so that the screen stays alive, with threads or without.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use eframe::egui;

use crate::platform::Workers;

/// Each takes some milliseconds, and in a browser a part must fit between two frames.
const ITEMS_A_PART: usize = 4;

type PartWork<Item, Answer> = dyn Fn(Vec<Item>) -> Vec<Answer> + Send + Sync;

/// Dropping it leaves the rest undone.
pub struct Backlog<Item, Answer> {
    waiting: VecDeque<Item>,
    total: usize,
    work: Arc<PartWork<Item, Answer>>,
    awaited: Option<Receiver<Vec<Answer>>>,
}

impl<Item: Send + 'static, Answer: Send + 'static> Backlog<Item, Answer> {
    pub fn new(items: Vec<Item>, work: impl Fn(Vec<Item>) -> Vec<Answer> + Send + Sync + 'static) -> Self {
        Self { total: items.len(), waiting: items.into(), work: Arc::new(work), awaited: None }
    }

    pub fn add(&mut self, items: Vec<Item>) {
        self.total += items.len();
        self.waiting.extend(items);
    }

    /// Takes the answers that are ready, and starts on the next part.
    pub fn poll(&mut self, context: &egui::Context, workers: &dyn Workers) -> Vec<Answer> {
        let answers = match self.awaited.as_ref().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => return Vec::new(),
            received => received.and_then(Result::ok).unwrap_or_default(),
        };
        self.awaited = (!self.waiting.is_empty()).then(|| {
            let part = self.waiting.drain(..ITEMS_A_PART.min(self.waiting.len())).collect();
            let ((sender, receiver), work) = (mpsc::channel(), self.work.clone());
            workers.run(context, Box::new(move || drop(sender.send(work(part)))));
            receiver
        });
        answers
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.awaited.is_none()
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        1.0 - self.waiting.len() as f32 / self.total.max(1) as f32
    }
}
