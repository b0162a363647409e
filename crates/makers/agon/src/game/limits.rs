//! Which levels can go on a card.

use lemmus_library::Level;

/// With its margins, a column's number must fit in 11 bits.
pub const MAX_WIDTH: i32 = 1920;
/// The screen's rows above the panel.
pub const MAX_HEIGHT: i32 = 200;
pub const MAX_LEMMINGS: u32 = 100;
pub const MAX_LEVELS: usize = 99;

/// Why a level cannot go on a card.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("it is {width}x{height}, and the Agon's game holds {most_width}x{most_height}")]
    TooLarge { width: i32, height: i32, most_width: i32, most_height: i32 },
    #[error("it has {0} lemmings, and the Agon's game holds {MAX_LEMMINGS}")]
    TooManyLemmings(u32),
    #[error("its lemmings have no hatch inside the level to come out of")]
    NoHatch,
    #[error("a lemming starts outside the level")]
    StartsOutside,
    #[error("it is for teams, and the Agon's game is for one player")]
    ForTeams,
    #[error("a card holds {MAX_LEVELS} levels")]
    CardIsFull,
    #[error("{0}")]
    NoArt(String),
}

/// Whether the game has a level's own rules, and so can show its lemmings.
pub fn has_rules_of(level: &Level) -> bool {
    level.rules().name == "dos"
}
