//! What is remembered from one match to the next.

use lemmus_engine::TeamColour;
use lemmus_library::stored::StoredFormat;
use lemmus_net::packet::Secret;
use lemmus_net::{Destination, Invitation, ServerAddress};
use lemmus_words::say;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::settings::merged;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MatchHabits {
    /// Read and written by the store.
    #[serde(skip_serializing)]
    version: IgnoredAny,
    pub name: String,
    pub colour: String,
    /// The last one that the player named.
    pub server: String,
    /// While the player is in a match.
    pub ticket: Option<Ticket>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    /// As an invitation.
    room: String,
    key: String,
}

impl Ticket {
    pub fn new(server: &ServerAddress, room: Destination, key: Secret) -> Self {
        Self { room: Invitation { server: server.clone(), room }.to_string(), key: key.to_string() }
    }
}

impl MatchHabits {
    pub fn name(&self) -> String {
        if self.name.trim().is_empty() { say!("matches-guest") } else { self.name.clone() }
    }

    pub fn colour(&self) -> TeamColour {
        TeamColour::from_name(&self.colour).unwrap_or(TeamColour::Red)
    }

    /// No other server is ever shown it, and an invitation to another room goes first.
    pub fn ticket_for(&self, server: &ServerAddress, room: Destination) -> Option<Secret> {
        let ticket = self.ticket.as_ref()?;
        let issued: Invitation = ticket.room.parse().ok()?;
        let fits = issued.server.to_string() == server.to_string() && [Destination::LOBBY, issued.room].contains(&room);
        Secret::from_hex(&ticket.key).filter(|_| fits)
    }
}

impl StoredFormat for MatchHabits {
    const NAME: &str = "matches.toml";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, stored: Self) {
        self.name = merged(&self.name, &base.name, stored.name);
        self.colour = merged(&self.colour, &base.colour, stored.colour);
        self.server = merged(&self.server, &base.server, stored.server);
        self.ticket = merged(&self.ticket, &base.ticket, stored.ticket);
    }
}
