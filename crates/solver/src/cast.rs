//! The lemmings that a search plays with. Most ideas can be tried on a few, at a fraction of the cost.

use lemmus_engine::LemmingId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: LemmingId,
    /// How many lemmings are taken to share its fate.
    pub weight: u32,
    /// Whether the search may give it skills of its own.
    pub acts: bool,
}

#[derive(Clone, Debug)]
pub struct Cast {
    /// By id.
    pub members: Vec<Member>,
    /// The weight that must be saved.
    pub needed: u32,
    pub kind: CastKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastKind {
    /// One of them must get home.
    Team,
    /// As a team, but then lemmings from this id on come out, once all is quiet, and must get home unaided.
    Followed(LemmingId),
    Sample,
    Whole,
}

impl Cast {
    /// Gives no new skills to those who are to be left to get on with it.
    pub fn leaving_alone(mut self, is_left_alone: impl Fn(LemmingId) -> bool) -> Self {
        for member in &mut self.members {
            member.acts &= !is_left_alone(member.id);
        }
        self
    }

    /// The members of a team.
    pub fn scouts(&self) -> Vec<LemmingId> {
        self.members.iter().filter(|member| member.acts && member.weight > 0).map(|member| member.id).collect()
    }

    pub fn is_crowd(&self) -> bool {
        matches!(self.kind, CastKind::Sample | CastKind::Whole)
    }

    /// The weight that can be lost.
    pub fn spare(&self) -> u32 {
        self.members.iter().map(|member| member.weight).sum::<u32>().saturating_sub(self.needed)
    }

    pub fn place_of(&self, id: LemmingId) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }
}
