//! What a server sends.

use std::sync::Arc;

use lemmus_engine::PlayerId;

use super::bytes::{Head, LOBBY, Unread, with_list, with_record};
use super::extras::{About, Resumption, Secret, StateCheck};
use super::notice::Notice;
use super::order::Order;
use super::profile::{LixVersion, PROFILE_BYTES, Profile};

const ENTRY_BYTES: usize = 8 + PROFILE_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromServer {
    Answer {
        you: PlayerId,
        admission: Admission,
        version: LixVersion,
    },
    Rooms {
        you: PlayerId,
        rooms: Vec<ListedRoom>,
    },
    Came {
        room: u8,
        who: PlayerId,
        profile: Profile,
    },
    InRoom {
        room: u8,
        you: PlayerId,
        people: Vec<RoomMember>,
    },
    Moved {
        who: PlayerId,
        room: u8,
    },
    Disconnected(PlayerId),
    Profile {
        room: u8,
        who: PlayerId,
        profile: Profile,
    },
    Chat {
        who: PlayerId,
        text: Vec<u8>,
    },
    Map {
        who: PlayerId,
        map: Arc<[u8]>,
    },
    Start {
        owner: PlayerId,
        seats: Vec<u8>,
    },
    Order {
        who: PlayerId,
        order: Order,
    },
    Clock {
        you: PlayerId,
        milliseconds: i32,
    },
    About(About),
    Notice(Notice),
    Resume(Resumption),
    Check {
        who: PlayerId,
        check: StateCheck,
    },
    /// That of the room which has just been entered.
    RoomSecret(Secret),
}

/// On a client's version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Welcome = 101,
    TooOld = 102,
    TooNew = 103,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedRoom {
    pub number: u8,
    pub people: u8,
    pub owner: Profile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomMember {
    pub id: PlayerId,
    pub is_owner: bool,
    pub profile: Profile,
}

impl FromServer {
    pub fn read(packet: &[u8]) -> Option<Self> {
        let mut bytes = Unread(packet);
        let [kind, who] = bytes.array()?;
        let who = PlayerId(who);
        Some(match kind {
            101..=103 if packet.len() == 14 => {
                let admission = [Admission::Welcome, Admission::TooOld, Admission::TooNew][usize::from(kind - 101)];
                Self::Answer { you: who, admission, version: LixVersion::read(&mut bytes)? }
            }
            110 => {
                let head = Head::read(packet)?;
                let room = |(number, people, owner)| ListedRoom { number, people, owner };
                Self::Rooms { you: head.player, rooms: head.entries(packet).filter_map(read_entry).map(room).collect() }
            }
            111 | 120 => {
                let head = Head::read(packet)?;
                let (room, who, profile) = (head.room, head.player, Profile::read(&mut head.body(packet)?)?);
                if kind == 111 { Self::Came { room, who, profile } } else { Self::Profile { room, who, profile } }
            }
            112 => {
                let head = Head::read(packet)?;
                let person = |(id, owns, profile)| RoomMember { id: PlayerId(id), is_owner: owns == 1, profile };
                let people = head.entries(packet).filter_map(read_entry).map(person).collect();
                Self::InRoom { room: head.room, you: head.player, people }
            }
            113 if packet.len() == 3 => Self::Moved { who, room: bytes.byte()? },
            114 => Self::Disconnected(who),
            130 => Self::Chat { who, text: bytes.chat()? },
            131 => Self::Map { who, map: bytes.0.into() },
            140 => Self::Start { owner: who, seats: bytes.0.iter().copied().take(16).collect() },
            141 => Self::Order { who, order: Order::read(&mut bytes)? },
            142 => Self::Clock { you: who, milliseconds: bytes.i32()? },
            220 => Self::About(About::read(&mut bytes)?),
            221 => Self::Notice(Notice::from_repr(bytes.byte()?)?),
            222 => Self::Resume(Resumption::read(who, &mut bytes)?),
            223 => Self::Check { who, check: StateCheck::read(&mut bytes)? },
            224 => Self::RoomSecret(Secret(bytes.array()?)),
            _ => return None,
        })
    }

    pub fn write(&self) -> Vec<u8> {
        let packet = |kind, who: &PlayerId, body: &[u8]| [&[kind, who.0], body].concat();
        let nobody = &PlayerId(0);
        match self {
            Self::Answer { you, admission, version } => packet(*admission as u8, you, &version.write()),
            Self::Rooms { you, rooms } => {
                let entries = rooms.iter().map(|room| write_entry(room.number, room.people, &room.owner));
                with_list(110, LOBBY, *you, ENTRY_BYTES, &Vec::from_iter(entries))
            }
            Self::Came { room, who, profile } => with_record(111, *room, *who, &profile.write()),
            Self::InRoom { room, you, people } => {
                let entries = people.iter().map(|it| write_entry(it.id.0, it.is_owner.into(), &it.profile));
                with_list(112, *room, *you, ENTRY_BYTES, &Vec::from_iter(entries))
            }
            Self::Moved { who, room } => packet(113, who, &[*room]),
            Self::Disconnected(who) => packet(114, who, &[]),
            Self::Profile { room, who, profile } => with_record(120, *room, *who, &profile.write()),
            Self::Chat { who, text } => packet(130, who, &[text, &[0][..]].concat()),
            Self::Map { who, map } => packet(131, who, map),
            Self::Start { owner, seats } => packet(140, owner, seats),
            Self::Order { who, order } => packet(141, who, &order.write()),
            Self::Clock { you, milliseconds } => packet(142, you, &milliseconds.to_be_bytes()),
            Self::About(about) => packet(220, nobody, &about.write()),
            Self::Notice(notice) => packet(221, nobody, &[*notice as u8]),
            Self::Resume(resumption) => packet(222, &resumption.you, &resumption.write()),
            Self::Check { who, check } => packet(223, who, &check.write()),
            Self::RoomSecret(secret) => packet(224, nobody, &secret.0),
        }
    }
}

fn read_entry(mut bytes: Unread) -> Option<(u8, u8, Profile)> {
    let (first, second, _) = (bytes.wide_number()?, bytes.wide_number()?, bytes.take(4)?);
    Some((first, second, Profile::read(&mut bytes)?))
}

fn write_entry(first: u8, second: u8, profile: &Profile) -> Vec<u8> {
    [vec![0, first, 0, second, 0, 0, 0, 0], profile.write()].concat()
}
