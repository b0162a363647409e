//! How a match reaches its other players.

use crate::live::{Heard, Said};
use crate::session::Session;

/// The way to the other players of a match. Dropping it leaves the game.
pub trait MatchLink {
    fn send(&mut self, said: Said);

    /// What has come since the last call. This is called at least once for each frame that shows, and goes on being
    /// called after play has ended.
    fn poll(&mut self, session: &Session) -> Vec<Heard>;

    /// Whether people are at the other end. If not, nobody reads the chat, and the game can wait for the player.
    fn has_people(&self) -> bool {
        true
    }
}
