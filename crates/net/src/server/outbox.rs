//! What the server wants done.

use std::collections::BTreeMap;
use std::sync::Arc;

use lemmus_engine::PlayerId;

use crate::packet::FromServer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(PlayerId, Arc<[u8]>),
    /// Ends a connection, after what has been sent to it.
    Close(PlayerId),
    /// One line for whoever runs the server. It has no control character, and no chat or secret.
    Log(String),
}

#[derive(Default)]
pub struct Outbox {
    outputs: Vec<Output>,
    bytes: BTreeMap<PlayerId, usize>,
}

impl Outbox {
    pub fn send(&mut self, to: impl IntoIterator<Item = PlayerId>, packet: &FromServer) {
        let bytes: Arc<[u8]> = packet.write().into();
        for id in to {
            *self.bytes.entry(id).or_default() += bytes.len();
            self.outputs.push(Output::Send(id, bytes.clone()));
        }
    }

    pub fn close(&mut self, id: PlayerId) {
        self.outputs.push(Output::Close(id));
    }

    pub fn log(&mut self, line: String) {
        self.outputs.push(Output::Log(line));
    }

    /// A connection has ended. Whoever gets its number next must not get what was meant for it.
    pub fn forget(&mut self, id: PlayerId) {
        self.outputs.retain(|output| !matches!(output, Output::Send(to, _) | Output::Close(to) if *to == id));
    }

    /// Since the last [`Outbox::take`].
    pub fn bytes_to(&self, id: PlayerId) -> usize {
        self.bytes.get(&id).copied().unwrap_or(0)
    }

    pub fn take(&mut self) -> Vec<Output> {
        std::mem::take(self).outputs
    }
}
