//! Lix's packets, and ours beside them. Reading gives `None` for a packet that is to be ignored.
//!
//! Lix ignores what follows a hello, and any type that it does not know. So our client puts a [`Greeting`] after its
//! hello, and our server answers that with [`About`]. Only then does either send a type of 200 or more.

mod bytes;
mod extras;
mod from_server;
mod notice;
mod order;
mod profile;
mod to_server;

pub use self::bytes::{LOBBY, NO_ROOM};
pub use self::extras::{About, Greeting, MapKind, MapKinds, Resumption, Secret, StateCheck};
pub use self::from_server::{Admission, FromServer, ListedRoom, RoomMember};
pub use self::notice::Notice;
pub use self::order::Order;
pub use self::profile::{LixVersion, Profile, Readiness, TEAM_COLOURS};
pub use self::to_server::ToServer;
