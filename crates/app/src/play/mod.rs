//! The state of play, with no widget in it: time, aim and the aids that follow from the rules.

mod advice;
mod aim;
mod camera;
mod entries;
pub mod lab;
mod ruler;
mod session;
mod shadow;
mod win;

pub use advice::Advice;
pub use aim::{Aim, Target, body_centre, neighbour};
pub use camera::Camera;
pub(crate) use camera::vector;
pub use entries::{Entry, entries};
pub use ruler::Ruler;
pub use session::{Session, Speed, Stamp};
pub use shadow::Shadow;
pub use win::{Score, Win};
