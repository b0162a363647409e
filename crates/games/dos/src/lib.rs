//! DOS Lemmings: its games and packs, their art and sound, and the replays of Lemmix. ccexplore, Mindless and others
//! worked out the layouts of the files.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod art;
pub mod codes;
mod collections;
pub mod dat;
mod dat_writer;
mod editing;
mod folder;
mod games;
mod graphics;
mod ground;
mod level;
mod lineage;
mod loaded;
pub mod lrb;
mod main_dat;
mod map;
mod pack;
mod pack_layout;
mod picture;
mod solids;
pub mod sound;
mod source;
mod special;

pub use games::{Release, Slot};
pub use graphics::GraphicSet;
pub use ground::{Cycle, GroundFile, ObjectType};
pub use level::{DosLevel, Numbers, PlacedObject, RawTitle, readable_title};
pub use lineage::{Dos, folders_with_sound, unused_settings};
pub use loaded::LoadedDos;
pub use main_dat::MainDat;
pub use map::DosMap;
pub use pack::{MadeFor, PackChoices, PackSettings};
pub use picture::{Palette, PalettePicture, Rgb};
pub use special::SpecialPicture;
