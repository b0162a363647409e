//! A connection by ENet that has a thread of its own, so that it lasts while the window is hidden or busy.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use mio::{Events, Poll, Token, Waker};

use super::enet::{EnetLine, PULSE};
use super::udp::Udp;
use crate::connection::{Connection, Signal};
use crate::invitation::{PORT, ServerAddress};

/// When so many packets are unread, the thread waits, and in the end the server gives up on it.
const MOST_UNREAD: usize = 16_384;
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_millis(50);

struct ThreadLine {
    /// `None` hangs up.
    outgoing: Sender<Option<Vec<u8>>>,
    incoming: Receiver<(Instant, Signal)>,
    waker: Option<Waker>,
}

/// `on_news` is called on the other thread whenever there is something to receive.
pub fn dial(server: &ServerAddress, on_news: impl Fn() + Send + 'static) -> Box<dyn Connection> {
    let ((outgoing, to_send), (received, incoming)) = (mpsc::channel(), mpsc::sync_channel(MOST_UNREAD));
    let server = (server.host.clone(), server.port.unwrap_or(PORT));
    let waker = Poll::new().and_then(|poll| {
        let waker = Waker::new(poll.registry(), Token(0))?;
        thread::Builder::new().spawn(move || {
            // Whatever the cause, the player is told that the server cannot be reached.
            run(server, poll, &to_send, received, &on_news).ok();
            on_news();
        })?;
        Ok(waker)
    });
    Box::new(ThreadLine { outgoing, incoming, waker: waker.ok() })
}

fn run(
    server: (String, u16),
    mut poll: Poll,
    to_send: &Receiver<Option<Vec<u8>>>,
    received: SyncSender<(Instant, Signal)>,
    on_news: &dyn Fn(),
) -> io::Result<()> {
    // Lix's server has IPv4 alone.
    let server = server.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound)?;
    let here: IpAddr = match server.ip() {
        IpAddr::V4(address) if address.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let (socket, start) = (Udp::bind((here, 0).into(), poll.registry(), Token(1))?, Instant::now());
    let mut line = EnetLine::new(socket, server, move || start.elapsed());
    let mut events = Events::with_capacity(2);
    loop {
        for packet in to_send.try_iter() {
            let Some(packet) = packet else { return Ok(()) };
            line.send(packet);
        }
        while let Some(signal) = line.receive(start.elapsed()) {
            if signal == Signal::Closed || received.send((Instant::now(), signal)).is_err() {
                return Ok(());
            }
            on_news();
        }
        // It fails only when a signal interrupts it.
        poll.poll(&mut events, Some(if line.socket().has_more { Duration::ZERO } else { PULSE })).ok();
    }
}

impl ThreadLine {
    fn pass(&self, packet: Option<Vec<u8>>) {
        // Both fail only if the thread has ended, which `receive` tells of.
        self.outgoing.send(packet).ok();
        self.waker.as_ref().map(Waker::wake);
    }
}

impl Connection for ThreadLine {
    fn send(&mut self, packet: Vec<u8>) {
        self.pass(Some(packet));
    }

    fn receive(&mut self, _now: Duration) -> Option<Signal> {
        match self.incoming.try_recv() {
            Ok((came, Signal::Packet { bytes, .. })) => Some(Signal::Packet { bytes, waited: came.elapsed() }),
            Ok((_, signal)) => Some(signal),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Signal::Closed),
        }
    }
}

impl Drop for ThreadLine {
    /// The program may be about to end, and the others should hear at once that this player has gone.
    fn drop(&mut self) {
        self.pass(None);
        let deadline = Instant::now() + TIME_TO_SAY_GOODBYE;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.incoming.recv_timeout(left).is_ok()
        {}
    }
}
