//! What a frame tells the outside world, for sound and effects. The rules never read events back.

use crate::{Fate, LemmingId, Skill};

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
    Nuked,
}
