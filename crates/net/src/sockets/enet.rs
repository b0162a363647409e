//! ENet as Lix uses it, and a client's end of it. Any socket and clock will do, so a test can bring a bad network.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::time::Duration;

use rusty_enet::{Event, Host, HostSettings, Packet, Peer, PeerID, Socket};

use crate::connection::{Connection, Signal};
use crate::limits;

const CHANNELS: usize = 2;
pub const CHANNEL: u8 = 0;
/// How often ENet must be run, to send again what was lost.
pub const PULSE: Duration = Duration::from_millis(20);
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);

pub fn host<S>(socket: S, peer_limit: usize, clock: impl Fn() -> Duration + 'static) -> Host<S>
where
    S: Socket<Error = Infallible>,
{
    let settings = HostSettings { peer_limit, channel_limit: CHANNELS, time: Box::new(clock), ..Default::default() };
    let Ok(mut host) = Host::new(socket, settings) else { unreachable!("the settings are sound") };
    host.set_maximum_packet_size(limits::PACKET_BYTES).expect("the limit is not 0");
    host.set_maximum_waiting_data(2 * limits::PACKET_BYTES).expect("the limit is not 0");
    host
}

pub fn give_up_after<S: Socket>(peer: &mut Peer<S>, silence: Duration) {
    let milliseconds = silence.as_millis() as u32;
    peer.set_timeout(0, milliseconds, milliseconds);
}

pub struct EnetLine<S: Socket<Address = SocketAddr, Error = Infallible>>(Host<S>);

impl<S: Socket<Address = SocketAddr, Error = Infallible>> EnetLine<S> {
    pub fn new(socket: S, server: SocketAddr, clock: impl Fn() -> Duration + 'static) -> Self {
        let mut host = host(socket, 1, clock);
        give_up_after(host.connect(server, CHANNELS, 0).expect("its one peer is free"), TIME_TO_ANSWER);
        Self(host)
    }

    pub fn socket(&self) -> &S {
        self.0.socket()
    }
}

impl<S: Socket<Address = SocketAddr, Error = Infallible>> Connection for EnetLine<S> {
    fn send(&mut self, packet: Vec<u8>) {
        // It fails only on a connection that has closed, which `receive` tells of.
        self.0.peer_mut(PeerID(0)).send(CHANNEL, &Packet::reliable(packet)).ok();
    }

    fn receive(&mut self, _now: Duration) -> Option<Signal> {
        let Ok(event) = self.0.service();
        Some(match event? {
            Event::Connect { peer, .. } => {
                give_up_after(peer, limits::SILENCE);
                Signal::Opened
            }
            Event::Receive { packet, .. } => Signal::Packet { bytes: packet.data().into(), waited: Duration::ZERO },
            Event::Disconnect { .. } => Signal::Closed,
        })
    }
}

impl<S: Socket<Address = SocketAddr, Error = Infallible>> Drop for EnetLine<S> {
    fn drop(&mut self) {
        self.0.flush();
        self.0.peer_mut(PeerID(0)).disconnect_now(0);
    }
}
