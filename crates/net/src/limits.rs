//! What a server takes from a client, and a client from a server. `docs/limits.md` lists these.

use std::time::Duration;

/// Lix's largest map has 86 kB.
pub const MAP_BYTES: usize = 1 << 20;
/// Room for a map with all the commands of a match.
pub const PACKET_BYTES: usize = 2 << 20;
pub const CHAT_BYTES: usize = 300;
pub const NAME_BYTES: usize = 30;

pub const CLIENTS: usize = 127;
/// The server's own computer is exempt, since a proxy brings everybody from there.
pub const CLIENTS_AT_ONE_ADDRESS: usize = 16;
/// Connections to the web port, whether they fetch a file or play.
pub const VISITORS: usize = 512;
pub const VISITORS_AT_ONE_ADDRESS: usize = 64;
pub const REQUEST_BYTES: usize = 16 << 10;
pub const SITE_BYTES: u64 = 64 << 20;

/// A client may spend so many points at once, and gets them back at a steady rate. A command costs one.
pub const POINTS: u32 = 400;
pub const POINTS_A_SECOND: u32 = 40;
/// What may wait to be sent to one client.
pub const BACKLOG_BYTES: usize = 8 << 20;

/// For a hello, or for a browser's request.
pub const TIME_TO_SPEAK: Duration = Duration::from_secs(10);
/// After this, the other side is taken to have gone.
pub const SILENCE: Duration = Duration::from_secs(15);

/// A match's players have equal shares of these.
pub const COMMANDS: usize = 80_000;
/// How far a command's frame may be from the server's clock. Everybody must play again from a late one.
pub const COMMAND_SKEW: Duration = Duration::from_secs(30);
/// How long, and how many, rooms are kept for a match from which everybody has dropped.
pub const TIME_TO_RETURN: Duration = Duration::from_secs(120);
pub const DESERTED_ROOMS: usize = 16;
