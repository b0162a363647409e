//! The DOS rules on small made-up levels.

mod checks;
mod cursor;
mod edges;
mod observer;
mod program;
mod properties;
mod quirks;
mod scene;
mod scenes;
mod short_cuts;
mod timeline;
