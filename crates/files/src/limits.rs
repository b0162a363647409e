//! Bounds, far above real use, that keep a bad folder or archive from costing minutes or gigabytes.

/// The largest level, replay or picture, packed or not.
pub const FILE_BYTES: u64 = 16 << 20;

/// The largest zip. One on a disk is read a file at a time, and any other is held in memory.
pub const ZIP_BYTES: u64 = 256 << 20;

/// The most that the files of one zip unpack to, leaving out those that are too large to be read at all.
pub const UNPACKED_BYTES: u64 = 512 << 20;

/// The most files and folders in one zip, or under one folder that is searched.
pub const ENTRIES: usize = 200_000;

/// How many folders deep a search for levels or replays goes.
pub const FOLDER_DEPTH: usize = 16;
