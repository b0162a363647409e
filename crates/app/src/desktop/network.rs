//! ENet to a server, and a server of the player's own.

use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;

use eframe::egui;
use lemmus_net::packet::Secret;
use lemmus_net::sockets::{self, Listening, Service, Site};
use lemmus_net::{Connection, ServerAddress};

use crate::platform::{HostedServer, Network};

pub struct Sockets(pub egui::Context);

impl Network for Sockets {
    fn connect(&self, server: &ServerAddress) -> Box<dyn Connection> {
        let context = self.0.clone();
        sockets::dial(server, move || context.request_repaint())
    }

    fn new_secret(&self) -> Secret {
        sockets::new_secret()
    }

    fn host_addresses(&self) -> Vec<Ipv4Addr> {
        [Ipv4Addr::LOCALHOST].into_iter().chain(sockets::network_addresses()).collect()
    }

    fn host(&self, address: Ipv4Addr) -> io::Result<HostedServer> {
        let listening = || Listening { site: Site::at_hand(), ..Listening::at(address.into()) };
        let service = match Service::bind(listening()) {
            // An invitation names the ports, so any will do.
            Err(error) if error.kind() == ErrorKind::AddrInUse => Service::bind(listening().on_ports(0, 0)),
            bound => bound,
        };
        let hosting = service?.spawn()?;
        Ok(HostedServer { listens_at: address, address: hosting.address.into(), running: Box::new(hosting) })
    }
}
