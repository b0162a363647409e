//! A way to a server, whatever carries it.

use std::time::Duration;

/// Packets arrive whole and in order, or the connection closes. Dropping it closes it.
pub trait Connection {
    fn send(&mut self, packet: Vec<u8>);

    /// `now` is by the caller's own clock.
    fn receive(&mut self, now: Duration) -> Option<Signal>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Opened,
    /// A window that is hidden may leave a packet waiting, so it says for how long.
    Packet {
        bytes: Vec<u8>,
        waited: Duration,
    },
    /// It has ended, or could not be made.
    Closed,
}
