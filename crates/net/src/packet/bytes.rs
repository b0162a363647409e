//! Numbers, text and lists as packets hold them.

use lemmus_engine::PlayerId;

use crate::limits;

/// Rooms, by their numbers.
pub const LOBBY: u8 = 0;
/// Lix has no defined result for it.
pub const NO_ROOM: u8 = 255;
const HEAD_BYTES: usize = 16;

/// What is left of a packet.
pub struct Unread<'a>(pub &'a [u8]);

impl<'a> Unread<'a> {
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn array<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        self.take(COUNT)?.try_into().ok()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn i16(&mut self) -> Option<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn i32(&mut self) -> Option<i32> {
        self.array().map(i32::from_be_bytes)
    }

    /// A player's or a room's number, where it has two bytes.
    pub fn wide_number(&mut self) -> Option<u8> {
        self.i16()?.try_into().ok()
    }

    pub fn name(&mut self, width: usize) -> Option<Vec<u8>> {
        let field = self.take(width)?;
        field.ends_with(&[0]).then(|| before_zero(field).into())
    }

    pub fn chat(self) -> Option<Vec<u8>> {
        let text = if *self.0.last()? == 0 { before_zero(self.0) } else { &[] };
        Some(text[..text.len().min(limits::CHAT_BYTES)].into())
    }
}

fn before_zero(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

/// With at least one zero at the end.
pub fn padded(name: &[u8], width: usize) -> Vec<u8> {
    name.iter().copied().take(width - 1).chain(std::iter::repeat(0)).take(width).collect()
}

/// What comes before a profile or a list.
pub struct Head {
    pub room: u8,
    pub player: PlayerId,
    start: usize,
    count: usize,
    stride: usize,
}

impl Head {
    pub fn read(packet: &[u8]) -> Option<Self> {
        let mut head = Unread(packet.get(2..HEAD_BYTES)?);
        let (room, player) = (head.wide_number()?, PlayerId(head.wide_number()?));
        let mut size = || usize::try_from(head.i16()?).ok();
        Some(Self { room, player, start: size()?, count: size()?, stride: size()? })
    }

    /// The one record that follows it.
    pub fn body<'a>(&self, packet: &'a [u8]) -> Option<Unread<'a>> {
        (self.start == packet.len()).then(|| Unread(&packet[HEAD_BYTES..]))
    }

    /// Entries may grow in later versions of Lix, so this steps as the head says.
    pub fn entries<'a>(&self, packet: &'a [u8]) -> impl Iterator<Item = Unread<'a>> + use<'a> {
        let list = packet.get(self.start..).filter(|_| self.stride > 0).unwrap_or_default();
        list.chunks_exact(self.stride.max(1)).take(self.count.min(256)).map(Unread)
    }
}

pub fn with_record(kind: u8, room: u8, player: PlayerId, record: &[u8]) -> Vec<u8> {
    [&head(kind, [room.into(), player.0.into(), HEAD_BYTES + record.len(), 0, 0]), record].concat()
}

pub fn with_list(kind: u8, room: u8, player: PlayerId, stride: usize, entries: &[Vec<u8>]) -> Vec<u8> {
    [head(kind, [room.into(), player.0.into(), HEAD_BYTES, entries.len(), stride]), entries.concat()].concat()
}

fn head(kind: u8, numbers: [usize; 5]) -> Vec<u8> {
    [&[kind, 0], numbers.map(|number| (number as u16).to_be_bytes()).as_flattened(), &[0; 4]].concat()
}
