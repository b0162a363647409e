//! The game's fixed times.

use std::time::Duration;

use lemmus_engine::Frame;

pub const FRAME_TIME: Duration = Duration::from_millis(60);
/// By the game's clock, which runs a little slow.
pub const FRAMES_PER_SECOND: Frame = 17;

pub const LETS_GO: Frame = 15;
pub const HATCHES_OPEN: Frame = 35;
pub const FIRST_RELEASE: Frame = 54;
pub const MUSIC_STARTS: Frame = 55;

/// How long play lasts after an explosion, while its particles fly.
pub const EXPLOSION_FRAMES: Frame = 51;

/// The release rate that players see is this less the frames between releases.
pub const RATE_PLUS_INTERVAL: u8 = 103;
