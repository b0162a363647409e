//! A UDP socket for ENet that never blocks or fails. A datagram that cannot go is lost, as any may be.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;

use mio::net::UdpSocket;
use mio::{Interest, Registry, Token};
use rusty_enet::{MTU_MAX, PacketReceived, Socket};

pub struct Udp {
    socket: UdpSocket,
    /// Until it has been read dry, no poll tells of what is in it.
    pub has_more: bool,
}

impl Udp {
    pub fn bind(address: SocketAddr, registry: &Registry, token: Token) -> io::Result<Self> {
        let mut socket = UdpSocket::bind(address)?;
        registry.register(&mut socket, token, Interest::READABLE)?;
        Ok(Self { socket, has_more: false })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }
}

impl Socket for Udp {
    type Address = SocketAddr;
    type Error = Infallible;

    fn send(&mut self, address: SocketAddr, bytes: &[u8]) -> Result<usize, Infallible> {
        Ok(self.socket.send_to(bytes, address).unwrap_or(0))
    }

    fn receive(&mut self, buffer: &mut [u8; MTU_MAX]) -> Result<Option<(SocketAddr, PacketReceived)>, Infallible> {
        let received = self.socket.recv_from(buffer);
        // Windows gives an error here for each datagram of ours that found nobody.
        self.has_more = !matches!(&received, Err(error) if error.kind() == ErrorKind::WouldBlock);
        Ok(received.ok().map(|(length, from)| (from, PacketReceived::Complete(length))))
    }
}
