//! The network and the clock. One thread serves everybody, and never waits for any of them.

mod backlog;
mod dial;
mod enet;
mod enet_door;
mod http;
mod service;
mod site;
mod udp;
mod visitor;
mod web_door;

pub use self::dial::dial;
pub use self::enet::EnetLine;
pub use self::enet_door::EnetDoor;
pub use self::service::{Hosting, Listening, Service, network_addresses};
pub use self::site::Site;
use crate::packet::Secret;

pub fn new_secret() -> Secret {
    let mut secret = Secret::default();
    getrandom::fill(&mut secret.0).expect("the system has random numbers");
    secret
}
