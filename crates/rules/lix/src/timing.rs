//! The fixed moments and spans of a game.

use lemmus_engine::Frame;

pub const FRAMES_A_SECOND: Frame = 15;

/// The number of the state before the first update, in a game of one team. A battle starts at 0.
pub const START_FRAME: Frame = 45;

/// The frame in which the hatches open.
pub const HATCH_FRAME: Frame = 55;

pub const FIRST_RELEASE_FRAME: Frame = 60;

/// The first frame in which a nuke can take effect in single play: the one after the first lix appears.
pub const FIRST_NUKE_FRAME: Frame = FIRST_RELEASE_FRAME + 1;

/// In a battle, a bomb goes off so many frames after the one in which she is primed.
pub const FUSE: u8 = 74;
