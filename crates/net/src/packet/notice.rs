//! What our server tells a client that it has refused.

use std::fmt;

use lemmus_words::say;

use crate::limits;

/// Why the server has not done what was asked. Lix's clients get the words as chat. They travel as their
/// numbers, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Notice {
    Full,
    CrowdedAddress,
    TooFast,
    Stopping,
    MapTooLarge,
    RoomNeedsTiles,
    RoomNeedsLemmus,
    RoomIsPrivate,
    SomebodyLacksTiles,
    SomebodyLacksLemmus,
    OutOfTime,
    TooManyCommands,
    NoMatch,
}

impl Notice {
    /// Whether there is no sense in connecting again at once.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Full | Self::CrowdedAddress | Self::TooFast | Self::Stopping | Self::TooManyCommands)
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Full => say!("server-full"),
            Self::CrowdedAddress => say!("server-crowded-address"),
            Self::TooFast => say!("server-too-fast"),
            Self::Stopping => say!("server-stopped"),
            Self::MapTooLarge => say!("server-map-too-large", megabytes = limits::MAP_BYTES >> 20),
            Self::RoomNeedsTiles => say!("server-room-needs-tiles"),
            Self::RoomNeedsLemmus => say!("server-room-needs-lemmus"),
            Self::RoomIsPrivate => say!("server-room-is-private"),
            Self::SomebodyLacksTiles => say!("server-somebody-lacks-tiles"),
            Self::SomebodyLacksLemmus => say!("server-somebody-lacks-lemmus"),
            Self::OutOfTime => say!("server-out-of-time"),
            Self::TooManyCommands => say!("server-too-many-commands"),
            Self::NoMatch => say!("server-no-match"),
        })
    }
}
