//! A server with its two ports.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use mio::{Events, Poll, Token};

use super::enet::PULSE;
use super::enet_door::EnetDoor;
use super::http::WebRules;
use super::site::Site;
use super::udp::Udp;
use super::web_door::WebDoor;
use crate::invitation::{PORT, WEB_PORT};
use crate::packet::About;
use crate::server::{Output, Server};

/// The longest that it sleeps, and so that it takes to notice that it should stop.
const DOZE: Duration = Duration::from_millis(100);
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_millis(300);

/// Where to listen. Port 0 is any that is free.
pub struct Listening {
    pub address: SocketAddr,
    pub web_address: SocketAddr,
    pub site: Option<Site>,
    /// Where a proxy shows the web port to the world.
    pub site_address: Option<String>,
}

impl Listening {
    /// On the usual ports.
    pub fn at(address: IpAddr) -> Self {
        Self {
            address: (address, PORT).into(),
            web_address: (address, WEB_PORT).into(),
            site: None,
            site_address: None,
        }
    }

    pub fn on_ports(mut self, port: u16, web_port: u16) -> Self {
        self.address.set_port(port);
        self.web_address.set_port(web_port);
        self
    }
}

impl Default for Listening {
    /// For this computer alone.
    fn default() -> Self {
        Self::at(Ipv4Addr::LOCALHOST.into())
    }
}

pub struct Service {
    pub address: SocketAddr,
    pub web_address: SocketAddr,
    server: Server,
    enet: EnetDoor<Udp>,
    web: WebDoor,
    poll: Poll,
    events: Events,
    start: Instant,
}

impl Service {
    /// The error names the port.
    pub fn bind(Listening { address, web_address, site, site_address }: Listening) -> io::Result<Self> {
        let (poll, start, has_site) = (Poll::new()?, Instant::now(), site.is_some());
        let rules = WebRules { site, is_private: web_address.ip().is_loopback() && site_address.is_none() };
        let socket = Udp::bind(address, poll.registry(), Token(0)).map_err(|error| unbound("UDP", address, &error))?;
        let web = WebDoor::bind(web_address, rules, poll.registry(), Token(1));
        let web = web.map_err(|error| unbound("TCP", web_address, &error))?;
        let (address, web_address) = (socket.address()?, web.address()?);
        let site_address = site_address.unwrap_or_default();
        let about = About { port: address.port(), web_port: web_address.port(), has_site, site_address };
        let server = Server::new(getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?, about);
        let enet = EnetDoor::new(socket, move || start.elapsed());
        Ok(Self { address, web_address, server, enet, web, poll, events: Events::with_capacity(1024), start })
    }

    /// Serves for as long as `goes_on` says, and then tells everybody that it has stopped.
    pub fn run(mut self, goes_on: impl Fn() -> bool, mut log: impl FnMut(&str)) {
        while goes_on() {
            self.take_turn(&mut log);
        }
        let stopped = self.start.elapsed();
        self.server.shut_down();
        while !self.server.is_empty() && self.start.elapsed() < stopped + TIME_TO_SAY_GOODBYE {
            self.take_turn(&mut log);
        }
    }

    /// Serves on a thread of its own.
    pub fn spawn(self) -> io::Result<Hosting> {
        let ((stop, stopped), address, web_address) = (mpsc::channel(), self.address, self.web_address);
        let goes_on = move || stopped.try_recv() == Err(TryRecvError::Empty);
        let thread = thread::Builder::new().spawn(move || self.run(goes_on, |_| {}))?;
        Ok(Hosting { address, web_address, stop, thread: Some(thread) })
    }

    fn take_turn(&mut self, log: &mut dyn FnMut(&str)) {
        let is_busy = self.enet.socket().has_more || self.enet.was_cut_short || self.web.is_busy();
        let rest = if self.enet.is_idle() { DOZE } else { PULSE };
        // It fails only when a signal interrupts it.
        self.poll.poll(&mut self.events, Some(if is_busy { Duration::ZERO } else { rest })).ok();
        for event in &self.events {
            self.web.note_ready(event.token());
        }
        let now = self.start.elapsed();
        self.enet.receive(&mut self.server, now);
        self.web.take_turn(self.poll.registry(), &mut self.server, now);
        self.server.tick(now);
        for output in self.server.take_output() {
            self.enet.deliver(&output, &mut self.server, now);
            self.web.deliver(&output);
            if let Output::Log(line) = output {
                log(&line);
            }
        }
        self.enet.flush();
    }
}

fn unbound(protocol: &str, address: SocketAddr, error: &io::Error) -> io::Error {
    let (host, port) = (address.ip(), address.port());
    let cause = match error.kind() {
        ErrorKind::AddrInUse => format!("{protocol} port {port} is taken, perhaps by a server that is running already"),
        ErrorKind::AddrNotAvailable => format!("{host} is not an address of this computer"),
        _ => format!("{protocol} port {port} cannot be opened: {error}"),
    };
    io::Error::new(error.kind(), cause)
}

/// A server on another thread. Dropping this stops it.
pub struct Hosting {
    pub address: SocketAddr,
    pub web_address: SocketAddr,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.stop.send(()).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

/// This computer's addresses on its networks, the likeliest first.
pub fn network_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| it.is_oper_up());
    let addresses = interfaces.filter_map(|it| if let IpAddr::V4(address) = it.ip() { Some(address) } else { None });
    let mut addresses: Vec<_> = addresses.filter(|it| !it.is_loopback() && !it.is_link_local()).collect();
    // Homes have 192.168 or 10, and containers 172.
    addresses.sort_by_key(|address| (address.octets()[0] == 172, !address.is_private()));
    addresses
}
