//! A server within the test, which needs no network.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::time::Duration;

use lemmus_engine::PlayerId;
use lemmus_net::packet::About;
use lemmus_net::{Connection, Output, Server, Signal};

/// Copies are the same server.
#[derive(Clone)]
pub struct LocalServer(Rc<RefCell<Switchboard>>);

struct Switchboard {
    server: Server,
    waiting: BTreeMap<PlayerId, VecDeque<Signal>>,
    now: Duration,
}

impl LocalServer {
    pub fn new(seed: u64) -> Self {
        let server = Server::new(seed, About { port: lemmus_net::PORT, ..About::default() });
        Self(Rc::new(RefCell::new(Switchboard { server, waiting: BTreeMap::new(), now: Duration::ZERO })))
    }

    pub fn connect(&self, now: Duration) -> Box<dyn Connection> {
        let mut board = self.0.borrow_mut();
        let id = board.server.connect(Ipv4Addr::LOCALHOST.into(), now).unwrap();
        board.waiting.insert(id, [Signal::Opened].into());
        Box::new(LocalLine { board: self.0.clone(), id })
    }
}

struct LocalLine {
    board: Rc<RefCell<Switchboard>>,
    id: PlayerId,
}

impl Connection for LocalLine {
    fn send(&mut self, packet: Vec<u8>) {
        let Switchboard { server, now, .. } = &mut *self.board.borrow_mut();
        server.receive(self.id, &packet, *now);
    }

    fn receive(&mut self, now: Duration) -> Option<Signal> {
        let board = &mut *self.board.borrow_mut();
        board.now = board.now.max(now);
        board.server.tick(board.now);
        for output in board.server.take_output() {
            let (to, signal) = match output {
                Output::Send(to, bytes) => (to, Signal::Packet { bytes: bytes.to_vec(), waited: Duration::ZERO }),
                Output::Close(to) => (to, Signal::Closed),
                Output::Log(_) => continue,
            };
            board.waiting.entry(to).or_default().push_back(signal);
        }
        board.waiting.get_mut(&self.id)?.pop_front()
    }
}

impl Drop for LocalLine {
    fn drop(&mut self) {
        let Switchboard { server, now, .. } = &mut *self.board.borrow_mut();
        server.disconnect(self.id, *now);
    }
}
