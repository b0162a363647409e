//! Matches over a network, by Lix's protocol. Every client runs the whole game, and only commands travel.
//!
//! The [`Server`] and the [`Client`] are values that take [packets](packet) and the time, and give packets. A [`Guest`]
//! keeps a client joined to a server through any [`Connection`]. Only `sockets` knows a network or a clock, and a
//! browser has none of it.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod client;
mod connection;
mod guest;
mod invitation;
pub mod limits;
mod link;
pub mod packet;
mod server;
#[cfg(not(target_arch = "wasm32"))]
pub mod sockets;

pub use client::{Client, ClientNews, Identity, Match};
pub use connection::{Connection, Signal};
pub use guest::{Dial, Guest, Presence, Remark};
pub use invitation::{Destination, Invitation, PORT, ServerAddress, WEB_PORT, who_can_connect};
pub use link::GuestLink;
pub use server::{Output, Server};
