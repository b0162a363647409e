//! The parade as files: the element's script, and a page that shows it.

mod script;
mod sprite_set;

pub use script::{Attributes, MAX_SCALE, SCRIPT_NAME, is_page, page, script};
pub use sprite_set::SpriteSet;
