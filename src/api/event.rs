use lemmus_engine::{self as engine, Fate};

use crate::Skill;

/// Something that happened in a step. A number is a [`crate::Lemming::id`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// It came out of a hatch, or was cloned.
    Released(u32),
    /// It is home, and out of play.
    Saved(u32),
    /// It is out of play, and not home. The word is `splatted`, `drowned`, `burned`, `trapped`, `exploded`,
    /// `imploded`, `cubed`, `petrified` or `left the map`, so far.
    Lost(u32, &'static str),
    /// Steel stopped its work.
    HitSteel(u32),
    /// It has laid one of its last few bricks.
    BricksRunningOut(u32),
    /// It picked up a skill for the panel.
    PickedUp(u32, Skill),
    /// The time limit ran out.
    TimeUp,
}

impl Event {
    /// `None` for one that is only there for sound and effects.
    pub(super) fn of(event: engine::Event) -> Option<Self> {
        Some(match event {
            engine::Event::HitSteel(id) => Self::HitSteel(id.0.into()),
            engine::Event::BricksRunningOut(id) => Self::BricksRunningOut(id.0.into()),
            engine::Event::PickedUp(id, skill) => Self::PickedUp(id.0.into(), Skill::of(skill)),
            engine::Event::TimeUp => Self::TimeUp,
            _ => return None,
        })
    }

    pub(super) fn departure(id: u32, fate: Fate) -> Self {
        let how = match fate {
            Fate::Saved => return Self::Saved(id),
            Fate::Splatted => "splatted",
            Fate::Drowned => "drowned",
            Fate::Burned => "burned",
            Fate::Trapped => "trapped",
            Fate::Exploded => "exploded",
            Fate::Imploded => "imploded",
            Fate::Cubed => "cubed",
            Fate::Petrified => "petrified",
            Fate::LeftTheMap => "left the map",
        };
        Self::Lost(id, how)
    }
}
