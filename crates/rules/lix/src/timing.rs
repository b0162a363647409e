//! The fixed moments at the start of a game.

use lemmus_engine::Frame;

/// The number of the state before the first update.
pub const START_FRAME: Frame = 45;

/// The frame in which the hatches open.
pub const HATCH_FRAME: Frame = 55;

pub const FIRST_RELEASE_FRAME: Frame = 60;

/// The first frame in which a nuke can take effect: the one after the first lix appears.
pub const FIRST_NUKE_FRAME: Frame = FIRST_RELEASE_FRAME + 1;
