//! The data files of DOS Lemmings and the replays of Lemmix. ccexplore, Mindless and others worked out the layouts.

pub mod codes;
pub mod dat;
mod games;
mod graphics;
mod ground;
mod level;
pub mod lrb;
mod main_dat;
pub mod pack;
mod picture;
mod scene;
mod special;

pub use games::{Release, Slot};
pub use graphics::GraphicSet;
pub use ground::{Animation, Ground, ObjectType};
pub use lemmus_dos_rules::{HEIGHT as MAP_HEIGHT, SKILLS, WIDTH as MAP_WIDTH};
pub use level::{Level, PlacedObject, RawTitle, readable_title};
pub use main_dat::MainDat;
pub use picture::{Colour, Palette, Picture};
pub use scene::Scene;
pub use special::SpecialPicture;
