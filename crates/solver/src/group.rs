//! The lemmings that a search plays with. Most ideas can be tried on a few, at a fraction of the cost.

use lemmus_engine::LemmingId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: LemmingId,
    /// How many lemmings are taken to share its fate.
    pub weight: u32,
    /// Whether the search may give it skills of its own.
    pub is_assignable: bool,
}

#[derive(Clone, Debug)]
pub struct Group {
    /// By id.
    pub members: Vec<Member>,
    /// The weight that must be saved.
    pub needed: u32,
    pub kind: GroupKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    /// One of them must get home.
    Scouts,
    /// Scouts first. Once they have finished, lemmings from this id on come out, and must get home unaided.
    Followed(LemmingId),
    /// Some of the crowd, who stand in for the rest.
    Sample,
    Whole,
}

impl Group {
    /// Keeps the search from giving these members any new skills.
    pub fn leaving_alone(mut self, is_left_alone: impl Fn(LemmingId) -> bool) -> Self {
        for member in &mut self.members {
            member.is_assignable &= !is_left_alone(member.id);
        }
        self
    }

    /// Those who look for the route.
    pub fn scouts(&self) -> Vec<LemmingId> {
        self.members.iter().filter(|member| member.is_assignable && member.weight > 0).map(|member| member.id).collect()
    }

    pub fn is_crowd(&self) -> bool {
        matches!(self.kind, GroupKind::Sample | GroupKind::Whole)
    }

    /// The weight that can be lost, if every clone is made.
    pub fn spare(&self) -> u32 {
        self.members.iter().map(|member| member.weight).sum::<u32>().saturating_sub(self.needed)
    }

    pub fn place_of(&self, id: LemmingId) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }
}
