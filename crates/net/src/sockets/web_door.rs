//! Where browsers come in.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use mio::net::TcpListener;
use mio::{Interest, Registry, Token};

use super::http::WebRules;
use super::visitor::Visitor;
use crate::limits;
use crate::server::{Output, Server, neighbours};

const ARRIVALS_A_TURN: usize = 64;

pub struct WebDoor {
    listener: TcpListener,
    rules: WebRules,
    visitors: BTreeMap<Token, Visitor>,
    last_token: Token,
    has_more_arrivals: bool,
}

impl WebDoor {
    /// It takes this token, and all above it.
    pub fn bind(address: SocketAddr, rules: WebRules, registry: &Registry, token: Token) -> io::Result<Self> {
        let mut listener = TcpListener::bind(address)?;
        registry.register(&mut listener, token, Interest::READABLE)?;
        Ok(Self { listener, rules, visitors: BTreeMap::new(), last_token: token, has_more_arrivals: false })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub fn note_ready(&mut self, token: Token) {
        if let Some(visitor) = self.visitors.get_mut(&token) {
            visitor.is_ready = true;
        }
    }

    /// Whether it has work that no poll will tell of.
    pub fn is_busy(&self) -> bool {
        self.has_more_arrivals || self.visitors.values().any(|visitor| visitor.is_ready)
    }

    pub fn take_turn(&mut self, registry: &Registry, server: &mut Server, now: Duration) {
        self.has_more_arrivals = (0..ARRIVALS_A_TURN).all(|_| self.accept(registry, now));
        self.visitors.retain(|_, visitor| {
            let goes_on = visitor.take_turn(&self.rules, server, now);
            if let Some(id) = visitor.player.filter(|_| !goes_on) {
                server.disconnect(id, now);
            }
            goes_on
        });
    }

    /// Does what the server asks, if that is for one of its own clients.
    pub fn deliver(&mut self, output: &Output) {
        let (Output::Send(id, _) | Output::Close(id)) = output else { return };
        let Some(visitor) = self.visitors.values_mut().find(|visitor| visitor.player == Some(*id)) else { return };
        match output {
            Output::Send(_, bytes) => visitor.send(bytes.clone()),
            _ => visitor.close(),
        }
    }

    /// Returns whether more may be waiting.
    fn accept(&mut self, registry: &Registry, now: Duration) -> bool {
        let (mut stream, from) = match self.listener.accept() {
            Ok(arrival) => arrival,
            Err(error) => return error.kind() == ErrorKind::ConnectionAborted,
        };
        self.last_token.0 += 1;
        if self.visitors.len() < limits::VISITORS
            && neighbours(from.ip(), self.visitors.values().map(|it| it.address)) < limits::VISITORS_AT_ONE_ADDRESS
            && stream.set_nodelay(true).is_ok()
            && registry.register(&mut stream, self.last_token, Interest::READABLE | Interest::WRITABLE).is_ok()
        {
            self.visitors.insert(self.last_token, Visitor::new(stream, from.ip(), now));
        }
        true
    }
}
