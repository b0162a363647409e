//! Our own level format: TOML that a person can write by hand. `docs/level-format.md` describes it.

/// Declares an enum whose values are words in a file.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$about])* $variant,)+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }
        }
    };
}

mod check;
mod copy;
mod ground;
mod level;
pub mod limits;
pub mod noise;
mod object;
mod picture;
mod piece;
mod raster;
mod read;
mod rewrite;
mod setup;
mod write;

pub use copy::{WORKING_OBJECTS, cells_of};
pub use ground::{Ground, Layer, Part};
pub use lemmus_dos_rules::{HEIGHT, MOST_RELEASE_RATE, PlacedLemming, Quirk, Quirks, SKILLS};
pub use level::{Level, RULES, Theme};
pub use object::{Object, ObjectKind};
pub use picture::Picture;
pub use piece::{Material, Mode, Piece, Shape, around, grown};
pub use read::{ReadFile, parse, parse_with, tidy_words};
pub use rewrite::rewrite;
pub use write::write;

/// The newest version of the format. It adds `solution`, so a level without one is still written as version 1.
pub const VERSION: i32 = 2;
