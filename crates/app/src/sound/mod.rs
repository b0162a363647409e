//! Effects and tunes.
