//! The DOS rules on small made-up levels.

mod checks;
mod cursor;
mod edges;
mod observer;
mod properties;
mod quirks;
mod scene;
mod scenes;
mod timeline;
