//! Hatches, exits, traps and the like, as drawing sees them.

use crate::{Frame, Nature, TeamId};

/// The default is a gadget that never changes and belongs to nobody.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GadgetState {
    /// When it last went off.
    pub fired_at: Option<Frame>,
    /// It cannot go off again yet.
    pub is_busy: bool,
    /// It will never act again.
    pub is_spent: bool,
    /// It waits for a lemming. Only rules whose gadgets show this say so.
    pub is_ready: bool,
    /// It is switched off, for now or for good.
    pub is_disabled: bool,
    /// What kind of lemming it is busy with.
    pub holds: Nature,
    /// Which of its pictures shows, where the rules decide that.
    pub picture: Option<u16>,
    /// How many more it will let through, if it has a limit of its own.
    pub lemmings_left: Option<u32>,
    pub owners: Vec<TeamId>,
}
