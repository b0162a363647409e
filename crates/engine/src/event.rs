//! What a frame tells the outside world, for sound and effects. The rules never read events back.

use crate::{Fate, LemmingId, Nature, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    LetsGo,
    HatchesOpen,
    MusicStarts,
    Assigned(LemmingId, Skill),
    /// Its fate is sealed, though its last animation may still be to play. Saving is a fate too.
    Fated(LemmingId, Fate),
    OhNo(LemmingId),
    BricksRunningOut(LemmingId),
    HitSteel(LemmingId),
    Flung(LemmingId),
    /// A jumper has begun to climb.
    CaughtWall(LemmingId),
    Stunned(LemmingId),
    Batted {
        hit: bool,
    },
    Nuked,
    /// A team has called time, and the others have a while left.
    OvertimeStarts,
    /// A gadget was set going. It is numbered as for [`crate::Playable::gadget`].
    GadgetFired(usize),
    /// A hatch or an exit has let its last lemming through.
    GadgetExhausted(usize),
    PickedUp(LemmingId, Skill),
    EnteredPortal(LemmingId),
    StartedSwimming(LemmingId),
    /// A stroke of work on a trap.
    Disarming(LemmingId),
    GainedAbility(LemmingId),
    LostAbilities(LemmingId),
    Became(LemmingId, Nature),
    TimeUp,
    /// By its place in [`crate::Playable::talismans`].
    TalismanEarned(usize),
}
