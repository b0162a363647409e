//! What our clients and our server tell each other beyond Lix's protocol. Each record may grow at its end.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use lemmus_engine::{Frame, PlayerId, Timeline};
use rustc_stable_hash::StableSipHasher128;

use super::bytes::Unread;
use super::order::Order;
use super::profile::Profile;
use crate::limits;

const GREETING_MARK: &[u8] = b"Lemmus";

/// Random bytes that open a room, or give a player's seat back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Secret(pub [u8; 12]);

impl Secret {
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits: Vec<u32> = text.chars().map(|letter| letter.to_digit(16)).collect::<Option<_>>()?;
        let (pairs, []) = digits.as_chunks() else { return None };
        Vec::from_iter(pairs.iter().map(|[high, low]| (high * 16 + low) as u8)).try_into().ok().map(Self)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// What it takes to play a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapKind {
    /// It names tiles, which each player must have. Lix's own maps are such.
    Tiled = 1,
    /// It holds all that it needs, in our own format.
    Whole = 2,
}

/// Those that a client can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapKinds(u8);

impl MapKinds {
    pub const OF_LIX: Self = Self(MapKind::Tiled as u8);

    pub fn ours(has_tiles: bool) -> Self {
        Self(MapKind::Whole as u8 | if has_tiles { MapKind::Tiled as u8 } else { 0 })
    }

    pub fn contains(self, kind: MapKind) -> bool {
        self.0 & kind as u8 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Greeting {
    pub maps: MapKinds,
    /// The server alone is told it, and knows the client by it when it comes back.
    pub key: Secret,
}

impl Greeting {
    pub(super) fn read(bytes: &mut Unread) -> Option<Self> {
        bytes.take(GREETING_MARK.len()).filter(|&mark| mark == GREETING_MARK)?;
        Some(Self { maps: MapKinds(bytes.byte()?), key: Secret(bytes.array()?) })
    }

    pub(super) fn write(self) -> Vec<u8> {
        [GREETING_MARK, &[self.maps.0], &self.key.0].concat()
    }
}

/// What a client needs to know of a server in order to invite others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub port: u16,
    pub web_port: u16,
    pub has_site: bool,
    /// Empty unless its site is behind a proxy.
    pub site_address: String,
}

impl About {
    pub(super) fn read(bytes: &mut Unread) -> Option<Self> {
        let (port, web_port) = (bytes.i16()?.cast_unsigned(), bytes.i16()?.cast_unsigned());
        let has_site = bytes.byte()? != 0;
        Some(Self { port, web_port, has_site, site_address: String::from_utf8(counted(bytes)?.into()).ok()? })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let ports = [self.port, self.web_port].map(u16::to_be_bytes).concat();
        [ports, vec![self.has_site.into()], with_count(self.site_address.len(), self.site_address.as_bytes())].concat()
    }
}

/// A hash of a client's game at one frame. Where two have the same `inputs`, they must have the same `state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateCheck {
    pub frame: Frame,
    pub inputs: u64,
    pub state: u64,
}

impl StateCheck {
    /// Of the present frame or an earlier one. Its inputs are all commands that were given before that frame.
    pub(crate) fn of(timeline: &Timeline, frame: Frame) -> Option<Self> {
        let (state, mut hasher) = (timeline.game_at(frame)?.state_hash(), StableSipHasher128::new());
        for timed in timeline.replay().commands().iter().take_while(|timed| timed.frame < frame) {
            timed.hash(&mut hasher);
        }
        Some(Self { frame, inputs: Hasher::finish(&hasher), state })
    }

    pub(super) fn read(bytes: &mut Unread) -> Option<Self> {
        let frame = Frame::from_be_bytes(bytes.array()?);
        Some(Self { frame, inputs: u64::from_be_bytes(bytes.array()?), state: u64::from_be_bytes(bytes.array()?) })
    }

    pub(super) fn write(self) -> Vec<u8> {
        [&self.frame.to_be_bytes()[..], &self.inputs.to_be_bytes(), &self.state.to_be_bytes()].concat()
    }
}

/// A whole match so far, for somebody who comes back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resumption {
    /// The number that they had at its start.
    pub you: PlayerId,
    pub milliseconds: i32,
    pub seats: Vec<u8>,
    /// Those who play, by the numbers that they had then.
    pub players: Vec<(PlayerId, Profile)>,
    pub map: Arc<[u8]>,
    pub orders: Vec<(PlayerId, Order)>,
}

impl Resumption {
    pub(super) fn read(you: PlayerId, bytes: &mut Unread) -> Option<Self> {
        let (milliseconds, seats) = (bytes.i32()?, counted(bytes)?.into());
        let players = by_player(bytes, 256, Profile::read)?;
        let map = counted(bytes)?.into();
        Some(Self { you, milliseconds, seats, players, map, orders: by_player(bytes, limits::COMMANDS, Order::read)? })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let players = Vec::from_iter(self.players.iter().flat_map(|(id, it)| [vec![id.0], it.write()].concat()));
        let orders = Vec::from_iter(self.orders.iter().flat_map(|(id, it)| [vec![id.0], it.write()].concat()));
        let parts = [
            self.milliseconds.to_be_bytes().into(),
            with_count(self.seats.len(), &self.seats),
            with_count(self.players.len(), &players),
            with_count(self.map.len(), &self.map),
            with_count(self.orders.len(), &orders),
        ];
        parts.concat()
    }
}

fn with_count(count: usize, bytes: &[u8]) -> Vec<u8> {
    [&(count as u32).to_be_bytes(), bytes].concat()
}

fn counted<'a>(bytes: &mut Unread<'a>) -> Option<&'a [u8]> {
    let count = bytes.i32()?.try_into().ok()?;
    bytes.take(count)
}

fn by_player<T>(bytes: &mut Unread, most: usize, read: fn(&mut Unread) -> Option<T>) -> Option<Vec<(PlayerId, T)>> {
    let count = usize::try_from(bytes.i32()?).ok().filter(|&count| count <= most)?;
    (0..count).map(|_| Some((PlayerId(bytes.byte()?), read(bytes)?))).collect()
}
