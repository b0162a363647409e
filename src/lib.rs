//! Lemmus: a Lemmings engine, game and toolkit.
