//! Further goals that a level sets, beyond winning it.

use serde::{Deserialize, Serialize};

use crate::{Frame, Panel, Skill};

/// A goal that is earned at a moment when the level is won and all of its conditions hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talisman {
    /// Names it, within its level, in the player's progress.
    pub id: u64,
    /// It may be empty.
    pub title: String,
    pub grade: Grade,
    /// How many to save, if that is more than the level asks.
    pub save: Option<u32>,
    /// The first frame that is too late.
    pub before_frame: Option<Frame>,
    /// The most assignments in all.
    pub most_skills: Option<u32>,
    /// The most different skills.
    pub most_kinds: Option<u32>,
    /// The most assignments of each of these.
    pub most_of: Vec<(Skill, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    #[default]
    Bronze,
    Silver,
    Gold,
}

impl Talisman {
    /// Whether its limits on time and skills still hold. Once they do not, they never will again.
    pub fn is_within_limits(&self, frame: Frame, panel: &Panel) -> bool {
        let kinds = Skill::ALL.into_iter().filter(|&skill| panel.used_of(skill) > 0).count() as u32;
        self.before_frame.is_none_or(|limit| frame < limit)
            && self.most_skills.is_none_or(|most| panel.used() <= most)
            && self.most_kinds.is_none_or(|most| kinds <= most)
            && self.most_of.iter().all(|&(skill, most)| panel.used_of(skill) <= most)
    }
}

/// Some of a level's talismans, by their places in [`crate::Playable::talismans`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TalismanSet(u64);

impl TalismanSet {
    /// The most talismans that a level can have.
    pub const CAPACITY: usize = u64::BITS as usize;

    pub fn contains(self, place: usize) -> bool {
        place < Self::CAPACITY && self.0 >> place & 1 != 0
    }

    pub fn insert(&mut self, place: usize) {
        self.0 |= 1 << place;
    }

    /// Those of a level's talismans that are in the set.
    pub fn among(self, talismans: &[Talisman]) -> impl Iterator<Item = &Talisman> {
        talismans.iter().enumerate().filter(move |&(place, _)| self.contains(place)).map(|(_, talisman)| talisman)
    }
}
