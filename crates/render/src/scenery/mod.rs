//! Paints the terrain and backdrops of our own levels.
