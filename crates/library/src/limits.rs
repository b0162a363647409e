//! Bounds, far above real use, on what a library takes in.

/// How many folders or zips down a game may lie from the one that is given.
pub const GAME_DEPTH: usize = 2;

/// The most games and packs under one folder, or in one zip.
pub const GAMES: usize = 1000;

/// The most levels in one game.
pub const LEVELS: usize = 20_000;

/// How many damaged entries are passed over in another program's file of progress.
pub const DAMAGED_ENTRIES: usize = 20;
