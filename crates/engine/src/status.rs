//! How a team is getting on.

use crate::Frame;

/// The numbers on the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// It rises if the rules make new lemmings.
    pub total: u32,
    pub required: u32,
    /// All that have ever been in play.
    pub released: u32,
    /// Those still to come out.
    pub waiting: u32,
    pub in_play: u32,
    pub saved: u32,
    /// The frame in which `saved` last rose.
    pub last_rescue: Option<Frame>,
    /// How many assignments have been accepted.
    pub skills_used: u32,
    pub nuked: bool,
    /// `None` where the player cannot change it.
    pub release_rate: Option<ReleaseRate>,
    /// `None` where there is no time limit.
    pub seconds_left: Option<u32>,
}

impl Status {
    /// Whether fewer are home, alive or still to come than must be saved.
    pub fn has_too_few_left(&self) -> bool {
        self.saved + self.in_play + self.waiting < self.required
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReleaseRate {
    pub now: u8,
    pub least: u8,
    pub most: u8,
}
