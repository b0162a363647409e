//! The parade as files: the element's script, and a page that shows it.

mod script;
mod troupe;

use std::ops::RangeInclusive;

pub use script::{SCRIPT_NAME, is_page, page, script};
pub use troupe::Troupe;

pub const MAX_SCALE: u8 = 32;

/// The element's attributes of the same names.
#[derive(Clone, Debug)]
pub struct Settings {
    pub lemmings: usize,
    /// Within 1 to [`MAX_SCALE`].
    pub scales: RangeInclusive<u8>,
    /// Without one, a page is different each time, and a GIF takes 0.
    pub seed: Option<u32>,
}
