//! A player of matches, as a value with no socket, thread or clock.
//!
//! It is shown each frame, and thinks a little in each. One *thought* foresees what will become of its team, picks a
//! lemming that will not get home, looks for a route for that one alone, and takes the route up if the whole team is
//! the better for it. It never attacks, and knows skills only by what the rules say that they do.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod agenda;
mod bot;
mod chart;
mod forecast;
mod rehearsal;
mod route;
mod thought;

pub use bot::Bot;
