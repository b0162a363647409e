//! Where Lix and the desktop game come in.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::time::Duration;

use lemmus_engine::PlayerId;
use rusty_enet::{Event, Host, Packet, PeerID, PeerState, Socket};

use super::backlog::Backlog;
use super::enet::{self, CHANNEL};
use crate::limits;
use crate::packet::FromServer;
use crate::server::{Output, Server, household};

/// So that the web's turn comes, however much is sent here.
const EVENTS_A_TURN: usize = 1024;

pub struct EnetDoor<S: Socket> {
    host: Host<S>,
    clients: BTreeMap<PlayerId, (PeerID, Backlog)>,
    /// Whether the last turn ended before all had been read.
    pub was_cut_short: bool,
}

impl<S: Socket<Address = SocketAddr, Error = Infallible>> EnetDoor<S> {
    pub fn new(socket: S, clock: impl Fn() -> Duration + 'static) -> Self {
        // The spare peers are for telling people that the server is full.
        Self { host: enet::host(socket, 2 * limits::CLIENTS, clock), clients: BTreeMap::new(), was_cut_short: false }
    }

    pub fn socket(&self) -> &S {
        self.host.socket()
    }

    /// Passes on what has come.
    pub fn receive(&mut self, server: &mut Server, now: Duration) {
        self.was_cut_short = (0..EVENTS_A_TURN).all(|_| self.receive_one(server, now));
        self.thin_out_strangers();
    }

    /// Does what the server asks, if that is for one of its own clients.
    pub fn deliver(&mut self, output: &Output, server: &mut Server, now: Duration) {
        let (Output::Send(id, _) | Output::Close(id)) = output else { return };
        let Some((peer, backlog)) = self.clients.get(id) else { return };
        let peer = self.host.peer_mut(*peer);
        let Output::Send(_, bytes) = output else { return peer.disconnect_later(0) };
        match backlog.add(bytes.clone()) {
            // It fails only for a peer that is leaving.
            Some(parcel) => drop(peer.send(CHANNEL, &Packet::reliable(Box::new(parcel)))),
            None => {
                peer.disconnect_now(0);
                self.clients.remove(id);
                server.disconnect(*id, now);
            }
        }
    }

    pub fn flush(&mut self) {
        self.host.flush();
    }

    pub fn is_idle(&mut self) -> bool {
        self.host.peers().all(|peer| peer.state() == PeerState::Disconnected)
    }

    fn receive_one(&mut self, server: &mut Server, now: Duration) -> bool {
        let id_of = |wanted| self.clients.iter().find(|(_, (peer, _))| *peer == wanted).map(|(&id, _)| id);
        let Ok(Some(event)) = self.host.service() else { return false };
        match event {
            Event::Connect { peer, .. } => {
                enet::give_up_after(peer, limits::SILENCE);
                match server.connect(peer.address().expect("it is connected").ip(), now) {
                    Ok(id) => drop(self.clients.insert(id, (peer.id(), Backlog::default()))),
                    Err(notice) => {
                        peer.send(CHANNEL, &Packet::reliable(FromServer::Notice(notice).write())).ok();
                        peer.disconnect_later(0);
                    }
                }
            }
            Event::Receive { peer, packet, .. } => {
                if let Some(id) = id_of(peer.id()) {
                    server.receive(id, packet.data(), now);
                }
            }
            Event::Disconnect { peer, .. } => {
                if let Some(id) = id_of(peer.id()) {
                    self.clients.remove(&id);
                    server.disconnect(id, now);
                }
            }
        }
        true
    }

    /// A peer that is half connected, or has been turned away, takes up a place that the server never hears of.
    fn thin_out_strangers(&mut self) {
        let mut counts = BTreeMap::new();
        for peer in self.host.peers_mut().filter(|peer| peer.state() != PeerState::Disconnected) {
            let Some(home) = peer.address().and_then(|address| household(address.ip())) else { continue };
            if self.clients.values().all(|(known, _)| *known != peer.id()) {
                let count = counts.entry(home).and_modify(|count| *count += 1).or_insert(1);
                if *count > limits::CLIENTS_AT_ONE_ADDRESS {
                    peer.reset();
                }
            }
        }
    }
}
