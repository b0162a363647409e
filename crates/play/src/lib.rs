//! Playing a level, as a value with no window.
//!
//! A screen draws a [`Playthrough`] and passes it [`Intent`]s. At its heart is a [`Session`]: the timeline, how time
//! moves along it, and the wins on it. Round that are the [`Hand`], the [hints](hint), the [coach] and the [lab]. A match
//! is the same session, which also takes what is [`Heard`] from the other players.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod aim;
mod borrowed;
pub mod coach;
mod entries;
mod hand;
pub mod hint;
mod history;
mod intent;
pub mod job;
pub mod lab;
mod last_assignment;
mod link;
mod live;
mod loss;
mod opponents;
mod pace;
mod playthrough;
mod queue;
mod replay_list;
mod ruler;
mod session;
mod shadow;
mod win;

pub use aim::{Aim, Target, body_centre, frame_radius, hatch_of};
pub use entries::{ReplayEntry, entries};
pub use hand::{Device, Hand, PointedAt};
pub use intent::{Intent, SidePanel};
pub use link::MatchLink;
pub use live::{ChatLine, Heard, Live, Said};
pub use loss::{Loss, LossCause, Mishap, has_too_few_left};
pub use opponents::Opponents;
pub use pace::Speed;
pub use playthrough::{News, Playthrough};
pub use queue::Queued;
pub use replay_list::{ReplayList, RowEdit};
pub use ruler::Ruler;
pub use session::{Session, Stamp};
pub use shadow::Shadow;
pub use win::{Standing, Win};
