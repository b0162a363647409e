//! Our own level format.
