//! How much a parade takes on.

pub const MAX_LEMMINGS: usize = 200_000;
