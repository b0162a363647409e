//! What a client sends.

use std::sync::Arc;

use lemmus_engine::PlayerId;

use super::bytes::{Head, Unread, with_record};
use super::extras::{Greeting, MapKind, Secret, StateCheck};
use super::order::Order;
use super::profile::Profile;

/// A server believes no number that a client gives for itself or its room. They are here because Lix sends them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToServer {
    Hello(Profile, Option<Greeting>),
    GoTo(u8),
    NewRoom,
    Profile {
        room: u8,
        from: PlayerId,
        profile: Profile,
    },
    Chat(Vec<u8>),
    Map(MapKind, Arc<[u8]>),
    Order {
        from: PlayerId,
        order: Order,
    },
    GoToPrivate(Secret),
    /// Asks for the seat that was left by the client with this key.
    Return(Secret),
    Check(StateCheck),
}

impl ToServer {
    pub fn read(packet: &[u8]) -> Option<Self> {
        let mut bytes = Unread(packet);
        let [kind, from] = bytes.array()?;
        Some(match kind {
            2 => Self::Hello(Profile::read_hello(&mut bytes)?, Greeting::read(&mut bytes)),
            10 if packet.len() == 3 => Self::GoTo(bytes.byte()?),
            11 => Self::NewRoom,
            20 => {
                let head = Head::read(packet)?;
                Self::Profile { room: head.room, from: head.player, profile: Profile::read(&mut head.body(packet)?)? }
            }
            30 => Self::Chat(bytes.chat()?),
            31 => Self::Map(MapKind::Tiled, bytes.0.into()),
            40 => Self::Order { from: PlayerId(from), order: Order::read(&mut bytes)? },
            200 => Self::GoToPrivate(Secret(bytes.array()?)),
            201 => Self::Map(MapKind::Whole, bytes.0.into()),
            202 => Self::Return(Secret(bytes.array()?)),
            203 => Self::Check(StateCheck::read(&mut bytes)?),
            _ => return None,
        })
    }

    pub fn write(&self) -> Vec<u8> {
        let packet = |kind, body: &[u8]| [&[kind, 0], body].concat();
        match self {
            Self::Hello(profile, greeting) => {
                packet(2, &[profile.write_hello(), greeting.map(Greeting::write).unwrap_or_default()].concat())
            }
            Self::GoTo(room) => packet(10, &[*room]),
            Self::NewRoom => packet(11, &[]),
            Self::Profile { room, from, profile } => with_record(20, *room, *from, &profile.write()),
            Self::Chat(text) => packet(30, &[text, &[0][..]].concat()),
            Self::Map(MapKind::Tiled, map) => packet(31, map),
            Self::Order { from, order } => [vec![40, from.0], order.write()].concat(),
            Self::GoToPrivate(secret) => packet(200, &secret.0),
            Self::Map(MapKind::Whole, map) => packet(201, map),
            Self::Return(key) => packet(202, &key.0),
            Self::Check(check) => packet(203, &check.write()),
        }
    }
}
